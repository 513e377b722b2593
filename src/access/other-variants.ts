// What the other variants and installs of a program say about something that one variant lacks.

import { isDeepStrictEqual } from "node:util";
import type { Some } from "../model/collections.js";
import { cached, groupBy, indexBy } from "../model/collections.js";
import type { Install, RenderedWorkload } from "../model/install.js";
import { inDefaultVariant, isDefault, templateOf } from "../model/install.js";
import { memoize, memoizeWeakly } from "../model/memoize.js";
import type { NeedContext, WorkloadNeeds } from "../model/need.js";
import { usesOf } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { expandRule } from "../rbac/coverage.js";
import type { Grant } from "../rbac/grants.js";
import { bindingsOf } from "../rbac/grants.js";
import { isUnfollowed } from "./ceiling.js";
import { grantsAt, isBare } from "./effective-grants.js";
import { lackingAccessOf } from "./required-access.js";

/** What is lacking, as the tests that tell who has it. */
export interface SoughtGrant {
  /** Equal where the tests answer alike. */
  key: string;
  isIn(run: WorkloadNeeds): boolean;
  /** Whether these rules would give it. Absent for what no rule gives. */
  isMetBy?(rules: readonly PolicyRule[]): boolean;
}

/** Values that add or take away a rule, and leave the other rules as they are. */
interface Toggle {
  /** They also change the arguments, the environment or mounted files. */
  startsDifferently: boolean;
}

/** The runs of one program, in every install. */
class Family {
  readonly byInstall: Some<WorkloadNeeds>[];
  private readonly holders = new Map<string, WorkloadNeeds[]>();

  constructor(readonly runs: readonly WorkloadNeeds[]) {
    this.byInstall = groupBy(runs, ({ install }) => install);
  }

  holdersOf({ key, isIn }: SoughtGrant): WorkloadNeeds[] {
    return cached(this.holders, key, () => this.runs.filter(isIn));
  }
}

const familiesOf = memoizeWeakly((runs: readonly WorkloadNeeds[]) =>
  memoize(
    (program: string) => new Family(runs.filter((run) => run.program === program && !run.variant.leavesRbacToUser)),
  ),
);

const byInstall = memoizeWeakly((runs: WorkloadNeeds[]) => indexBy(runs, ({ install }) => install));

export class OtherVariants {
  private readonly family: Family;

  constructor(
    runs: readonly WorkloadNeeds[],
    private readonly run: WorkloadNeeds,
    private readonly use: NeedContext,
    private readonly wanted: SoughtGrant,
  ) {
    this.family = familiesOf(runs)(run.program);
  }

  private holdersIn(install: Install): readonly WorkloadNeeds[] {
    return byInstall(this.family.holdersOf(this.wanted))(install);
  }

  defaultsHaveIt(): boolean {
    const usual = inDefaultVariant(this.run)?.workload;
    return this.holdersIn(this.run.install).some(({ workload }) => workload === usual);
  }

  /** Another variant of the install has it, an overlay removes it, or some install makes it conditional. */
  isOptional(): boolean {
    const { install } = this.run;
    const isConditionalIn = (runs: Some<WorkloadNeeds>) => {
      const holders = this.holdersIn(runs[0].install);
      return (
        (holders.length > 0 && !holders.some(isDefault)) || this.isInBranchOf(runs[0]) || this.togglesOff(runs, holders)
      );
    };
    return (
      this.holdersIn(install).length > 0 ||
      this.isMetBy(rulesLeftOut(this.run)) ||
      this.family.byInstall.some(isConditionalIn)
    );
  }

  /** A chart grants it once the cluster serves some API. */
  followsCluster(): boolean {
    return this.family.byInstall.some(([{ install }]) => {
      const holders = this.holdersIn(install);
      return holders.length > 0 && holders.every(({ variant }) => variant.apiVersions?.length);
    });
  }

  /** How the grant comes and goes. A mode with its own copy of the role is no toggle: a copy can fall behind. */
  toggle(): Toggle | undefined {
    const { run } = this;
    const own = this.holdersIn(run.install);
    const pairs = this.defaultsHaveIt()
      ? own.filter(isSameWorkloadAs(run)).map((holder) => [run, holder] as const)
      : this.family.byInstall.flatMap((runs) => {
          const usual = runs.find(isSameWorkloadAs(run)) ?? runs[0];
          const holders = this.holdersIn(usual.install).filter(isSameWorkloadAs(usual));
          // Values that switch on all of another install's RBAC make no one grant an opt-in.
          const isAllOff = usual.install !== run.install && isBare(usual);
          return holders.includes(usual) || isAllOff ? [] : holders.map((holder) => [usual, holder] as const);
        });
    // No copy of a role in a namespace could grant a cluster-scoped kind.
    const { scope } = this.use;
    const isClusterScoped = scope.in === "cluster" && scope.why === "cluster-scoped";
    const toggles = pairs.filter(
      ([lacking, holder]) => isClusterScoped || onlyAdds(lacking, holder) || this.keepsRole(lacking, holder),
    );
    if (toggles.length > 0) return { startsDifferently: toggles.every(([a, b]) => startOf(a) !== startOf(b)) };
    // One binary in several roles, of which another does this work.
    if (
      own.some((other) => other.variant === run.variant && startOf(other) !== startOf(run)) &&
      isUnfollowed(this.use)
    ) {
      return { startsDifferently: true };
    }
    return this.isMetBy(rulesLeftOut(run)) || this.isInBranchOf(run) ? { startsDifferently: false } : undefined;
  }

  /** For values that Rolecall made up, the keys that a user would set along with them to get the grant. */
  companions(): string[] | undefined {
    const { variant, install } = this.run;
    if (!variant.isProbe) return undefined;
    const own = Object.entries(variant.values);
    const usual = inDefaultVariant(this.run)?.workload;
    const lacksAnyway = this.family.runs.some(
      (other) => other.workload === usual && reaches(other, this.use) && !this.wanted.isIn(other),
    );
    if (lacksAnyway) return undefined;
    return this.holdersIn(install)
      .filter(isSameWorkloadAs(this.run))
      .filter((holder) => startOf(holder) === startOf(this.run))
      .flatMap((holder) => [holder.variant.values, ...holder.variant.alike])
      .filter((values) => own.every(([key, value]) => isDeepStrictEqual(values[key], value)))
      .map((values) => Object.keys(values).filter((key) => !(key in variant.values)))
      .filter((keys) => keys.length > 0)
      .sort((a, b) => a.length - b.length)[0];
  }

  /** Whether the install's defaults reach the same line with its setting on. */
  isOnByDefault(): boolean {
    return this.family.runs.some(
      (other) => other.install === this.run.install && isDefault(other) && reaches(other, this.use),
    );
  }

  /** Runs in other installs, which people are shown to use, that get to the same line under their settings and have it. */
  siblingsWithIt(): WorkloadNeeds[] {
    const { run, use } = this;
    const isAlike = (other: NeedContext) => lineOf(other) === lineOf(use) && other.gate?.state === use.gate?.state;
    return this.family
      .holdersOf(this.wanted)
      .filter((other) => other.install !== run.install && !other.install.unproven && usesOf(other).some(isAlike));
  }

  isAnotherInstallsMode(): boolean {
    return this.othersThatReach().some(isDefault);
  }

  /** Plain manifests have no way to turn the setting on, and a chart has a value for it. */
  isAChartsOption(): boolean {
    return this.run.install.kind !== "helm" && this.othersThatReach().length > 0;
  }

  private othersThatReach(): WorkloadNeeds[] {
    return this.family.runs.filter((other) => other.install !== this.run.install && reaches(other, this.use));
  }

  /** The account is bound to nothing until a value that `values.yaml` offers is changed. */
  rbacIsOffByDefault(): boolean {
    const isBound = ({ variant, workload }: RenderedWorkload) => bindingsOf(variant, workload.account).length > 0;
    const usual = inDefaultVariant(this.run);
    if (!usual || isBound(this.run) || isBound(usual)) return false;
    return this.holdersIn(this.run.install)
      .filter(isSameWorkloadAs(this.run))
      .some(({ variant }) => !variant.hasUndeclaredValues && variant.bindings.length > usual.variant.bindings.length);
  }

  /** The role that gives it is bound all the same, without the rule. */
  private keepsRole(lacking: WorkloadNeeds, holder: WorkloadNeeds): boolean {
    const placeOf = ({ binding, role }: Grant) => `${binding.kind} ${role.kind} ${role.name}`;
    const bound = new Set(grantsAt(lacking).map(placeOf));
    return (
      !this.isMetBy(rulesAt(lacking)) &&
      grantsAt(holder).some((grant) => this.isMetBy([grant.rule]) && bound.has(placeOf(grant)))
    );
  }

  private togglesOff(runs: readonly WorkloadNeeds[], holders: readonly WorkloadNeeds[]): boolean {
    const usual = holders.find(isDefault);
    const dropsIt = (other: WorkloadNeeds) =>
      !holders.includes(other) && !isBare(other) && !this.isMetBy(rulesAt(other));
    return usual !== undefined && runs.filter(isSameWorkloadAs(usual)).some(dropsIt);
  }

  private isInBranchOf({ branchRules }: WorkloadNeeds): boolean {
    return this.isMetBy(branchRules);
  }

  private isMetBy(rules: readonly PolicyRule[] = []): boolean {
    return rules.length > 0 && this.wanted.isMetBy?.(rules) === true;
  }
}

/** Rules that an overlay patches away on purpose. If the program cannot do without one, the patch is amiss. */
const rulesLeftOut = memoizeWeakly((run: WorkloadNeeds) => {
  const { removedRules = [] } = run.variant;
  if (removedRules.length === 0) return removedRules;
  const certain = lackingAccessOf(run).filter(
    ({ use }) => (use.gate?.state ?? "on") === "on" && !use.onContent && !isUnfollowed(use),
  );
  return certain.some((required) => required.isMetBy(removedRules)) ? [] : removedRules;
});

const rulesAt = (run: WorkloadNeeds) => grantsAt(run).map(({ rule }) => rule);

const isSameWorkloadAs = (run: WorkloadNeeds) => (other: WorkloadNeeds) =>
  other.install === run.install && templateOf(other.workload) === templateOf(run.workload);

const heldBy = memoizeWeakly(
  (run: WorkloadNeeds) =>
    new Set(
      grantsAt(run).flatMap(({ rule, namespace }) =>
        expandRule(rule).map((request) => JSON.stringify([namespace === undefined, request])),
      ),
    ),
);

const onlyAdds = (lacking: WorkloadNeeds, holder: WorkloadNeeds) =>
  [...heldBy(lacking)].every((it) => heldBy(holder).has(it));

/** A program knows only what it is told. */
export const startOf = memoizeWeakly(({ workload }: RenderedWorkload) =>
  JSON.stringify(workload.containers.map(({ command, args, env, files }) => [command, args, env, files])),
);

const lineOf = memoizeWeakly(({ evidence: [at] }: NeedContext) => `${at?.path}:${at?.line}`);
const openLinesOf = memoizeWeakly(
  (run: WorkloadNeeds) =>
    new Set(
      usesOf(run)
        .filter(({ gate }) => (gate?.state ?? "on") === "on")
        .map(lineOf),
    ),
);

/** Whether a run gets to the same line under its own settings. */
const reaches = (run: WorkloadNeeds, use: NeedContext) => openLinesOf(run).has(lineOf(use));
