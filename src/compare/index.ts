import type { NotChecked } from "../model/coverage.js";
import type { Detection } from "../model/finding.js";
import type { AccountDiff, Analysis, RoleDiff } from "../model/report.js";
import type { News } from "../model/unproven.js";
import type { Changes } from "../repo/changes.js";
import { broadened } from "../rules/broadened.js";
import { unusedGrants } from "../rules/unused-grant.js";
import { isNewGap } from "./blind-spots.js";
import { createdRoleDiff } from "./created-roles.js";
import { despiteFaults } from "./faults.js";
import { installChanges, onlyLapses, opensDrift, widerGrants } from "./install-changes.js";
import { permissionDiff } from "./permission-diff.js";
import { roleDiff } from "./role-diff.js";
import { sidesOf } from "./sides.js";
import { baseStatuses, headStatuses, newsIn } from "./statuses.js";
import { unneededGrants, withUnneeded } from "./unneeded.js";

export interface Comparison {
  /** Gives findings of the head their status. */
  withStatus(detections: Detection[]): Detection[];
  /** Findings that only a change can have. */
  broadened: Detection[];
  /** Findings of the base that the head does not have. */
  former: Detection[];
  notChecked: NotChecked[];
  permissionDiff: AccountDiff[];
  roleDiff(): RoleDiff[];
}

export function newsOf(before: Analysis, after: Analysis, changes: Changes): News {
  const { base, head } = sidesOf(before, after, changes);
  return newsIn(base, head);
}

/** Both analyses must be free of ignores and configured severities, which say nothing of what changed. */
export function compare(before: Analysis, after: Analysis, changes: Changes): Comparison {
  const { base, head } = sidesOf(before, after, changes);
  const installs = installChanges(base, head);
  const wider = installs.flatMap((change) => widerGrants(change, base));
  const unneeded = unneededGrants(base, head);
  const promote = (finding: Detection): Detection =>
    opensDrift(finding, installs) ? { ...finding, severity: "warning" } : finding;
  const comparison: Comparison = {
    withStatus: (detections) => headStatuses(base, head, detections).map(promote),
    broadened: [...broadened(wider, after.runs), ...unusedGrants(unneeded)],
    former: baseStatuses(base, head).filter((finding) => !onlyLapses(finding, installs)),
    notChecked: head.analysis.notChecked.map((gap) => (isNewGap(gap, base, head) ? { ...gap, new: true } : gap)),
    permissionDiff: [...withUnneeded(permissionDiff(installs, after.runs), unneeded), ...createdRoleDiff(base, head)],
    roleDiff: () => roleDiff(base, head),
  };
  return despiteFaults(comparison, before, after);
}
