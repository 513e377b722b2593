import { LRUCache } from "lru-cache";
import { LineCounter } from "yaml";
import { type NodePath, type Version, YamlError } from "./document.js";
import { MAX_CHARACTERS } from "./limits.js";
import { parseQuickly } from "./quick.js";
import type { YamlDocument } from "./split.js";
import { parseThoroughly } from "./thorough.js";

export { type NodePath, YamlError };

export interface LineSpan {
  line: number;
  endLine: number;
}

interface ParsedYaml {
  /** Shared between callers: never change it. */
  value: unknown;
  /** The lines of a list item, or of a key with its value. */
  spanOf(path: NodePath): LineSpan | undefined;
}

const cache = new LRUCache<string, ParsedYaml>({ maxSize: 2_000_000, sizeCalculation: (_, key) => key.length });

/** Parses one YAML or JSON document. Helm reads values as YAML 1.1, where `yes` and `off` are booleans. */
export function parseYaml(text: string, version: Version = "1.2"): ParsedYaml {
  const key = version + text;
  const parsed = cache.get(key) ?? parseAfresh(text, version);
  cache.set(key, parsed);
  return parsed;
}

/** Parses one document of a stream. An error has its line in the whole stream. */
export function parseSection({ text, line }: YamlDocument, version?: "1.1"): ParsedYaml {
  try {
    return parseYaml(text, version);
  } catch (error) {
    throw error instanceof YamlError ? new YamlError(error.message, error.line + line - 1) : error;
  }
}

function parseAfresh(text: string, version: Version): ParsedYaml {
  if (text.length > MAX_CHARACTERS) throw new YamlError(`a document is over the limit of ${MAX_CHARACTERS / 1e6} MB`);
  const { value, rangeOf } = parseQuickly(text, version) ?? parseThoroughly(text, version);
  let lines: LineCounter | undefined;
  return {
    value,
    spanOf(path) {
      const range = rangeOf(path);
      if (!range) return undefined;
      lines ??= linesOf(text);
      const { line } = lines.linePos(range[0]);
      const written = text.slice(...range).split("\n");
      const last = written.findLastIndex((it) => /^\s*[^\s#]/.test(it));
      return { line, endLine: line + Math.max(last, 0) };
    },
  };
}

function linesOf(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) lines.addNewLine(at + 1);
  return lines;
}
