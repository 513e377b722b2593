// A lenient parser of Go templates. Helm judges whether a template is valid; this only has to follow one that is.

export type Expression =
  | { type: "literal"; value: unknown }
  /** `.a.b` has the base ".", and `$x.a` has "$x". */
  | { type: "field"; base: string | Expression; names: string[] }
  | { type: "call"; name: string; args: Expression[] };

export interface Pipeline {
  variables: string[];
  /** `$x = …` rather than `$x := …`. */
  reassigns: boolean;
  expression: Expression;
}

export interface Block {
  type: "if" | "with" | "range";
  pipeline: Pipeline;
  body: TemplateNode[];
  otherwise: TemplateNode[];
}

export type TemplateNode = { type: "text"; text: string } | { type: "action"; pipeline: Pipeline } | Block;

const MAX_DEPTH = 100;
// An unclosed string or comment runs to its end, which keeps the scan linear.
const STRING = /"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)'/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const PUNCTUATION = /-?\}\}|:=|\)(?:\.\w+)*|[(|,=]/;
const WORD = /[^\s()|,=:}"`]+/;
const TOKEN = new RegExp([STRING, COMMENT, PUNCTUATION, WORD].map(({ source }) => source).join("|"), "g");

/** Parses a file, and adds the templates that it defines to `defines`. */
export function parseTemplate(source: string, defines: Map<string, TemplateNode[]>): TemplateNode[] {
  const pieces = scan(source);
  let next = 0;
  let closer: string[] = [];

  function list(depth: number): TemplateNode[] {
    const nodes: TemplateNode[] = [];
    for (let piece = pieces[next++]; piece !== undefined && depth < MAX_DEPTH; piece = pieces[next++]) {
      if (typeof piece === "string") {
        nodes.push({ type: "text", text: piece });
      } else if (piece[0] === "end" || piece[0] === "else") {
        closer = piece;
        return nodes;
      } else {
        nodes.push(...statement(piece, depth));
      }
    }
    closer = [];
    return nodes;
  }

  function statement(tokens: string[], depth: number): TemplateNode[] {
    const [keyword, ...rest] = tokens;
    if (keyword === "define" || keyword === "block") defines.set(unquote(rest[0] ?? ""), list(depth + 1));
    if (keyword === undefined || keyword === "define") return [];
    if (keyword !== "if" && keyword !== "with" && keyword !== "range")
      return [{ type: "action", pipeline: pipelineOf(tokens) }];
    const body = list(depth + 1);
    const [word, ...chained] = closer;
    const otherwise = word !== "else" ? [] : chained.length > 0 ? statement(chained, depth + 1) : list(depth + 1);
    return [{ type: keyword, pipeline: pipelineOf(rest), body, otherwise }];
  }

  return list(0);
}

/** Text, and the tokens of each action. */
function scan(source: string): (string | string[])[] {
  const pieces: (string | string[])[] = [];
  let at = 0;
  for (let open = source.indexOf("{{"); open !== -1; open = source.indexOf("{{", at)) {
    pieces.push(source.slice(at, open));
    const tokens: string[] = [];
    TOKEN.lastIndex = open + (/^-\s/.test(source.slice(open + 2, open + 4)) ? 3 : 2);
    let token = TOKEN.exec(source)?.[0];
    for (; token && !/^-?\}\}$/.test(token); token = TOKEN.exec(source)?.[0]) {
      if (!token.startsWith("/*")) tokens.push(token);
    }
    pieces.push(tokens);
    at = token ? TOKEN.lastIndex : source.length;
  }
  return [...pieces, source.slice(at)];
}

function pipelineOf(tokens: string[]): Pipeline {
  const operator = tokens.slice(0, 4).findIndex((token) => token === ":=" || token === "=");
  return {
    variables: tokens.slice(0, Math.max(operator, 0)).filter((token) => token.startsWith("$")),
    reassigns: tokens[operator] === "=",
    expression: expressionOf(tokens.slice(operator + 1).reverse(), 0),
  };
}

/** Consumes a stack of tokens up to the parenthesis that closes the expression. */
function expressionOf(stack: string[], depth: number): Expression {
  let piped: Expression[] = [];
  let operands: Expression[] = [];
  const finishCommand = (): Expression => {
    const [head = { type: "literal", value: null }, ...rest] = operands;
    const args = [...rest, ...piped];
    if (args.length === 0) return head;
    // A field with arguments is a method, such as `.Capabilities.APIVersions.Has`.
    const name = head.type === "call" ? head.name : head.type === "field" ? head.names.slice(-2).join(".") : "";
    return { type: "call", name, args };
  };
  for (let token = stack.pop(); token !== undefined && depth < MAX_DEPTH; token = stack.pop()) {
    if (token.startsWith(")")) return { type: "field", base: finishCommand(), names: token.split(".").slice(1) };
    if (token === "|") [piped, operands] = [[finishCommand()], []];
    else operands.push(token === "(" ? expressionOf(stack, depth + 1) : operandOf(token));
  }
  return finishCommand();
}

function operandOf(token: string): Expression {
  if (/^["`']/.test(token)) return { type: "literal", value: unquote(token) };
  if (/^-?\d/.test(token)) return { type: "literal", value: Number(token) };
  if (/^(true|false|nil)$/.test(token)) return { type: "literal", value: token === "nil" ? null : token === "true" };
  if (!/^[.$]/.test(token)) return { type: "call", name: token, args: [] };
  const [base, ...names] = token.split(".");
  return { type: "field", base: base || ".", names: names.filter(Boolean) };
}

function unquote(token: string): string {
  const inner = token.slice(1, -1);
  return token.startsWith("`") ? inner : inner.replace(/\\(.)/g, (_, escaped) => (escaped === "n" ? "\n" : escaped));
}
