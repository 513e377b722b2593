// Grants that stay while a change removes their last use.
import { type Usage, usagesOf } from "../access/usage/index.js";
import { groupBy, uniqueBy } from "../model/collections.js";
import type { AccountDiff, Analysis } from "../model/report.js";
import { mergePermissions, permissionOf } from "../rbac/permissions.js";
import { keyOfRequest } from "../rbac/wildcards.js";
import type { UnneededGrant } from "../rules/unused-grant.js";
import type { Side } from "./sides.js";

export function unneededGrants(base: Side, head: Side): UnneededGrant[] {
  if (!losesAnyNeed(base.analysis, head.analysis)) return [];
  const before = usagesOf(base.analysis);
  return usagesOf(head.analysis).flatMap((now) => {
    const { install, name } = now.account;
    const then = before.find(({ account }) => account.install === base.counterpart(install) && account.name === name);
    // What the change hides from Rolecall may still be needed.
    return then && now.doubts.length <= then.doubts.length ? lostUses(then, now) : [];
  });
}

/** Most changes remove none, and the full comparison is costly. */
function losesAnyNeed(before: Analysis, after: Analysis): boolean {
  const keysOf = ({ runs }: Analysis) =>
    uniqueBy(runs, ({ needs }) => needs).flatMap(({ program, needs, createdRules }) => [
      ...needs.flatMap(({ group, resource, verbs }) => verbs.map((verb) => `${program} ${group} ${resource} ${verb}`)),
      ...createdRules.map((it) => `${program} ${JSON.stringify(it.type === "rule" ? it.rule : it.roleRef)}`),
    ]);
  const kept = new Set(keysOf(after));
  return keysOf(before).some((key) => !kept.has(key));
}

function lostUses(then: Usage, now: Usage): UnneededGrant[] {
  const { install, name: account } = now.account;
  const grants = now.grants().flatMap(({ variant, ...grant }) =>
    then
      .requestsIn(grant.rule)
      .filter((request) => then.verdictOn(request).status === "needed" && now.verdictOn(request).status !== "needed")
      .map((request) => ({
        install,
        variant,
        account,
        grant,
        request,
        isProven: now.verdictOn(request).status === "unused",
      })),
  );
  return uniqueBy(grants, ({ request }) => keyOfRequest(request));
}

/** Puts them under their accounts. */
export function withUnneeded(diffs: readonly AccountDiff[], grants: readonly UnneededGrant[]): AccountDiff[] {
  const byInstall = groupBy(grants, ({ install, account }) => `${install.path} ${account}`).map((same) => ({
    install: same[0].install.path,
    account: same[0].account,
    unneeded: groupBy(same, ({ grant }) => grant.namespace).flatMap((here) => {
      const { namespace } = here[0].grant;
      return mergePermissions(here.map(({ request }) => permissionOf(request))).map((it) => ({
        ...it,
        ...(namespace && { namespace }),
      }));
    }),
  }));
  const added = groupBy(byInstall, ({ install, ...rest }) => JSON.stringify(rest)).map((same): AccountDiff => {
    const [{ account, unneeded }] = same;
    return { account, installs: same.map(({ install }) => install), granted: [], revoked: [], unneeded };
  });
  return groupBy([...diffs, ...added], ({ account, installs, repository }) =>
    JSON.stringify([account, installs, repository]),
  ).map(([first, second]) => (second?.unneeded ? { ...first, unneeded: second.unneeded } : first));
}
