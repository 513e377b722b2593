// Finds the bindings and roles that were meant for a workload's account and do not reach it.
import { distance } from "fastest-levenshtein";
import type { Remedy } from "../../model/finding.js";
import type { Binding, Role, Subject } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { Account } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import { bindingsOf, findRole, type Grant, grantsThrough } from "../../rbac/grants.js";
import { holds } from "../gaps/asks.js";
import type { Gap } from "../gaps/gaps.js";
import { isBare, refusedSubject, type Seat, unboundRoles, usualSeat } from "../gaps/standing.js";
import { groupBy, unique } from "../shared/collections.js";

export interface Repair {
  fault: "name" | "namespace" | "role" | "no-binding";
  /** A sentence that says what is wrong. */
  told: string;
  at?: Location;
  /** What the account would gain. */
  grants: Grant[];
  remedy?: Remedy;
  /** The API server refuses the binding, so the install itself fails. */
  isRefused?: boolean;
}

export function repairsFor(seat: Seat, gaps: readonly Gap[]): Repair[] {
  const found = [...refusedBindings(seat), ...straySubjects(seat, gaps), ...wrongRoles(seat, gaps)];
  const gained = found.flatMap(({ grants }) => grants);
  return [...found, ...idleRoles(seat, found.length > 0 ? gaps.filter((gap) => !holds(gained, gap)) : gaps, gained)];
}

function refusedBindings({ install, variant, workload }: Seat): Repair[] {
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

function straySubjects(seat: Seat, gaps: readonly Gap[]): Repair[] {
  const { variant, workload } = seat;
  const { account } = workload;
  const own = bindingsOf(variant, account);
  const isDefined = (wanted: Account) => variant.accounts.some((defined) => isSame(defined, wanted));
  const strays = variant.bindings
    .filter((binding) => !own.includes(binding))
    .flatMap((binding) =>
      binding.subjects.map((subject) => ({ binding, subject, named: accountOf(subject, binding, account) })),
    )
    .filter(({ subject }) => subject.kind === "ServiceAccount")
    .filter(({ named }) => !variant.workloads.some((other) => isSame(other.account, named)));

  return groupBy(strays, ({ named }) => `${named.namespace}/${named.name}`).flatMap((same) => {
    const [{ named }] = same;
    const fault = named.name === account.name ? "namespace" : "name";
    // An account that the install creates beside the workload's own is there for some other pod.
    if (isDefined(named) && isDefined(account)) return [];
    const grants = same.flatMap(({ binding }) => grantsThrough(variant, binding));
    const isLikely = named.namespace === account.namespace && (!isDefined(named) || isBare(seat));
    const isMeant = fault === "namespace" || (isLikely && suits(seat, grants, gaps));
    return same
      .filter(({ binding }) => isMeant || isUsuallyOwn(seat, binding))
      .map(({ binding, subject }) => ({
        fault,
        told:
          fault === "namespace"
            ? `${titleOf(binding)} names the account in namespace ${code(named.namespace)}, but it is in ${code(account.namespace)}.`
            : `${titleOf(binding)} names ${code(named.name)}, but the workload runs as ${code(account.name)}.`,
        at: subject.source ?? binding.source,
        grants: grantsThrough(variant, binding),
        // Binding `default` would hand the role to every pod in the namespace; it is the workload that is wrong.
        remedy: fault === "name" && account.name === "default" ? undefined : { type: "rebind", binding, wrong: fault },
      }));
  });
}

function wrongRoles(seat: Seat, gaps: readonly Gap[]): Repair[] {
  const { variant, workload } = seat;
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

function idleRoles(seat: Seat, gaps: readonly Gap[], gained: readonly Grant[]): Repair[] {
  if (gaps.length === 0) return [];
  const forOperands = gaps[0]?.run.delegations.flatMap((use) => (use.type === "binding" ? use.roleRef.name : [])) ?? [];
  return unboundRoles(seat.variant)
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
      const grants = grantsThrough(seat.variant, binding);
      if (!suits(seat, grants, gaps)) return [];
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

const suits = (seat: Seat, grants: readonly Grant[], gaps: readonly Gap[]) => fills(grants, gaps, isBare(seat));

/** Whether grants were written for these gaps: they are mostly about them or, for a bare account, meet most of them. */
function fills(grants: readonly Grant[], gaps: readonly Gap[], bare: boolean): boolean {
  const parentsOf = (resources: string[]) => unique(resources.map((resource) => resource.split("/")[0])).length;
  const resourcesOf = (some: readonly Gap[]) => parentsOf(some.map(({ permission }) => permission.resource));
  const met = resourcesOf(gaps.filter((gap) => holds(grants, gap)));
  const written = grants.flatMap(({ rule }) => rule.resources);
  const isAboutThem = !written.includes("*") && met * 2 > parentsOf(written);
  return met > 0 && (isAboutThem || (bare && met * 2 >= resourcesOf(gaps)));
}

/** Whether the binding is for the same workload under the install's defaults, even if it has the namespace wrong there. */
function isUsuallyOwn(seat: Seat, { kind, name }: Binding): boolean {
  const usual = usualSeat(seat);
  const same = usual?.variant.bindings.find((binding) => binding.kind === kind && binding.name === name);
  if (!usual || !same) return false;
  const { account } = usual.workload;
  return bindingsOf(usual.variant, account).includes(same) || same.subjects.some((one) => one.name === account.name);
}

const accountOf = ({ name, namespace }: Subject, binding: Binding, own: Account): Account => ({
  name,
  namespace: namespace || binding.namespace || own.namespace,
});

const isSame = (a: Account, b: Account) => a.name === b.name && a.namespace === b.namespace;

const titleOf = ({ kind, name }: Role | Binding) => `${kind} ${code(name)}`;
