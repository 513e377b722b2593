import type { OtherError } from "../model/diagnosis.js";
import { errorEntries, gistOf } from "./log-entry.js";
import { excerpt } from "./redact.js";

const MAX_LISTED = 20;
const MAX_GROUPS = 1000;
const MAX_ENTRIES = 50_000;

/** Repeats differ in names, numbers and addresses. */
const shapeOf = (message: string) => message.slice(0, 300).replace(/"[^"]*"|\d[\w.:-]*/g, "");

/** The errors that hold none of the `diagnosed` positions, which ascend. The most frequent come first. */
export function findOtherErrors(text: string, diagnosed: number[]): { errors: OtherError[]; more: boolean } {
  const groups = new Map<string, OtherError>();
  let next = 0;
  let entries = 0;
  for (const entry of errorEntries(text)) {
    while ((diagnosed[next] ?? Infinity) < entry.start) next++;
    if ((diagnosed[next] ?? Infinity) < entry.end) continue;
    if (++entries > MAX_ENTRIES) break;

    const message = gistOf(entry);
    if (!/[a-z]{2}/i.test(message)) continue;
    const shape = shapeOf(message);
    const group = groups.get(shape);
    if (group) group.count++;
    else if (groups.size < MAX_GROUPS) groups.set(shape, { message, count: 1 });
  }
  const errors = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MAX_LISTED);
  return {
    errors: errors.map(({ message, count }) => ({ message: excerpt(message), count })),
    more: groups.size > errors.length || entries > MAX_ENTRIES,
  };
}
