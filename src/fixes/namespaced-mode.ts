// Whoever installs an operator in its namespaced mode does so to keep it out of the rest of the cluster.
import type { Occurrence } from "../model/finding.js";
import type { Install, Variant } from "../model/install.js";
import { memoize, memoizeWeakly } from "../model/memoize.js";
import { code, codeList, withPlaceholders } from "../model/prose.js";
import type { Analysis } from "../model/report.js";
import { isHousekeeping } from "../rbac/housekeeping.js";
import { placeOf } from "./place.js";
import { type Holding, holderOf, holdingsOf } from "./proof/access.js";
import { keyChoosing } from "./remedies/target.js";

/** The grants with which a variant's workloads do their work. */
const workOf = memoizeWeakly((variant: Variant): Holding[] => {
  const accounts = variant.workloads.map(({ account }) => holderOf(account));
  return holdingsOf(variant).filter((held) => accounts.includes(held.holder) && !isHousekeeping(held));
});

const isWide = ({ namespace }: Holding) => namespace === undefined;

const resourcesOf = ({ rule }: Holding) =>
  rule.apiGroups.flatMap((group) => rule.resources.map((resource) => `${group} ${resource}`));

/**
 * Whether an account does most of its work in namespaces only, and holds most of that cluster-wide under other values
 * or in another overlay of the same role, or not at all under the defaults.
 */
export const isConfined = memoizeWeakly(({ installs }: Analysis) =>
  memoize((variant: Variant) => memoize((holder: string) => isInNamespacedMode(installs, variant, holder))),
);

function isInNamespacedMode(installs: readonly Install[], variant: Variant, holder: string): boolean {
  const own = workOf(variant).filter((held) => held.holder === holder);
  const wide = new Set(own.filter(isWide).flatMap(resourcesOf));
  const narrow = own.filter((held) => !isWide(held));
  const resources = new Set(narrow.flatMap(resourcesOf).filter((resource) => !wide.has(resource)));
  const [usual] = installs.find(({ variants }) => variants.includes(variant))?.variants ?? [];
  if (usual && hasNarrowedRole(own, usual)) return true;
  if (resources.size <= wide.size) return false;
  const byDefault = new Set(
    usual &&
      workOf(usual)
        .filter((held) => held.holder === holder)
        .flatMap(resourcesOf),
  );
  if (byDefault.size > 0 && [...resources].filter((it) => byDefault.has(it)).length < resources.size / 2) return true;
  const places = new Set(narrow.map(({ rule }) => placeOf(rule.source)).filter(Boolean));
  return installs.some(({ variants }) =>
    variants.some((other) => {
      const widened = workOf(other)
        .filter((held) => isWide(held) && (variants.includes(variant) || places.has(placeOf(held.rule.source))))
        .flatMap(resourcesOf)
        .filter((resource) => resources.has(resource));
      return other !== variant && new Set(widened).size > resources.size / 2;
    }),
  );
}

/** Values that confine half of the cluster-wide rules to a namespace ask for that mode, whatever stays cluster-wide beside it. */
function hasNarrowedRole(own: readonly Holding[], usual: Variant): boolean {
  const wideRules = (holdings: readonly Holding[]) => holdings.filter(isWide).map(({ rule }) => placeOf(rule.source));
  const byDefault = wideRules(workOf(usual).filter(({ holder }) => holder === own[0]?.holder));
  const here = wideRules(own);
  const kept = own.map(({ rule }) => placeOf(rule.source));
  const narrowed = byDefault.filter((at) => at && kept.includes(at) && !here.includes(at));
  return narrowed.length > 0 && narrowed.length >= byDefault.length / 2;
}

/** The choice to make when only cluster-wide access would end an occurrence, and its variant is meant to have none. */
export function adviceOnMode(analysis: Analysis, { variant, workload, remedy }: Occurrence): string | undefined {
  const scope = remedy?.type === "grant" || remedy?.type === "manual" ? remedy.scope : undefined;
  const widens = scope?.in === "cluster" || (remedy?.type === "bind" && remedy.role.kind === "ClusterRole");
  const isClusterKind = scope?.in === "cluster" && scope.why === "cluster-scoped";
  if (!widens || !workload || !isConfined(analysis)(variant)(holderOf(workload.account))) return undefined;
  const wayOut = isClusterKind ? "skip the request there" : "limit the operator to its namespaces there";
  return withPlaceholders(
    `The namespaced mode keeps ${code(workload.account.name)} out of the rest of the cluster. Either ${wayOut}, or decide to give that mode cluster-wide access.`,
  );
}

/** The choice to make when only a namespaced mode lacks a grant in a namespace that is none of its own. */
export function adviceOnOtherNamespace(
  analysis: Analysis,
  { install, variant, workload, remedy }: Occurrence,
  all: readonly Occurrence[],
): string | undefined {
  if (!workload || remedy?.type !== "grant" || remedy.scope.in !== "namespaces") return undefined;
  const holder = holderOf(workload.account);
  const isInMode = (one: Occurrence) => isConfined(analysis)(one.variant)(holderOf((one.workload ?? workload).account));
  const lacking = all.filter((one) => one.install === install);
  const isOnlyInMode =
    lacking.every(isInMode) && install.variants.some((other) => !isConfined(analysis)(other)(holder));
  const own = [
    variant.namespace,
    workload.account.namespace,
    ...holdingsOf(variant).flatMap((held) => (held.holder === holder ? (held.namespace ?? []) : [])),
  ];
  const isChosen = (name: string) => keyChoosing(variant.values, name) !== undefined;
  const others = remedy.scope.names.filter((name) => !own.includes(name) && !isChosen(name));
  if (!isOnlyInMode || !others.length) return undefined;
  return withPlaceholders(
    `The namespaced mode keeps ${code(workload.account.name)} out of ${codeList(others)}. Either skip the request there, or decide to give that mode a Role in it.`,
  );
}
