import type { LabelSelector, Role, SourcedRule } from "../model/install.js";

/** A role's rules once the aggregation controller has run over `roles`. */
export function effectiveRules(role: Role, roles: readonly Role[]): SourcedRule[] {
  const rules = new Set<SourcedRule>();
  // A Set is iterated as it grows, which follows chains and survives cycles.
  const reached = new Set([role]);
  for (const current of reached) {
    const members = roles.filter((other) => other !== current && gathers(current, other));
    for (const member of members) reached.add(member);
    // Gathered rules replace a role's own, but an empty gathering leaves them.
    if (!members.some((member) => member.rules.length || member.aggregates)) {
      for (const rule of current.rules) rules.add(rule);
    }
  }
  return [...rules];
}

export function gathers(role: Role, other: Role): boolean {
  return other.kind === "ClusterRole" && (role.aggregates ?? []).some((selector) => selects(selector, other.labels));
}

/** Whether it gathers one of `roles`, or selects by a label of Kubernetes' own, which every cluster's roles carry. */
export function mayGatherAnything(role: Role, roles: readonly Role[]): boolean {
  const keys = (role.aggregates ?? []).flatMap(({ matchLabels = {}, matchExpressions = [] }) => [
    ...Object.keys(matchLabels),
    ...matchExpressions.map(({ key }) => key),
  ]);
  return (
    keys.some((key) => /^(rbac\.authorization\.k8s|kubernetes)\.io\//.test(key)) ||
    roles.some((other) => other !== role && gathers(role, other))
  );
}

function selects({ matchLabels = {}, matchExpressions = [] }: LabelSelector, labels: Record<string, string>): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values = [] }) => {
      const present = Object.hasOwn(labels, key);
      const listed = values.some((value) => value === labels[key]);
      return { In: listed, NotIn: !listed, Exists: present, DoesNotExist: !present }[operator] === true;
    })
  );
}
