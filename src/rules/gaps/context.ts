// What the rest of the repository says about an ask that one variant does not meet.

import { grantsAt, isBare, isHousekeeping } from "../../access/effective-grants.js";
import { ANYWHERE, holds, isNeed, type RequiredAccess } from "../../access/required-access.js";
import type { Context } from "../../access/severity.js";
import { cached, groupBy } from "../../model/collections.js";
import type { Install } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { NeedContext, WorkloadNeeds } from "../../model/need.js";
import { isDefault } from "../shared/detection.js";
import { isFeatureOff } from "./features.js";

export function contextsOf(runs: readonly WorkloadNeeds[]): (run: WorkloadNeeds, required: RequiredAccess) => Context {
  const enforcesOwners = expectsOwnerEnforcement(runs);
  const bound = runs.filter((run) => !isBare(run));
  const families = new Map<string, WorkloadNeeds[][]>();
  const known = new Map<
    Install,
    Map<
      string,
      Pick<Context, "inAVariant" | "optionalHere" | "optionalAnywhere"> & {
        switched: boolean;
        holders: WorkloadNeeds[];
      }
    >
  >();

  function compare({ install, program }: WorkloadNeeds, required: RequiredAccess) {
    const family = cached(families, program, () =>
      groupBy(
        bound.filter((run) => run.program === program),
        (run) => run.install,
      ),
    );
    const holders = family.flat().filter((run) => holds(grantsAt(run), required));
    const own = holders.filter((run) => run.install === install);
    const isSplit = (variants: WorkloadNeeds[]) =>
      new Set(variants.map((run) => holds(grantsAt(run), required, ANYWHERE))).size > 1;
    return {
      holders,
      inAVariant: own.length > 0,
      optionalHere: own.length > 0 && !own.some(isDefault),
      optionalAnywhere: family.some(
        (variants) => isSplit(variants) || required.isMetBy(variants[0]?.branchRules ?? []),
      ),
      switched: family.some((variants) => isGivenBySwitch(variants, required)),
    };
  }

  return (run, required) => {
    const { switched, holders, ...compared } = cached(
      cached(known, run.install, () => new Map()),
      `${run.program} ${required.key}`,
      () => compare(run, required),
    );
    return {
      ...compared,
      optIn: switched && !isWatch(required) && !(compared.inAVariant && !compared.optionalHere),
      featureOff: isFeatureOff(run, required, holders),
      rolesAreOptional: !isNeed(required.use) && writesRolesOnlyOptionally(run),
      fromInstanceChart: !isWatch(required) && !isClusterScoped(required) && required.isMetBy(run.instanceRules ?? []),
      namespacedMode:
        isClusterScoped(required) &&
        !isDefault(run) &&
        grantsAt(run).some(({ namespace }) => namespace !== undefined) &&
        !grantsAt(run).some((grant) => grant.namespace === undefined && !isHousekeeping(grant)),
      inABranch: required.isMetBy(run.branchRules ?? []),
      removed: required.isMetBy(run.variant.removedRules ?? []),
      anotherInstallsMode: isAnotherInstallsMode(bound, run, required),
      followsCapability: followsCapability(bound, run, required),
      onByDefault: isOnByDefault(runs, run, required.use),
      enforcesOwners,
    };
  };
}

const isWatch = ({ use }: RequiredAccess) => isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
const isClusterScoped = ({ scope }: RequiredAccess) => scope.in === "cluster" && scope.why === "cluster-scoped";
const PERMISSION_SWITCH = /(^|\.)rbac\.|permission|grant/i;

function writesRolesOnlyOptionally(run: WorkloadNeeds): boolean {
  const isRbac = (group: string) => group === "rbac.authorization.k8s.io" || group === "*";
  const mayWrite = grantsAt(run).some(
    ({ rule }) => rule.apiGroups.some(isRbac) && rule.verbs.some((verb) => /^(create|patch|\*)$/.test(verb)),
  );
  const writes = run.needs.filter(({ group, verbs }) => isRbac(group) && verbs.includes("create"));
  return (
    !mayWrite && writes.length > 0 && writes.every(({ gate, tolerated }) => tolerated || (gate && gate.state !== "on"))
  );
}

function isGivenBySwitch(variants: readonly WorkloadNeeds[], required: RequiredAccess): boolean {
  const holders = variants.filter((run) => holds(grantsAt(run), required, ANYWHERE));
  const isSwitched = ({ variant }: WorkloadNeeds) =>
    Object.entries(variant.values).some(([key, value]) => value === true && PERMISSION_SWITCH.test(key));
  return holders.some(isSwitched) && !holders.some(isDefault);
}

/** Whether the install's defaults reach the same line with its setting on. */
export function isOnByDefault(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, use: NeedContext): boolean {
  const isUsual = (other: WorkloadNeeds) =>
    other.install === run.install && other.program === run.program && isDefault(other);
  return use.gate?.state === "on" && runs.some((other) => isUsual(other) && reaches(other, use));
}

function isAnotherInstallsMode(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const isSibling = (other: WorkloadNeeds) =>
    other.install !== run.install && other.program === run.program && isDefault(other);
  return required.use.gate?.state === "off" && runs.some((other) => isSibling(other) && reaches(other, required.use));
}

const openLines = new WeakMap<WorkloadNeeds, Set<string>>();
const lineOf = memoizeWeakly(({ evidence: [at] }: NeedContext) => `${at?.path}:${at?.line}`);

/** Whether a run gets to the same line under its own settings. */
function reaches(run: WorkloadNeeds, use: NeedContext): boolean {
  const open = cached(openLines, run, () => {
    const uses = [...run.needs, ...run.createdRules, ...run.podAccounts];
    return new Set(uses.filter(({ gate }) => (gate?.state ?? "on") === "on").map(lineOf));
  });
  return open.has(lineOf(use));
}

function followsCapability(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const servesGroup = ({ variant }: WorkloadNeeds) =>
    variant.apiVersions?.some((version) => version.split("/")[0] === required.permission.group) ?? false;
  const grantsThen = (other: WorkloadNeeds) =>
    other.install === run.install && servesGroup(other) && holds(grantsAt(other), required);
  return !servesGroup(run) && runs.some(grantsThen);
}

/** OpenShift turns the admission plugin on, and a project that grants other `/finalizers` already caters for it. */
function expectsOwnerEnforcement(runs: readonly WorkloadNeeds[]): boolean {
  const isOpenShift = (group: string) => group.endsWith(".openshift.io");
  return runs.some(
    (run) =>
      run.install.kind === "olm" ||
      run.needs.some(({ group }) => isOpenShift(group)) ||
      grantsAt(run).some(
        ({ rule }) => rule.apiGroups.some(isOpenShift) || rule.resources.some((name) => name.endsWith("/finalizers")),
      ),
  );
}
