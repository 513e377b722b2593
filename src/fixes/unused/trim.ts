// A rule less what none of its holders uses.
import type { Usage } from "../../access/usage/index.js";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Install, SourcedRule, Variant } from "../../model/install.js";
import type { LeastPrivilegeRole } from "../../model/inventory.js";
import type { PolicyRule } from "../../model/permission.js";
import type { ResourceId } from "../../model/why.js";
import { ruleCovers } from "../../rbac/coverage.js";
import type { ResourceRequest } from "../../rbac/match.js";
import { resourceKey } from "../../rbac/permissions.js";
import { keyOfRequest } from "../../rbac/wildcards.js";
import { type Holding, holdingsOf } from "../proof/access.js";

export interface Trim {
  rule: SourcedRule;
  /** What takes its place. */
  kept: PolicyRule[];
  removed: ResourceRequest[];
  users: Usage[];
}

const identityOf = (rule: SourcedRule) => JSON.stringify(rule);

/** One for each written rule that grants something which is unused in all of `installs`, and on `only` if given. */
export function trimsOf(installs: readonly Install[], usages: readonly Usage[], only?: readonly ResourceId[]): Trim[] {
  const isChosen = (request: ResourceRequest) => only?.some((it) => resourceKey(it) === resourceKey(request)) ?? true;
  const held = installs
    .flatMap(({ variants }) => variants)
    .flatMap((variant) =>
      holdingsOf(variant).map((holding) => ({ ...holding, users: usersOf(holding, variant, usages) })),
    );
  return groupBy(held, ({ rule }) => identityOf(rule)).flatMap((same) => {
    // A rule that reaches users or a built-in role stays: no code shows what they need.
    if (same.some(({ users }) => users.length === 0)) return [];
    const [{ rule }] = same;
    const users = unique(same.flatMap((each) => each.users));
    const requests = requestsIn(rule, users);
    const unused = requests
      .filter(isChosen)
      .filter((request) => users.every((user) => user.verdictOn(request).status === "unused"));
    // A wildcard that stays would go on granting it.
    const kept = rulesFor(rule, requests, unused);
    const removed = unused.filter((request) => !kept.some((each) => ruleCovers(each, request)));
    return removed.length > 0 ? { rule, users, removed, kept: rulesFor(rule, requests, removed) } : [];
  });
}

export const requestsIn = (rule: PolicyRule, users: readonly Usage[]) =>
  uniqueBy(
    users.flatMap((user) => user.requestsIn(rule)),
    keyOfRequest,
  );

const usersOf = ({ holder }: Holding, variant: Variant, usages: readonly Usage[]) =>
  usages.filter(({ account: { variants } }) =>
    variants.some(
      (each) =>
        each.variant === variant &&
        holder.startsWith("system:serviceaccount:") &&
        holder.endsWith(`:${each.account.name}`),
    ),
  );

/** As few rules as grant what is left. A resource that loses nothing keeps its verbs as written, wildcard and all. */
export function rulesFor(rule: PolicyRule, requests: ResourceRequest[], removed: ResourceRequest[]): PolicyRule[] {
  const onResources = requests.filter(({ resource }) => !resource.startsWith("/"));
  const single = groupBy(onResources, ({ group, resource, name }) => JSON.stringify([group, resource, name])).map(
    (same) => {
      const [{ group, resource, name }] = same;
      const left = same.filter((request) => !removed.includes(request));
      const verbs = left.length === same.length ? rule.verbs : left.map(({ verb }) => verb);
      return {
        apiGroups: [group],
        resources: [resource],
        resourceNames: name === undefined ? [] : [name],
        nonResourceURLs: [],
        verbs,
      };
    },
  );
  const fields = ["resourceNames", "resources", "apiGroups"] as const;
  const joined = fields.reduce(
    joinOn,
    single.filter(({ verbs }) => verbs.length > 0),
  );
  const urls = {
    apiGroups: [],
    resources: [],
    resourceNames: [],
    nonResourceURLs: rule.nonResourceURLs,
    verbs: rule.verbs,
  };
  return rule.nonResourceURLs.length > 0 ? [...joined, urls] : joined;
}

const joinOn = (rules: PolicyRule[], field: keyof PolicyRule): PolicyRule[] =>
  groupBy(rules, (rule) => JSON.stringify({ ...rule, [field]: undefined })).map((same) => ({
    ...same[0],
    [field]: same.flatMap((rule) => rule[field]),
  }));

/** The roles that an install's defaults bind to its accounts. They keep whatever is unknown. */
export function leastPrivilegeRoles(install: Install, usages: readonly Usage[]): LeastPrivilegeRole[] {
  const trims = new Map(trimsOf([install], usages).map((trim) => [identityOf(trim.rule), trim.kept]));
  return install.variants.slice(0, 1).flatMap((variant) => {
    const held = new Set(
      holdingsOf(variant)
        .filter((it) => usersOf(it, variant, usages).length > 0)
        .map(({ rule }) => rule),
    );
    return variant.roles
      .filter(({ rules }) => rules.some((rule) => held.has(rule)))
      .map(({ kind, name, namespace, labels, rules }) => ({
        ...{ install: install.path, kind, name, namespace, labels },
        rules: rules
          .flatMap((rule) => trims.get(identityOf(rule)) ?? rule)
          .map(({ source, ...rule }: SourcedRule) => rule),
      }));
  });
}
