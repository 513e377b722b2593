// What the rest of the repository says about an ask that one variant does not meet.
import { cached, groupBy } from "../../model/collections.js";
import type { Install } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Circumstances, Run } from "../../model/need.js";
import type { Context } from "../severity.js";
import { isDefault } from "../shared/detection.js";
import { ANYWHERE, type Ask, holds, isNeed } from "./asks.js";
import { isFeatureOff } from "./features.js";
import { grantsAt, isBare, isHousekeeping } from "./standing.js";

export function contextsOf(runs: readonly Run[]): (run: Run, ask: Ask) => Context {
  const enforcesOwners = expectsOwnerEnforcement(runs);
  const bound = runs.filter((run) => !isBare(run));
  const families = new Map<string, Run[][]>();
  const known = new Map<
    Install,
    Map<
      string,
      Pick<Context, "inAVariant" | "optionalHere" | "optionalAnywhere"> & { switched: boolean; holders: Run[] }
    >
  >();

  function compare({ install, program }: Run, ask: Ask) {
    const family = cached(families, program, () =>
      groupBy(
        bound.filter((run) => run.program === program),
        (run) => run.install,
      ),
    );
    const holders = family.flat().filter((run) => holds(grantsAt(run), ask));
    const own = holders.filter((run) => run.install === install);
    const isSplit = (variants: Run[]) => new Set(variants.map((run) => holds(grantsAt(run), ask, ANYWHERE))).size > 1;
    return {
      holders,
      inAVariant: own.length > 0,
      optionalHere: own.length > 0 && !own.some(isDefault),
      optionalAnywhere: family.some((variants) => isSplit(variants) || ask.isMetBy(variants[0]?.branchRules ?? [])),
      switched: family.some((variants) => isGivenBySwitch(variants, ask)),
    };
  }

  return (run, ask) => {
    const { switched, holders, ...compared } = cached(
      cached(known, run.install, () => new Map()),
      `${run.program} ${ask.key}`,
      () => compare(run, ask),
    );
    return {
      ...compared,
      optIn: switched && !isWatch(ask) && !(compared.inAVariant && !compared.optionalHere),
      featureOff: isFeatureOff(run, ask, holders),
      rolesAreOptional: !isNeed(ask.use) && writesRolesOnlyOptionally(run),
      fromInstanceChart: !isWatch(ask) && !isClusterScoped(ask) && ask.isMetBy(run.instanceRules ?? []),
      namespacedMode:
        isClusterScoped(ask) &&
        !isDefault(run) &&
        grantsAt(run).some(({ namespace }) => namespace !== undefined) &&
        !grantsAt(run).some((grant) => grant.namespace === undefined && !isHousekeeping(grant)),
      inABranch: ask.isMetBy(run.branchRules ?? []),
      removed: ask.isMetBy(run.variant.removedRules ?? []),
      anotherInstallsMode: isAnotherInstallsMode(bound, run, ask),
      followsCapability: followsCapability(bound, run, ask),
      onByDefault: isOnByDefault(runs, run, ask.use),
      enforcesOwners,
    };
  };
}

const isWatch = ({ use }: Ask) => isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
const isClusterScoped = ({ reach }: Ask) => reach.in === "cluster" && reach.why === "cluster-scoped";
const PERMISSION_SWITCH = /(^|\.)rbac\.|permission|grant/i;

function writesRolesOnlyOptionally(run: Run): boolean {
  const isRbac = (group: string) => group === "rbac.authorization.k8s.io" || group === "*";
  const mayWrite = grantsAt(run).some(
    ({ rule }) => rule.apiGroups.some(isRbac) && rule.verbs.some((verb) => /^(create|patch|\*)$/.test(verb)),
  );
  const writes = run.needs.filter(({ group, verbs }) => isRbac(group) && verbs.includes("create"));
  return (
    !mayWrite && writes.length > 0 && writes.every(({ gate, tolerated }) => tolerated || (gate && gate.state !== "on"))
  );
}

function isGivenBySwitch(variants: readonly Run[], ask: Ask): boolean {
  const holders = variants.filter((run) => holds(grantsAt(run), ask, ANYWHERE));
  const isSwitched = ({ variant }: Run) =>
    Object.entries(variant.values).some(([key, value]) => value === true && PERMISSION_SWITCH.test(key));
  return holders.some(isSwitched) && !holders.some(isDefault);
}

/** Whether the install's defaults reach the same line with its setting on. */
export function isOnByDefault(runs: readonly Run[], run: Run, use: Circumstances): boolean {
  const isUsual = (other: Run) => other.install === run.install && other.program === run.program && isDefault(other);
  return use.gate?.state === "on" && runs.some((other) => isUsual(other) && reaches(other, use));
}

function isAnotherInstallsMode(runs: readonly Run[], run: Run, ask: Ask): boolean {
  const isSibling = (other: Run) => other.install !== run.install && other.program === run.program && isDefault(other);
  return ask.use.gate?.state === "off" && runs.some((other) => isSibling(other) && reaches(other, ask.use));
}

const openLines = new WeakMap<Run, Set<string>>();
const lineOf = memoizeWeakly(({ evidence: [at] }: Circumstances) => `${at?.path}:${at?.line}`);

/** Whether a run gets to the same line under its own settings. */
function reaches(run: Run, use: Circumstances): boolean {
  const open = cached(openLines, run, () => {
    const uses = [...run.needs, ...run.delegations, ...run.podAccounts];
    return new Set(uses.filter(({ gate }) => (gate?.state ?? "on") === "on").map(lineOf));
  });
  return open.has(lineOf(use));
}

function followsCapability(runs: readonly Run[], run: Run, ask: Ask): boolean {
  const servesGroup = ({ variant }: Run) =>
    variant.apiVersions?.some((version) => version.split("/")[0] === ask.permission.group) ?? false;
  const grantsThen = (other: Run) => other.install === run.install && servesGroup(other) && holds(grantsAt(other), ask);
  return !servesGroup(run) && runs.some(grantsThen);
}

/** OpenShift turns the admission plugin on, and a project that grants other `/finalizers` already caters for it. */
function expectsOwnerEnforcement(runs: readonly Run[]): boolean {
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
