import type { Binding, Subject, Variant } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Account } from "../../model/permission.js";
import { expandRule, ruleCovers } from "../../rbac/coverage.js";
import { type Grant, grantsThrough } from "../../rbac/grants.js";
import type { Request } from "../../rbac/match.js";

/** A rule as it reaches anyone at all: an account, a user, a group, or whoever holds a built-in role. */
export interface Holding extends Pick<Grant, "rule" | "namespace" | "role"> {
  holder: string;
  binding?: Binding;
}

/** One permission of one holder. */
export interface HeldAccess {
  holder: string;
  /** Absent when it holds cluster-wide. */
  namespace?: string;
  request: Request;
}

export const holderOf = ({ namespace, name }: Account): string => `system:serviceaccount:${namespace}:${name}`;

export function holderOfSubject({ kind, name, namespace }: Subject, binding: Binding, { workloads }: Variant): string {
  if (kind !== "ServiceAccount") return kind === "User" ? name : `${kind} ${name}`;
  // A kustomize base may leave the namespace for an overlay to fill in with the account's.
  const filledIn = workloads.find(({ account }) => account.name === name)?.account.namespace;
  return holderOf({ name, namespace: namespace || binding.namespace || filledIn || "" });
}

export const holdingsOf = memoizeWeakly((variant: Variant): Holding[] => [
  ...variant.bindings.flatMap((binding) => {
    const grants = grantsThrough(variant, binding);
    return binding.subjects.flatMap((subject) =>
      grants.map((grant) => ({ ...grant, holder: holderOfSubject(subject, binding, variant) })),
    );
  }),
  ...variant.roles.flatMap((role) =>
    Object.keys(role.labels)
      .filter((label) => label.startsWith("rbac.authorization.k8s.io/aggregate-to-"))
      .flatMap((label) => role.rules.map((rule) => ({ rule, role, holder: label }))),
  ),
]);

export function holds(variant: Variant, { holder, namespace, request }: HeldAccess): boolean {
  return holdingsOf(variant).some(
    (held) => held.holder === holder && (held.namespace ?? namespace) === namespace && ruleCovers(held.rule, request),
  );
}

/** What someone may do in `variant` and not in `other`. */
export function accessOnlyIn(variant: Variant, other: Variant): HeldAccess[] {
  const identity = ({ holder, namespace, rule }: Holding) =>
    JSON.stringify([holder, namespace, { ...rule, source: undefined }]);
  const unchanged = new Set(holdingsOf(other).map(identity));
  return holdingsOf(variant)
    .filter((holding) => !unchanged.has(identity(holding)))
    .flatMap(({ holder, namespace, rule }) => expandRule(rule).map((request) => ({ holder, namespace, request })))
    .filter((access) => !holds(other, access));
}
