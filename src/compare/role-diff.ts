import { groupBy, unique } from "../model/collections.js";
import type { Install, Role, Variant } from "../model/install.js";
import type { RoleDiff } from "../model/report.js";
import { gathers } from "../rbac/aggregation.js";
import { uncovered } from "../rbac/coverage.js";
import { mergePermissions, permissionOf } from "../rbac/permissions.js";
import { isUnread } from "./blind-spots.js";
import type { Side } from "./sides.js";

const rolesIn = (installs: Install[]) => installs.flatMap(({ variants }) => variants.flatMap(forPeople));

/** What changes in the roles that reach no service account, which an install ships for a cluster's people. */
export function roleDiff(base: Side, head: Side): RoleDiff[] {
  const diffs = head.analysis.installs
    .filter((install) => !isUnread(base, install))
    .flatMap((install) => {
      const olds = base.counterparts(install);
      const before = rolesIn(olds);
      const after = rolesIn(unique([install, ...olds.flatMap(head.counterparts)]));
      const names = new Set([...before, ...after].map(({ name }) => name));
      return [...names].map((role) => {
        const rulesIn = (roles: Role[]) => roles.filter(({ name }) => name === role).flatMap(({ rules }) => rules);
        const beyond = (one: Role[], other: Role[]) =>
          mergePermissions(uncovered(rulesIn(other), rulesIn(one)).map(permissionOf));
        return { role, install: install.path, granted: beyond(after, before), revoked: beyond(before, after) };
      });
    })
    .filter(({ granted, revoked }) => granted.length + revoked.length > 0);
  return groupBy(diffs, ({ install, ...diff }) => JSON.stringify(diff)).map((same) => {
    const [{ role, granted, revoked }] = same;
    return { role, installs: same.map(({ install }) => install), granted, revoked };
  });
}

function forPeople({ roles, bindings }: Variant): Role[] {
  const toAccounts = bindings.filter(({ subjects }) => subjects.some(({ kind }) => kind === "ServiceAccount"));
  const bound = roles.filter(({ kind, name }) =>
    toAccounts.some(({ roleRef }) => roleRef.kind === kind && roleRef.name === name),
  );
  return roles.filter((role) => !bound.some((other) => other === role || gathers(other, role)));
}
