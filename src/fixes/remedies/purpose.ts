// Which of an account's roles does the work that a grant is for.
import { isNeed } from "../../access/required-access.js";
import { unique } from "../../model/collections.js";
import type { Role } from "../../model/install.js";
import type { Permission } from "../../model/permission.js";
import { isHousekeepingRole } from "../../rbac/housekeeping.js";
import { holdingsOf } from "../proof/access.js";
import { nearness, SAME_GROUP } from "../rules.js";
import type { Demand } from "./demand.js";
import type { RuleSite } from "./sites.js";

const HOUSEKEEPING_NEEDS = ["leader-election", "event", "metrics-auth"];

/** A role for leader election takes only its like, and one for people to view or edit a kind takes nothing. */
export function isOffLimits([{ role, holder, variant }]: RuleSite, demands: readonly Demand[]): boolean {
  const others = unique(holdingsOf(variant).flatMap((held) => (held.holder === holder ? held.role : [])));
  const hasMainRole = others.some((other) => !isHousekeepingRole(other) && !isForOneKind(other));
  if (isForOneKind(role)) return hasMainRole;
  // One that only lets pods run under a security policy.
  if (role.rules.every(isUse)) return !demands.every(({ permission }) => isUse(permission));
  if (!isHousekeepingRole(role)) return false;
  const uses = demands.flatMap((demand) => demand.uses);
  if (uses.every((use) => isNeed(use) && HOUSEKEEPING_NEEDS.includes(use.reason))) return false;
  // An operator whose work is ConfigMaps may have no other role.
  return (
    hasMainRole || !role.rules.some((rule) => demands.some(({ permission }) => nearness(rule, permission) > SAME_GROUP))
  );
}

const isUse = ({ verbs }: { verbs: readonly string[] }) => `${verbs}` === "use";

/** As a scaffold writes it for each custom kind: the kind, and no more than a look at its status. */
function isForOneKind({ rules }: Role): boolean {
  const [kind, status, another] = rules;
  return (
    kind?.resources.length === 1 &&
    `${status?.resources}` === `${kind.resources}/status` &&
    `${status?.verbs}` === "get" &&
    !another
  );
}

/** A small role with nothing like the permission, beside the account's main one: that for metrics, say. */
export function servesOtherPurpose([{ role, holder, namespace, variant }]: RuleSite, wanted: Permission): boolean {
  const isDwarfed = holdingsOf(variant).some(
    (held) => held.holder === holder && held.namespace === namespace && held.role.rules.length > 3 * role.rules.length,
  );
  return isDwarfed && !role.rules.some((rule) => nearness(rule, wanted) > SAME_GROUP);
}
