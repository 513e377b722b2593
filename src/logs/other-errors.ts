import type { OtherError } from "../model/diagnosis.js";
import { errorEntries, gistOf } from "./log-entry.js";
import { excerpt } from "./redact.js";
import type { Mention } from "./scan.js";

const MAX_LISTED = 20;
const MAX_GROUPS = 1000;
const MAX_ENTRIES = 50_000;

/** Repeats differ in names, numbers and addresses. */
const shapeOf = (message: string) => message.slice(0, 300).replace(/"[^"]*"|\d[\w.:-]*/g, "");

const MAX_KEPT = 200;
/** What is left of a refusal that was cut off before anything could be read from it. */
const REMNANT = /\bis forb\w*:?(?: ?U\w* ?"?\S*)?$|\{APIGroups:/;

/** The errors that are no part or copy of the `diagnosed` messages, which ascend. The most frequent come first. */
export function findOtherErrors(text: string, diagnosed: Mention[]): { errors: OtherError[]; more: boolean } {
  const groups = new Map<string, OtherError>();
  const told = new Set<string>();
  let next = 0;
  let entries = 0;
  let copies = 0;
  for (const entry of errorEntries(text)) {
    while ((diagnosed[next]?.end ?? Infinity) <= entry.start) next++;
    if ((diagnosed[next]?.start ?? Infinity) < entry.end) {
      if (told.size < MAX_KEPT && ++copies <= MAX_ENTRIES) told.add(gistOf(entry));
      continue;
    }
    if (++entries > MAX_ENTRIES) break;

    const message = gistOf(entry);
    if (!/[a-z]{2}/i.test(message) || REMNANT.test(message)) continue;
    const shape = shapeOf(message);
    const group = groups.get(shape);
    if (group) group.count++;
    else if (groups.size < MAX_GROUPS) groups.set(shape, { message, count: 1 });
  }
  const isPart = ({ message }: OtherError) => {
    const whole = message.replace(/[\s.…"`]+$/, "");
    return [...told].some((gist) => gist.includes(whole));
  };
  const distinct = [...groups.values()].filter((error) => !isPart(error));
  const errors = distinct.sort((a, b) => b.count - a.count).slice(0, MAX_LISTED);
  return {
    errors: errors.map(({ message, count }) => ({ message: excerpt(message), count })),
    more: distinct.length > errors.length || entries > MAX_ENTRIES,
  };
}
