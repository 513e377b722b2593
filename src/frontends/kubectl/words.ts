// Shell words, expanded as far as the script and the pod tell.

import type { Node } from "web-tree-sitter";

/** Stands for any text that is not known before the script runs. */
export const UNKNOWN = "\uFFFD";
export const isKnown = (text: string) => !text.includes(UNKNOWN);

const MAX_CHARACTERS = 200_000;

export interface Expansions {
  /** `undefined` when it is unset. */
  variable(name: string): string | undefined;
  positional(): string[];
  /** Runs the commands of a substitution, and gives what they print. */
  substitute(node: Node): string;
}

/** A word as one string, as in an assignment or between double quotes. */
export function textOf(node: Node | null | undefined, scope: Expansions): string {
  const text = node ? expand(node, scope) : "";
  return text.length > MAX_CHARACTERS ? UNKNOWN : text;
}

/** A word as arguments: what is expanded outside quotes is split at white space. */
export function fieldsOf(node: Node, scope: Expansions): string[] {
  if (/^"?\$\{?@\}?"?$/.test(node.text)) return scope.positional();
  const isSplit = /^(simple_expansion|expansion|command_substitution|array)$/.test(node.type);
  const isList = node.type === "string" && /^"\$\{\w+\[@\]\}"$/.test(node.text);
  const text = textOf(node, scope);
  return isSplit || isList ? text.split(/\s+/).filter(Boolean) : [text];
}

function expand(node: Node, scope: Expansions): string {
  switch (node.type) {
    case "word":
      return node.text.replace(/\\([\s\S])/g, "$1");
    case "raw_string":
      return node.text.slice(1, -1);
    case "string":
      return interpolate(node, scope).slice(1, -1);
    case "heredoc_body":
    case "concatenation":
    case "command_name":
      return interpolate(node, scope);
    case "array":
      return node.namedChildren.map((item) => textOf(item, scope)).join(" ");
    case "simple_expansion":
      return scope.variable(node.namedChild(0)?.text ?? "") ?? "";
    case "expansion":
      return parameter(node, scope);
    case "command_substitution":
      return scope.substitute(node).trimEnd();
    case "process_substitution":
      scope.substitute(node);
      return UNKNOWN;
    case "string_content":
      return node.text.replace(/\\\n|\\(["$`\\])/g, "$1");
    default:
      return node.namedChildCount === 0 ? node.text : UNKNOWN;
  }
}

/** The node's text, with each of its parts expanded. */
function interpolate(node: Node, scope: Expansions): string {
  const { text, startIndex } = node;
  let result = "";
  let end = 0;
  for (const part of node.namedChildren) {
    // Within quotes, the grammar counts the space before an expansion as part of it.
    const start = part.startIndex - startIndex + (/^\s*(?=[$`])/.exec(part.text)?.[0].length ?? 0);
    result += text.slice(end, start) + textOf(part, scope);
    end = part.endIndex - startIndex;
  }
  return result + text.slice(end);
}

function parameter(node: Node, scope: Expansions): string {
  const [, name, operator, rest] = /^\s*\$\{(\w+)(?:\[[@*]\])?(?:(:?[-=?])([\s\S]*))?\}$/.exec(node.text) ?? [];
  if (!name) return UNKNOWN;
  const value = scope.variable(name);
  const isMissing = value === undefined || (value === "" && operator?.startsWith(":"));
  if (!operator || !isMissing) return value ?? "";
  return operator.endsWith("?") ? UNKNOWN : rest ? textOf(node.namedChild(1), scope) : "";
}
