// Namespaces that a later step fills in. Until it does, nothing tells whether a binding reaches a workload.

import { uniqueBy } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import type { RenderedWorkload, Variant } from "../model/install.js";
import { code } from "../model/prose.js";
import { isHousekeeping } from "../rbac/housekeeping.js";
import { grantsAt } from "./effective-grants.js";

/** What kubebuilder's bases say where an overlay, or the bundle generator, sets the real one. */
export const SCAFFOLDED = "system";
const VARIABLE = /\$[{(]?[A-Za-z_]/;
const ENVSUBST = /\$\{?[A-Za-z_]/;

/** A placeholder that parts a workload from its RBAC. One that stands everywhere alike is as good as a name. */
export function unfilledNamespace(rendered: RenderedWorkload): string | undefined {
  if (rendered.install.kind === "helm" || rendered.install.kind === "olm") return undefined;
  if (isLeftBehind(rendered)) return SCAFFOLDED;
  const namespaces = new Set([rendered.workload.account.namespace, ...boundIn(rendered), ...watchedIn(rendered)]);
  return namespaces.size > 1 ? [...namespaces].find((name) => VARIABLE.test(name)) : undefined;
}

/** The workloads that no rule judges for that reason. */
export function unplaced(renders: readonly RenderedWorkload[]): NotChecked[] {
  return uniqueBy(renders, ({ workload }) => workload).flatMap((rendered) => {
    const namespace = unfilledNamespace(rendered);
    if (!namespace) return [];
    return {
      what: `${code(rendered.workload.name)} in ${code(rendered.install.path)}`,
      why: `Whether its RBAC reaches it depends on what replaces the placeholder namespace ${code(namespace)}.`,
      cause: "limit",
      at: rendered.workload.source,
    };
  });
}

function isLeftBehind(rendered: RenderedWorkload): boolean {
  const isPartlyPlaced = ({ accounts, roles }: Variant) =>
    [...accounts, ...roles].some(({ namespace = SCAFFOLDED }) => namespace !== SCAFFOLDED);
  return (
    rendered.install.kind === "kustomize" &&
    rendered.workload.account.namespace === SCAFFOLDED &&
    isPartlyPlaced(rendered.variant) &&
    grantsAt(rendered).every(isHousekeeping)
  );
}

/** Where the bindings for an account of the workload's name lie, and where they look for it. */
function boundIn({ variant, workload }: RenderedWorkload): string[] {
  return variant.bindings.flatMap((binding) =>
    binding.subjects
      .filter(({ name }) => name === workload.account.name)
      .flatMap((subject) => [binding.namespace, subject.namespace].flatMap((name) => name || [])),
  );
}

/** Placeholders that the program is told to work in, which matter only without cluster-wide grants. */
function watchedIn(rendered: RenderedWorkload): string[] {
  const unfilled = rendered.workload.containers
    .flatMap(({ env }) => Object.entries(env))
    .flatMap(([name, value]) => (value && /NAMESPACE/i.test(name) && ENVSUBST.test(value) ? value : []));
  const isClusterWide = () => grantsAt(rendered).some((grant) => !grant.namespace && !isHousekeeping(grant));
  return unfilled.length === 0 || isClusterWide() ? [] : unfilled;
}
