import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  createCatalog
} from "./lib-frontends-asks.js";
import {
  RBAC_GROUP,
  expandRule,
  findRole,
  grantsOf,
  isNeed,
  listAllows,
  requiredAccessOf,
  resourcesAllow,
  riskOf,
  ruleNames,
  spellingsOf
} from "./lib-access-effective-grants.js";
import {
  AUTHORIZATION_ONLY,
  STANDARD_VERBS
} from "./lib-rbac-kind-table.js";
import {
  cached,
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  code,
  inDefaultVariant
} from "./lib-model-install.js";

// src/access/usage/accounts.ts
function accountsOf(install) {
  const all = install.variants.flatMap((variant) => accountsIn(install, variant));
  return groupBy(
    all.flatMap((held) => usualNames(held).map((name) => ({ name, held }))),
    ({ name }) => name
  ).map(([first, ...rest]) => ({ install, name: first.name, variants: [first.held, ...rest.map(({ held }) => held)] }));
}
function accountsIn(install, variant) {
  const subjects = variant.bindings.flatMap(
    ({ subjects: subjects2, namespace }) => subjects2.filter(({ kind }) => kind === "ServiceAccount").map((subject) => ({ name: subject.name, namespace: subject.namespace || namespace || variant.namespace }))
  );
  const accounts = [...variant.workloads.map(({ account }) => account), ...subjects];
  return groupBy(accounts, ({ name }) => name).map(([account]) => ({
    variant,
    account,
    workloads: variant.workloads.filter((workload) => workload.account.name === account.name).map((workload) => ({ install, variant, workload }))
  }));
}
function usualNames({ account, workloads }) {
  const names = workloads.flatMap((rendered) => inDefaultVariant(rendered)?.workload.account.name ?? []);
  return names.length === 0 || names.includes(account.name) ? [account.name] : unique(names);
}

// src/rbac/wildcards.ts
var SPECIAL = [
  ...["roles", "clusterroles"].map((resource) => ({ group: RBAC_GROUP, resource, verbs: ["bind", "escalate"] })),
  ...["serviceaccounts", "users", "groups"].map((resource) => ({ group: "", resource, verbs: ["impersonate"] })),
  { group: "certificates.k8s.io", resource: "signers", verbs: ["approve", "sign", "attest"] },
  { group: "policy", resource: "podsecuritypolicies", verbs: ["use"] },
  { group: "security.openshift.io", resource: "securitycontextconstraints", verbs: ["use"] }
];
var keyOfRequest = ({ group, resource, verb, name }) => JSON.stringify([group, resource, verb, name]);
function spellOut(rule, catalog, asked) {
  const requests = expandRule(rule).flatMap((request) => {
    if ("url" in request) return [{ group: "", resource: request.url, verb: request.verb }];
    return resourcesOf(request, catalog, asked).flatMap(({ group, resource }) => {
      const special = SPECIAL.find((it) => it.group === group && it.resource === resource)?.verbs ?? [];
      const verbs = request.verb === "*" ? [...STANDARD_VERBS, ...special] : [request.verb];
      return verbs.map((verb) => ({ ...request, group, resource, verb }));
    });
  });
  return uniqueBy(requests, keyOfRequest);
}
var isWild = ({ group, resource }) => group === "*" || resource.startsWith("*");
function resourcesOf(written, catalog, asked) {
  if (!isWild(written)) return [written];
  const rule = { apiGroups: [written.group], resources: [written.resource] };
  const kinds = catalog.kinds.filter(({ group, resource }) => group === written.group || resource === written.resource);
  const known = [...kinds, ...SPECIAL, ...asked].filter((it) => !isWild(it) && ruleNames(rule, it));
  return [...uniqueBy(known, ({ group, resource }) => `${group} ${resource}`), written];
}

// src/access/usage/doubts.ts
var WRITES = ["create", "update", "patch"];
function doubtsAbout({ install, name: account, variants }, runs, demands, { notChecked, runs: everyRun }) {
  const rendered = variants.flatMap(({ workloads }) => workloads);
  if (rendered.length === 0) return [{ what: "It is for pods that the install does not start itself." }];
  const read = new Set(runs.map(({ workload }) => workload));
  const listed = new Set(notChecked.map(({ what }) => what));
  const unread = rendered.map(({ workload }) => workload).filter((it) => !read.has(it) || listed.has(`${install.path}: ${it.kind} ${it.name}`));
  const guessed = runs.filter(({ matchedBy }) => matchedBy === "guess").map(({ workload }) => workload);
  const isLent = everyRun.some(
    ({ install: other, podAccounts, operands = [] }) => other === install && (podAccounts.some(({ name }) => name === account) || operands.some((pod) => pod.account === account))
  );
  const doubts = [
    ...uniqueBy(unread, ({ source }) => source?.path).map(({ kind, name }) => ({
      what: `${kind} ${code(name)} runs code that was not read.`
    })),
    ...guessed.slice(0, 1).map(({ name }) => ({ what: `Which program ${code(name)} runs is a guess.` })),
    ...unique(runs.map((run) => run.unread)).flat().map(({ what, why, mayAsk }) => ({
      what: `${what.includes("`") ? what : code(what)}: ${why}`,
      mayAsk
    })),
    ...unique(runs.map((run) => run.doubts)).flatMap((doubtsOf) => doubtsOf?.() ?? []),
    ...unique(runs.flatMap(({ needs }) => needs)).flatMap(
      ({ resource, unsentVerbs: verbs, evidence: [at] }) => verbs ? {
        what: `${code(`${at?.path}:${at?.line}`)} sends it if the object is absent or differs.`,
        mayAsk: [{ resource, verbs }]
      } : []
    ),
    ...isLent ? [{ what: "The operator starts more pods under this account." }] : [],
    ...unreadHandOuts(runs, demands).map((what) => ({ what }))
  ];
  return uniqueBy(doubts, (doubt) => JSON.stringify(doubt));
}
function unreadHandOuts(runs, demands) {
  const writes = (...resources) => resources.some(
    (resource) => WRITES.flatMap((verb) => demands.servedBy({ group: RBAC_GROUP, resource, verb })).some(
      ({ reason }) => reason === "call"
    )
  );
  const created = runs.flatMap(({ createdRules }) => createdRules);
  const makesRoles = created.some(({ type }) => type === "rule");
  const bindsUnseen = runs.some(
    ({ createdRules, variant }) => createdRules.some(
      (it) => it.type === "binding" && !makesRoles && !findRole(variant, it.roleRef, variant.namespace)
    )
  );
  return [
    writes("roles", "clusterroles") && !makesRoles && "It writes roles whose rules were not read, and must hold those.",
    (bindsUnseen || writes("rolebindings", "clusterrolebindings") && created.length === 0) && "It binds roles whose rules were not read, and must hold those."
  ].filter((reason) => reason !== false);
}
var mayHide = ({ mayAsk }, { resource, verb }) => mayAsk?.some(
  (ask) => listAllows(ask.verbs, verb) && (resource === "*" || [resource, resource.replace(/^[^/]*/, "*")].includes(ask.resource))
) ?? true;
function whyUnseen(request, demands, catalog) {
  const { group, resource, verb } = request;
  const isAsked = (other) => demands.servedBy({ ...request, verb: other }).some(({ reason }) => reason === "call");
  if (resource.startsWith("/")) return "Requests for a URL are not followed.";
  if (["bind", "escalate"].includes(verb) && group === RBAC_GROUP) return void 0;
  if (!STANDARD_VERBS.includes(verb) || AUTHORIZATION_ONLY[group]?.includes(resource) || resource.endsWith("/proxy")) {
    return "Admission control or another server may check this, which the code does not show.";
  }
  if (!isWild(request) && mayBeVirtual(request, catalog)) return "No catalog or CRD describes this resource.";
  if (verb === "delete" && (isAsked("update") || isAsked("patch")) && isAsked("create")) {
    const setsOwners = demands.all.some(({ reason }) => reason === "owner-reference");
    if (setsOwners) return "Some clusters require it when an object's owner changes.";
  }
  return void 0;
}
function mayBeVirtual({ group, resource }, { kinds }) {
  const ofGroup = kinds.find((kind) => kind.group === group);
  return !ofGroup || ofGroup.origin !== "built-in" && /\/(?!(status|finalizers|scale)$)/.test(resource);
}

// src/access/usage/uses.ts
var MAX_USES = 3;
var Demands = class {
  all;
  constructor(runs, observed = []) {
    const required = unique(runs.flatMap((run) => requiredAccessOf(run)));
    const demands = [...required.flatMap(demandsOf), ...observed.map(demandOfLog)];
    this.all = groupBy(demands, ({ when, ...rest }) => JSON.stringify(rest)).map(
      (same) => same.find(({ when }) => !when) ?? same[0]
    );
  }
  servedBy({ group, resource, verb, name }) {
    return this.all.filter(
      (demand) => listAllows(demand.verbs, verb) && resourcesAllow(demand.resources, resource) && (demand.group === void 0 || listAllows([demand.group], group)) && (name === void 0 || demand.name === void 0 || demand.name === name)
    );
  }
};
function demandsOf({ use, permission, scope }) {
  const { group, resource, verbs, resourceNames } = permission;
  const context = {
    at: use.evidence[0],
    when: use.gate?.when ?? (isNeed(use) ? use.onlyIf : void 0),
    name: resourceNames?.[0],
    scope
  };
  if (isNeed(use)) {
    const all = [...verbs, ...use.orVerbs ?? []];
    return [
      {
        ...context,
        reason: use.reason,
        group: use.groupUnknown ? void 0 : group,
        resources: spellingsOf(use),
        verbs: all
      }
    ];
  }
  const [reason, instead] = use.type === "rule" ? ["creates-role", "escalate"] : ["binds-role", "bind"];
  return [
    { ...context, reason, group, resources: [resource], verbs },
    // Either would do, and which of the two to give up is the maintainer's choice.
    { ...context, name: void 0, reason, group: RBAC_GROUP, resources: ["roles", "clusterroles"], verbs: [instead] }
  ];
}
var demandOfLog = ({ group, resource, verb, name }) => ({
  reason: "audit-log",
  group,
  resources: [resource],
  verbs: [verb],
  name,
  scope: { in: "somewhere" }
});
function usesOf(demands) {
  const ordered = demands.toSorted((a, b) => Number(a.when !== void 0) - Number(b.when !== void 0));
  const uses = ordered.map(({ reason, at, when }) => ({ reason, ...at && { at }, ...when && { when } }));
  return uniqueBy(uses, ({ reason, at }) => `${reason} ${at?.path}:${at?.line}`).slice(0, MAX_USES);
}
function namespacesOf(demands) {
  const names = demands.map(({ scope }) => scope.in === "namespaces" ? scope.names : void 0);
  return names.every((some) => some !== void 0) ? unique(names.flat()) : void 0;
}

// src/access/usage/index.ts
var MAX_DOUBTS = 3;
var Usage = class {
  constructor(account, analysis, catalog, observed) {
    this.account = account;
    this.catalog = catalog;
    const names = new Map(account.variants.map(({ variant, account: account2 }) => [variant, account2.name]));
    this.runs = analysis.runs.filter(({ variant, workload }) => names.get(variant) === workload.account.name);
    this.demands = new Demands(this.runs, observed);
    this.doubts = doubtsAbout(account, this.runs, this.demands, analysis);
    const own = analysis.workloads.filter((it) => it.install === account.install.path && it.account === account.name);
    const all = (level) => own.every(({ coverage }) => coverage === level);
    this.coverage = all("none") ? "none" : all("full") ? "full" : "partial";
  }
  account;
  catalog;
  runs;
  demands;
  doubts;
  coverage;
  verdicts = /* @__PURE__ */ new Map();
  spelt = /* @__PURE__ */ new Map();
  verdictOn(request) {
    return cached(this.verdicts, keyOfRequest(request), () => {
      const served = this.demands.servedBy(request);
      const doubts = this.doubts.filter((doubt) => mayHide(doubt, request)).map(({ what }) => what);
      if (served.length > 0) {
        const onlyIn = doubts.length === 0 ? namespacesOf(served) : void 0;
        return { status: "needed", neededBy: usesOf(served), ...onlyIn && { onlyIn } };
      }
      const unseen = whyUnseen(request, this.demands, this.catalog);
      const inTheWay = unseen ? [unseen] : unique(doubts).slice(0, MAX_DOUBTS);
      if (inTheWay.length > 0) return { status: "unknown", inTheWay };
      const listing = request.verb === "get" ? this.demands.servedBy({ ...request, verb: "list" }) : [];
      const cachedAt = listing.find(({ reason }) => reason === "cached-read")?.at;
      return { status: "unused", ...cachedAt && { cachedAt } };
    });
  }
  requestsIn(rule) {
    return cached(this.spelt, JSON.stringify({ ...rule, source: void 0 }), () => {
      const asked = this.demands.all.flatMap(
        ({ group = "", resources }) => resources.map((resource) => ({ group, resource }))
      );
      return spellOut(rule, this.catalog, asked);
    });
  }
  /** Each once, for the first variant that has it. */
  grants() {
    const all = this.account.variants.flatMap(
      ({ variant, account }) => grantsOf(variant, account).map((grant) => ({ ...grant, variant }))
    );
    return uniqueBy(all, ({ rule, namespace }) => JSON.stringify([rule, namespace === void 0]));
  }
};
function usagesOf(analysis, observedOf = () => []) {
  const catalog = createCatalog(analysis.kinds);
  return analysis.installs.flatMap(accountsOf).filter(({ variants }) => variants.some(({ variant, account }) => grantsOf(variant, account).length > 0)).map((account) => new Usage(account, analysis, catalog, observedOf(account)));
}
function inventoryOf(usage) {
  const { install, name, variants } = usage.account;
  const grants = usage.grants().flatMap((grant) => usage.requestsIn(grant.rule).map((request) => entryOf(usage, install, grant, request)));
  const distinct = uniqueBy(
    grants,
    ({ group, resource, verb, resourceName, namespace }) => JSON.stringify([group, resource, verb, resourceName, namespace === void 0])
  );
  return {
    install: install.path,
    account: name,
    workloads: groupBy(
      variants.flatMap(({ workloads }) => workloads),
      ({ workload }) => workload.source?.path
    ).map(([{ workload }]) => workload.name),
    coverage: usage.coverage,
    grants: distinct.sort((a, b) => urgency(b) - urgency(a))
  };
}
var urgency = ({ status, risk }) => ({ needed: 0, unknown: 1, unused: risk ? 3 : 2 })[status];
function entryOf(usage, install, { rule, role, namespace, variant }, request) {
  const { group, resource, verb, name } = request;
  const { onlyIn, ...verdict } = usage.verdictOn(request);
  const risk = verdict.cachedAt ? void 0 : riskOf(request);
  return {
    group,
    resource,
    verb,
    ...name !== void 0 && { resourceName: name },
    ...namespace === void 0 ? onlyIn && { onlyIn } : { namespace },
    role: { kind: role.kind, name: role.name },
    ...rule.source && { rule: rule.source },
    ...variant !== install.variants[0] && { values: variant.values },
    ...verdict,
    ...risk && { risk }
  };
}

export {
  keyOfRequest,
  accountsOf,
  usagesOf,
  inventoryOf
};
