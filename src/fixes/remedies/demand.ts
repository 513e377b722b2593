import { type Some, unique } from "../../model/collections.js";
import type { Install, Variant } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { Account, Permission } from "../../model/permission.js";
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
  evidence: Location[];
  /** The code asks for it under the settings that this variant gives it. */
  isCertain: boolean;
}

export function demandsOf(
  { install, variant, workload, remedy: { scope, permissions } }: Case<"grant">,
  evidence: Location[],
  runs: readonly WorkloadNeeds[],
): Demand[] | undefined {
  if (!workload || !permissions.every(isGrantable)) return undefined;
  const { account } = workload;
  const needs = runs.filter((run) => run.workload === workload).flatMap((run) => run.needs);
  return permissions.flatMap((permission): Demand[] => {
    const isCertain = needs.some(
      ({ resource, gate }) => resource === permission.resource && (gate?.state ?? "on") === "on",
    );
    const demand = { install, variant, account, permission, evidence, isCertain };
    if (scope.in !== "namespaces") return [{ ...demand, scope: scope.in === "cluster" ? "cluster" : "anywhere" }];
    const holder = holderOf(account);
    return scope.names
      .filter((namespace) => !requestsOf(permission).every((request) => holds(variant, { holder, namespace, request })))
      .map((namespace) => ({ ...demand, scope: { namespace } }));
  });
}

/** Never a wildcard or `escalate`; and names come from code or logs, so they must not be able to act as YAML or a template. */
function isGrantable({ group, resource, verbs, resourceNames = [] }: Permission): boolean {
  const words = [group, resource, ...verbs, ...resourceNames];
  return !verbs.includes("escalate") && words.every((word) => /^[\w./:@-]*$/.test(word));
}

/** One permission with all the verbs of some demands for the same objects. */
export function jointPermission([first, ...rest]: Some<Demand>): Permission {
  return { ...first.permission, verbs: unique([first, ...rest].flatMap(({ permission }) => permission.verbs)) };
}
