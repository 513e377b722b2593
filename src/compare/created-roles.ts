// What a change does to the roles that an operator creates for its operands.

import { groupBy, unique, uniqueBy } from "../model/collections.js";
import type { Install } from "../model/install.js";
import { isDefault } from "../model/install.js";
import type { Location } from "../model/location.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { PolicyRule, RoleKind } from "../model/permission.js";
import type { AccountDiff, PermissionChange } from "../model/report.js";
import { expandRule, ruleCovers } from "../rbac/coverage.js";
import { mergePermissions, permissionOf } from "../rbac/permissions.js";
import { isUnread, missesCode } from "./blind-spots.js";
import type { Side } from "./sides.js";

/** One entry for each account that a program makes roles for, and one for the rules whose account is not known. */
export function createdRoleDiff(base: Side, head: Side): AccountDiff[] {
  // Code that does not parse hides its rules, which would read as a change.
  const isBroken = ({ analysis }: Side) =>
    analysis.runs.some(({ unread }) => unread.some(({ cause }) => cause !== "limit"));
  if (isBroken(base) || isBroken(head)) return [];
  const diffs = head.analysis.installs.flatMap((install) => {
    const old = isUnread(base, install) ? undefined : base.counterpart(install);
    if (!old || missesCode(base, head, install) || missesCode(head, base, old)) return [];
    const [before, after] = [rulesOf(base, old), rulesOf(head, install)];
    const accounts = unique([...after, ...before].map(({ account }) => account));
    // An account that only one side has may be the same one under another name.
    const isInBoth = (account: string) => [before, after].every((side) => side.some((it) => it.account === account));
    const onlyIn = (side: Created[], other: Created[], account: string) =>
      beyond(
        side.filter((it) => it.account === account),
        other.filter((it) => it.account === account || !isInBoth(account)),
      );
    return accounts.map((account) => ({
      account,
      install,
      granted: onlyIn(after, before, account),
      // Their lines are the base's.
      revoked: onlyIn(before, after, account).map(({ neededAt, ...change }) => change),
    }));
  });
  const changed = diffs.filter(({ granted, revoked }) => granted.length + revoked.length > 0);
  return groupBy(changed, ({ account, granted, revoked }) => JSON.stringify([account, granted, revoked])).map(
    (same) => {
      const [{ account, granted, revoked }] = same;
      return { account, installs: same.map(({ install }) => install.path), granted, revoked };
    },
  );
}

interface Created {
  account: string;
  rule: PolicyRule;
  roleKinds: RoleKind[];
  at?: Location;
}

function rulesOf({ analysis }: Side, install: Install): Created[] {
  return analysis.runs.filter((run) => run.install === install && isDefault(run)).flatMap(createdBy);
}

function createdBy({ createdRules, operands = [] }: WorkloadNeeds): Created[] {
  const placeOf = (at?: { path: string; line: number }) => `${at?.path}:${at?.line}`;
  return createdRules.flatMap((created) => {
    if (created.type !== "rule") return [];
    const places = created.evidence.map(placeOf);
    const holders = operands.filter(({ bound }) =>
      bound.some(({ rules }) => rules?.some(({ source }) => places.includes(placeOf(source)))),
    );
    const accounts =
      holders.length > 0 ? unique(holders.map(({ account }) => `${account} (created)`)) : ["created roles"];
    return accounts.map((account) => ({
      account,
      rule: created.rule,
      roleKinds: created.roleKinds,
      at: created.evidence[0],
    }));
  });
}

function beyond(some: Created[], others: Created[]): PermissionChange[] {
  const requests = uniqueBy(
    some.flatMap((created) => expandRule(created.rule).map((request) => ({ created, request }))),
    ({ request }) => JSON.stringify(request),
  ).filter(({ request }) => !others.some(({ rule }) => ruleCovers(rule, request)));
  return groupBy(requests, ({ created }) => created).flatMap((same) => {
    const { roleKinds, at } = same[0].created;
    const origin = { createdIn: roleKinds, ...(at && { neededAt: at }) };
    return mergePermissions(same.map(({ request }) => permissionOf(request))).map((it) => ({ ...it, ...origin }));
  });
}
