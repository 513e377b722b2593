import { accountsOf } from "../../access/usage/accounts.js";
import { inventoryOf, usagesOf } from "../../access/usage/index.js";
import { loadConfigFile } from "../../config/load.js";
import { leastPrivilegeRoles } from "../../fixes/unused/trim.js";
import { type AuditLog, readAuditLog } from "../../logs/audit.js";
import { InputError } from "../../model/errors.js";
import type { PermissionsReport } from "../../model/inventory.js";
import type { Analysis } from "../../model/report.js";
import { analyze } from "../../pipeline/analyze.js";
import { reviewChange } from "../../pipeline/change.js";
import { unmounted } from "../../pipeline/propose.js";
import { changesBetween } from "../../repo/changes.js";
import { describeGap } from "../../report/wording.js";
import type { CheckRequest } from "../check/index.js";
import { observedIn, summaryOf } from "./audit.js";

export interface PermissionsInput extends CheckRequest {
  /** The path of a Kubernetes audit log. */
  auditLog?: string;
}

/** Why each grant is there. Ignores play no part: these are facts, not findings. */
export async function permissions({ head, base, auditLog, ...options }: PermissionsInput): Promise<PermissionsReport> {
  const file = loadConfigFile(head);
  const log = auditLog === undefined ? undefined : await readAuditLog(auditLog);
  const found = await analyze(head, file.config, options);
  if (found.installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...found.notChecked.map(describeGap)].join("\n  "));
  }
  const review =
    base && (await reviewChange({ base, head, changes: changesBetween(base, head), file, options }, found, []));
  const changed = review?.permissionDiff.filter(({ granted, revoked }) => granted.length + revoked.length > 0) ?? [];
  const changes = review && { changes: { accounts: changed, roles: review.roleDiff() } };
  return unmounted({ ...permissionsOf(found, log), ...changes }, options.others);
}

export function permissionsOf(analysis: Analysis, log?: AuditLog): PermissionsReport {
  const observedOf = log && observedIn(log, analysis.installs.flatMap(accountsOf));
  const usages = usagesOf(analysis, observedOf);
  return {
    schemaVersion: 1,
    accounts: usages.map(inventoryOf),
    roles: analysis.installs.flatMap((install) => leastPrivilegeRoles(install, usages)),
    notChecked: analysis.notChecked,
    ...(log && observedOf && { auditLog: summaryOf(log, usages, observedOf) }),
  };
}
