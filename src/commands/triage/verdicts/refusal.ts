// What a diagnosis says the account lacks, filled in from the repository where the log does not tell.
import { isNeed } from "../../../access/required-access.js";
import { uniqueBy } from "../../../model/collections.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import type { CreatedRule, Need, WorkloadNeeds } from "../../../model/need.js";
import type { Permission } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";
import type { Catalog } from "../../../rbac/catalog.js";
import { listAllows, ruleNames } from "../../../rbac/match.js";
import { resourceKey } from "../../../rbac/permissions.js";
import { ownersFinalizers } from "./owners.js";

/** A diagnosis with the permissions that it is about. */
export interface Refusal {
  diagnosis: Diagnosis;
  permissions: Permission[];
  /** The API group that the repository has the resource in today, if it no longer knows the log's. */
  movedTo?: string;
}

const LOCK_VERBS = ["get", "create", "update"];

/** Nodes have Leases too, which are no locks. */
export const isLock = ({ madeBy, resource, verb = "", namespaces }: Diagnosis) =>
  madeBy === "lock" || (resource === "leases" && LOCK_VERBS.includes(verb) && !namespaces?.includes("kube-node-lease"));

/** The refused verbs, with those that whatever asked is sure to send next. */
export function verbsOf(diagnosis: Diagnosis): string[] | undefined {
  const { verb, verbs, madeBy } = diagnosis;
  if (isLock(diagnosis)) return LOCK_VERBS;
  if (madeBy === "informer" && verb === "list") return ["list", "watch"];
  return verbs ?? (verb ? [verb] : undefined);
}

/** A recorder patches an event when it repeats. That is worth granting too, though no verdict turns on it. */
export const laterVerbsOf = ({ madeBy, verb }: Diagnosis) =>
  madeBy === "recorder" && verb === "create" ? ["patch"] : [];

/** Empty when even the repository does not tell. */
export function refusedPermissions(diagnosis: Diagnosis, analysis: Analysis, catalog: Catalog): Permission[] {
  const { kind, verb, names } = diagnosis;
  const verbs = verbsOf(diagnosis);
  const needs = [...new Set(analysis.runs.flatMap((run) => run.needs))];
  if (kind === "owner-reference" && verb !== "delete") return ownersFinalizers(diagnosis, analysis);
  if (kind === "escalation" && !diagnosis.resource) {
    return analysis.detections.filter(({ rule }) => rule === "escalation").flatMap(({ affects }) => affects);
  }
  const target = targetOf(diagnosis, needs, catalog);
  return target && verbs ? [{ ...target, verbs, resourceNames: names }] : [];
}

/** A project may rename its API group. Two groups that the catalog knows, as those of events, are two resources. */
export function groupMovedTo([refused]: Permission[], { runs, crds }: Analysis, catalog: Catalog): string | undefined {
  if (!refused || catalog.kinds.some(({ group }) => group === refused.group)) return undefined;
  const known = [...crds, ...runs.flatMap(({ needs }) => needs.filter(({ groupUnknown }) => !groupUnknown))];
  if (known.some(({ group }) => group === refused.group)) return undefined;
  const isOwn = ({ group }: { group: string }) =>
    crds.some((crd) => crd.group === group) || !catalog.kinds.some((kind) => kind.group === group);
  return known.find((it) => it.resource.split("/")[0] === refused.resource.split("/")[0] && isOwn(it))?.group;
}

function targetOf({ group, resource, objectKind }: Diagnosis, needs: Need[], catalog: Catalog) {
  if (resource && (group !== undefined || resource.startsWith("/"))) return { group: group ?? "", resource };
  const used = new Set(needs.map(resourceKey));
  const named = catalog.kinds.filter((known) =>
    resource ? known.resource === resource.split("/")[0] : known.kind === objectKind,
  );
  const inUse = named.filter((known) => used.has(resourceKey(known)));
  const [only, another] = uniqueBy(inUse.length > 0 ? inUse : named, resourceKey);
  return only && !another ? { group: only.group, resource: resource ?? only.resource } : undefined;
}

/** The places in a run's code that ask for one of the permissions, or for an escalation hand one out. */
export function usesOf(run: WorkloadNeeds, { diagnosis, permissions }: Refusal): (Need | CreatedRule)[] {
  const uses = diagnosis.kind === "escalation" ? run.createdRules : run.needs;
  return uses.filter((use) => permissions.some((permission) => isAbout(use, permission)));
}

/** The one of those to cite. */
export function useOf(
  run: WorkloadNeeds,
  diagnosis: Diagnosis,
  permissions: Permission[],
): Need | CreatedRule | undefined {
  const uses = usesOf(run, { diagnosis, permissions });
  return uses.find(({ gate }) => gate?.state !== "off") ?? uses[0];
}

/** Whether a run makes the request with its settings as they are. Undefined when its code never does. */
export function isSwitchedOn(run: WorkloadNeeds, { diagnosis, permissions }: Refusal): boolean | undefined {
  const use = useOf(run, diagnosis, permissions);
  return use && use.gate?.state !== "off";
}

function isAbout(use: Need | CreatedRule, permission: Permission): boolean {
  if (!isNeed(use)) {
    return (
      use.type === "rule" &&
      ruleNames(use.rule, permission) &&
      permission.verbs.some((verb) => listAllows(use.rule.verbs, verb))
    );
  }
  const verbs = [...use.verbs, ...(use.orVerbs ?? [])];
  return (
    use.resource === permission.resource &&
    (use.groupUnknown === true || use.group === permission.group) &&
    permission.verbs.some((verb) => verbs.includes(verb))
  );
}
