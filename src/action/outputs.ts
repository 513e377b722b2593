import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import type { Review } from "../github/review.js";
import { faultsIn } from "../model/coverage.js";
import type { PermissionsReport } from "../model/inventory.js";
import type { Report } from "../model/report.js";
import { formatReport } from "../report/index.js";
import { formatPermissions } from "../report/permissions/index.js";
import { sortFindings } from "../report/wording.js";

/** Files go outside the workspace, so that a later step finds the checkout as it was. */
export function setOutputs(report: Report, review: Review | undefined, permissions?: PermissionsReport): void {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "rolecall-"));
  const saved = (name: string, content: string | undefined) => {
    if (!content) return "";
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const { current, fixed } = sortFindings(report);
  const outputs = {
    errors: current.filter(({ severity }) => severity === "error").length,
    warnings: current.filter(({ severity }) => severity === "warning").length,
    fixed: fixed.length,
    "not-checked": report.notChecked.length,
    "json-file": saved("rolecall.json", formatReport(report, "json")),
    // Uploading an empty or incomplete result would close the alerts that it lacks.
    "sarif-file":
      report.skipped || faultsIn(report).some(({ atBase }) => !atBase)
        ? ""
        : saved("rolecall.sarif", formatReport(report, "sarif")),
    "patch-file": saved("rolecall.patch", report.patch),
    "permissions-file": saved("rolecall-permissions.md", permissions && formatPermissions(permissions, "markdown")),
    "saved-report": saved("rolecall-review.json", review && JSON.stringify(review)),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
