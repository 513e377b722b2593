// A chart's `Chart.yaml`, which a release script may have yet to write, and which helm reads more loosely than we do.
import type { Fields } from "../../yaml/data.js";
import { YamlError } from "../../yaml/document.js";
import { parseValues } from "./given-values.js";

const SOURCE = /^Chart\b.*\.ya?ml\b/;
const PLACEHOLDER = /\$\{[^}\n]*\}|\$\(?[A-Z_]+\)?|\{\{.*?\}\}|%%?[A-Z_]+%%?|@[A-Z_]+@/g;

/** The file among a chart's own that describes it, or that the description is generated from. */
export function metadataFileAmong(names: string[]): string | undefined {
  if (names.includes("Chart.yaml")) return "Chart.yaml";
  const hasTemplates = names.some((name) => name.startsWith("templates/"));
  return hasTemplates ? names.find((name) => !name.includes("/") && SOURCE.test(name)) : undefined;
}

export const withoutPlaceholders = (text: string) => text.replace(PLACEHOLDER, "0.0.0");

/** Each top-level field is read apart, so that one which only helm takes costs no other. */
export function parseMetadata(text: string): Fields {
  const fields = text.split(/^(?=[\w"']+:)/m).map((field) => {
    try {
      return parseValues(field);
    } catch (error) {
      if (error instanceof YamlError) return {};
      throw error;
    }
  });
  return Object.assign({}, ...fields);
}
