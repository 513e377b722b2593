import type { Values } from "../../../model/install.js";
import { dig, type Fields, fieldsOf, textsOf } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";
import { pathOf } from "../values.js";

/** Helm is never given a chart's schema, so its types and enums are applied to probes here. */
export class ValuesSchema {
  private readonly root: unknown;

  constructor(json: string) {
    try {
      this.root = JSON.parse(json);
    } catch {
      this.root = {};
    }
  }

  choices(path: NodePath): string[] {
    return textsOf(this.at(path)?.enum).filter(Boolean);
  }

  allows(values: Values): boolean {
    return Object.entries(values).every(([key, value]) => {
      const schema = this.at(pathOf(key));
      if (!schema) return false;
      const types = textsOf([schema.type ?? []].flat()).map((type) => (type === "integer" ? "number" : type));
      const hasType = types.length === 0 || types.includes(Array.isArray(value) ? "array" : typeof value);
      return hasType && (!Array.isArray(schema.enum) || schema.enum.includes(value));
    });
  }

  /** Undefined for a value that the schema forbids. */
  private at(path: NodePath): Fields | undefined {
    let schema = this.resolve(this.root);
    for (const name of path) {
      const property = dig(schema, "properties", String(name));
      if (!property) return schema.additionalProperties === false && !schema.patternProperties ? undefined : {};
      schema = this.resolve(property);
    }
    return schema;
  }

  private resolve(schema: unknown): Fields {
    const [anchor, ...path] = String(dig(schema, "$ref")).split("/");
    return fieldsOf(anchor === "#" ? dig(this.root, ...path) : schema);
  }
}
