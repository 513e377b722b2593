import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isLocal
} from "./lib-model-location.js";
import {
  unreadWorkloads
} from "./lib-model-coverage.js";
import {
  unique
} from "./lib-model-collections.js";

// src/commands/check/outcome.ts
var FAIL_ON = ["error", "warning", "never"];
function outcomeOf(report, failOn, { requireCoverage } = {}) {
  if (report.skipped) return "passed";
  if (report.installs.length === 0) return "incomplete";
  const isUncovered = requireCoverage && coverageGaps(report).length > 0;
  if (failOn === "never") return isUncovered ? "incomplete" : "passed";
  const isFailing = report.findings.filter(isLocal).some(({ severity, status = "new" }) => status === "new" && (severity === "error" || severity === failOn));
  if (isFailing) return "findings";
  return isUncovered || breakages(report).length > 0 ? "incomplete" : "passed";
}
function breakages({ notChecked, permissionDiff }) {
  const hasBase = permissionDiff !== void 0;
  return notChecked.filter((gap) => gap.cause === "broken" && (gap.new || !hasBase));
}
function coverageGaps(report) {
  const unread = unreadWorkloads(report);
  return report.notChecked.filter(
    ({ what, isInstall, new: isNew }) => isNew || isInstall || unread.some(({ install, name }) => what.startsWith(`${install}: `) && what.endsWith(` ${name}`))
  );
}
function shortfalls(report, { requireCoverage } = {}) {
  if (report.installs.length === 0) return report.notChecked;
  return unique([...breakages(report), ...requireCoverage ? coverageGaps(report) : []]);
}

export {
  FAIL_ON,
  outcomeOf,
  shortfalls
};
