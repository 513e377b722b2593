// Ways in which a permission that a render lacks is still there when it is needed.

import { memoizeWeakly } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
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
  if (!isNeed(required.use) && writesRolesOnlyOptionally(run)) {
    return "The account cannot write roles, and the code does so only on request.";
  }
  return undefined;
}

function followsCapability(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const servesGroup = ({ variant }: WorkloadNeeds) =>
    variant.apiVersions?.some((version) => version.split("/")[0] === required.permission.group) ?? false;
  const grantsThen = (other: WorkloadNeeds) =>
    other.install === run.install && servesGroup(other) && holds(grantsAt(other), required);
  return !servesGroup(run) && runs.some(grantsThen);
}

/** Such a chart grants in one namespace, which is too little for a cache or a cluster-scoped kind. */
function comesWithInstance({ instanceRules = [] }: WorkloadNeeds, { use, scope, isMetBy }: RequiredAccess): boolean {
  const isWatch = isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
  return !isWatch && !(scope.in === "cluster" && scope.why === "cluster-scoped") && isMetBy(instanceRules);
}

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
