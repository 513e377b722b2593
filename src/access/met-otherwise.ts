// Ways in which a permission that a render lacks is still there when it is needed.

import { CHOSEN, inDefaultVariant } from "../model/install.js";
import { memoize, memoizeWeakly } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
import { findRole } from "../rbac/grants.js";
import { grantsAt } from "./effective-grants.js";
import type { RequiredAccess } from "./required-access.js";
import { holds, isNeed } from "./required-access.js";

export function whyMetOtherwise(
  runs: readonly WorkloadNeeds[],
  run: WorkloadNeeds,
  required: RequiredAccess,
): string | undefined {
  if (followsCapability(runs, run, required)) return "The chart grants it once the cluster serves that API.";
  if (comesWithInstance(run, required)) return "The chart that installs each custom resource grants it there.";
  if (isBoundAtRunTime(runs, run, required))
    return "Another workload of the install binds a role with it to this account.";
  if (!isNeed(required.use) && writesRolesOnlyOptionally(run)) {
    return "The account cannot write roles, and the code does so only on request.";
  }
  return undefined;
}

function followsCapability(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const serving = runsServing(runs)(required.permission.group);
  return (
    !serving.includes(run) && serving.some((other) => other.install === run.install && holds(grantsAt(other), required))
  );
}

/** The runs that were rendered for a cluster with an API group. */
const runsServing = memoizeWeakly((runs: readonly WorkloadNeeds[]) =>
  memoize((group: string) =>
    runs.filter(({ variant }) => variant.apiVersions?.some((it) => it.split("/")[0] === group)),
  ),
);

/** A grant in each object's namespace is too little for a cluster-wide cache or a cluster-scoped kind. */
function takesCluster({ use, scope }: RequiredAccess): boolean {
  const isWatch = isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
  return scope.in === "cluster" && (isWatch || scope.why === "cluster-scoped");
}

function comesWithInstance({ instanceRules = [] }: WorkloadNeeds, required: RequiredAccess): boolean {
  return !takesCluster(required) && required.isMetBy(instanceRules);
}

/** One part of an operator may open each tenant's namespace to another. */
function isBoundAtRunTime(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const { variant } = run;
  const rules = boundByOthers(runs)(run)
    .filter(({ kind }) => kind === "ClusterRoleBinding" || !takesCluster(required))
    .flatMap(({ roleRef, rules }) => rules ?? findRole(variant, roleRef, variant.namespace)?.rules ?? []);
  return rules.length > 0 && required.isMetBy(rules);
}

const boundByOthers = memoizeWeakly((runs: readonly WorkloadNeeds[]) =>
  memoize((run: WorkloadNeeds) => {
    const { variant, workload } = run;
    const { name } = workload.account;
    // Code that spells out a name counts on the usual release name and the chart's own naming.
    const names = [name, inDefaultVariant(run)?.workload.account.name];
    const isOurs = (account: string) => names.includes(account) || names.includes(`${CHOSEN.release}-${account}`);
    return runs
      .filter((other) => other.variant === variant && other.workload.account.name !== name && !workload.operand)
      .flatMap((other) => other.bindings?.() ?? [])
      .filter(({ accounts }) => accounts.some(isOurs))
      .flatMap(({ bound }) => bound);
  }),
);

const writesRolesOnlyOptionally = memoizeWeakly((run: WorkloadNeeds): boolean => {
  const isRbac = (group: string) => group === "rbac.authorization.k8s.io" || group === "*";
  const mayWrite = grantsAt(run).some(
    ({ rule }) => rule.apiGroups.some(isRbac) && rule.verbs.some((verb) => /^(create|patch|\*)$/.test(verb)),
  );
  const writes = run.needs.filter(({ group, verbs }) => isRbac(group) && verbs.includes("create"));
  return (
    !mayWrite && writes.length > 0 && writes.every(({ gate, tolerated }) => tolerated || (gate && gate.state !== "on"))
  );
});
