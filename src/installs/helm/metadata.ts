// A chart's `Chart.yaml` and `values.yaml`, which a release script may have yet to write or fill in.
import type { Fields } from "../../yaml/data.js";
import { YamlError } from "../../yaml/document.js";
import { parseValues } from "./given-values.js";

const SOURCE = /^Chart\b.*\.ya?ml\b/;
const PLACEHOLDER = /\$\{[^}\n]*\}|\$\(?[A-Z_]+\)?|\{\{.*?\}\}|%%?[A-Z_]+%%?|@[A-Z_]+@|(?<=: +)\{\w+\}/g;
const NO_VERSION = /^(version: +)(?!["']?v?\d+(\.\d+){0,2}([-+][\w.+-]+)?["']?[ \t]*(#.*)?\r?$).*/m;
const VALUES_SOURCE = /^values([.-](tmpl|tpl|template)\.ya?ml|\.ya?ml\.(tmpl|tpl|template|gotmpl|in|j2))$/;
/** Templates take an image apart, so it must have all its parts. */
const IMAGE_PLACEHOLDER = /^([ \t]*image: +)["']?\$[{(]?\w+[)}]?["']?(?=[ \t]*(#.*)?\r?$)/gm;
/** YAML takes no plain text that starts so. */
const BARE_PLACEHOLDER = /^([ \t]*(?:- |[\w.-]+: )+)(?:\{\{.*?\}\}|%%?\w+%%?|@\w+@)/gm;

/** The file among a chart's own that describes it, or that the description is generated from. */
export function metadataFileAmong(names: string[]): string | undefined {
  if (names.includes("Chart.yaml")) return "Chart.yaml";
  const hasTemplates = names.some((name) => name.startsWith("templates/"));
  return hasTemplates ? names.find((name) => !name.includes("/") && SOURCE.test(name)) : undefined;
}

export const withoutPlaceholders = (text: string) =>
  text.replace(PLACEHOLDER, "0.0.0").replace(NO_VERSION, (_, key) => `${key}0.0.0`);

/** The file that holds a chart's defaults, or that they are generated from. */
export const valuesFileAmong = (names: string[]) =>
  names.find((name) => name === "values.yaml") ?? names.find((name) => VALUES_SOURCE.test(name));

/** Placeholders become `$VALUE`, if they keep the file from being read. Otherwise braces are text for the chart's `tpl`. */
export function readableValues(written: string): string {
  const text = written.replace(IMAGE_PLACEHOLDER, "$1registry.invalid/image:0.0.0");
  const filled = text.replace(BARE_PLACEHOLDER, "$1$$VALUE");
  if (filled === text) return text;
  try {
    return shapeOf(parseValues(text)) === shapeOf(parseValues(filled)) ? text : filled;
  } catch (error) {
    if (error instanceof YamlError) return filled;
    throw error;
  }
}

/** YAML may read `{{ name }}` as a map with a map for its key. */
const shapeOf = (values: Fields) => JSON.stringify(values, (_, value) => (typeof value === "string" ? "" : value));

/** Helm reads it more loosely than we do. Each top-level field is read apart, so that one which only helm takes costs no other. */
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
