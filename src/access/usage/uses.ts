// The needs that a grant serves.
import { posix } from "node:path";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { GrantUse, Observed } from "../../model/inventory.js";
import type { CallStep, Scope, WorkloadNeeds } from "../../model/need.js";
import { RBAC_GROUP } from "../../rbac/escalation.js";
import { listAllows, type ResourceRequest, resourcesAllow } from "../../rbac/match.js";
import { isNeed, type RequiredAccess, requiredAccessOf, spellingsOf } from "../required-access.js";

const MAX_USES = 3;

export interface PossibleRequest extends GrantUse {
  /** Absent when any group may be meant. */
  group?: string;
  resources: string[];
  verbs: string[];
  name?: string;
  scope: Scope;
}

/** All that some runs ask for, whatever their settings, and what a log saw them ask. */
export class Demands {
  readonly all: PossibleRequest[];

  constructor(runs: readonly WorkloadNeeds[], observed: readonly Observed[] = []) {
    const required = unique(runs.flatMap((run) => requiredAccessOf(run)));
    const demands = [...required.flatMap(demandsOf), ...observed.map(demandOfLog)];
    // A line that runs without a condition is told so, and any other under each of its conditions.
    this.all = groupBy(demands, ({ when, ...rest }) => JSON.stringify(rest)).flatMap(
      (same) => same.find(({ when }) => !when) ?? uniqueBy(same, ({ when }) => when),
    );
  }

  servedBy({ group, resource, verb, name }: ResourceRequest): PossibleRequest[] {
    return this.all.filter(
      (demand) =>
        listAllows(demand.verbs, verb) &&
        resourcesAllow(demand.resources, resource) &&
        (demand.group === undefined || listAllows([demand.group], group)) &&
        (name === undefined || demand.name === undefined || demand.name === name),
    );
  }
}

function demandsOf({ use, permission, scope }: RequiredAccess): PossibleRequest[] {
  const { group, resource, verbs, resourceNames } = permission;
  const context = {
    at: use.evidence[0],
    by: ownerOf(use.callPath),
    when: use.gate?.when ?? (isNeed(use) ? use.onlyIf : undefined),
    name: resourceNames?.[0],
    scope,
  };
  if (isNeed(use)) {
    const all = [...verbs, ...(use.orVerbs ?? [])];
    return [
      {
        ...context,
        reason: use.reason,
        group: use.groupUnknown ? undefined : group,
        resources: spellingsOf(use),
        verbs: all,
      },
    ];
  }
  const [reason, instead] =
    use.type === "rule" ? (["creates-role", "escalate"] as const) : (["binds-role", "bind"] as const);
  return [
    { ...context, reason, group, resources: [resource], verbs },
    // Either would do, and which of the two to give up is the maintainer's choice.
    { ...context, name: undefined, reason, group: RBAC_GROUP, resources: ["roles", "clusterroles"], verbs: [instead] },
  ];
}

/**
 * The controller in whose package the line is, else its exported type or its function. Code in another package may
 * serve several controllers, and the path shows only one of them.
 */
function ownerOf(callPath: readonly CallStep[]): string | undefined {
  const last = callPath.at(-1);
  const controllers = callPath
    .filter(({ path }) => last && posix.dirname(path) === posix.dirname(last.path))
    .flatMap((step) => /^(.+)\.(?:Reconcile|SetupWithManager)$/.exec(step.function)?.[1] ?? []);
  return controllers.at(-1) ?? last?.function.replace(/^([A-Z]\w*)\..*/, "$1");
}

/** A log shows where a request went once, and not where it can go. */
const demandOfLog = ({ group, resource, verb, name }: Observed): PossibleRequest => ({
  reason: "audit-log",
  group,
  resources: [resource],
  verbs: [verb],
  name,
  scope: { in: "somewhere" },
});

/** The first few lines, and one for each further controller or condition. Those without a condition lead. */
export function usesOf(demands: readonly PossibleRequest[]): GrantUse[] {
  const uses = demands
    .toSorted((a, b) => Number(a.when !== undefined) - Number(b.when !== undefined))
    .map(({ reason, at, by, when }) => ({ reason, ...(at && { at }), ...(by && { by }), ...(when && { when }) }));
  const lines = uniqueBy(uses, ({ reason, at }) => `${reason} ${at?.path}:${at?.line}`).slice(0, MAX_USES);
  return unique([...lines, ...uniqueBy(uses, ({ by, when }) => `${by} ${when}`)]);
}

/** The namespaces that all the demands keep to, if they do. */
export function namespacesOf(demands: readonly PossibleRequest[]): string[] | undefined {
  const names = demands.map(({ scope }) => (scope.in === "namespaces" ? scope.names : undefined));
  return names.every((some) => some !== undefined) ? unique(names.flat()) : undefined;
}
