import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/outcome.ts
var FAIL_ON = ["error", "warning", "never"];
function outcomeOf(report, failOn) {
  if (report.skipped) return "passed";
  if (report.installs.length === 0) return "incomplete";
  if (failOn === "never") return "passed";
  const isFailing = report.findings.some(
    ({ severity, status = "new" }) => status === "new" && (severity === "error" || severity === failOn)
  );
  if (isFailing) return "findings";
  return breakages(report).length > 0 ? "incomplete" : "passed";
}
function breakages({ notChecked, permissionDiff }) {
  const hasBase = permissionDiff !== void 0;
  return notChecked.filter((gap) => gap.cause === "broken" && (gap.new || !hasBase));
}

export {
  FAIL_ON,
  outcomeOf,
  breakages
};
