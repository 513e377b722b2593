import { countLineEnds } from "../../yaml/text.js";

const KEY = "openAPIV3Schema";
const YAML_LINE = /^( +)openAPIV3Schema: *$/;
const JSON_LINE = /^([ \t]+)"openAPIV3Schema": \{$/;
const BLOCK_ACTION = /\{\{-?\s*(if|else|end|with|range|define)\b/;

/**
 * The text with each CRD schema emptied. Schemas are nearly all of an install's bytes and none of its meaning here.
 * With `keepActions`, one stays if a template's blocks may open or close within it.
 */
export function withoutSchemas(text: string, { keepLines = false, keepActions = false } = {}): string {
  const kept: string[] = [];
  let copied = 0;
  for (let at = text.indexOf(KEY); at !== -1; ) {
    const start = text.indexOf("\n", at);
    if (start === -1) break;
    const line = text.slice(text.lastIndexOf("\n", at) + 1, start);
    const end = endOfSchema(text, line, start);
    if (end > start && !(keepActions && mayHoldBlock(text, start, end))) {
      const padding = keepLines ? "\n".repeat(countLineEnds(text, start, end)) : "";
      kept.push(text.slice(copied, start), line.endsWith("{") ? "" : " {}", padding);
      copied = end;
    }
    at = text.indexOf(KEY, end);
  }
  // Joining copies the pieces, so the result does not keep the whole text alive.
  return [...kept, text.slice(copied)].join("");
}

/** Drops the blank lines that `keepLines` left. */
export const withoutPadding = (text: string) => text.replace(/(openAPIV3Schema"?: \{\}?)\n+/g, "$1\n");

function endOfSchema(text: string, line: string, start: number): number {
  const jsonIndent = JSON_LINE.exec(line)?.[1];
  if (jsonIndent) return Math.max(text.indexOf(`\n${jsonIndent}}`, start), start);
  const indent = YAML_LINE.exec(line)?.[1];
  if (!indent) return start;
  const sibling = new RegExp(`\\n {0,${indent.length}}[^\\s#]`, "g");
  sibling.lastIndex = start;
  return sibling.exec(text)?.index ?? text.length;
}

function mayHoldBlock(text: string, start: number, end: number): boolean {
  return BLOCK_ACTION.test(text.slice(start, end)) || /^\s*\{\{/.test(text.slice(end, end + 200));
}
