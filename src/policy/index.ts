import type { Detection } from "../model/finding.js";
import { type Checks, hide } from "./hide.js";
import type { Ignore } from "./ignores.js";

export interface Ignored {
  /** What the ignores leave. */
  detections: Detection[];
  /** Every ignore, with the findings that it hides wholly or in part. */
  uses: Map<Ignore, Detection[]>;
}

export function applyIgnores(ignores: readonly Ignore[], detections: readonly Detection[], checks: Checks): Ignored {
  const ignored: Ignored = { detections: [], uses: new Map(ignores.map((ignore) => [ignore, []])) };
  for (const detection of detections) {
    const { rest, used } = hide(detection, ignores, checks);
    for (const ignore of used) ignored.uses.get(ignore)?.push(detection);
    if (rest) ignored.detections.push(rest);
  }
  return ignored;
}
