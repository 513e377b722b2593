import type { NotChecked } from "../../model/coverage.js";
import type { Report } from "../../model/report.js";
export declare const FAIL_ON: readonly ["error", "warning", "never"];
export type FailOn = (typeof FAIL_ON)[number];
/** `incomplete`: nothing could be checked, or something that would have been is broken or met a fault. */
export type Outcome = "passed" | "findings" | "incomplete";
export interface Strictness {
    /** Also `incomplete` when an install, or a workload with grants, was not read at all, or when a change hides code. */
    requireCoverage?: boolean;
}
export declare function outcomeOf(report: Report, failOn: FailOn, { requireCoverage }?: Strictness): Outcome;
/** Why the outcome is `incomplete`. */
export declare function shortfalls(report: Report, { requireCoverage }?: Strictness): NotChecked[];
