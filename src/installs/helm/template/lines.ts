// A template is not YAML until it is rendered, so its structure is read from indentation. Indexes count from 0.
import type { LineSpan } from "../../../yaml/parse.js";

const indentOf = (line: string) => line.search(/\S|$/);
const isContent = (line: string) => !/^\s*(#|\{\{|$)/.test(line);
const isItemStart = (line: string) => /^\s*-(\s|$)/.test(line);

export function listItemAround(lines: string[], index: number): LineSpan | undefined {
  const keyIndent = (lines[index] ?? "").search(/[^\s-]/);
  const start = lines.findLastIndex((line, at) => at <= index && isContent(line) && indentOf(line) < keyIndent);
  return isItemStart(lines[start] ?? "") ? blockAt(lines, start) : undefined;
}

/** A line with all that is indented under it, including the actions that fill it in or close blocks opened in it. */
export function blockAt(lines: string[], start: number): LineSpan {
  const indent = indentOf(lines[start] ?? "");
  let last = start;
  let open = 0;
  let openAtLast = 0;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (isContent(line) && indentOf(line) <= indent) break;
    open += blocksOpenedBy(line);
    const closesOwnBlock = open < openAtLast && open >= 0;
    if (open < 0 && !lines.slice(at + 1, at + 2).some((next) => isContent(next) && indentOf(next) > indent)) break;
    if (isContent(line) || closesOwnBlock || indentOfOutput(line) > indent) [last, openAtLast] = [at, open];
  }
  return { line: start + 1, endLine: last + 1 };
}

function blocksOpenedBy(line: string): number {
  const count = (pattern: RegExp) => line.match(pattern)?.length ?? 0;
  return count(/\{\{-?\s*(if|with|range|define|block)\b/g) - count(/\{\{-?\s*end\b/g);
}

const indentOfOutput = (line: string) => Number(/\bn?indent (\d+)/.exec(line)?.[1] ?? -1);
