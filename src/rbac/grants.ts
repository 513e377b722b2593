import type { Binding, RenderedWorkload, Role, SourcedRule, Subject, Variant } from "../model/install.js";
import type { Account } from "../model/permission.js";
import { effectiveRules } from "./aggregation.js";
import { BUILT_IN } from "./built-in.js";
import { type Request, ruleAllows } from "./match.js";

/** The part of a variant that decides access. */
export type Policy = Pick<Variant, "roles" | "bindings">;

/** One rule as it reaches an account. */
export interface Grant {
  rule: SourcedRule;
  /** Absent for a cluster-wide grant. */
  namespace?: string;
  /** The role that is bound, which for an aggregated one is not where the rule is written. */
  role: Role;
  binding: Binding;
}

/** The install's roles and bindings, with those that are created for an operand. */
export function policyFor({ variant, workload: { operand } }: Omit<RenderedWorkload, "install">): Policy {
  if (!operand) return variant;
  return { roles: [...variant.roles, ...operand.roles], bindings: [...variant.bindings, ...operand.bindings] };
}

/** What an install's own bindings give an account. `heldIn` and `allows` add what every account has. */
export function grantsOf(policy: Policy, account: Account): Grant[] {
  return bindingsOf(policy, account).flatMap((binding) => grantsThrough(policy, binding));
}

export function bindingsOf(policy: Policy, account: Account): Binding[] {
  return policy.bindings.filter((binding) => binding.subjects.some((subject) => isSubject(account, subject, binding)));
}

export function grantsThrough(policy: Policy, binding: Binding): Grant[] {
  const role = findRole(policy, binding.roleRef, binding.namespace);
  if (!role) return [];
  const namespace = binding.kind === "RoleBinding" ? binding.namespace : undefined;
  return rulesOf(policy, role).map((rule) => ({ rule, namespace, role, binding }));
}

/** The role that a binding in `namespace` refers to, from the install or else from the cluster's own. */
export function findRole(policy: Policy, { kind, name }: Binding["roleRef"], namespace?: string): Role | undefined {
  const isMeant = (role: Role) =>
    role.kind === kind && role.name === name && (kind === "ClusterRole" || role.namespace === namespace);
  return policy.roles.findLast(isMeant) ?? BUILT_IN.roles.find(isMeant);
}

/** A role's rules, with those that it aggregates from the install and from the cluster's own roles. */
export function rulesOf(policy: Policy, role: Role): SourcedRule[] {
  return role.aggregates ? effectiveRules(role, [...BUILT_IN.roles, ...policy.roles]) : role.rules;
}

/** The rules that hold in a namespace or, without one, cluster-wide, with those that every account has. */
export function heldIn(grants: readonly Grant[], namespace?: string): SourcedRule[] {
  return [...grants, ...FREE_GRANTS]
    .filter((grant) => grant.namespace === undefined || grant.namespace === namespace)
    .map((grant) => grant.rule);
}

/** The API server's answer to a request in a namespace or, without one, at the cluster scope. */
export function allows(grants: readonly Grant[], request: Request, namespace?: string): boolean {
  return heldIn(grants, namespace).some((rule) => ruleAllows(rule, request));
}

function isSubject({ namespace, name }: Account, subject: Subject, binding: Binding): boolean {
  switch (subject.kind) {
    case "ServiceAccount":
      // The API server refuses a ClusterRoleBinding whose subject has no namespace, so one that is written so belongs
      // to a kustomize base, where the user's overlay fills in the account's.
      return subject.name === name && (subject.namespace || binding.namespace || namespace) === namespace;
    case "User":
      return subject.name === `system:serviceaccount:${namespace}:${name}`;
    case "Group":
      return ["system:authenticated", "system:serviceaccounts", `system:serviceaccounts:${namespace}`].includes(
        subject.name,
      );
    default:
      return false;
  }
}

/** Discovery and self-review, which need no rule. */
export const FREE_GRANTS: readonly Grant[] = BUILT_IN.bindings.flatMap((binding) => grantsThrough(BUILT_IN, binding));
