import type { Values } from "../../../model/install.js";
import { dig, type Fields, fieldsOf, isFields, textsOf } from "../../../yaml/data.js";
import { type Chart, textIn } from "../chart.js";
import { pathOf } from "../values.js";

/** Helm is never given a chart's schema, so its types and enums are applied to probes here. */
export function schemaOf(chart: Chart): (values: Values) => boolean {
  const root = parseLeniently(textIn(chart, "values.schema.json"));
  const resolve = (schema: unknown): Fields => {
    const [anchor, ...path] = String(dig(schema, "$ref")).split("/");
    return fieldsOf(anchor === "#" ? dig(root, ...path) : schema);
  };
  const allows = (key: string, value: unknown) => {
    let schema = resolve(root);
    for (const name of pathOf(key)) {
      const property = dig(schema, "properties", String(name));
      if (!property) return schema.additionalProperties !== false || schema.patternProperties !== undefined;
      schema = resolve(property);
    }
    const types = textsOf([schema.type ?? []].flat()).map((type) => (type === "integer" ? "number" : type));
    const hasType = types.length === 0 || types.includes(Array.isArray(value) ? "array" : typeof value);
    return hasType && (!Array.isArray(schema.enum) || isFields(value) || schema.enum.includes(value));
  };
  return (values) => Object.entries(values).every(([key, value]) => allows(key, value));
}

function parseLeniently(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return {};
  }
}
