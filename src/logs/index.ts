import type { TriageReport } from "../model/diagnosis.js";
import { bareRefusals } from "./bare-refusals.js";
import { findHints } from "./hints.js";
import { MAX_LOG_BYTES, tooLarge } from "./limits.js";
import { findOtherErrors } from "./other-errors.js";
import { type Mention, scan } from "./scan.js";
import { MAX_DIAGNOSES, Tally } from "./tally.js";
import { undoTransport } from "./transport.js";

export { MAX_LOG_BYTES } from "./limits.js";

/** More than a real log of the largest size holds. It bounds the time that text made of nothing else can take. */
const MAX_MENTIONS = 250_000;

/** The causes of the refusals in a pasted text, and the other errors in it. */
export function diagnose(pasted: string): Pick<TriageReport, "diagnoses" | "hints" | "otherErrors" | "leftOut"> {
  if (pasted.length > MAX_LOG_BYTES) throw tooLarge("The log");
  const text = undoTransport(pasted);

  const tally = new Tally();
  const told: Mention[] = [];
  let mentions = 0;
  let readUpTo = text.length;
  for (const { start, end, sightings } of scan(text)) {
    mentions += Math.max(1, sightings.length);
    if (mentions > MAX_MENTIONS) {
      readUpTo = start;
      break;
    }
    if (sightings.length === 0) continue;
    tally.add(sightings);
    told.push({ start, end, sightings: [] });
  }
  const read = text.slice(0, readUpTo);
  const bare = [...bareRefusals(read, told)];
  for (const { sightings } of bare) tally.add(sightings);
  const diagnoses = tally.diagnoses();
  const others = findOtherErrors(
    read,
    [...told, ...bare].sort((a, b) => a.start - b.start),
  );

  const leftOut = [
    readUpTo < text.length &&
      `The log has so many errors that only its first ${Math.ceil((100 * readUpTo) / text.length)}% was read.`,
    tally.overflowed && `Only the first ${MAX_DIAGNOSES} distinct diagnoses are listed.`,
    others.more && "There are more other errors than those listed and counted.",
  ].filter((note) => note !== false);
  return {
    diagnoses,
    hints: findHints(read, diagnoses),
    otherErrors: others.errors,
    ...(leftOut.length > 0 && { leftOut }),
  };
}
