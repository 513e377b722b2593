// How a workload's account stands in a variant, before any single need is judged.

import { cached } from "../model/collections.js";
import type { Binding, Install, RenderedWorkload, Role, Subject, Variant, Workload } from "../model/install.js";
import { CHOSEN } from "../model/install.js";
import type { Scope } from "../model/need.js";
import { gathers, mayGatherAnything } from "../rbac/aggregation.js";
import { bindingsOf, findRole, type Grant, grantsOf, policyFor } from "../rbac/grants.js";
import { isHousekeeping, isHousekeepingRole } from "../rbac/housekeeping.js";

const grantsByVariant = new WeakMap<Variant, Map<Workload, Grant[]>>();

export function grantsAt({ install, variant, workload }: RenderedWorkload): Grant[] {
  const known = cached(grantsByVariant, variant, () => new Map<Workload, Grant[]>());
  return cached(known, workload, () =>
    grantsOf(policyFor({ variant, workload }), workload.account).filter(
      ({ binding }) => !refusedSubject(install, binding),
    ),
  );
}

/** Whether a grant holds in some part of a scope. One without a namespace is cluster-wide. */
export function appliesIn({ namespace }: Pick<Grant, "namespace">, scope: Scope): boolean {
  if (namespace === undefined || scope.in === "somewhere") return true;
  return scope.in === "namespaces" && scope.names.includes(namespace);
}

/** A subject for which the API server refuses a chart's binding. Other installs may be bases that an overlay completes. */
export function refusedSubject(install: Install, { kind, subjects }: Binding): Subject | undefined {
  if (install.kind !== "helm" || kind !== "ClusterRoleBinding") return undefined;
  return subjects.find((subject) => subject.kind === "ServiceAccount" && !subject.namespace);
}

/** Whether the account is bound to nothing beyond housekeeping. */
export function isBare(rendered: RenderedWorkload): boolean {
  return grantsAt(rendered).every(isHousekeeping) && openBindings(rendered).length === 0;
}

/**
 * The account's bindings whose rules the render does not show: the role is defined elsewhere, or aggregates others. One
 * that gathers nothing, beside a role that does the work, is only a place for users to add their own rules.
 */
export function openBindings(rendered: RenderedWorkload): Binding[] {
  const policy = policyFor(rendered);
  const isExtensionPoint = (role: Role) =>
    !mayGatherAnything(role, policy.roles) && !grantsAt(rendered).every(isHousekeeping);
  return bindingsOf(policy, rendered.workload.account).filter((binding) => {
    const role = findRole(policy, binding.roleRef, binding.namespace);
    return role ? role.aggregates !== undefined && !isExtensionPoint(role) : !isOwnRole(rendered, binding);
  });
}

/** The account's bindings to a role that only the install could have supplied, and does not. */
export function danglingBindings(rendered: RenderedWorkload): Binding[] {
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account).filter(
    (binding) => !findRole(variant, binding.roleRef, binding.namespace) && isOwnRole(rendered, binding),
  );
}

/** No cluster has a role that is named after the release. An overlay with no working role at all has lost its own. */
function isOwnRole({ install, variant }: RenderedWorkload, { roleRef: { name } }: Binding): boolean {
  if (install.kind === "helm") return name.includes((install.destination ?? CHOSEN).release);
  const works = (role: Role) => !isHousekeepingRole(role) && !isForPeople(role);
  return install.kind === "kustomize" && !name.includes(":") && !variant.roles.some(works);
}

/** Scaffolds ship such roles for a cluster's users: they cover custom resources or URLs, and nothing built in. */
const isForPeople = ({ rules }: Role) =>
  rules.every(({ apiGroups }) => apiGroups.every((group) => group.includes(".") && !group.endsWith(".k8s.io")));

/** Roles that nothing binds or aggregates, other than those that scaffolds ship for a cluster's people. */
export function unboundRoles(variant: Variant): Role[] {
  const bound = new Set(variant.bindings.map(({ roleRef, namespace }) => findRole(variant, roleRef, namespace)));
  const isGathered = (role: Role) =>
    Object.keys(role.labels).some((key) => key.includes("aggregate")) ||
    variant.roles.some((other) => gathers(other, role));
  const hasWorkingRole = variant.roles.some(
    (role) => !isHousekeepingRole(role) && (bound.has(role) || !isForPeople(role)),
  );
  return variant.roles.filter(
    (role) => !bound.has(role) && !isGathered(role) && !(isForPeople(role) && hasWorkingRole),
  );
}
