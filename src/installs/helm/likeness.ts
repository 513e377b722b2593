import type { Variant, Workload } from "../../model/install.js";

const UNTELLING = new Set(["source", "accountSource", "image"]);
const textOf = (object: unknown) => JSON.stringify(object, (key, value) => (UNTELLING.has(key) ? undefined : value));

const signatures = new WeakMap<Variant, string>();

/** Equal for variants whose RBAC, accounts, workloads' settings and CRDs are alike. */
export function signatureOf(variant: Variant): string {
  const { roles, bindings, accounts, workloads, crds } = variant;
  // Labels matter only to aggregation.
  const isAggregated = roles.some((role) => role.aggregates);
  const objects = [
    ...roles.map((it) => (isAggregated ? it : { ...it, labels: {} })),
    ...bindings,
    ...accounts,
    ...workloads,
    ...crds,
  ];
  const signature = signatures.get(variant) ?? objects.map(textOf).sort().join("\n");
  signatures.set(variant, signature);
  return signature;
}

export function mergeAlike(variants: Variant[]): Variant[] {
  const distinct = new Map<string, Variant>();
  for (const variant of variants) {
    const first = distinct.get(signatureOf(variant));
    if (!first) distinct.set(signatureOf(variant), { ...variant, alike: [] });
    else if (!variant.apiVersions) first.alike.push(variant.values);
  }
  return [...distinct.values()];
}

/** Whether a variant expects its user to supply accounts, roles or bindings that `enclosing` ships. */
export function leavesRbacToUser(variant: Variant, enclosing: Variant): boolean {
  const shipsAccount = ({ accounts }: Variant, { account }: Workload) =>
    accounts.some(({ name }) => name === account.name);
  const losesAccount = variant.workloads.some((workload) => {
    const before = enclosing.workloads.find(({ name }) => name === workload.name);
    return before && shipsAccount(enclosing, before) && !shipsAccount(variant, workload);
  });
  if (losesAccount && variant.accounts.length < enclosing.accounts.length) return true;
  if (variant.bindings.length === 0 && enclosing.bindings.length > 0) return true;

  const given = Object.values(variant.values);
  const namesOwnRole = variant.bindings.some(
    ({ roleRef }) => given.includes(roleRef.name) && !variant.roles.some(({ name }) => name === roleRef.name),
  );
  return namesOwnRole || onlyTakesAway(variant, enclosing);
}

function onlyTakesAway(variant: Variant, enclosing: Variant): boolean {
  const [kept, had] = [piecesOf(variant), piecesOf(enclosing)];
  return kept.size < had.size && [...kept].every((piece) => had.has(piece));
}

function piecesOf({ roles, bindings, accounts, workloads, crds }: Variant): Set<string> {
  const grants = roles.flatMap(({ kind, name, namespace, rules }) =>
    rules.flatMap(({ apiGroups, resources, verbs, resourceNames, nonResourceURLs }) => {
      const shared = [kind, name, namespace, apiGroups, resourceNames].join(" ");
      return [...resources, ...nonResourceURLs].flatMap((resource) =>
        verbs.map((verb) => `${shared} ${resource} ${verb}`),
      );
    }),
  );
  return new Set([...grants, ...[...bindings, ...accounts, ...workloads, ...crds].map(textOf)]);
}
