import { LRUCache } from "lru-cache";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { messageOf } from "../model/errors.js";

const MAX_DOCUMENT_CHARACTERS = 4_000_000;
const MAX_NESTING = 200;
const MAX_ALIASES = 10_000;

export type NodePath = readonly (string | number)[];

export interface Span {
  line: number;
  endLine: number;
}

export interface Parsed {
  /** Shared between callers: never change it. */
  value: unknown;
  /** The lines of a list item, or of a key with its value. */
  spanOf(path: NodePath): Span | undefined;
}

export class YamlError extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

const cache = new LRUCache<string, Parsed>({ maxSize: 2_000_000, sizeCalculation: (_, key) => key.length });

/** Parses one YAML or JSON document. Helm reads values as YAML 1.1, where `yes` and `off` are booleans. */
export function parseYaml(text: string, version: "1.1" | "1.2" = "1.2"): Parsed {
  const key = version + text;
  const parsed = cache.get(key) ?? parseAfresh(text, version);
  cache.set(key, parsed);
  return parsed;
}

function parseAfresh(text: string, version: "1.1" | "1.2"): Parsed {
  refuseOversized(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const document = parseDocument(text, {
    version,
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw new YamlError(error.message, lineAt(error.pos[0]));
  return {
    value: expand(document),
    spanOf(path) {
      const range = rangeOf(document, path);
      if (!range) return undefined;
      const written = text.slice(...range).replace(/(\n[ \t]*(#.*)?)+$/, "");
      return { line: lineAt(range[0]), endLine: lineAt(range[0] + Math.max(written.length - 1, 0)) };
    },
  };
}

function refuseOversized(text: string): void {
  if (text.length > MAX_DOCUMENT_CHARACTERS) {
    throw new YamlError(`a document is over the limit of ${MAX_DOCUMENT_CHARACTERS / 1e6} MB`);
  }
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\\n]|\\.){0,500}"|[[\]{}]/g)) {
    if (token === "[" || token === "{") depth++;
    else if (token.length === 1 && depth > 0) depth--;
    if (depth > MAX_NESTING) break;
  }
  if (depth > MAX_NESTING || new RegExp(`^[ ?-]{${4 * MAX_NESTING}}`, "m").test(text)) {
    throw new YamlError(`it is nested deeper than the limit of ${MAX_NESTING} levels`);
  }
}

function expand(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    const excessive = messageOf(error).startsWith("Excessive alias count");
    throw new YamlError(excessive ? `its aliases expand past the limit of ${MAX_ALIASES}` : messageOf(error));
  }
}

function rangeOf(document: Document, path: NodePath): [number, number] | undefined {
  let node: unknown = document.contents;
  let key: unknown;
  for (const step of path) {
    const parent = isAlias(node) ? node.resolve(document) : node;
    const pair = isMap(parent) ? parent.items.findLast((it) => isScalar(it.key) && it.key.value === step) : undefined;
    key = pair?.key;
    node = isSeq(parent) ? parent.items[Number(step)] : pair?.value;
  }
  if (!isNode(node) || !node.range) return undefined;
  return [(isNode(key) && key.range ? key.range : node.range)[0], node.range[1]];
}
