// Variants whose RBAC is unfinished on purpose, where a lack is no fault of the install's.
import type { Binding, Role, Values, Variant } from "../../model/install.js";
import { bindingsOf } from "../../rbac/grants.js";
import { unfilledNamespace } from "../bindings/placeholders.js";
import { grantsAt, isBare, isHousekeeping, type Seat, seatsOf, unboundRoles, usualSeat } from "./standing.js";

const RBAC_SWITCH = /rbac|role|binding|serviceaccount/i;

export function leavesRbacToUser(seat: Seat): boolean {
  const { variant } = seat;
  if (variant.bindings.length === 0 && unboundRoles(variant).length === 0) return true;
  if (unfilledNamespace(seat)) return true;
  const usual = usualSeat(seat);
  if (!usual || grantsAt(seat).length >= grantsAt(usual).length) return false;
  return isSwitchedOff(seat, usual) || (isBare(seat) && (dropsItsRoles(seat, usual) || awaitsValues(seat)));
}

/** A value such as `rbac.create=false` takes grants away, and puts no other binding in their place. */
function isSwitchedOff(seat: Seat, usual: Seat): boolean {
  const hasSwitch = valuesOf(seat.variant)
    .flatMap((values) => Object.entries(values))
    .some(([key, value]) => value === false && RBAC_SWITCH.test(key));
  const isUsual = ({ kind, name }: Binding) =>
    usual.variant.bindings.some((binding) => binding.kind === kind && binding.name === name);
  return hasSwitch && (isBare(seat) || bindingsOf(seat.variant, seat.workload.account).every(isUsual));
}

/** Whatever the value is called, the roles that do the work are gone and none has taken their place. */
function dropsItsRoles({ variant }: Seat, usual: Seat): boolean {
  const isIn = ({ roles }: Variant, wanted: Role) => roles.some(({ name }) => name === wanted.name);
  const working = grantsAt(usual).filter((grant) => !isHousekeeping(grant));
  return (
    working.length > 0 &&
    !working.some(({ role }) => isIn(variant, role)) &&
    variant.roles.every((role) => isIn(usual.variant, role))
  );
}

/** Half of a setting, such as a namespaced mode with no namespaces listed: one more value binds the account. */
function awaitsValues({ install, variant, workload }: Seat): boolean {
  const extendsIt = (more: Values) =>
    valuesOf(variant).some((values) =>
      Object.entries(values).every(([key, value]) => JSON.stringify(more[key]) === JSON.stringify(value)),
    );
  const listsMore = (more: Values) => extendsIt(more) && Object.keys(more).some((key) => /namespaces/i.test(key));
  return seatsOf(install).some(
    (other) => other.workload.name === workload.name && valuesOf(other.variant).some(listsMore) && !isBare(other),
  );
}

const valuesOf = ({ values, alike }: Variant) => [values, ...alike];
