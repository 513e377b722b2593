import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  keyOfRequest,
  usagesOf
} from "./lib-access-usage-accounts.js";
import {
  applyIgnores,
  findIgnores,
  isQuieted
} from "./lib-config-names.js";
import {
  FRONT_ENDS,
  analyze,
  glanceAt,
  isChart,
  isKustomization,
  isManifestFile,
  isProgramSource,
  resolveInside
} from "./lib-frontends-asks.js";
import {
  isAmongTests,
  isForeign,
  isOutsideBuild
} from "./lib-repo-conventions.js";
import {
  broadened,
  unusedGrants
} from "./lib-access-assessment.js";
import {
  expandRule,
  gathers,
  grantsOf,
  listAllows,
  openBindings,
  resourcesAllow,
  ruleCovers,
  ruleNames,
  uncovered
} from "./lib-access-effective-grants.js";
import {
  bytesOrNothing,
  exists,
  isWithin
} from "./lib-repo-repo.js";
import {
  mergePermissions,
  permissionOf
} from "./lib-rbac-kind-table.js";
import {
  memoize
} from "./lib-model-memoize.js";
import {
  addTo,
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  defaultConfig,
  loadConfigFile
} from "./lib-config-load.js";
import {
  code,
  isDefault
} from "./lib-model-install.js";
import {
  RULE_IDS
} from "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";

// src/compare/permission-diff.ts
function permissionDiff(changes, runs) {
  const diffs = /* @__PURE__ */ new Map();
  for (const { install, granted, revoked } of changes) {
    for (const account of new Set([...granted, ...revoked].map((difference) => difference.account.name))) {
      const own = (differences2) => differences2.filter((each) => each.account.name === account);
      const diff = { account, granted: rowsOf(own(granted), runs), revoked: rowsOf(own(revoked), []) };
      const key = JSON.stringify(diff);
      diffs.set(key, { ...diff, installs: [...diffs.get(key)?.installs ?? [], install.path] });
    }
  }
  return [...diffs.values()];
}
function owedBy(detections) {
  const debts = detections.flatMap(
    ({ repository, occurrences, evidence: [at] }) => (repository ? occurrences : []).flatMap(
      ({ install, workload, lacking }) => workload ? lacking.map((permission) => ({ install, account: workload.account.name, permission, at })) : []
    )
  );
  const distinct = uniqueBy(debts, ({ install, permission, at }) => JSON.stringify([install.path, permission, at]));
  return groupBy(distinct, ({ install, account }) => `${install.path} ${account}`).map((same) => {
    const [{ install, account }] = same;
    const granted = same.map(({ permission, at }) => ({ ...permission, ...at && { neededAt: lineOf(at) } }));
    return { account, installs: [install.path], granted, revoked: [], repository: install.repository };
  });
}
function rowsOf(differences2, runs) {
  const rows = /* @__PURE__ */ new Map();
  for (const difference of differences2) {
    const { install, variant, grant, request } = difference;
    const neededAt = lineThatNeeds(difference, runs);
    const cachedAt = neededAt ? void 0 : lineThatReadsCache(difference, runs);
    const row = {
      ...targetOf(request),
      ...grant.namespace !== void 0 && { namespace: grant.namespace },
      ...variant !== install.variants[0] && { values: variant.values },
      ...neededAt && { neededAt: lineOf(neededAt) },
      ...cachedAt && { cachedAt: lineOf(cachedAt) }
    };
    const key = JSON.stringify(row);
    rows.set(key, { ...row, verbs: [...rows.get(key)?.verbs ?? [], request.verb].sort() });
  }
  const order = ({ group, resource, verbs }) => `${group} ${resource} ${verbs}`;
  return [...rows.values()].sort((a, b) => order(a).localeCompare(order(b), "en"));
}
var lineOf = ({ path, line, repository }) => ({ path, line, ...repository && { repository } });
function targetOf(request) {
  if ("url" in request) return { group: "", resource: request.url };
  const { group, resource, name } = request;
  return { group, resource, ...name !== void 0 && { resourceNames: [name] } };
}
function lineThatNeeds(difference, runs) {
  const { request } = difference;
  if ("url" in request) return void 0;
  const own = runsUnder(difference, runs);
  const hasVerb = (verbs) => request.verb === "*" || listAllows(verbs, request.verb);
  const needs = own.flatMap((run) => run.needs).filter((need) => need.groupUnknown || listAllows([request.group], need.group)).filter((need) => resourcesAllow([request.resource], need.resource)).filter((need) => hasVerb([...need.verbs, ...need.orVerbs ?? []]));
  const createdRules = own.flatMap((run) => run.createdRules).filter((handed) => handed.type === "rule" && ruleNames(handed.rule, request) && hasVerb(handed.rule.verbs));
  return [...needs, ...createdRules][0]?.evidence[0];
}
function lineThatReadsCache(difference, runs) {
  const { request } = difference;
  if ("url" in request || request.verb !== "get") return void 0;
  const isIt = ({ reason, group, resource }) => reason === "cached-read" && group === request.group && resource === request.resource;
  return runsUnder(difference, runs).flatMap((run) => run.needs).find(isIt)?.evidence[0];
}
var runsUnder = ({ variant, account }, runs) => runs.filter((run) => run.variant === variant && run.workload.account.name === account.name);

// src/policy/disclosure.ts
var SCOPE_SETTINGS = ["exclude", "discover", "installs", "workloads", "kinds", "code"];
function listIgnores({ uses }, { added, isPartial }) {
  return [...uses].flatMap(([ignore, hidden]) => {
    const isNew = added?.includes(ignore);
    const mayBeIdle = isPartial || ignore.rule === "broadened" || ignore.rule === "unused-grant";
    if (hidden.length === 0 && mayBeIdle && !isNew) return [];
    return [{ at: ignore.at, reason: ignore.reason, hides: titlesOf(hidden), ...isNew && { new: true } }];
  });
}
function idleExcludes({ config, locate }, isUsed, added = []) {
  return config.exclude.flatMap((glob, index) => {
    const use = { at: locate(["exclude", index]), reason: `exclude: ${glob}`, hides: [] };
    return isUsed(glob) ? [] : { ...use, ...added.includes(glob) && { new: true } };
  });
}
function addedIgnores(base, head) {
  const keyOf = ({ rule, group, resource, verbs, install, workload, account, target }) => JSON.stringify([rule, group, resource, verbs?.toSorted(), install, workload, account, target?.code]);
  const unmatched = base.map(keyOf);
  return head.filter((ignore) => {
    const index = unmatched.indexOf(keyOf(ignore));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
function quietedRules(base, { config, locate }, found) {
  const sections = [
    { at: ["rules"], now: config.rules, before: base.rules, path: void 0 },
    ...config.installs.map(({ path, rules }, index) => ({
      at: ["installs", index, "rules"],
      now: rules,
      before: base.installs.find((old) => old.path === path)?.rules,
      path
    }))
  ];
  return sections.flatMap(
    ({ at, now, before, path }) => RULE_IDS.flatMap((rule) => {
      const setting = now?.[rule];
      if (setting === void 0 || setting === before?.[rule]) return [];
      const quieted = found.filter((finding) => finding.rule === rule && isQuieted(base, config, finding));
      if (quieted.length === 0 && setting !== "off") return [];
      const reason = `rules.${rule}: ${setting}${path ? ` for ${path}` : ""}`;
      return [{ at: locate([...at, rule]), reason, hides: titlesOf(quieted), new: true }];
    })
  );
}
function narrowedScope(wider, own, settings, file) {
  const installs = wider.installs.filter(({ path }) => !own.installs.some((install) => install.path === path));
  const findings = wider.detections.filter(({ id, installs: paths }) => {
    const kept = own.detections.find((finding) => finding.id === id);
    return !paths.every((path) => kept?.installs.includes(path));
  });
  const hides = [...installs.map(({ path }) => `${code(path)} is no longer checked`), ...titlesOf(findings)];
  const at = file.locate(settings.slice(0, 1));
  return hides.length > 0 ? [{ at, reason: `a change to ${settings.join(", ")}`, hides, new: true }] : [];
}
var titlesOf = (detections) => [...new Set(detections.map(({ title }) => title))];

// src/pipeline/change.ts
import { posix as posix6 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/compare/blind-spots.ts
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
function isBlindTo(side, other, detection, occurrence) {
  const install = side.counterpart(occurrence.install);
  if (detection.rule === "drift") return other.analysis.installs.some((sibling) => isUnread(side, sibling));
  if (!install) return isUnread(side, occurrence.install) && !lacksTheNeed(side, other, detection, occurrence);
  if (occurrence.program === void 0) return false;
  return isUnmatched(side, install, occurrence.workload) || hasBrokenCode(side, other, detection, occurrence);
}
function isUnread(side, install) {
  const path = side.pathHere(install.path);
  return !side.counterpart(install) && side.analysis.notChecked.some((gap) => isWithin(gap.what, path));
}
function missesCode(side, other, install) {
  const here = side.counterpart(install);
  const isLost = (run) => here && run.install === install && isUnmatched(side, here, run.workload);
  return side.analysis.notChecked.flatMap(brokenGoFile).length > 0 || other.analysis.runs.some(isLost);
}
function isNewGap({ what, cause, at, key }, base, head) {
  const { notChecked, installs, runs } = base.analysis;
  const count = ({ analysis }) => analysis.notChecked.filter((gap) => gap.key === key).length;
  if (key !== void 0 && runs.length > 0) return count(head) > count(base);
  if (notChecked.some((old) => old.cause === cause && [what, base.pathHere(what)].includes(old.what))) return false;
  const isLost = (run) => {
    const install = head.counterpart(run.install);
    return install && what.includes(run.workload.name) && isUnmatched(head, install, run.workload);
  };
  const isOpenedHere = (run) => openedBindings(head, run).some(({ source }) => source && source === at);
  return cause === "broken" || installs.some((old) => old.path === what && !head.counterpart(old)) || runs.some((run) => isLost(run) || isOpenedHere(run));
}
function openedBindings(head, { install, variant, workload }) {
  if (!workload) return [];
  const now = head.counterpart(install);
  const isSame2 = (run) => run.install === now && run.workload.name === workload.name && isDeepStrictEqual(run.variant.values, variant.values);
  const wereOpen = openBindings({ install, variant, workload }).map(({ name }) => name);
  return head.analysis.runs.filter(isSame2).flatMap(openBindings).filter(({ name }) => !wereOpen.includes(name));
}
function isUnmatched({ analysis }, install, workload) {
  const isThere = install.variants.some(({ workloads }) => workloads.some(({ name }) => name === workload?.name));
  return isThere && !analysis.runs.some((run) => run.install === install && run.workload.name === workload?.name);
}
function hasBrokenCode(side, other, detection, occurrence) {
  const broken = side.analysis.notChecked.flatMap(brokenGoFile).map((path) => posix.dirname(path));
  if (broken.length === 0) return false;
  const onTheWay = other.analysis.runs.filter((run) => run.workload === occurrence.workload).flatMap((run) => usesBehind(run, detection)).flatMap(({ evidence, callPath }) => [...evidence, ...callPath]);
  return [...detection.evidence, ...onTheWay].some(({ path }) => broken.includes(posix.dirname(side.pathHere(path))));
}
function lacksTheNeed(side, other, detection, occurrence) {
  const runs = side.analysis.runs.filter(({ program }) => program === occurrence.program);
  const asks = ({ needs, createdRules }) => needs.some(({ resource }) => resource === detection.resource) || createdRules.some((handed) => handed.type !== "rule" || handed.rule.resources.includes(detection.resource ?? ""));
  const isAskedThere = other.analysis.runs.some((run) => run.workload === occurrence.workload && asks(run));
  return isAskedThere && runs.length > 0 && !runs.some(asks) && !hasBrokenCode(side, other, detection, occurrence);
}
function usesBehind({ needs, createdRules, podAccounts }, detection) {
  return [...needs, ...createdRules, ...podAccounts].filter(
    ({ evidence }) => evidence.some(({ path, line }) => detection.evidence.some((shown) => shown.path === path && shown.line === line))
  );
}
function brokenGoFile({ cause, what, at }) {
  const path = at?.path ?? what;
  return cause === "broken" && path.endsWith(".go") ? [path] : [];
}

// src/compare/created-roles.ts
function createdRoleDiff(base, head) {
  const isBroken = ({ analysis }) => analysis.runs.some(({ unread }) => unread.some(({ cause }) => cause === "broken"));
  if (isBroken(base) || isBroken(head)) return [];
  const diffs = head.analysis.installs.flatMap((install) => {
    const old = isUnread(base, install) ? void 0 : base.counterpart(install);
    if (!old || missesCode(base, head, install) || missesCode(head, base, old)) return [];
    const [before, after] = [rulesOf(base, old), rulesOf(head, install)];
    const accounts = unique([...after, ...before].map(({ account }) => account));
    const isInBoth = (account) => [before, after].every((side) => side.some((it) => it.account === account));
    const onlyIn = (side, other, account) => beyond(
      side.filter((it) => it.account === account),
      other.filter((it) => it.account === account || !isInBoth(account))
    );
    return accounts.map((account) => ({
      account,
      install,
      granted: onlyIn(after, before, account),
      revoked: onlyIn(before, after, account)
    }));
  });
  const changed = diffs.filter(({ granted, revoked }) => granted.length + revoked.length > 0);
  return groupBy(changed, ({ account, granted, revoked }) => JSON.stringify([account, granted, revoked])).map(
    (same) => {
      const [{ account, granted, revoked }] = same;
      return { account, installs: same.map(({ install }) => install.path), granted, revoked };
    }
  );
}
function rulesOf({ analysis }, install) {
  return analysis.runs.filter((run) => run.install === install && isDefault(run)).flatMap(createdBy);
}
function createdBy({ createdRules, operands = [] }) {
  const placeOf = (at) => `${at?.path}:${at?.line}`;
  return createdRules.flatMap((created) => {
    if (created.type !== "rule") return [];
    const places = created.evidence.map(placeOf);
    const holders = operands.filter(
      ({ bound }) => bound.some(({ rules }) => rules?.some(({ source }) => places.includes(placeOf(source))))
    );
    const accounts = holders.length > 0 ? unique(holders.map(({ account }) => `${account} (created)`)) : ["created roles"];
    return accounts.map((account) => ({ account, rule: created.rule }));
  });
}
function beyond(some, others) {
  const requests = uniqueBy(
    some.flatMap(({ rule }) => expandRule(rule)),
    JSON.stringify
  );
  return mergePermissions(
    requests.filter((request) => !others.some(({ rule }) => ruleCovers(rule, request))).map(permissionOf)
  );
}

// src/compare/installs.ts
function pairInstalls(base, head, renames) {
  return pairUp(base, head, [
    (before, after) => before.path === after.path,
    (before, after) => before.kind === after.kind && hasMoved(before, after, renames()),
    (before, after) => before.kind === after.kind && runsTheSame(before, after)
  ]);
}
function sharesManifests(a, b) {
  const filesOf = ({ kind, variants }) => kind === "manifests" ? (variants[0]?.workloads ?? []).flatMap(({ source }) => source?.path ?? []) : [];
  return filesOf(a).some((file) => filesOf(b).includes(file));
}
function pairUp(base, head, tests) {
  const pairs = /* @__PURE__ */ new Map();
  const free = new Set(base);
  for (const test of tests) {
    for (const after of head.filter((item) => !pairs.has(item))) {
      const before = [...free].find((item) => test(item, after));
      if (before === void 0) continue;
      pairs.set(after, before);
      free.delete(before);
    }
  }
  return pairs;
}
function hasMoved(before, after, renames) {
  const moves = [...renames].filter(([from]) => isWithin(from, before.path));
  return moves.filter(([, to]) => isWithin(to, after.path)).length > moves.length / 2;
}
function runsTheSame(before, after) {
  const imagesOf = ({ variants }) => (variants[0]?.workloads ?? []).flatMap(({ containers }) => containers.map(({ image }) => image.split(/[:@]/)[0]));
  return imagesOf(before).some((image) => imagesOf(after).includes(image));
}

// src/compare/permissions.ts
function grantedOnlyBy(install, other) {
  const usual = new Set(
    install.variants.slice(0, 1).flatMap(accountsOf).map(({ name }) => name)
  );
  const seen = /* @__PURE__ */ new Set();
  const isNews = ({ account, request, grant, variant }) => {
    const key = (name2, place2) => JSON.stringify([name2, place2, request]);
    const place = grant.namespace === void 0 ? "cluster" : "namespace";
    const name = usual.has(account.name) ? account.name : "";
    const exact = key(account.name, `in ${grant.namespace}`);
    const repeats = variant === install.variants[0] ? [exact] : [exact, key(name, place), key(name, "cluster")];
    if (repeats.some((repeat) => seen.has(repeat))) return false;
    for (const told of [exact, key(account.name, place), key("", place)]) seen.add(told);
    return true;
  };
  return install.variants.flatMap((variant) => differences(install, variant, other)).filter(isNews);
}
function differences(install, variant, other) {
  const counterparts = other ? counterpartsOf(install, variant, other) : [];
  const pairings = counterparts.map((counterpart) => ({ counterpart, accounts: pairAccounts(counterpart, variant) }));
  return accountsOf(variant).flatMap((account) => {
    const held = pairings.flatMap(({ counterpart, accounts }) => {
      const same = accounts.get(nameOf(account));
      const rehomed = (namespace) => namespace === same?.namespace ? account.namespace : namespace;
      return same ? grantsOf(counterpart, same).map((old) => ({ ...old, namespace: rehomed(old.namespace) })) : [];
    });
    const verbatim = new Set(held.map(textOf));
    return grantsOf(variant, account).filter((grant) => !verbatim.has(textOf(grant))).flatMap((grant) => expandRule(grant.rule).map((request) => ({ install, variant, account, request, grant }))).filter(({ request, grant }) => !held.some((old) => reaches(old, grant) && ruleCovers(old.rule, request)));
  });
}
function counterpartsOf(install, variant, other) {
  if (variant === install.variants[0]) return other.variants.slice(0, 1);
  const isSame2 = (values) => JSON.stringify(values) === JSON.stringify(variant.values);
  const same = other.variants.filter(({ values, alike }) => [values, ...alike].some(isSame2));
  return same.length > 0 ? same : other.variants;
}
function pairAccounts(other, variant) {
  const containersOf = ({ workloads }, account) => workloads.filter((workload) => nameOf(workload.account) === nameOf(account)).flatMap(({ containers }) => containers.map(({ name }) => name));
  const pairs = pairUp(accountsOf(other), accountsOf(variant), [
    (before, after) => nameOf(before) === nameOf(after),
    (before, after) => before.name === after.name,
    (before, after) => containersOf(other, before).some((name) => containersOf(variant, after).includes(name)),
    (before, after) => containersOf(other, before).length === 0 === (containersOf(variant, after).length === 0)
  ]);
  return new Map([...pairs].map(([after, before]) => [nameOf(after), before]));
}
function accountsOf({ workloads, accounts }) {
  const all = [...workloads.map(({ account }) => account), ...accounts];
  return [...new Map(all.map((account) => [nameOf(account), account])).values()];
}
var nameOf = ({ namespace, name }) => `${namespace}/${name}`;
var reaches = (held, wanted) => held.namespace === void 0 || held.namespace === wanted.namespace;
var textOf = ({ namespace, rule }) => JSON.stringify([namespace, rule.apiGroups, rule.resources, rule.verbs, rule.resourceNames, rule.nonResourceURLs]);

// src/compare/install-changes.ts
function installChanges(base, head) {
  return head.analysis.installs.filter((install) => !isUnread(base, install)).map((install) => {
    const olds = base.counterparts(install);
    const revoked = olds.flatMap((old) => grantedByNoneOf(head.counterparts(old), old));
    return { install, isNew: olds.length === 0, granted: grantedByNoneOf(olds, install), revoked };
  });
}
function grantedByNoneOf([first, ...others], install) {
  const keyOf = ({ account, request, grant }) => JSON.stringify([account, request, grant.namespace]);
  return grantedOnlyBy(install, first).filter(isBeyondAll(others, install, keyOf));
}
function isBeyondAll(others, install, keyOf) {
  const beyond2 = others.map((other) => new Set(grantedOnlyBy(install, other).map(keyOf)));
  return (difference) => beyond2.every((keys) => keys.has(keyOf(difference)));
}
function widerGrants({ install, isNew, granted }, base) {
  if (!isNew) return granted.filter((difference) => !wasMeantAlready(difference, base));
  return granted.filter(isBeyondAll(base.analysis.installs, install, ({ request }) => JSON.stringify(request)));
}
function wasMeantAlready({ install, account, grant, request }, base) {
  const old = base.counterpart(install);
  const hadIt = ({ kind, name, rules }) => kind === grant.role.kind && name === grant.role.name && rules.some((rule) => ruleCovers(rule, request));
  const isItsRole = ({ remedy }) => remedy?.type === "bind" ? remedy.role.name === grant.role.name : remedy?.type === "rebind" && remedy.binding.kind === grant.binding.kind && remedy.binding.name === grant.binding.name;
  return base.analysis.detections.flatMap(({ occurrences }) => occurrences).filter((occurrence) => occurrence.install === old && occurrence.workload?.account.name === account.name).some((occurrence) => isItsRole(occurrence) && occurrence.variant.roles.some(hadIt));
}
function opensDrift({ rule, status, occurrences }, changes) {
  const established = changes.filter(({ isNew }) => !isNew);
  const behind = occurrences.filter((occurrence) => established.some(({ install }) => install === occurrence.install));
  return rule === "drift" && status === "new" && altersWhatLacks(behind, established);
}
function onlyLapses({ rule, occurrences }, changes) {
  return rule === "drift" && !altersWhatLacks(occurrences, changes);
}
function altersWhatLacks(occurrences, changes) {
  const requests = changes.flatMap(({ granted, revoked }) => [...granted, ...revoked]).map(({ request }) => request);
  return occurrences.flatMap(({ lacking }) => lacking).some(
    ({ group, resource }) => requests.some((request) => "group" in request && request.group === group && request.resource === resource)
  );
}

// src/compare/role-diff.ts
var rolesIn = (installs) => installs.flatMap(({ variants }) => variants.flatMap(forPeople));
function roleDiff(base, head) {
  const diffs = head.analysis.installs.filter((install) => !isUnread(base, install)).flatMap((install) => {
    const olds = base.counterparts(install);
    const before = rolesIn(olds);
    const after = rolesIn(unique([install, ...olds.flatMap(head.counterparts)]));
    const names = new Set([...before, ...after].map(({ name }) => name));
    return [...names].map((role) => {
      const rulesIn = (roles) => roles.filter(({ name }) => name === role).flatMap(({ rules }) => rules);
      const beyond2 = (one, other) => mergePermissions(uncovered(rulesIn(other), rulesIn(one)).map(permissionOf));
      return { role, install: install.path, granted: beyond2(after, before), revoked: beyond2(before, after) };
    });
  }).filter(({ granted, revoked }) => granted.length + revoked.length > 0);
  return groupBy(diffs, ({ install, ...diff }) => JSON.stringify(diff)).map((same) => {
    const [{ role, granted, revoked }] = same;
    return { role, installs: same.map(({ install }) => install), granted, revoked };
  });
}
function forPeople({ roles, bindings }) {
  const toAccounts = bindings.filter(({ subjects }) => subjects.some(({ kind }) => kind === "ServiceAccount"));
  const bound = roles.filter(
    ({ kind, name }) => toAccounts.some(({ roleRef }) => roleRef.kind === kind && roleRef.name === name)
  );
  return roles.filter((role) => !bound.some((other) => other === role || gathers(other, role)));
}

// src/compare/sides.ts
import { posix as posix2 } from "node:path";
function sidesOf(before, after, changes) {
  const older = pairInstalls(before.installs, after.installs, () => changes.renames);
  const newer = inverse(older);
  const atHead = counterpartsIn(after, newer);
  const lost = before.installs.filter((install) => atHead(install).length === 0 && changes.keeps(install.path)).filter(({ path }) => !after.notChecked.some(({ what }) => what === path));
  return {
    base: {
      analysis: before,
      counterpart: (install) => older.get(install),
      counterparts: counterpartsIn(before, older),
      pathHere: (path) => movedTo(path, inverse(changes.renames))
    },
    head: {
      analysis: { ...after, notChecked: [...after.notChecked, ...lost.map(noLongerFound)] },
      counterpart: (install) => newer.get(install),
      counterparts: atHead,
      pathHere: (path) => movedTo(path, changes.renames)
    }
  };
}
var counterpartsIn = ({ installs }, pairs) => memoize(
  (install) => unique([pairs.get(install) ?? [], installs.filter((other) => sharesManifests(other, install))].flat())
);
function noLongerFound({ path }) {
  return {
    what: path,
    why: "It was an install before this change, and is no longer recognised as one.",
    cause: "limit",
    isInstall: true
  };
}
function movedTo(path, renames) {
  const [root] = ["Chart.yaml", "kustomization.yaml"].flatMap((name) => renames.get(posix2.join(path, name)) ?? []);
  return renames.get(path) ?? (root ? posix2.dirname(root) : path);
}
var inverse = (pairs) => new Map([...pairs].map(([key, value]) => [value, key]));

// src/compare/atoms.ts
var FAULT_RULES = ["unknown-resource", "unknown-verb", "unbound"];
function atomsOf(detection) {
  return detection.occurrences.flatMap((occurrence) => {
    const atom = (type, parts) => ({
      detection,
      occurrence,
      type,
      key: JSON.stringify(parts)
    });
    const lacks = occurrence.lacking.flatMap(
      ({ group, resource, verbs, resourceNames }) => verbs.flatMap(
        (verb) => (resourceNames?.length ? resourceNames : [""]).map((name) => atom("lack", [group, resource, verb, name]))
      )
    );
    const isFault = FAULT_RULES.includes(detection.rule) || lacks.length === 0;
    return isFault ? [atom("fault", faultOf(detection, occurrence)), ...lacks] : lacks;
  });
}
function faultOf({ rule, group, resource, verbs, id }, { remedy }) {
  if (rule === "missing-service-account") return [id];
  if (remedy?.type === "respell") return [rule, group, resource, remedy.from];
  return [rule, group, resource, rule === "unknown-verb" ? verbs : remedy?.type === "rebind" && remedy.wrong];
}
function areKindred(a, b) {
  const family = (rule) => rule === "scope" ? "missing-permission" : rule;
  if (a === b) return true;
  if (a === "drift" || b === "drift") return false;
  return family(a) === family(b) || FAULT_RULES.includes(a) || FAULT_RULES.includes(b);
}

// src/compare/statuses.ts
function headStatuses(base, head, detections) {
  const matchesAtBase = matcher(base);
  return detections.map((detection) => {
    const atoms = atomsOf(detection).filter(({ type }) => detection.rule !== "unbound" || type === "fault");
    const known = atoms.filter((atom) => !isBlindTo(base, head, atom.detection, atom.occurrence));
    const matches = known.map(matchesAtBase);
    const earlier = matches.flat();
    const hasRisen = earlier.length > 0 && known.length === atoms.length && detection.severity === "error" && earlier.every((atom) => atom.detection.severity !== "error");
    const reachesDefaults = known.some(
      (atom, index) => isInDefaults(atom.occurrence) && !matches[index]?.some((old) => isInDefaults(old.occurrence))
    );
    const isNew = hasRisen || reachesDefaults || matches.some((found) => found.length === 0);
    return { ...detection, status: isNew ? "new" : "existing" };
  });
}
function baseStatuses(base, head) {
  const matchesAtHead = matcher(head);
  const reported = new Set(head.analysis.detections.map(({ id }) => id));
  return base.analysis.detections.flatMap((detection) => {
    const atoms = atomsOf(detection);
    const faults = atoms.filter(({ type }) => type === "fault");
    const livesOn = (faults.length > 0 ? faults : atoms).some((atom) => matchesAtHead(atom).length > 0);
    if (livesOn || reported.has(detection.id)) return [];
    const isUnknown = detection.occurrences.some(
      (occurrence) => isBlindTo(head, base, detection, occurrence) || openedBindings(head, occurrence).length > 0
    );
    return [{ ...detection, status: isUnknown ? "existing" : "fixed" }];
  });
}
function matcher(side) {
  const byKey = /* @__PURE__ */ new Map();
  for (const atom of side.analysis.detections.flatMap(atomsOf)) {
    byKey.get(atom.key)?.push(atom) ?? byKey.set(atom.key, [atom]);
  }
  return ({ key, detection, occurrence }) => (byKey.get(key) ?? []).filter(
    (other) => isSameInstall(other.occurrence, occurrence, side) && areKindred(other.detection.rule, detection.rule) && isSameWorkload(other.occurrence, occurrence)
  );
}
function isSameInstall(there, here, side) {
  const counterparts = side.counterparts(here.install);
  if (counterparts.length > 0) return counterparts.includes(there.install);
  const files = new Set(there.variant.roles.map(({ source }) => source?.path));
  return here.variant.roles.some(({ source }) => source && files.has(source.path));
}
function isSameWorkload(a, b) {
  if (!a.workload || !b.workload) return true;
  if (a.workload.name === b.workload.name || a.workload.account.name === b.workload.account.name) return true;
  const wasRenamed = !hasWorkload(b.install, a.workload.name) && !hasWorkload(a.install, b.workload.name);
  return wasRenamed || a.program !== void 0 && a.program === b.program;
}
function hasWorkload({ variants }, name) {
  return variants.some(({ workloads }) => workloads.some((workload) => workload.name === name));
}
var isInDefaults = ({ install, variant }) => variant === install.variants[0];

// src/compare/unneeded.ts
function unneededGrants(base, head) {
  if (!losesAnyNeed(base.analysis, head.analysis)) return [];
  const before = usagesOf(base.analysis);
  return usagesOf(head.analysis).flatMap((now) => {
    const { install, name } = now.account;
    const then = before.find(({ account }) => account.install === base.counterpart(install) && account.name === name);
    return then && now.doubts.length <= then.doubts.length ? lostUses(then, now) : [];
  });
}
function losesAnyNeed(before, after) {
  const keysOf = ({ runs }) => uniqueBy(runs, ({ needs }) => needs).flatMap(({ program, needs, createdRules }) => [
    ...needs.flatMap(({ group, resource, verbs }) => verbs.map((verb) => `${program} ${group} ${resource} ${verb}`)),
    ...createdRules.map((it) => `${program} ${JSON.stringify(it.type === "rule" ? it.rule : it.roleRef)}`)
  ]);
  const kept = new Set(keysOf(after));
  return keysOf(before).some((key) => !kept.has(key));
}
function lostUses(then, now) {
  const { install, name: account } = now.account;
  const grants = now.grants().flatMap(
    ({ variant, ...grant }) => then.requestsIn(grant.rule).filter((request) => then.verdictOn(request).status === "needed" && now.verdictOn(request).status !== "needed").map((request) => ({
      install,
      variant,
      account,
      grant,
      request,
      isProven: now.verdictOn(request).status === "unused"
    }))
  );
  return uniqueBy(grants, ({ request }) => keyOfRequest(request));
}
function withUnneeded(diffs, grants) {
  const byInstall = groupBy(grants, ({ install, account }) => `${install.path} ${account}`).map((same) => ({
    install: same[0].install.path,
    account: same[0].account,
    unneeded: groupBy(same, ({ grant }) => grant.namespace).flatMap((here) => {
      const { namespace } = here[0].grant;
      return mergePermissions(here.map(({ request }) => permissionOf(request))).map((it) => ({
        ...it,
        ...namespace && { namespace }
      }));
    })
  }));
  const added = groupBy(byInstall, ({ install, ...rest }) => JSON.stringify(rest)).map((same) => {
    const [{ account, unneeded }] = same;
    return { account, installs: same.map(({ install }) => install), granted: [], revoked: [], unneeded };
  });
  return groupBy(
    [...diffs, ...added],
    ({ account, installs, repository }) => JSON.stringify([account, installs, repository])
  ).map(([first, second]) => second?.unneeded ? { ...first, unneeded: second.unneeded } : first);
}

// src/compare/index.ts
function compare(before, after, changes) {
  const { base, head } = sidesOf(before, after, changes);
  const installs = installChanges(base, head);
  const wider = installs.flatMap((change) => widerGrants(change, base));
  const unneeded = unneededGrants(base, head);
  const promote = (finding, _, all) => opensDrift(finding, installs) && !isToldLouder(finding, all) ? { ...finding, severity: "warning" } : finding;
  return {
    withStatus: (detections) => headStatuses(base, head, detections).map(promote),
    broadened: [...broadened(wider, after.runs), ...unusedGrants(unneeded)],
    former: baseStatuses(base, head).filter((finding) => !onlyLapses(finding, installs)),
    notChecked: head.analysis.notChecked.map((gap) => isNewGap(gap, base, head) ? { ...gap, new: true } : gap),
    permissionDiff: [...withUnneeded(permissionDiff(installs, after.runs), unneeded), ...createdRoleDiff(base, head)],
    roleDiff: () => roleDiff(base, head)
  };
}
function isToldLouder({ group, resource, installs }, all) {
  return all.filter((other) => other.status === "new" && other.severity !== "note").filter((other) => other.installs.some((path) => installs.includes(path))).some(({ affects }) => affects.some((lack) => lack.group === group && lack.resource === resource));
}

// src/compare/relevance.ts
import { posix as posix4 } from "node:path";

// src/installs/relevance.ts
import { posix as posix3 } from "node:path";
var PROSE_OR_CODE = /\.(md|rst|adoc|png|jpe?g|gif|svg|go)$|(^|\/)(go\.(mod|sum)|OWNERS|LICENSE)$/i;
var isProseOrCode = (path) => PROSE_OR_CODE.test(path);
function mayAffectInstalls(repo, path) {
  if (isProseOrCode(path)) return false;
  const isListed = () => repo.files.some((file) => isKustomization(file) && glanceAt(repo, file).includes(posix3.basename(path)));
  if (isKustomization(path) || foldersAbove(path).some((folder) => isChart(repo, folder))) return true;
  const isManifest = isManifestFile(path) && !isOutsideBuild(path) && /\b(kind|op)["']?\s*:/.test(glanceAt(repo, path));
  return isManifest || isListed();
}
function chartsUntouchedBy(paths, sides) {
  const charts = unique(sides.flatMap(({ files }) => files.filter(isChartFile))).map((file) => posix3.dirname(file));
  const holds = (folder) => paths.some((path) => isWithin(path, folder));
  if (!paths.every((path) => charts.some((chart) => isWithin(path, chart)))) return [];
  const touched = new Set(charts.filter(holds));
  const uses = new Map(charts.map((chart) => [chart, sides.flatMap((repo) => localDependenciesOf(repo, chart))]));
  for (const changed of touched) {
    for (const chart of charts) if (uses.get(chart)?.includes(changed) || isWithin(changed, chart)) touched.add(chart);
  }
  return charts.filter((chart) => !touched.has(chart));
}
var isChartFile = (path) => posix3.basename(path) === "Chart.yaml";
function localDependenciesOf(repo, chart) {
  const text = ["Chart.yaml", "requirements.yaml"].map((name) => glanceAt(repo, posix3.join(chart, name))).join("\n");
  return [...text.matchAll(/file:\/\/([^\s"',}]+)/g)].flatMap(([, path = ""]) => resolveInside(chart, path) ?? []);
}
function foldersAbove(path) {
  const folder = posix3.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

// src/compare/relevance.ts
function isRelevant(path, sides, named) {
  const isNamed = named.some((given) => isWithin(path, posix4.normalize(given).replace(/\/$/, "")));
  if (isNamed && !isProseOrCode(path)) return true;
  const isRead = (repo) => FRONT_ENDS.some((frontEnd) => frontEnd.owns(path, repo)) || mayAffectInstalls(repo, path);
  return sides.some((repo) => repo.has(path) && isRead(repo));
}

// src/config/adapt.ts
import { posix as posix5 } from "node:path";
function adaptConfig(from, to) {
  const shared = from.config.installs.filter(({ path }) => exists(to.repo, path)).map((install) => ({ ...install, values: install.values.filter((file) => to.repo.has(posix5.normalize(file))) }));
  const own = to.config.installs.filter(({ path }) => !exists(from.repo, path));
  const matches = from.config.workloads.filter((workload) => workload.skip || workload.package !== void 0 && exists(to.repo, workload.package)).map((workload) => ({ ...workload, needs: to.config.workloads.find(sameName(workload))?.needs ?? [] }));
  const declared = to.config.workloads.filter((workload) => !matches.some(sameName(workload))).map((workload) => ({ ...workload, skip: false }));
  return { ...from.config, installs: [...shared, ...own], workloads: [...matches, ...declared] };
}
var sameName = (a) => (b) => a.name === b.name;

// src/pipeline/change.ts
var touchesAnything = (change) => relevantPaths(change).length > 0;
function untouchedCharts(change) {
  const { base, head, file, options } = change;
  const isShipped = (path) => !isForeign(path) && !isAmongTests(path) && !path.endsWith("_test.go");
  if ([head, base].some(({ files }) => files.some((path) => isProgramSource(path) && isShipped(path)))) return [];
  const paths = relevantPaths(change);
  const valuesFiles = [...file.config.installs.flatMap(({ values }) => values), ...options.values ?? []];
  const isShared = valuesFiles.some((path) => paths.includes(posix6.normalize(path)));
  return isShared ? [] : chartsUntouchedBy(paths, [head, base]);
}
function relevantPaths({ base, head, changes, file, options }) {
  const configured = file.config.installs.flatMap(({ path, values }) => [path, ...values]);
  const named = [...configured, ...options.installs ?? [], ...options.values ?? []];
  return changes.paths.filter((path) => isRelevant(path, [head, base], named));
}
async function reviewChange(change, found, ignores) {
  const { base, head, changes, file, options } = change;
  const oldFile = await leniently(() => loadConfigFile(base)) ?? { ...file, config: defaultConfig() };
  const oldIgnores = await leniently(() => findIgnores(base, oldFile, mayHoldIgnores(changes, ignores))) ?? [];
  const [now, then] = [
    { repo: head, config: file.config },
    { repo: base, config: oldFile.config }
  ];
  options.onStage?.("Checking the base");
  const adapted = adaptConfig(now, then);
  const before = await leniently(() => analyzeBase(change, adapted)) ?? await analyzeBase(change, { ...adapted, installs: [], workloads: [] });
  const comparison = compare(before, found, changes);
  const rescoped = SCOPE_SETTINGS.filter((key) => !isDeepStrictEqual2(now.config[key], then.config[key]));
  const wider = rescoped.length > 0 ? await leniently(() => analyze(head, adaptConfig(then, now), options)) : void 0;
  return {
    ...comparison,
    former: applyIgnores(oldIgnores, comparison.former, before).detections,
    addedIgnores: addedIgnores(oldIgnores, ignores),
    addedExcludes: now.config.exclude.filter((glob) => !then.config.exclude.includes(glob)),
    silencers: [
      ...quietedRules(then.config, file, found.detections),
      ...narrowedScope(wider ?? found, found, rescoped, file)
    ]
  };
}
async function leniently(read) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return void 0;
    throw error;
  }
}
function mayHoldIgnores({ paths }, atHead) {
  return [.../* @__PURE__ */ new Set([...paths, ...atHead.map(({ at }) => at.path)])];
}
function analyzeBase({ base, changes, options }, config) {
  const atBase = (path) => {
    if (exists(base, path)) return [path];
    const moves = [...changes.renames].filter(([, to]) => isWithin(to, path));
    const origins = moves.flatMap(([from, to]) => {
      const tail = to.slice(path.length);
      return from.endsWith(tail) ? [from.slice(0, from.length - tail.length)] : [];
    });
    return origins.slice(0, 1);
  };
  const installs = options.installs?.flatMap(atBase);
  const areAllNew = installs?.length === 0 && options.installs?.length !== 0;
  const hasChart = base.files.some((path) => posix6.basename(path) === "Chart.yaml");
  const values = hasChart ? { values: options.values?.flatMap(atBase) } : { values: [], set: [] };
  const scope = areAllNew ? { discover: false, installs: [] } : {};
  return analyze(base, { ...config, ...scope }, { ...options, ...values, installs, onStage: void 0 });
}

// src/repo/changes.ts
import { posix as posix7 } from "node:path";
var MIN_LIKENESS = 0.5;
var MAX_PAIRS_COMPARED = 2500;
function changesBetween(base, head) {
  const added = head.files.filter((path) => !base.has(path));
  const deleted = base.files.filter((path) => !head.has(path));
  const changed = head.files.filter((path) => base.has(path) && !isSame(base, head, path));
  let renames;
  return {
    paths: [...added, ...changed, ...deleted].sort(),
    keeps: (path) => exists(head, path),
    get renames() {
      renames ??= findRenames(base, head, deleted, added);
      return renames;
    }
  };
}
function isSame(base, head, path) {
  const [before, after] = [base.blobId(path), head.blobId(path)];
  if (before && after) return before === after;
  const content = bytesOrNothing(base, path);
  return content !== void 0 && bytesOrNothing(head, path)?.equals(content) === true;
}
function findRenames(base, head, deleted, added) {
  const renames = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const pair = (from, to) => {
    if (to === void 0 || renames.has(from) || taken.has(to)) return;
    renames.set(from, to);
    taken.add(to);
  };
  const byContent = indexBy(added, (path) => head.blobId(path));
  for (const from of deleted) pair(from, byContent.get(base.blobId(from))?.shift());
  const sources = deleted.filter((path) => !renames.has(path));
  const targets = added.filter((path) => !taken.has(path));
  const keyOf = sources.length * targets.length <= MAX_PAIRS_COMPARED ? posix7.extname : posix7.basename;
  const candidates = indexBy(targets, (path) => keyOf(path));
  const [linesBefore, linesAfter] = [lineSets(base), lineSets(head)];
  const scored = sources.flatMap((from) => (candidates.get(keyOf(from)) ?? []).slice(0, MAX_PAIRS_COMPARED).map((to) => ({ from, to }))).slice(0, MAX_PAIRS_COMPARED).map(({ from, to }) => ({ from, to, score: likeness(linesBefore(from), linesAfter(to)) })).filter(({ score }) => score >= MIN_LIKENESS).sort((a, b) => b.score - a.score);
  for (const { from, to } of scored) pair(from, to);
  return renames;
}
function likeness(before, after) {
  return [...before].filter((line) => after.has(line)).length / Math.max(before.size, after.size, 1);
}
function lineSets(repo) {
  const known = /* @__PURE__ */ new Map();
  return (path) => {
    const lines = known.get(path) ?? new Set(bytesOrNothing(repo, path)?.toString().match(/\S.*/g));
    known.set(path, lines);
    return lines;
  };
}
function indexBy(paths, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const key = keyOf(path);
    if (key !== void 0) addTo(groups, key, path);
  }
  return groups;
}

export {
  owedBy,
  listIgnores,
  idleExcludes,
  touchesAnything,
  untouchedCharts,
  reviewChange,
  changesBetween
};
