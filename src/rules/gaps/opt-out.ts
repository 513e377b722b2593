// Variants whose RBAC is unfinished on purpose, where a lack is no fault of the install's.

import {
  grantsAt,
  inDefaultVariant,
  isBare,
  isHousekeeping,
  type RenderedWorkload,
  renderedWorkloadsOf,
  unboundRoles,
} from "../../access/effective-grants.js";
import { unfilledNamespace } from "../../access/placeholders.js";
import type { Binding, Role, Values, Variant } from "../../model/install.js";
import { bindingsOf } from "../../rbac/grants.js";

const RBAC_SWITCH = /rbac|role|binding|serviceaccount/i;

export function leavesRbacToUser(rendered: RenderedWorkload): boolean {
  const { variant } = rendered;
  if (variant.bindings.length === 0 && unboundRoles(variant).length === 0) return true;
  if (unfilledNamespace(rendered)) return true;
  const usual = inDefaultVariant(rendered);
  if (!usual || grantsAt(rendered).length >= grantsAt(usual).length) return false;
  return (
    isSwitchedOff(rendered, usual) || (isBare(rendered) && (dropsItsRoles(rendered, usual) || awaitsValues(rendered)))
  );
}

/** A value such as `rbac.create=false` takes grants away, and puts no other binding in their place. */
function isSwitchedOff(rendered: RenderedWorkload, usual: RenderedWorkload): boolean {
  const hasSwitch = valuesOf(rendered.variant)
    .flatMap((values) => Object.entries(values))
    .some(([key, value]) => value === false && RBAC_SWITCH.test(key));
  const isUsual = ({ kind, name }: Binding) =>
    usual.variant.bindings.some((binding) => binding.kind === kind && binding.name === name);
  return hasSwitch && (isBare(rendered) || bindingsOf(rendered.variant, rendered.workload.account).every(isUsual));
}

/** Whatever the value is called, the roles that do the work are gone and none has taken their place. */
function dropsItsRoles({ variant }: RenderedWorkload, usual: RenderedWorkload): boolean {
  const isIn = ({ roles }: Variant, wanted: Role) => roles.some(({ name }) => name === wanted.name);
  const working = grantsAt(usual).filter((grant) => !isHousekeeping(grant));
  return (
    working.length > 0 &&
    !working.some(({ role }) => isIn(variant, role)) &&
    variant.roles.every((role) => isIn(usual.variant, role))
  );
}

/** Half of a setting, such as a namespaced mode with no namespaces listed: one more value binds the account. */
function awaitsValues({ install, variant, workload }: RenderedWorkload): boolean {
  const extendsIt = (more: Values) =>
    valuesOf(variant).some((values) =>
      Object.entries(values).every(([key, value]) => JSON.stringify(more[key]) === JSON.stringify(value)),
    );
  const listsMore = (more: Values) => extendsIt(more) && Object.keys(more).some((key) => /namespaces/i.test(key));
  return renderedWorkloadsOf(install).some(
    (other) => other.workload.name === workload.name && valuesOf(other.variant).some(listsMore) && !isBare(other),
  );
}

const valuesOf = ({ values, alike }: Variant) => [values, ...alike];
