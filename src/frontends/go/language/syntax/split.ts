/** One top-level declaration, not yet parsed. */
export interface Chunk {
  keyword: string;
  start: number;
  text: string;
  /** Absent for `var`, `const` and grouped declarations, which may hold several names. */
  name?: string;
  receiver?: string;
}

export interface Split {
  chunks: Chunk[];
  /** Where brackets stop pairing up, or something that is no declaration stands at the top level. */
  errorAt?: number;
  /** Where brackets nest past the limit. Nothing in such a file is read. */
  tooDeepAt?: number;
}

export const MAX_NESTING = 200;
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'|[()[\]{}]|\n(?=[^\s)}\]/])/g;
const KEYWORD = /(package|import|func|type|var|const)\b/y;
const INDENTED_KEYWORD = /\n[ \t]+(?=(?:package|import|func|type|var|const)\b)/g;
const FUNCTION =
  /^func\s*(?:\(\s*(?:[\p{L}\w]+\s+)?(?:[\p{L}\w]+\s*)?\*?\s*?\b([\p{L}\w]+)\s*(?:\[[^\]]*\])?\s*,?\s*\)\s*)?([\p{L}\w]+)/u;
const TYPE = /^type\s+([\p{L}\w]+)/u;
const CLOSER: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/**
 * Cuts a file into declarations by pairing brackets. Most of what a program imports is never reached, and this is
 * some twenty times faster than parsing it.
 */
export function splitDeclarations(text: string): Split {
  const starts: number[] = [];
  const open: number[] = [];
  let topLevelFrom = 0;
  let errorAt: number | undefined;
  const findIndented = (until: number) => {
    for (const match of text.slice(topLevelFrom, until).matchAll(INDENTED_KEYWORD)) {
      starts.push(topLevelFrom + match.index + match[0].length);
    }
  };
  if (keywordAt(text, 0)) starts.push(0);
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (open.length === 0) findIndented(index);
    topLevelFrom = index + token.length;
    if (token === "\n") {
      if (open.length > 0) continue;
      if (keywordAt(text, index + 1)) starts.push(index + 1);
    } else if (token in CLOSER) {
      if (open.push(index) > MAX_NESTING) return { chunks: [], tooDeepAt: index };
    } else if (token.length === 1) {
      const opener = open.pop();
      if (opener === undefined || CLOSER[text.charAt(opener)] !== token) errorAt ??= opener ?? index;
    }
  }
  if (open.length === 0) findIndented(text.length);
  const chunks = starts.map((start, index) => describe(start, text.slice(start, starts[index + 1])));
  return { chunks, errorAt: errorAt ?? open[0] ?? (chunks[0]?.keyword === "package" ? undefined : 0) };
}

function keywordAt(text: string, index: number): string | undefined {
  KEYWORD.lastIndex = index;
  return KEYWORD.exec(text)?.[1];
}

function describe(start: number, text: string): Chunk {
  const keyword = keywordAt(text, 0) ?? "";
  if (keyword !== "func") return { keyword, start, text, name: TYPE.exec(text)?.[1] };
  const [, receiver, name] = FUNCTION.exec(text) ?? [];
  return { keyword, start, text, name, receiver };
}
