// What leader election, events and protected metrics use. A role with only these does no controller's work.
import type { Role } from "../model/install.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { Grant } from "./grants.js";

const HOUSEKEEPING = /^(leases|events|tokenreviews|subjectaccessreviews)$/;
/** These were the locks before Leases, and are some operators' work too. */
const OLD_LOCKS = /^(configmaps(\/status)?|endpoints)$/;

export const isHousekeepingResource = (resource: string) => HOUSEKEEPING.test(resource);

export const isHousekeepingRole = memoizeWeakly(({ rules }: Role): boolean => {
  const resources = rules.flatMap((rule) => rule.resources);
  return resources.some(isHousekeepingResource) && resources.every((it) => HOUSEKEEPING.test(it) || OLD_LOCKS.test(it));
});

export const isHousekeeping = ({ rule, role }: Pick<Grant, "rule" | "role">) =>
  rule.resources.every(isHousekeepingResource) || isHousekeepingRole(role);
