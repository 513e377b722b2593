import type { Severity } from "../model/finding.js";

const LOUDEST_FIRST: readonly Severity[] = ["error", "warning", "note"];

/** A mistake in a manifest is as loud as the worst need that it leaves unmet. */
export function severityOfFault(unmet: readonly { severity: Severity }[], mayMatter: boolean): Severity {
  if (unmet.some(({ severity }) => severity === "error")) return "error";
  return mayMatter || unmet.some(({ severity }) => severity === "warning") ? "warning" : "note";
}

export function atMost(ceiling: Severity, severity: Severity): Severity {
  return LOUDEST_FIRST.indexOf(severity) < LOUDEST_FIRST.indexOf(ceiling) ? ceiling : severity;
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return LOUDEST_FIRST.indexOf(a.severity) - LOUDEST_FIRST.indexOf(b.severity);
}
