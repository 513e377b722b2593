import { unique } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import { faultsIn, unreadWorkloads } from "../../model/coverage.js";
import { isLocal } from "../../model/location.js";
import type { Report } from "../../model/report.js";

export const FAIL_ON = ["error", "warning", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** `incomplete`: nothing could be checked, or something that would have been is broken or met a fault. */
export type Outcome = "passed" | "findings" | "incomplete";

export interface Strictness {
  /** Also `incomplete` when an install, or a workload with grants, was not read at all, or when a change hides code. */
  requireCoverage?: boolean;
}

export function outcomeOf(report: Report, failOn: FailOn, { requireCoverage }: Strictness = {}): Outcome {
  if (report.skipped) return "passed";
  if (report.installs.length === 0) return "incomplete";
  const isUncovered = requireCoverage && coverageGaps(report).length + unreadWorkloads(report).length > 0;
  if (failOn === "never") return isUncovered ? "incomplete" : "passed";
  // With a base, a finding has no status when a fault hid whether it is new.
  const unknownAge = faultsIn(report).some(({ atBase }) => atBase) ? undefined : "new";
  const isFailing = report.findings
    .filter(isLocal)
    .some(({ severity, status = unknownAge }) => status === "new" && (severity === "error" || severity === failOn));
  if (isFailing) return "findings";
  return isUncovered || breakages(report).length > 0 ? "incomplete" : "passed";
}

/** Faults, and what the repository has broken so that it does not render or parse: with a base, only since the change. */
function breakages({ notChecked, permissionDiff }: Report): NotChecked[] {
  const hasBase = permissionDiff !== undefined;
  return notChecked.filter((gap) => gap.cause === "fault" || (gap.cause === "broken" && (gap.new || !hasBase)));
}

/** What `--require-coverage` fails for: installs and workloads that were not read at all, and what a change hides. */
function coverageGaps({ notChecked }: Report): NotChecked[] {
  return notChecked.filter((gap) => gap.new || gap.isInstall || gap.isWorkload);
}

/** Why the outcome is `incomplete`. */
export function shortfalls(report: Report, { requireCoverage }: Strictness = {}): NotChecked[] {
  if (report.installs.length === 0) return report.notChecked;
  return unique([...breakages(report), ...(requireCoverage ? coverageGaps(report) : [])]);
}
