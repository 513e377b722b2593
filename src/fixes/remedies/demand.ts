import { isNeed, requiredAccessOn } from "../../access/required-access.js";
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Occurrence } from "../../model/finding.js";
import type { Install, Variant, Workload } from "../../model/install.js";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import type { CreatedRule, Need, WorkloadNeeds } from "../../model/need.js";
import type { Account, Permission } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import type { Analysis } from "../../model/report.js";
import { grantsOf } from "../../rbac/grants.js";
import { isHousekeeping } from "../../rbac/housekeeping.js";
import type { Case } from "../plan.js";
import { holderOf, holds } from "../proof/access.js";
import { requestsOf, type Wanted, withAlong } from "../rules.js";
import type { Splice } from "../text/splice.js";

/** A permission that one account lacks in one place. */
export interface Demand {
  install: Install;
  variant: Variant;
  workload: Workload;
  account: Account;
  permission: Wanted;
  scope: "cluster" | "anywhere" | { namespace: string };
  /** The code that needs it. */
  uses: NeedOrRule[];
  /** The code asks for it under the settings that this variant gives it. */
  isCertain: boolean;
  /** The install's variants in which a setting keeps the same program from asking for it. */
  switchedOff: Variant[];
}

/** An edit to what a chart has already, which meets some demands. */
export interface ChartEdit {
  meets: Some<Demand>;
  splices: Splice[];
  /** All that it gives their accounts. */
  grants: Permission[];
}

type NeedOrRule = Need | CreatedRule;

export function demandsOf(
  { install, variant, workload, program, remedy: { scope, permissions } }: Case<"grant">,
  analysis: Analysis,
): Demand[] | undefined {
  if (!workload) return undefined;
  const { account } = workload;
  const siblings = analysis.runs.filter((run) => run.install === install && run.program === program);
  const lacks = lacksBeside(analysis, { variant, workload });
  return permissions.flatMap((asked): Demand[] => {
    const permission = withAlong(withoutIdleNames(asked, variant, account), lacks);
    const usesIn = (run: WorkloadNeeds) => usesOf(run, permission);
    const uses = siblings.filter((run) => run.workload === workload).flatMap(usesIn);
    const isCertain = uses.some(({ gate }) => (gate?.state ?? "on") === "on");
    const switchedOff = groupBy(siblings, (run) => run.variant)
      .filter((same) => same.flatMap(usesIn).every(({ gate }) => gate?.state === "off"))
      .map(([run]) => run.variant);
    const demand = { install, variant, workload, account, permission, uses, isCertain, switchedOff };
    if (scope.in !== "namespaces") return [{ ...demand, scope: scope.in === "cluster" ? "cluster" : "anywhere" }];
    const holder = holderOf(account);
    return scope.names
      .filter((namespace) => !requestsOf(permission).every((request) => holds(variant, { holder, namespace, request })))
      .map((namespace) => ({ ...demand, scope: { namespace } }));
  });
}

/** A Role in the account's own namespace would end the finding, and might not end the refusal. */
export function mayReachFurther({ scope, variant, account, uses }: Demand): boolean {
  if (scope !== "anywhere" || uses.some((use) => isNeed(use) && use.reason === "leader-election")) return false;
  return grantsOf(variant, account).some((grant) => grant.namespace !== account.namespace && !isHousekeeping(grant));
}

const lacksIn = memoizeWeakly(({ detections }: Analysis) => {
  const occurrences = detections.filter(({ severity }) => severity !== "note").flatMap((it) => it.occurrences);
  return memoize((variant: Variant) =>
    memoize((account: string | undefined) =>
      occurrences
        .filter((one) => one.variant === variant && one.workload?.account.name === account)
        .flatMap(({ remedy }) => (remedy?.type === "grant" ? remedy.permissions : [])),
    ),
  );
});

/** All that errors and warnings ask to grant a workload's account. */
export function lacksBeside(
  analysis: Analysis,
  { variant, workload }: Pick<Occurrence, "variant" | "workload">,
): readonly Permission[] {
  return lacksIn(analysis)(variant)(workload?.account.name);
}

/** Names hide nothing from an account that may list the objects. */
function withoutIdleNames(permission: Permission, variant: Variant, account: Account): Permission {
  const { group, resource, verbs } = permission;
  const request = { group, resource, verb: "list" };
  const isIdle =
    verbs.every((verb) => verb === "get" || verb === "watch") &&
    holds(variant, { holder: holderOf(account), namespace: account.namespace, request });
  return isIdle ? { group, resource, verbs } : permission;
}

function usesOf(run: WorkloadNeeds, wanted: Permission): NeedOrRule[] {
  const asks = requiredAccessOn(run)(wanted.resource).filter(
    ({ use, permission: { group, verbs } }) =>
      (group === wanted.group || (isNeed(use) && use.groupUnknown)) &&
      verbs.some((verb) => wanted.verbs.includes(verb)),
  );
  return unique(asks.map(({ use }) => use));
}

export function isSwitchedOff({ workload, lacking }: Occurrence, runs: readonly WorkloadNeeds[]): boolean {
  const uses = runs
    .filter((run) => run.workload === workload)
    .flatMap((run) => lacking.flatMap((lack) => usesOf(run, lack)));
  return uses.length > 0 && uses.every(({ gate }) => gate?.state === "off");
}

/** Where some values switch a need on, a grant under those is enough: the variants that leave it off can do without. */
export function withoutSwitchedOff(demands: Some<Demand>): Some<Demand> {
  const isIdle = ({ install, variant, permission, switchedOff }: Demand) =>
    switchedOff.includes(variant) &&
    permission.verbs.every((verb) =>
      demands.some((other) => other.install === install && other.isCertain && other.permission.verbs.includes(verb)),
    );
  const [first = demands[0], ...rest] = demands.filter((demand) => !isIdle(demand));
  return [first, ...rest];
}

/** Never a wildcard or `escalate`; and names come from code or logs, so they must not be able to act as YAML or a template. */
export function adviceOnGrant({ remedy: { permissions } }: Case<"grant">): string | undefined {
  const words = permissions.flatMap(({ group, resource, verbs, resourceNames = [] }) => [
    ...[group, resource],
    ...verbs,
    ...resourceNames,
  ]);
  const risky = words.find((word) => word === "escalate" || !/^[\w./:@-]*$/.test(word));
  return risky && `Rolecall never writes ${code(risky)} into a role. Ask for less in the code, or grant it by hand.`;
}

/** One permission with all the verbs of some demands for the same objects. */
export function jointPermission([first, ...rest]: Some<Demand>): Wanted {
  const verbs = unique([first, ...rest].flatMap(({ permission }) => permission.verbs));
  return { ...first.permission, verbs, ...(verbs.length > first.permission.verbs.length && { along: [] }) };
}
