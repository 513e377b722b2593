import { LRUCache } from "lru-cache";
import { Composer, type Document, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import { messageOf } from "../model/errors.js";
import { MAX_ALIASES, MAX_CHARACTERS, MAX_NESTING, measureExpansion } from "./limits.js";
import type { Section } from "./split.js";

export type NodePath = readonly (string | number)[];

export interface Span {
  line: number;
  endLine: number;
}

interface Parsed {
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

/** Parses one document of a stream. An error has its line in the whole stream. */
export function parseSection({ text, line }: Section, version?: "1.1"): Parsed {
  try {
    return parseYaml(text, version);
  } catch (error) {
    throw error instanceof YamlError ? new YamlError(error.message, error.line + line - 1) : error;
  }
}

function parseAfresh(text: string, version: "1.1" | "1.2"): Parsed {
  if (text.length > MAX_CHARACTERS) throw new YamlError(`a document is over the limit of ${MAX_CHARACTERS / 1e6} MB`);
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const composer = new Composer({ version, merge: true, uniqueKeys: false, logLevel: "error" });
  const [document] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!document) throw new YamlError("there is no document");
  const [error] = document.errors;
  if (error) throw new YamlError(error.message, lineAt(error.pos[0]));
  return {
    value: expand(document, text),
    spanOf(path) {
      const range = rangeOf(document, path);
      if (!range) return undefined;
      const line = lineAt(range[0]);
      const written = text.slice(...range).split("\n");
      return {
        line,
        endLine:
          line +
          Math.max(
            written.findLastIndex((it) => /^\s*[^\s#]/.test(it)),
            0,
          ),
      };
    },
  };
}

/** Driving the parser by hand lets it be stopped as soon as it is too deep. */
function* tokensOf(text: string, lines: LineCounter) {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING) {
      throw new YamlError(`it is nested deeper than the limit of ${MAX_NESTING} levels`, lines.lineStarts.length);
    }
  }
  yield* parser.end();
}

function expand(document: Document, text: string): unknown {
  const { aliases = 0, characters = 0 } = text.includes("&") ? measureExpansion(document.contents) : {};
  if (aliases > MAX_ALIASES) throw new YamlError(`it has more aliases than the limit of ${MAX_ALIASES}`);
  if (characters > MAX_CHARACTERS)
    throw new YamlError(`its aliases expand past the limit of ${MAX_CHARACTERS / 1e6} MB`);
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new YamlError(messageOf(error));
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
