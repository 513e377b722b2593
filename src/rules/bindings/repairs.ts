// Finds the bindings and roles that were meant for a workload's account and do not reach it.

import { distance } from "fastest-levenshtein";
import { isBare, refusedSubject, unboundRoles } from "../../access/effective-grants.js";
import type { Gap } from "../../access/gaps.js";
import { holds } from "../../access/required-access.js";
import type { Remedy } from "../../model/finding.js";
import type { Binding, RenderedWorkload, Role } from "../../model/install.js";
import { code } from "../../model/prose.js";
import { bindingsOf, findRole, type Grant, grantsThrough } from "../../rbac/grants.js";
import { accountElsewhere } from "./absent-account.js";
import { fills } from "./fit.js";
import { type Repair, titleOf } from "./repair.js";
import { straySubjects } from "./stray-subjects.js";

export function repairsFor(rendered: RenderedWorkload, gaps: readonly Gap[]): Repair[] {
  // Until the account exists, it does not matter where the bindings point.
  const absent = accountElsewhere(rendered);
  if (absent) return [absent];
  const found = [...refusedBindings(rendered), ...straySubjects(rendered, gaps), ...wrongRoles(rendered, gaps)];
  const gained = found.flatMap(({ grants }) => grants);
  return [
    ...found,
    ...idleRoles(rendered, found.length > 0 ? gaps.filter((gap) => !holds(gained, gap)) : gaps, gained),
  ];
}

function refusedBindings({ install, variant, workload }: RenderedWorkload): Repair[] {
  return bindingsOf(variant, workload.account).flatMap((binding) => {
    const subject = refusedSubject(install, binding);
    if (!subject) return [];
    return {
      fault: "namespace",
      told: `${titleOf(binding)} gives ${code(subject.name)} no namespace, and the API server refuses such a binding.`,
      at: subject.source ?? binding.source,
      grants: grantsThrough(variant, binding),
      remedy: { type: "rebind", binding, wrong: "namespace" },
      isRefused: true,
    };
  });
}

function wrongRoles(rendered: RenderedWorkload, gaps: readonly Gap[]): Repair[] {
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account)
    .filter((binding) => !findRole(variant, binding.roleRef, binding.namespace))
    .flatMap((binding) => {
      const { kind, name, source } = binding.roleRef;
      const grantsOfRole = (role: Role) =>
        role.rules.map((rule) => ({ rule, namespace: binding.namespace, role, binding }));
      const idle = unboundRoles(variant);
      const role =
        idle.find((role) => role.name === name) ??
        idle.find((role) => distance(role.name, name) <= 2) ??
        idle.find((role) => fills(grantsOfRole(role), gaps, true));
      if (!role) return [];
      const isElsewhere = role.name === name && role.kind === kind;
      return {
        fault: "role",
        told: isElsewhere
          ? `${titleOf(binding)} is in namespace ${code(binding.namespace ?? "")}, but its Role is in ${code(role.namespace ?? "")}.`
          : `${titleOf(binding)} refers to a ${kind} ${code(name)} that is not there, while ${titleOf(role)} has no binding.`,
        at: source ?? binding.source,
        grants: grantsOfRole(role),
        remedy: isElsewhere ? undefined : { type: "rebind", binding, wrong: "role" },
      };
    });
}

function idleRoles(rendered: RenderedWorkload, gaps: readonly Gap[], gained: readonly Grant[]): Repair[] {
  if (gaps.length === 0) return [];
  const forOperands =
    gaps[0]?.run.createdRules.flatMap((use) => (use.type === "binding" ? use.roleRef.name : [])) ?? [];
  return unboundRoles(rendered.variant)
    .filter((role) => !forOperands.includes(role.name))
    .filter((role) => !gained.some((grant) => grant.role === role))
    .flatMap((role) => {
      const roleRef = { kind: role.kind, name: role.name };
      const binding: Binding = {
        kind: `${role.kind}Binding`,
        name: role.name,
        namespace: role.namespace,
        roleRef,
        subjects: [],
      };
      const grants = grantsThrough(rendered.variant, binding);
      if (!fills(grants, gaps, isBare(rendered))) return [];
      const remedy: Remedy = { type: "bind", role: { ...roleRef, source: role.source } };
      return {
        fault: "no-binding",
        told: `${titleOf(role)} has what it needs, but no binding.`,
        at: role.source,
        grants,
        remedy,
      };
    });
}
