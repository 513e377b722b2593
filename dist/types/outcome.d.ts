import type { NotChecked, Report } from "./model/report.js";
export declare const FAIL_ON: readonly ["error", "warning", "never"];
export type FailOn = (typeof FAIL_ON)[number];
/** `incomplete`: nothing could be checked, or something is broken that would have been. */
export type Outcome = "passed" | "findings" | "incomplete";
export declare function outcomeOf(report: Report, failOn: FailOn): Outcome;
/** What does not render or parse through a fault of the repository's; with a base, only since the change. */
export declare function breakages({ notChecked, permissionDiff }: Report): NotChecked[];
