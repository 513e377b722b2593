// An audit log held against the needs.
import type { InstallAccount } from "../../access/usage/accounts.js";
import type { Usage } from "../../access/usage/index.js";
import type { AuditLog } from "../../logs/audit.js";
import { unique } from "../../model/collections.js";
import { CHOSEN } from "../../model/install.js";
import type { AuditSummary, Observed } from "../../model/inventory.js";
import { allows } from "../../rbac/grants.js";
import { ruleAllows } from "../../rbac/match.js";

/** A chart's account is named after the release, and Helm's usual helper drops a release's name that repeats the chart's. */
function isSameAccount(rendered: string, logged: string): boolean {
  const [before = "", after] = rendered.split(CHOSEN.release);
  if (after === undefined) return rendered === logged;
  return logged.startsWith(before) && `-${logged}`.endsWith(after);
}

/** Each of the log's accounts is the account of an install that fits it most closely. */
export function observedIn(
  { requests }: AuditLog,
  accounts: readonly InstallAccount[],
): (account: InstallAccount) => Observed[] {
  const closeness = (name: string, logged: string) =>
    name === logged ? Number.POSITIVE_INFINITY : isSameAccount(name, logged) ? name.length : 0;
  return ({ install, name }) => {
    const rivals = accounts.filter((other) => other.install === install);
    return requests.filter(({ account: logged }) => {
      const own = closeness(name, logged);
      return own > 0 && rivals.every((other) => closeness(other.name, logged) <= own);
    });
  };
}

export function summaryOf(
  { events, skippedLines }: AuditLog,
  usages: readonly Usage[],
  observedOf: (account: InstallAccount) => Observed[],
): AuditSummary {
  const observed = new Map(usages.map((usage) => [usage, observedOf(usage.account)]));
  const requests = unique([...observed.values()].flat());
  const unpredicted = requests.flatMap((request) => {
    const own = usages.filter((usage) => observed.get(usage)?.includes(request));
    const isForeseen = own.some(({ demands }) =>
      demands.servedBy(request).some(({ reason }) => reason !== "audit-log"),
    );
    if (isForeseen || allows([], request)) return [];
    const { name, ...what } = request;
    return { ...what, granted: own.some((usage) => usage.grants().some(({ rule }) => ruleAllows(rule, request))) };
  });
  return { events, skippedLines, accounts: unique(requests.map(({ account }) => account)), unpredicted };
}
