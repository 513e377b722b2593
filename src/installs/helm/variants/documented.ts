import { once } from "../../../model/memoize.js";
import { type NodePath, parseYaml } from "../../../yaml/parse.js";
import { splitDocuments } from "../../../yaml/split.js";

const MAX_CHOICES = 4;
const INTRODUCTION =
  /\b(?:supported|valid|allowed|possible|available|accepted) (?:values|options)|\b(?:one of|options|either|can be)\b/i;
const WORD = "[A-Za-z][\\w-]*";
const QUOTED = new RegExp(`["'\`](${WORD})["'\`]`, "g");
const LISTED = new RegExp(`^(?: are| is)?:? *\\[?(${WORD}(?:(?: *[,|/] *|,? or )${WORD})+)`);

/** Looks up the comment above and beside a value. */
export function commentsIn(valuesFile: string): (path: NodePath) => string {
  const text = splitDocuments(valuesFile)[0]?.text ?? "";
  const lines = text.split("\n");
  const parsed = once(() => parseYaml(text, "1.1"));
  return (path) => {
    const line = parsed().spanOf(path)?.line;
    if (!line) return "";
    const start = lines.findLastIndex((it, index) => index < line - 1 && !/^\s*#/.test(it)) + 1;
    return lines
      .slice(start, line)
      .flatMap((it) => /(?:^|\s)#+ *(.*)/.exec(it)?.[1] ?? [])
      .join(" ");
  };
}

/**
 * The choices that the comment on a value lists. A template may hand a value to the program without ever
 * comparing it, and then this is the only place that names them.
 */
export function documentedChoices(comment: string): string[] {
  const introduction = INTRODUCTION.exec(comment);
  if (!introduction) return [];
  const rest = comment.slice(introduction.index + introduction[0].length);
  const quoted = Array.from(rest.matchAll(QUOTED), ([, word = ""]) => word);
  const listed = LISTED.exec(rest)?.[1]?.split(/,? or | *[,|/] */);
  return [...new Set(listed ?? quoted)].slice(0, MAX_CHOICES);
}

/** The arguments that a comment tells users to give a list, as in `extraArgs: ["--leader-elect"]`. */
export function documentedArguments(valuesFile: string, path: NodePath): string[][] {
  return Array.from(valuesFile.matchAll(/#.*?\b(\w+): *\[( *["']?--[^\]\n]*)\]/g))
    .filter(([, key]) => key === path.at(-1))
    .map(([, , list = ""]) => list.match(/(?<=")--[^"]*|(?<=')--[^']*|--[^\s,]+/g) ?? [])
    .slice(0, MAX_CHOICES);
}
