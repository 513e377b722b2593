import { accountsOf, type InstallAccount } from "../../access/usage/accounts.js";
import { type Usage, usagesOf } from "../../access/usage/index.js";
import { loadConfig } from "../../config/load.js";
import { type Removal, removeUnused } from "../../fixes/unused/index.js";
import { writeAll } from "../../fixes/write.js";
import { type AuditLog, readAuditLog } from "../../logs/audit.js";
import { unique } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import { isPacked } from "../../model/install.js";
import { isLocal } from "../../model/location.js";
import type { Analysis } from "../../model/report.js";
import { analyze } from "../../pipeline/analyze.js";
import { analyzeAgain } from "../../pipeline/with-policy.js";
import { createCatalog } from "../../rbac/catalog.js";
import { isWithin } from "../../repo/repo.js";
import { describeGap } from "../../report/wording.js";
import { type FolderOptions, openFolder } from "../check/folder.js";
import { observedIn } from "../permissions/audit.js";
import { resolveName } from "../why/names.js";
import { changesOf } from "./index.js";

export interface UnusedOptions extends FolderOptions {
  dryRun?: boolean;
  /** The path of a Kubernetes audit log, whose requests keep their grants. */
  auditLog?: string;
  /** Resources as `why` takes them. Grants on any other stay. */
  only?: string[];
}

/** Removes the grants that are proven unused, all together or not at all. */
export async function fixUnused(dir: string, { dryRun, auditLog, only, ...given }: UnusedOptions): Promise<Removal> {
  if (given.base !== undefined || given.set?.length || given.values?.length) {
    throw new InputError(
      "--unused has to see every variant, so it takes no --base, --set or --values. Put values that a chart needs under `installs` in the config.",
    );
  }
  if (given.installs?.some(isPacked)) throw new InputError("A packed chart cannot be edited. Unpack it first.");
  const log = auditLog === undefined ? undefined : await readAuditLog(auditLog);
  const { head, installs: named, ...options } = await openFolder(dir, { ...given, snapshot: true });
  const config = loadConfig(head);
  const extra = (named ?? []).filter((path) => !config.installs.some((install) => install.path === path));
  // Ignores and severities play no part: a finding that they hide must not appear either.
  const analysis = await analyze(
    head,
    { ...config, installs: [...config.installs, ...extra.map((path) => ({ path, values: [], set: {} }))] },
    options,
  );
  const unread = analysis.notChecked.filter(({ isInstall, cause }) => isInstall || cause === "fault");
  if (analysis.installs.length === 0 || unread.length > 0) {
    const causes = (unread.length > 0 ? unread : analysis.notChecked).map(describeGap);
    throw new InputError(
      ["Nothing was removed, since an install that was not read may need it. Mend or exclude it.", ...causes].join(
        "\n  ",
      ),
    );
  }
  const installs = analysis.installs
    .filter(isLocal)
    .filter(({ path }) => named?.some((folder) => isWithin(path, folder)) ?? true);
  const catalog = createCatalog(analysis.kinds);
  const resources = only?.flatMap((name) => resolveName(name, catalog, analysis.installs, analysis.runs).meant);
  const usages = log ? usagesWith(log, analysis) : usagesOf(analysis);
  if (!usages) {
    throw new InputError(
      `Nothing was removed, since ${auditLog} has no request from these installs' service accounts.`,
    );
  }
  options.onStage?.("Proving the removal");
  const removal = await removeUnused({ repo: head, analysis }, { usages, installs, resources }, (edited) =>
    analyzeAgain(analysis, edited),
  );
  if (removal.patch && !dryRun) writeAll(dir, changesOf(head, removal.patch));
  return removal;
}

/**
 * A log comes from one install, but shows what its program asks in all of them. Undefined if it is about none of the
 * accounts.
 */
function usagesWith(log: AuditLog, analysis: Analysis): Usage[] | undefined {
  const accounts = analysis.installs.flatMap(accountsOf);
  const observedOf = observedIn(log, accounts);
  if (accounts.flatMap(observedOf).length === 0) return undefined;
  const programsOf = ({ install, name }: InstallAccount) =>
    analysis.runs
      .filter((run) => run.install === install && run.workload.account.name === name)
      .map((run) => run.program);
  return usagesOf(analysis, (account) => {
    const own = programsOf(account);
    const peers = accounts.filter((other) => programsOf(other).some((program) => own.includes(program)));
    return unique([account, ...peers].flatMap(observedOf));
  });
}
