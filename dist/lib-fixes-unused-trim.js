import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  keyOfRequest
} from "./lib-access-usage-accounts.js";
import {
  holdingsOf
} from "./lib-fixes-generated-builds.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";

// src/fixes/unused/trim.ts
var identityOf = (rule) => JSON.stringify(rule);
function trimsOf(installs, usages) {
  const held = installs.flatMap(({ variants }) => variants).flatMap(
    (variant) => holdingsOf(variant).map((holding) => ({ ...holding, users: usersOf(holding, variant, usages) }))
  );
  return groupBy(held, ({ rule }) => identityOf(rule)).flatMap((same) => {
    if (same.some(({ users: users2 }) => users2.length === 0)) return [];
    const [{ rule }] = same;
    const users = unique(same.flatMap((each) => each.users));
    const requests = requestsIn(rule, users);
    const removed = requests.filter((request) => users.every((user) => user.verdictOn(request).status === "unused"));
    return removed.length > 0 ? { rule, users, removed, kept: rulesFor(rule, requests, removed) } : [];
  });
}
var requestsIn = (rule, users) => uniqueBy(
  users.flatMap((user) => user.requestsIn(rule)),
  keyOfRequest
);
var usersOf = ({ holder }, variant, usages) => usages.filter(
  ({ account: { variants } }) => variants.some(
    (each) => each.variant === variant && holder.startsWith("system:serviceaccount:") && holder.endsWith(`:${each.account.name}`)
  )
);
function rulesFor(rule, requests, removed) {
  const onResources = requests.filter(({ resource }) => !resource.startsWith("/"));
  const single = groupBy(onResources, ({ group, resource, name }) => JSON.stringify([group, resource, name])).map(
    (same) => {
      const [{ group, resource, name }] = same;
      const left = same.filter((request) => !removed.includes(request));
      const verbs = left.length === same.length ? rule.verbs : left.map(({ verb }) => verb);
      return {
        apiGroups: [group],
        resources: [resource],
        resourceNames: name === void 0 ? [] : [name],
        nonResourceURLs: [],
        verbs
      };
    }
  );
  const fields = ["resourceNames", "resources", "apiGroups"];
  const joined = fields.reduce(
    joinOn,
    single.filter(({ verbs }) => verbs.length > 0)
  );
  const urls = {
    apiGroups: [],
    resources: [],
    resourceNames: [],
    nonResourceURLs: rule.nonResourceURLs,
    verbs: rule.verbs
  };
  return rule.nonResourceURLs.length > 0 ? [...joined, urls] : joined;
}
var joinOn = (rules, field) => groupBy(rules, (rule) => JSON.stringify({ ...rule, [field]: void 0 })).map((same) => ({
  ...same[0],
  [field]: same.flatMap((rule) => rule[field])
}));
function leastPrivilegeRoles(install, usages) {
  const trims = new Map(trimsOf([install], usages).map((trim) => [identityOf(trim.rule), trim.kept]));
  return install.variants.slice(0, 1).flatMap((variant) => {
    const held = new Set(
      holdingsOf(variant).filter((it) => usersOf(it, variant, usages).length > 0).map(({ rule }) => rule)
    );
    return variant.roles.filter(({ rules }) => rules.some((rule) => held.has(rule))).map(({ kind, name, namespace, labels, rules }) => ({
      ...{ install: install.path, kind, name, namespace, labels },
      rules: rules.flatMap((rule) => trims.get(identityOf(rule)) ?? rule).map(({ source, ...rule }) => rule)
    }));
  });
}

export {
  trimsOf,
  requestsIn,
  rulesFor,
  leastPrivilegeRoles
};
