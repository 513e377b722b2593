import { Composer, type Document, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import { messageOf } from "../model/errors.js";
import { pasteFaultAt } from "../model/paste-faults.js";
import { type NodePath, type ParsedDocument, type Range, type Version, YamlError } from "./document.js";
import { MAX_ALIASES, MAX_CHARACTERS, MAX_NESTING, measureExpansion } from "./limits.js";

/** Takes aliases, tags and the loose indentation that Kubernetes accepts, and explains what it cannot take. */
export function parseThoroughly(text: string, version: Version): ParsedDocument {
  const lines = new LineCounter();
  const composer = new Composer({ version, merge: true, uniqueKeys: false, logLevel: "error" });
  const [document] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!document) throw new YamlError("there is no document");
  const [error] = document.errors;
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw new YamlError(pasteFaultAt(text, line) ?? error.message, line);
  }
  return { value: expand(document, text), rangeOf: (path) => rangeOf(document, path) };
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

function rangeOf(document: Document, path: NodePath): Range | undefined {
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
