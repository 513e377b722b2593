// If a fault kept the base or the head from being read, no finding can be called new, existing or fixed.
import { faultsIn, type NotChecked } from "../model/coverage.js";
import type { Detection } from "../model/finding.js";
import type { Analysis } from "../model/report.js";

/** The gaps of `side`, with a missing tag as a fault where `other` shows that the repository does tag its releases. */
function gapsOf(gaps: NotChecked[], other: Analysis): NotChecked[] {
  const isTagged = (name: string) => other.runs.some(({ release }) => release?.repository.name === name);
  return gaps.map((gap) =>
    gap.untagged && isTagged(gap.untagged) && !isIn(gap, other.notChecked) ? { ...gap, cause: "fault" } : gap,
  );
}

const isIn = (gap: NotChecked, gaps: NotChecked[]) =>
  gaps.some(({ what, why }) => what === gap.what && why === gap.why);

interface Statuses {
  withStatus(detections: Detection[]): Detection[];
  former: Detection[];
  notChecked: NotChecked[];
}

/** Lists the base's faults, and takes back each status that rests on a faulty side. */
export function despiteFaults<Result extends Statuses>(judged: Result, before: Analysis, after: Analysis): Result {
  const [atBase, atHead] = [gapsOf(before.notChecked, after), gapsOf(judged.notChecked, before)];
  // A fault that both sides have hides the same on each.
  const onlyIn = (notChecked: NotChecked[], other: NotChecked[]) =>
    faultsIn({ notChecked }).filter((gap) => !isIn(gap, other));
  const [baseFaults, headFaults] = [onlyIn(atBase, atHead), onlyIn(atHead, atBase)];
  const wasSeen = ({ id, installs }: Detection) =>
    before.detections.some((old) => old.id === id && installs.every((path) => old.installs.includes(path)));
  return {
    ...judged,
    withStatus: (detections) =>
      judged
        .withStatus(detections)
        .map((it) => (baseFaults.length > 0 && !wasSeen(it) ? { ...it, status: undefined } : it)),
    former: judged.former.map((it) => (headFaults.length > 0 ? { ...it, status: "existing" } : it)),
    // Drop the location: it counts lines in the base, not the head.
    notChecked: [...atHead, ...baseFaults.map(({ what, why, cause }) => ({ what, why, cause, atBase: true }))],
  };
}
