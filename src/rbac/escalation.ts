import type { PolicyRule, RoleKind } from "../model/permission.js";
import { uncovered } from "./coverage.js";
import { type Request, ruleAllows } from "./match.js";

export const RBAC_GROUP = "rbac.authorization.k8s.io";

const resourceOf = (kind: RoleKind) => `${kind.toLowerCase()}s`;

/** What stops the holder of `held` from creating a role with these rules. Empty when nothing does. */
export function refusedInRole(held: readonly PolicyRule[], kind: RoleKind, rules: readonly PolicyRule[]): Request[] {
  // A POST carries no name, so an `escalate` that is limited to names does not help.
  const escalate = { verb: "escalate", group: RBAC_GROUP, resource: resourceOf(kind) };
  return held.some((rule) => ruleAllows(rule, escalate)) ? [] : uncovered(held, rules);
}

/** What stops the holder of `held` from binding this role. Empty when nothing does. */
export function refusedInBinding(
  held: readonly PolicyRule[],
  { kind, name, rules }: { kind: RoleKind; name: string; rules: readonly PolicyRule[] },
): Request[] {
  const bind = { verb: "bind", group: RBAC_GROUP, resource: resourceOf(kind), name };
  return held.some((rule) => ruleAllows(rule, bind)) ? [] : uncovered(held, rules);
}
