import type { Variant } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { isSameRelease } from "./command.js";

const UNTELLING = new Set(["source", "accountSource", "image", "files"]);

/** An object as text, without what makes no difference to permissions. */
export const contentOf = (object: unknown) =>
  JSON.stringify(object, (key, value) => (UNTELLING.has(key) ? undefined : value));

/** Equal for variants whose RBAC, accounts, workloads' settings and CRDs are alike. */
export const signatureOf = memoizeWeakly(({ roles, bindings, accounts, workloads, crds }: Variant): string => {
  // Labels matter only to aggregation.
  const isAggregated = roles.some((role) => role.aggregates);
  const comparableRoles = roles.map((role) => (isAggregated ? role : { ...role, labels: {} }));
  return contentOf([comparableRoles, bindings, accounts, workloads, crds]);
});

export function mergeAlike(variants: Variant[]): Variant[] {
  const distinct = new Map<string, Variant>();
  for (const variant of variants) {
    const first = distinct.get(signatureOf(variant));
    if (!first) distinct.set(signatureOf(variant), { ...variant, alike: [] });
    else if (isSameRelease(first, variant)) first.alike.push(variant.values);
  }
  return [...distinct.values()];
}
