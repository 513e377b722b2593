import type { Variant } from "../../model/install.js";

const UNTELLING = new Set(["source", "accountSource", "image"]);

/** An object as text, without what makes no difference to permissions. */
export const contentOf = (object: unknown) =>
  JSON.stringify(object, (key, value) => (UNTELLING.has(key) ? undefined : value));

const signatures = new WeakMap<Variant, string>();

/** Equal for variants whose RBAC, accounts, workloads' settings and CRDs are alike. */
export function signatureOf(variant: Variant): string {
  const { roles, bindings, accounts, workloads, crds } = variant;
  // Labels matter only to aggregation.
  const isAggregated = roles.some((role) => role.aggregates);
  const comparableRoles = roles.map((role) => (isAggregated ? role : { ...role, labels: {} }));
  const signature = signatures.get(variant) ?? contentOf([comparableRoles, bindings, accounts, workloads, crds]);
  signatures.set(variant, signature);
  return signature;
}

export function mergeAlike(variants: Variant[]): Variant[] {
  const distinct = new Map<string, Variant>();
  for (const variant of variants) {
    const first = distinct.get(signatureOf(variant));
    if (!first) distinct.set(signatureOf(variant), { ...variant, alike: [] });
    else if (first.apiVersions === variant.apiVersions) first.alike.push(variant.values);
  }
  return [...distinct.values()];
}
