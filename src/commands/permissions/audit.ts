// An audit log held against the needs.
import { posix } from "node:path";
import type { InstallAccount } from "../../access/usage/accounts.js";
import type { Usage } from "../../access/usage/index.js";
import type { AuditLog } from "../../logs/audit.js";
import { unique } from "../../model/collections.js";
import { CHOSEN, type Install } from "../../model/install.js";
import type { AuditSummary, Observed } from "../../model/inventory.js";
import { memoize } from "../../model/memoize.js";
import { allows } from "../../rbac/grants.js";
import { ruleAllows } from "../../rbac/match.js";

/**
 * What stands for the release in a logged name, or undefined if it does not fit the rendered one. Helm's usual helper
 * drops a release's name that repeats the chart's, so it may be empty.
 */
function releaseIn(logged: string, rendered: string): string | undefined {
  const [before = "", after] = rendered.split(CHOSEN.release);
  const fits = after !== undefined && logged.startsWith(before) && `-${logged}`.endsWith(after);
  return fits ? logged.slice(before.length, Math.max(logged.length - after.length, 0)) : undefined;
}

/**
 * The names under which the log shows a chart to be installed. `<release>-operator` fits any operator's account, so
 * one must also bear the chart's name, or watch one of its custom resources.
 */
function releasesOf(install: Install, names: readonly string[], requests: readonly Observed[]): Set<string> {
  const chart = posix.basename(install.path);
  const crds = install.variants.flatMap((variant) => variant.crds);
  const isOwn = ({ account, group, resource, verb }: Observed) =>
    `-${account}-`.includes(`-${chart}-`) ||
    (verb === "watch" && crds.some((crd) => crd.group === group && crd.resource === resource));
  return new Set(
    requests.filter(isOwn).flatMap(({ account }) => names.flatMap((name) => releaseIn(account, name) ?? [])),
  );
}

/** Each of the log's accounts is the account of an install that fits it most closely. */
export function observedIn(
  { requests }: AuditLog,
  accounts: readonly InstallAccount[],
): (account: InstallAccount) => Observed[] {
  const namesIn = (install: Install) => accounts.filter((it) => it.install === install).map(({ name }) => name);
  const releases = memoize((install: Install) => releasesOf(install, namesIn(install), requests));
  return ({ install, name }) => {
    const closeness = (rendered: string, logged: string) => {
      if (rendered === logged) return Number.POSITIVE_INFINITY;
      const release = releaseIn(logged, rendered);
      return release !== undefined && releases(install).has(release) ? rendered.length : 0;
    };
    const rivals = namesIn(install);
    return requests.filter(({ account: logged }) => {
      const own = closeness(name, logged);
      return own > 0 && rivals.every((other) => closeness(other, logged) <= own);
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
