import type { Detection, Occurrence } from "../model/finding.js";
import type { Install, Role } from "../model/install.js";
import type { PolicyRule } from "../model/permission.js";
import { ruleCovers } from "../rbac/coverage.js";
import { everyVerbOn, isWild } from "../rbac/wildcards.js";
import { isUnread } from "./blind-spots.js";
import { type GrantDifference, grantedOnlyBy } from "./permissions.js";
import type { Side } from "./sides.js";

/** What a change does to the permissions of one of the head's installs. */
export interface InstallChange {
  install: Install;
  isNew: boolean;
  granted: GrantDifference[];
  revoked: GrantDifference[];
}

export function installChanges(base: Side, head: Side): InstallChange[] {
  return head.analysis.installs
    .filter((install) => !isUnread(base, install))
    .map((install) => {
      const olds = base.counterparts(install);
      const revoked = olds.flatMap((old) => grantedByNoneOf(head.counterparts(old), old));
      return { install, isNew: olds.length === 0, granted: grantedByNoneOf(olds, install), revoked };
    });
}

function grantedByNoneOf([first, ...others]: readonly Install[], install: Install): GrantDifference[] {
  const keyOf = ({ account, request, grant }: GrantDifference) => JSON.stringify([account, request, grant.namespace]);
  return grantedOnlyBy(install, first).filter(isBeyondAll(others, install, keyOf));
}

/** Tests whether each of `others` lacks a grant of `install`. Grants with the same key count as one. */
function isBeyondAll(others: readonly Install[], install: Install, keyOf: (difference: GrantDifference) => string) {
  const beyond = others.map((other) => new Set(grantedOnlyBy(install, other).map(keyOf)));
  return (difference: GrantDifference) => beyond.every((keys) => keys.has(keyOf(difference)));
}

/** The grants that widen anything. A new install widens nothing by granting what one of the base's already did. */
export function widerGrants({ install, isNew, granted }: InstallChange, base: Side): GrantDifference[] {
  if (!isNew) return granted.filter((it) => !wasMeantAlready(it, base)).flatMap((it) => withoutOldWildcard(it, base));
  return granted.filter(isBeyondAll(base.analysis.installs, install, ({ request }) => JSON.stringify(request)));
}

/** A resource that joins a rule for all verbs brings no new wildcard, so it is judged by the verbs that it really gains. */
function withoutOldWildcard(difference: GrantDifference, base: Side): GrantDifference[] {
  const { install, grant, request } = difference;
  if ("url" in request || request.verb !== "*" || isWild(request)) return [difference];
  const isJoined = ({ apiGroups, resources, verbs }: PolicyRule) =>
    verbs.includes("*") &&
    apiGroups.includes(request.group) &&
    resources.some((it) => grant.rule.resources.includes(it));
  const roles = base.counterpart(install)?.variants.flatMap((variant) => variant.roles) ?? [];
  if (!roles.some(({ name, rules }) => name === grant.role.name && rules.some(isJoined))) return [difference];
  return everyVerbOn(request).map((verb) => ({ ...difference, request: { ...request, verb } }));
}

/** The role had the rule at the base, where only a faulty binding kept it from the account. */
function wasMeantAlready({ install, account, grant, request }: GrantDifference, base: Side): boolean {
  const old = base.counterpart(install);
  const hadIt = ({ kind, name, rules }: Role) =>
    kind === grant.role.kind && name === grant.role.name && rules.some((rule) => ruleCovers(rule, request));
  const isItsRole = ({ remedy }: Occurrence) =>
    remedy?.type === "bind"
      ? remedy.role.name === grant.role.name
      : remedy?.type === "rebind" &&
        remedy.binding.kind === grant.binding.kind &&
        remedy.binding.name === grant.binding.name;
  return base.analysis.detections
    .flatMap(({ occurrences }) => occurrences)
    .filter((occurrence) => occurrence.install === old && occurrence.workload?.account.name === account.name)
    .some((occurrence) => isItsRole(occurrence) && occurrence.variant.roles.some(hadIt));
}

/** The change gave one install what its sibling lacks, or took it from one only. A new install opens nothing. */
export function opensDrift({ rule, status, occurrences }: Detection, changes: readonly InstallChange[]): boolean {
  const established = changes.filter(({ isNew }) => !isNew);
  const behind = occurrences.filter((occurrence) => established.some(({ install }) => install === occurrence.install));
  return rule === "drift" && status === "new" && altersWhatLacks(behind, established);
}

/** Drift also ends when the code comes to need the grant, and that is no fix. */
export function onlyLapses({ rule, occurrences }: Detection, changes: readonly InstallChange[]): boolean {
  return rule === "drift" && !altersWhatLacks(occurrences, changes);
}

function altersWhatLacks(occurrences: readonly Occurrence[], changes: readonly InstallChange[]): boolean {
  const requests = changes.flatMap(({ granted, revoked }) => [...granted, ...revoked]).map(({ request }) => request);
  return occurrences
    .flatMap(({ lacking }) => lacking)
    .some(({ group, resource }) =>
      requests.some((request) => "group" in request && request.group === group && request.resource === resource),
    );
}
