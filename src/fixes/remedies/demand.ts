import { requiredAccessOf } from "../../access/required-access.js";
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Occurrence } from "../../model/finding.js";
import type { Install, Variant } from "../../model/install.js";
import type { CreatedRule, Need, WorkloadNeeds } from "../../model/need.js";
import type { Account, Permission } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import type { Case } from "../plan.js";
import { holderOf, holds } from "../proof/access.js";
import { requestsOf } from "../rules.js";

/** A permission that one account lacks in one place. */
export interface Demand {
  install: Install;
  variant: Variant;
  account: Account;
  permission: Permission;
  scope: "cluster" | "anywhere" | { namespace: string };
  /** The code that needs it. */
  uses: Use[];
  /** The code asks for it under the settings that this variant gives it. */
  isCertain: boolean;
  /** The install's variants in which a setting keeps the same program from asking for it. */
  switchedOff: Variant[];
}

type Use = Need | CreatedRule;

export function demandsOf(
  { install, variant, workload, program, remedy: { scope, permissions } }: Case<"grant">,
  runs: readonly WorkloadNeeds[],
): Demand[] | undefined {
  if (!workload) return undefined;
  const { account } = workload;
  const siblings = runs.filter((run) => run.install === install && run.program === program);
  return permissions.flatMap((permission): Demand[] => {
    const usesIn = (run: WorkloadNeeds) => usesOf(run, permission);
    const uses = siblings.filter((run) => run.workload === workload).flatMap(usesIn);
    const isCertain = uses.some(({ gate }) => (gate?.state ?? "on") === "on");
    const switchedOff = groupBy(siblings, (run) => run.variant)
      .filter((same) => same.flatMap(usesIn).every(({ gate }) => gate?.state === "off"))
      .map(([run]) => run.variant);
    const demand = { install, variant, account, permission, uses, isCertain, switchedOff };
    if (scope.in !== "namespaces") return [{ ...demand, scope: scope.in === "cluster" ? "cluster" : "anywhere" }];
    const holder = holderOf(account);
    return scope.names
      .filter((namespace) => !requestsOf(permission).every((request) => holds(variant, { holder, namespace, request })))
      .map((namespace) => ({ ...demand, scope: { namespace } }));
  });
}

function usesOf(run: WorkloadNeeds, wanted: Permission): Use[] {
  const asks = requiredAccessOf(run).filter(
    ({ permission: { group, resource, verbs } }) =>
      resource === wanted.resource && group === wanted.group && verbs.some((verb) => wanted.verbs.includes(verb)),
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
export function jointPermission([first, ...rest]: Some<Demand>): Permission {
  return { ...first.permission, verbs: unique([first, ...rest].flatMap(({ permission }) => permission.verbs)) };
}
