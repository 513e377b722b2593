import { groupBy, uniqueBy } from "../model/collections.js";
import type { Detection } from "../model/finding.js";
import type { Location } from "../model/location.js";
import type { Need, WorkloadNeeds } from "../model/need.js";
import type { AccountDiff, PermissionChange } from "../model/report.js";
import { listAllows, type Request, resourcesAllow, ruleNames } from "../rbac/match.js";
import type { InstallChange } from "./install-changes.js";
import type { GrantDifference } from "./permissions.js";

/** One entry an account. Installs in which the same account changes in the same way share it. */
export function permissionDiff(changes: readonly InstallChange[], runs: readonly WorkloadNeeds[]): AccountDiff[] {
  const diffs = new Map<string, AccountDiff>();
  for (const { install, granted, revoked } of changes) {
    for (const account of new Set([...granted, ...revoked].map((difference) => difference.account.name))) {
      const own = (differences: GrantDifference[]) => differences.filter((each) => each.account.name === account);
      const diff = { account, granted: rowsOf(own(granted), runs), revoked: rowsOf(own(revoked), []) };
      const key = JSON.stringify(diff);
      diffs.set(key, { ...diff, installs: [...(diffs.get(key)?.installs ?? []), install.path] });
    }
  }
  return [...diffs.values()];
}

/** What the charts of other repositories have yet to grant, for each account that these findings are about. */
export function owedBy(detections: readonly Detection[]): AccountDiff[] {
  const debts = detections.flatMap(({ repository, occurrences, evidence: [at] }) =>
    (repository ? occurrences : []).flatMap(({ install, workload, lacking }) =>
      workload ? lacking.map((permission) => ({ install, account: workload.account.name, permission, at })) : [],
    ),
  );
  // Values can rename the account, and the defaults come first.
  const distinct = uniqueBy(debts, ({ install, permission, at }) => JSON.stringify([install.path, permission, at]));
  return groupBy(distinct, ({ install, account }) => `${install.path} ${account}`).map((same) => {
    const [{ install, account }] = same;
    const granted = same.map(({ permission, at }) => ({ ...permission, ...(at && { neededAt: lineOf(at) }) }));
    return { account, installs: [install.path], granted, revoked: [], repository: install.repository };
  });
}

/** Joins the verbs on one resource that the same line needs, or that none does. */
function rowsOf(differences: readonly GrantDifference[], runs: readonly WorkloadNeeds[]): PermissionChange[] {
  const rows = new Map<string, PermissionChange>();
  for (const difference of differences) {
    const { install, variant, grant, request } = difference;
    const neededAt = lineThatNeeds(difference, runs);
    const cachedAt = neededAt ? undefined : lineThatReadsCache(difference, runs);
    const row = {
      ...targetOf(request),
      ...(grant.namespace !== undefined && { namespace: grant.namespace }),
      ...(variant !== install.variants[0] && { values: variant.values }),
      ...(neededAt && { neededAt: lineOf(neededAt) }),
      ...(cachedAt && { cachedAt: lineOf(cachedAt) }),
    };
    const key = JSON.stringify(row);
    rows.set(key, { ...row, verbs: [...(rows.get(key)?.verbs ?? []), request.verb].sort() });
  }
  const order = ({ group, resource, verbs }: PermissionChange) => `${group} ${resource} ${verbs}`;
  return [...rows.values()].sort((a, b) => order(a).localeCompare(order(b), "en"));
}

const lineOf = ({ path, line, repository }: Location): Location => ({ path, line, ...(repository && { repository }) });

function targetOf(request: Request): Omit<PermissionChange, "verbs"> {
  if ("url" in request) return { group: "", resource: request.url };
  const { group, resource, name } = request;
  return { group, resource, ...(name !== undefined && { resourceNames: [name] }) };
}

/** A line of the account's programs that makes the request, or hands it out in a role. */
function lineThatNeeds(difference: GrantDifference, runs: readonly WorkloadNeeds[]): Location | undefined {
  const { request } = difference;
  if ("url" in request) return undefined;
  const own = runsUnder(difference, runs);
  const hasVerb = (verbs: readonly string[]) => request.verb === "*" || listAllows(verbs, request.verb);
  const needs = own
    .flatMap((run) => run.needs)
    .filter((need) => need.groupUnknown || listAllows([request.group], need.group))
    .filter((need) => resourcesAllow([request.resource], need.resource))
    .filter((need) => hasVerb([...need.verbs, ...(need.orVerbs ?? [])]));
  const createdRules = own
    .flatMap((run) => run.createdRules)
    .filter((handed) => handed.type === "rule" && ruleNames(handed.rule, request) && hasVerb(handed.rule.verbs));
  return [...needs, ...createdRules][0]?.evidence[0];
}

function lineThatReadsCache(difference: GrantDifference, runs: readonly WorkloadNeeds[]): Location | undefined {
  const { request } = difference;
  if ("url" in request || request.verb !== "get") return undefined;
  const isIt = ({ reason, group, resource }: Need) =>
    reason === "cached-read" && group === request.group && resource === request.resource;
  return runsUnder(difference, runs)
    .flatMap((run) => run.needs)
    .find(isIt)?.evidence[0];
}

const runsUnder = ({ variant, account }: GrantDifference, runs: readonly WorkloadNeeds[]) =>
  runs.filter((run) => run.variant === variant && run.workload.account.name === account.name);
