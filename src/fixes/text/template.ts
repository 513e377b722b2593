/** Offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** From an opening action such as `{{ if … }}` to the end of its `{{ end }}`. */
export interface TextBlock extends Span {
  keyword: string;
  argument: string;
  /** Where its first `{{ else }}` starts. */
  otherwise?: number;
}

const ACTION = /\{\{-?\s*\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|\{\{[\s\S]*?(?:\}\}|$)/g;
const CONTROL = /^\{\{-?\s*(if|range|with|define|block|else|end)\b([\s\S]*?)-?\}\}$/;

/** A template as YAML with the same offsets: a line of nothing but actions is blank, any other action a word. */
export function maskActions(text: string): string {
  return text
    .replace(ACTION, (action) => action.replace(/[^\n]/g, "\0"))
    .replace(/^.*$/gm, (line) => line.replaceAll("\0", /[^\s\0]/.test(line) ? "x" : " "));
}

/** In order of their start, so outer blocks come first. */
export function findBlocks(text: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  const open: TextBlock[] = [];
  for (const { 0: action, index } of text.matchAll(ACTION)) {
    const [, keyword, argument = ""] = CONTROL.exec(action) ?? [];
    const innermost = open.at(-1);
    if (keyword === "else") {
      if (innermost) innermost.otherwise ??= index;
    } else if (keyword === "end") {
      if (innermost) innermost.end = index + action.length;
      open.pop();
    } else if (keyword) {
      const block = { keyword, argument: argument.trim(), start: index, end: text.length };
      blocks.push(block);
      open.push(block);
    }
  }
  return blocks;
}

const changesDot = ({ keyword }: TextBlock): boolean => keyword === "range" || keyword === "with";

/** Text that was written for the top of a template, as it must be written inside `blocks`. */
export function rooted(text: string, blocks: readonly TextBlock[]): string {
  return blocks.some(changesDot) ? fromRoot(text) : text;
}

/** Whether text uses the dot or a variable that a block provides. */
export function dependsOn(text: string, block: TextBlock, blockText: string): boolean {
  const declared = blockText.match(/\$\w+(?=(\s*,\s*\$\w+)?\s*:=)/g) ?? [];
  const used: string[] = text.match(/\$\w+/g) ?? [];
  return declared.some((name) => used.includes(name)) || rooted(text, [block]) !== text;
}

/** The same actions with `$` in place of the dot. */
export function fromRoot(text: string): string {
  return text.replace(ACTION, (action) =>
    action.replace(/"(?:[^"\\]|\\.)*"|(?<=[\s({|])\.(\w?)/g, (match, field?: string) => {
      if (field === undefined) return match;
      return field ? `$${match}` : "$";
    }),
  );
}

/** A test that holds when one of these does. */
export function either(tests: readonly string[]): string {
  const operands = tests.map((test) => (test.includes(" ") ? `(${test})` : test));
  return tests.length > 1 ? `or ${operands.join(" ")}` : (tests[0] ?? "");
}
