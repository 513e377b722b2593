import { distance } from "fastest-levenshtein";
import type { Occurrence } from "../../model/finding.js";
import type { Binding, Role, Subject, Variant, Workload } from "../../model/install.js";
import type { Account } from "../../model/permission.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { findRole, grantsThrough } from "../../rbac/grants.js";
import { ranked } from "../order.js";
import { placeOf } from "../place.js";
import type { Allowance } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";

/** The binding that an `unbound` occurrence calls for. Its subjects are left as they are. */
export function mendedBinding({ variant, workload, remedy }: Occurrence): Binding | undefined {
  if (remedy?.type === "bind") {
    const role = findRole(variant, remedy.role, workload?.account.namespace);
    return role && bindingTo(role);
  }
  if (remedy?.type !== "rebind") return undefined;
  const roleRef = remedy.wrong === "role" ? meantRole(variant, remedy.binding) : remedy.binding.roleRef;
  return roleRef && { ...remedy.binding, roleRef };
}

export function bindingTo(role: Role): Binding {
  return { kind: `${role.kind}Binding`, name: role.name, namespace: role.namespace, roleRef: role, subjects: [] };
}

/** The role that nothing binds and whose name is nearest, if one stands out. */
export function meantRole(variant: Variant, { roleRef, namespace }: Binding): Role | undefined {
  const bound = variant.bindings.map((binding) => findRole(variant, binding.roleRef, binding.namespace));
  const gap = ({ name }: Role) => distance(name, roleRef.name);
  const isAlike = (role: Role) =>
    role.name.includes(roleRef.name) || roleRef.name.includes(role.name) || gap(role) <= roleRef.name.length / 2;
  const candidates = variant.roles.filter(
    (role) => !bound.includes(role) && (role.namespace ?? namespace) === namespace && isAlike(role),
  );
  const [best, second] = ranked(candidates, (role) => [-gap(role)]);
  return best && second && gap(best) === gap(second) ? undefined : best;
}

/** The subject that was meant to be `account`: itself without a namespace, or the most alike that no workload runs as. */
export function straySubject(variant: Variant, binding: Binding, account: Account): Subject | undefined {
  const isUnplaced = ({ name, namespace }: Subject) => name === account.name && !namespace && !binding.namespace;
  const strays = binding.subjects
    .filter(({ kind }) => kind === "ServiceAccount")
    .filter((subject) => isUnplaced(subject) || !isInUse(variant, holderOfSubject(subject, binding, variant)));
  return ranked(strays, ({ name, namespace }) => [-distance(name, account.name), namespace === account.namespace])[0];
}

export const isInUse = ({ workloads }: Variant, holder: string) =>
  workloads.some(({ account }) => holderOf(account) === holder);

/** What some bindings of a variant give, for an account that the workload has under any values. */
export function allowanceOf(
  { install }: Occurrence,
  workload: Workload,
  bindingsIn: (variant: Variant) => Binding[],
): Allowance {
  const isSame = ({ source, name }: Workload) =>
    source ? placeOf(source) === placeOf(workload.source) : name === workload.name;
  const own = install.variants.flatMap(({ workloads }) => workloads.filter(isSame));
  return ({ holder, namespace, request }, variant) => {
    const here = variant.workloads.filter(isSame);
    // Where the workload is switched off, its account may still be created.
    const accounts = [...[...own, ...here].map(({ account }) => account), ...(here.length ? [] : variant.accounts)];
    const grants = bindingsIn(variant).flatMap((binding) => grantsThrough(variant, binding));
    return (
      accounts.some((account) => holderOf(account) === holder) &&
      grants.some((grant) => grant.namespace === namespace && ruleCovers(grant.rule, request))
    );
  };
}
