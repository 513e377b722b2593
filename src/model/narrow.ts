import { unique } from "./collections.js";
import type { Detection, Occurrence } from "./finding.js";

/** A finding as far as some of its occurrences go. */
export function narrowed(detection: Detection, keep: (occurrence: Occurrence) => boolean): Detection | undefined {
  const occurrences = detection.occurrences.filter(keep);
  if (occurrences.length === detection.occurrences.length) return detection;
  if (occurrences.length === 0) return undefined;
  const shown = occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]).map((v) => JSON.stringify(v));
  const variants = detection.variants.filter((values) => shown.includes(JSON.stringify(values)));
  return {
    ...detection,
    occurrences,
    installs: unique(occurrences.map(({ install }) => install.path)),
    variants: variants.length > 0 ? variants : occurrences.slice(0, 1).map(({ variant }) => variant.values),
  };
}
