// Tells a role that is in the wrong place as a whole from one with a rule or two that belong elsewhere.

import { grantsAt } from "../../access/effective-grants.js";
import type { Gap } from "../../access/gaps.js";
import { holds, type RequiredAccess, requiredAccessOf } from "../../access/required-access.js";
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Role } from "../../model/install.js";
import type { Scope } from "../../model/need.js";
import { isHousekeepingResource, isHousekeepingRole } from "../../rbac/housekeeping.js";
import { misplacedGrants } from "./lacks.js";

const MIN_RESOURCES = 3;

/** Of one run's gaps, those that a misplaced role explains, each with the kind of place where the role belongs. */
export function ofMisplacedRoles(gaps: Some<Gap>): Map<Gap, Scope["in"]> {
  const misses = gaps.flatMap((gap) => misplacedGrants(gap).map(({ role }) => ({ gap, role })));
  const explained = groupBy(misses, ({ role }) => role)
    .flatMap((ofRole) => groupBy(ofRole, ({ gap }) => gap.scope.in))
    .filter((alike) => failsMostOfItsWork(alike[0].role, [alike[0].gap, ...alike.map(({ gap }) => gap)]))
    .flat();
  return new Map(explained.map(({ gap }) => [gap, gap.scope.in]));
}

/** Whether a role fails more of the work that it was written for than it serves. */
function failsMostOfItsWork(role: Role, failed: Some<Gap>): boolean {
  const written = role.rules.flatMap(({ resources }) => resources);
  if (isHousekeepingRole(role)) return false;
  if (countKinds(written) < MIN_RESOURCES && !written.includes("*")) return false;
  const [{ run }] = failed;
  const grants = grantsAt(run).filter((grant) => grant.role === role);
  const served = requiredAccessOf(run).filter(
    (required) => required.scope.in !== "somewhere" && holds(grants, required),
  );
  // No namespace is right for a cluster-scoped kind, so its rule says nothing of where the role belongs.
  const namespaced = failed.filter(({ scope }) => scope.in !== "cluster" || scope.why === "all-namespaces");
  return countKinds(namespaced.map(resourceOf)) > countKinds(served.map(resourceOf));
}

const resourceOf = ({ permission }: RequiredAccess) => permission.resource;

const countKinds = (resources: string[]) =>
  unique(resources.filter((name) => !isHousekeepingResource(name)).map((name) => name.split("/")[0])).length;
