import { countLineEnds } from "../../yaml/text.js";

const BLOCK_ACTION = /\{\{-?\s*(if|else|end|with|range|define)\b/;

/**
 * The text with each CRD schema emptied. Schemas are nearly all of an install's bytes and none of its meaning here.
 * With `keepActions`, one stays if a template's blocks may open or close within it.
 */
export function withoutSchemas(text: string, { keepLines = false, keepActions = false } = {}): string {
  const key = "openAPIV3Schema:\n";
  let slim = "";
  let copied = 0;
  for (let at = text.indexOf(key); at !== -1; at = text.indexOf(key, Math.max(at + 1, copied))) {
    const indent = text.slice(text.lastIndexOf("\n", at) + 1, at);
    if (!/^ +$/.test(indent)) continue;
    const start = at + key.length - 1;
    const sibling = new RegExp(`\\n {0,${indent.length}}[^\\s#]`, "g");
    sibling.lastIndex = start;
    const end = sibling.exec(text)?.index ?? text.length;
    if (keepActions && (BLOCK_ACTION.test(text.slice(start, end)) || /^\s*\{\{/.test(text.slice(end, end + 200))))
      continue;
    slim += `${text.slice(copied, start)} {}${keepLines ? "\n".repeat(countLineEnds(text, start, end)) : ""}`;
    copied = end;
  }
  return slim + text.slice(copied);
}
