import type { NotChecked, Report } from "../../model/report.js";

export const FAIL_ON = ["error", "warning", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** `incomplete`: nothing could be checked, or something is broken that would have been. */
export type Outcome = "passed" | "findings" | "incomplete";

export function outcomeOf(report: Report, failOn: FailOn): Outcome {
  if (report.skipped) return "passed";
  if (report.installs.length === 0) return "incomplete";
  if (failOn === "never") return "passed";
  const isFailing = report.findings.some(
    ({ severity, status = "new" }) => status === "new" && (severity === "error" || severity === failOn),
  );
  if (isFailing) return "findings";
  return breakages(report).length > 0 ? "incomplete" : "passed";
}

/** What does not render or parse through a fault of the repository's; with a base, only since the change. */
export function breakages({ notChecked, permissionDiff }: Report): NotChecked[] {
  const hasBase = permissionDiff !== undefined;
  return notChecked.filter((gap) => gap.cause === "broken" && (gap.new || !hasBase));
}
