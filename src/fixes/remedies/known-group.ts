import { unique } from "../../model/collections.js";
import type { Occurrence } from "../../model/finding.js";
import { allOf, type State } from "../plan.js";
import { rulesOfPeers } from "./peers.js";

/** An occurrence that only its kind's unknown API group keeps from a patch, once markers or sibling installs settle that. */
export function withKnownGroup(state: State, occurrence: Occurrence): Occurrence {
  const { variant, workload, lacking, remedy } = occurrence;
  if (!workload || remedy?.type !== "manual" || !remedy.scope) return occurrence;
  const needs = state.analysis.runs
    .filter((run) => run.workload === workload)
    .flatMap((run) => run.needs)
    .filter((need) => lacking.some(({ group, resource }) => need.group === group && need.resource === resource));
  if (needs.length === 0 || !needs.every(({ groupUnknown, orVerbs }) => groupUnknown && !orVerbs)) return occurrence;

  const { held, marked } = rulesOfPeers(state, { variant, account: workload.account });
  const permissions = allOf(
    lacking.map((permission) => {
      const kind = permission.resource.replace(/\/.*/, "");
      const rules = [...held.flat(), ...marked].filter(({ resources }) => resources.includes(kind));
      const [group, another] = unique(rules.flatMap(({ apiGroups }) => apiGroups));
      // A kind from a package that no catalog has is not one of Kubernetes' own, whatever its plural.
      const isSettled = another === undefined && group?.includes(".");
      return isSettled && group ? { ...permission, group } : undefined;
    }),
  );
  return permissions ? { ...occurrence, remedy: { type: "grant", permissions, scope: remedy.scope } } : occurrence;
}
