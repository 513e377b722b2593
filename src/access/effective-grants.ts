// How a workload's account stands in a variant, before any single need is judged.

import { cached } from "../model/collections.js";
import type { Binding, Install, Role, Subject, Variant, Workload } from "../model/install.js";
import { gathers } from "../rbac/aggregation.js";
import { bindingsOf, findRole, type Grant, grantsOf } from "../rbac/grants.js";

export interface RenderedWorkload {
  install: Install;
  variant: Variant;
  workload: Workload;
}

/** What leader election, events and protected metrics use. A role with only these does no controller's work. */
export const HOUSEKEEPING = /^(leases|events|configmaps(\/status)?|endpoints|tokenreviews|subjectaccessreviews)$/;
const FOR_PEOPLE = /(^|[-_:.])(admin|edit|editor|view|viewer|reader|user)s?(-(cluster-?)?role)?$/;

const grantsByVariant = new WeakMap<Variant, Map<Workload, Grant[]>>();

export function grantsAt({ install, variant, workload }: RenderedWorkload): Grant[] {
  const known = cached(grantsByVariant, variant, () => new Map<Workload, Grant[]>());
  return cached(known, workload, () =>
    grantsOf(variant, workload.account).filter(({ binding }) => !refusedSubject(install, binding)),
  );
}

/** A subject for which the API server refuses a chart's binding. Other installs may be bases that an overlay completes. */
export function refusedSubject(install: Install, { kind, subjects }: Binding): Subject | undefined {
  if (install.kind !== "helm" || kind !== "ClusterRoleBinding") return undefined;
  return subjects.find((subject) => subject.kind === "ServiceAccount" && !subject.namespace);
}

export function renderedWorkloadsOf(install: Install): RenderedWorkload[] {
  return install.variants.flatMap((variant) => variant.workloads.map((workload) => ({ install, variant, workload })));
}

/** The same workload in the default variant. Values can rename it, but do not move its template. */
export function inDefaultVariant({ install, workload }: RenderedWorkload): RenderedWorkload | undefined {
  const [variant] = install.variants;
  const isSame = ({ source, containers }: Workload) =>
    source?.path === workload.source?.path && containers[0]?.name === workload.containers[0]?.name;
  const same = variant?.workloads.find(({ name }) => name === workload.name) ?? variant?.workloads.find(isSame);
  return variant && same && { install, variant, workload: same };
}

export const isHousekeeping = ({ rule }: Grant) => rule.resources.every((resource) => HOUSEKEEPING.test(resource));

/** Whether the account is bound to nothing beyond housekeeping. */
export function isBare(rendered: RenderedWorkload): boolean {
  return grantsAt(rendered).every(isHousekeeping) && openBindings(rendered).length === 0;
}

/** The account's bindings whose rules the render does not show: the role is defined elsewhere, or aggregates others. */
export function openBindings({ variant, workload }: RenderedWorkload): Binding[] {
  return bindingsOf(variant, workload.account).filter((binding) => {
    const role = findRole(variant, binding.roleRef, binding.namespace);
    return !role || role.aggregates !== undefined;
  });
}

/** Roles that nothing binds or aggregates, other than those that scaffolds ship for a cluster's people. */
export function unboundRoles(variant: Variant): Role[] {
  const bound = new Set(variant.bindings.map(({ roleRef, namespace }) => findRole(variant, roleRef, namespace)));
  const isGathered = (role: Role) =>
    Object.keys(role.labels).some((key) => key.includes("aggregate")) ||
    variant.roles.some((other) => gathers(other, role));
  return variant.roles.filter((role) => !bound.has(role) && !isGathered(role) && !FOR_PEOPLE.test(role.name));
}
