import type { Source } from "./source.js";
import { insert, replace, type Splice } from "./splice.js";
import type { Span } from "./template.js";
import { descendants, parseTree, type Tree } from "./tree.js";

/** One entry of a list. */
export interface Item {
  source: Source;
  list: Tree;
  tree: Tree;
}

const DASH = /^\s*-(\s|$)/;
const indentOf = (line: string) => line.search(/\S|$/);

/** The list entries that start on a line: one in block style, perhaps many in JSON. */
export function itemsAt(source: Source, line: number): Item[] {
  const start = source.offsetOf(line);
  const dashed = [start, source.offsetOf(line - 1)].find(
    (at) => DASH.test(source.yamlLine(at)) && (at === start || /^\s*-\s*(&\S+)?$/.test(source.yamlLine(at))),
  );
  // The rest of a template need not parse, so a block entry is read alone.
  const root = parseTree(source, dashed === undefined ? source.documentAt(start) : blockEntry(source, dashed));
  if (!root) return [];
  return descendants(root).flatMap((list) =>
    (list.items ?? [])
      .filter((tree) => (dashed === undefined ? source.lineStart(tree.start) === start : list === root))
      .map((tree) => ({ source, list, tree })),
  );
}

function blockEntry(source: Source, start: number): Span {
  const indent = indentOf(source.yamlLine(start));
  const continues = (line: string) => /^\s*(#|$)/.test(line) || indentOf(line) > indent;
  let end = source.nextLine(start);
  while (end < source.text.length && continues(source.yamlLine(end))) end = source.nextLine(end);
  return { start, end };
}

/** The whole lines of an entry in block style, from its dash. */
export function linesOf({ source, tree }: Item): Span {
  let start = source.lineStart(tree.start);
  while (start > 0 && !DASH.test(source.yamlLine(start))) start = source.lineStart(start - 1);
  return { start, end: source.nextLine(tree.end - 1) };
}

/** Adds `text` to the list as the neighbour of `item`, set apart by `gap` in block style. */
export function insertBeside(item: Item, side: "before" | "after", text: string, gap = ""): Splice {
  const { source, list, tree } = item;
  const lead = source.lead(tree.start);
  if (list.flow) {
    const comma = lead.trim() ? commaOf(source, list) : `,\n${lead}`;
    return side === "after" ? insert(source, tree.end, comma + text) : insert(source, tree.start, text + comma);
  }
  const { start, end } = linesOf(item);
  const dash = `${" ".repeat(indentOf(source.yamlLine(start)))}-`;
  const entry = `${dash.padEnd(DASH.test(lead) ? lead.search(/[^\s-]|$/) : lead.length)}${text}\n`;
  return side === "after"
    ? insert(source, end, gap + entry)
    : insert(source, aboveComments(source, start), entry + gap);
}

export function removeItem(item: Item): Splice {
  const { source, list, tree } = item;
  if (!list.flow) return replace(source, linesOf(item), "");
  const next = list.items?.find(({ start }) => start > tree.start);
  const previous = list.items?.findLast(({ start }) => start < tree.start);
  return replace(
    source,
    next ? { start: tree.start, end: next.start } : { start: previous?.end ?? tree.start, end: tree.end },
    "",
  );
}

/** How a list on one line separates its entries. */
export function commaOf(source: Source, { items: [first, second] = [] }: Tree): string {
  return first && second && second.start - first.end === 1 && source.text[first.end] === "," ? "," : ", ";
}

/** Comments above an entry are about it, so nothing goes between them. */
function aboveComments(source: Source, lineStart: number): number {
  let start = lineStart;
  while (start > 0 && /^\s*#/.test(source.yamlLine(start - 1))) start = source.lineStart(start - 1);
  return start;
}
