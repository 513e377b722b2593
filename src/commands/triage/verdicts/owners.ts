// Whose finalizers a refused owner reference is about. The server names only the owned object.
import { grantsAt } from "../../../access/effective-grants.js";
import { unique } from "../../../model/collections.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import { isDefault } from "../../../model/install.js";
import type { Need, WorkloadNeeds } from "../../../model/need.js";
import type { Permission } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";
import { ruleAllows } from "../../../rbac/match.js";
import { mergePermissions } from "../../../rbac/permissions.js";
import { allRuns, hasPod } from "./accounts.js";
import { best } from "./best.js";

const WRITES = ["create", "update", "patch"];

type OwnerResource = Pick<Permission, "group" | "resource">;

export const finalizersOf = ({ group, resource }: OwnerResource): Permission => ({
  group,
  resource: `${resource}/finalizers`,
  verbs: ["update"],
});

const may = (run: WorkloadNeeds, verbs: string[], { group, resource }: OwnerResource) =>
  grantsAt(run).some(({ rule }) => verbs.some((verb) => ruleAllows(rule, { verb, group, resource })));

/** Admission comes after authorization, so whoever was refused may write the owned object. */
export const mayWriteOwned = (run: WorkloadNeeds, { group = "", resource }: Diagnosis) =>
  resource === undefined || may(run, WRITES, { group, resource });

/** Empty when the repository does not tell. */
export function ownersFinalizers(diagnosis: Diagnosis, analysis: Analysis): Permission[] {
  if (diagnosis.owner) return [finalizersOf(diagnosis.owner)];
  const inCode = ownersInCode(diagnosis, unique(analysis.runs.flatMap(({ needs }) => needs)));
  return inCode.length > 0 ? inCode : controlledKinds(diagnosis, analysis);
}

/** Of several controllers, the one that writes the owned object: their paths from `main` part last. */
function ownersInCode({ group = "", resource }: Diagnosis, needs: Need[]): Permission[] {
  const owners = needs.filter((need) => need.reason === "owner-reference" && need.resource.endsWith("/finalizers"));
  const writes = needs.filter(
    (need) => need.group === group && need.resource === resource && need.verbs.some((verb) => WRITES.includes(verb)),
  );
  return mergePermissions(best(owners, (owner) => Math.max(0, ...writes.map((write) => stepsShared(owner, write)))));
}

function stepsShared({ callPath: ours }: Need, { callPath: theirs }: Need): number {
  const parting = ours.findIndex(({ path, function: name }, index) => {
    const other = theirs[index];
    return path !== other?.path || name !== other.function;
  });
  return parting < 0 ? ours.length : parting;
}

/** A wildcard does not show which kinds an account reconciles. */
const keepsStatusOf = (run: WorkloadNeeds, { group, resource }: OwnerResource) =>
  grantsAt(run).some(
    ({ rule }) =>
      rule.resources.includes(`${resource}/status`) &&
      WRITES.some((verb) => ruleAllows(rule, { verb, group, resource: `${resource}/status` })),
  );

/**
 * Without code, the owner is taken to be a custom resource whose status this program alone writes. Which of them does
 * not matter as long as the role treats them alike.
 */
function controlledKinds(diagnosis: Diagnosis, analysis: Analysis): Permission[] {
  const runs = allRuns(analysis).filter(hasPod);
  const writers = runs.filter((run) => isDefault(run) && mayWriteOwned(run, diagnosis));
  const [program, another] = unique(writers.map((run) => run.program));
  if (another !== undefined) return [];
  const kinds = analysis.crds.filter(
    (crd) =>
      writers.some((run) => keepsStatusOf(run, crd)) &&
      !runs.some((run) => run.program !== program && keepsStatusOf(run, crd)),
  );
  const finalizers = mergePermissions(kinds.map(finalizersOf));
  const isAlike = (run: WorkloadNeeds) => unique(finalizers.map((it) => may(run, it.verbs, it))).length === 1;
  return writers.every(isAlike) ? finalizers : [];
}
