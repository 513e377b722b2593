import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  programNeeds
} from "./lib-frontends-front-end.js";
import {
  grantsAt,
  isNeed,
  listAllows,
  ruleAllows,
  ruleNames
} from "./lib-access-effective-grants.js";
import {
  mergePermissions,
  resourceKey
} from "./lib-rbac-kind-table.js";
import {
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  CHOSEN,
  isDefault,
  renderedWorkloadsOf
} from "./lib-model-install.js";

// src/commands/triage/verdicts/accounts.ts
var COMMON = /^(?:operator|controller|manager|sa|service|account|serviceaccount|system|k8s|kube|kubernetes|default|my|release|helm|chart)$/;
var wordsOf = (name) => name.split(/[-.]/);
var telling = (name) => wordsOf(name).filter((word) => !COMMON.test(word));
function allRuns({ installs, runs }) {
  const known = new Set(runs.map(({ workload }) => workload));
  const unknown = installs.flatMap(renderedWorkloadsOf).filter(({ workload }) => !known.has(workload));
  const programOf = ({ containers: [first] }) => `${first?.image.replace(/[:@][^/]*$/, "")} ${first?.name}`;
  return [
    ...runs,
    ...unknown.map((rendered) => ({
      ...rendered,
      ...programNeeds(programOf(rendered.workload), {}),
      // A log that names its account is the evidence.
      matchedBy: "config"
    }))
  ];
}
function runsUnder(account, runs, needsIt) {
  const scores = runs.map((run) => account ? likeness(account, run, needsIt) : Number(needsIt(run)));
  const best2 = scores.reduce((a, b) => Math.max(a, b), 0);
  const programs = new Set(runs.filter((_, index) => best2 > 0 && scores[index] === best2).map(({ program }) => program));
  return runs.filter(({ program }) => programs.has(program));
}
function likeness(account, run, needsIt) {
  const ours = run.workload.account;
  const [theirWords, ourWords] = [wordsOf(account.name), wordsOf(ours.name.replace(`${CHOSEN.release}-`, ""))];
  const shared = ourWords.filter((word) => theirWords.includes(word));
  const share = shared.length / (theirWords.length + ourWords.length);
  const endsAlike = theirWords.at(-1) === ourWords.at(-1);
  const isTelling = telling(ours.name).length > 0;
  if (ours.name === account.name && (ours.name !== "default" || ours.namespace === account.namespace))
    return needsIt(run) ? 4 : 3;
  if (isTelling && endsAlike && shared.length === ourWords.length) return 2 + share;
  const theirs = telling(`${account.namespace}-${account.name}`);
  const isRelated = telling(`${ours.name}-${run.workload.name}`).some((word) => theirs.includes(word));
  const isOtherRelease = run.install.kind === "helm" && !isTelling && endsAlike;
  return (isRelated || isOtherRelease) && needsIt(run) ? 1 + share : 0;
}

// src/commands/triage/verdicts/best.ts
function best(items, scoreOf) {
  const scores = items.map(scoreOf);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}

// src/commands/triage/verdicts/owners.ts
var WRITES = ["create", "update", "patch"];
var finalizersOf = ({ group, resource }) => ({
  group,
  resource: `${resource}/finalizers`,
  verbs: ["update"]
});
var may = (run, verbs, { group, resource }) => grantsAt(run).some(({ rule }) => verbs.some((verb) => ruleAllows(rule, { verb, group, resource })));
var mayWriteOwned = (run, { group = "", resource }) => resource === void 0 || may(run, WRITES, { group, resource });
function ownersFinalizers(diagnosis, analysis) {
  if (diagnosis.owner) return [finalizersOf(diagnosis.owner)];
  const inCode = ownersInCode(diagnosis, unique(analysis.runs.flatMap(({ needs }) => needs)));
  return inCode.length > 0 ? inCode : controlledKinds(diagnosis, analysis);
}
function ownersInCode({ group = "", resource }, needs) {
  const owners = needs.filter((need) => need.reason === "owner-reference" && need.resource.endsWith("/finalizers"));
  const writes = needs.filter(
    (need) => need.group === group && need.resource === resource && need.verbs.some((verb) => WRITES.includes(verb))
  );
  return mergePermissions(best(owners, (owner) => Math.max(0, ...writes.map((write) => stepsShared(owner, write)))));
}
function stepsShared({ callPath: ours }, { callPath: theirs }) {
  const parting = ours.findIndex(({ path, function: name }, index) => {
    const other = theirs[index];
    return path !== other?.path || name !== other.function;
  });
  return parting < 0 ? ours.length : parting;
}
var keepsStatusOf = (run, { group, resource }) => grantsAt(run).some(
  ({ rule }) => rule.resources.includes(`${resource}/status`) && WRITES.some((verb) => ruleAllows(rule, { verb, group, resource: `${resource}/status` }))
);
function controlledKinds(diagnosis, analysis) {
  const runs = allRuns(analysis);
  const writers = runs.filter((run) => isDefault(run) && mayWriteOwned(run, diagnosis));
  const [program, another] = unique(writers.map((run) => run.program));
  if (another !== void 0) return [];
  const kinds = analysis.crds.filter(
    (crd) => writers.some((run) => keepsStatusOf(run, crd)) && !runs.some((run) => run.program !== program && keepsStatusOf(run, crd))
  );
  const finalizers = mergePermissions(kinds.map(finalizersOf));
  const isAlike = (run) => unique(finalizers.map((it) => may(run, it.verbs, it))).length === 1;
  return writers.every(isAlike) ? finalizers : [];
}

// src/commands/triage/verdicts/refusal.ts
var LOCK_VERBS = ["get", "create", "update"];
var isLock = ({ madeBy, resource, verb = "", namespaces }) => madeBy === "lock" || resource === "leases" && LOCK_VERBS.includes(verb) && !namespaces?.includes("kube-node-lease");
function verbsOf(diagnosis) {
  const { verb, verbs, madeBy } = diagnosis;
  if (isLock(diagnosis)) return LOCK_VERBS;
  if (madeBy === "informer" && verb === "list") return ["list", "watch"];
  return verbs ?? (verb ? [verb] : void 0);
}
var laterVerbsOf = ({ madeBy, verb }) => madeBy === "recorder" && verb === "create" ? ["patch"] : [];
function refusedPermissions(diagnosis, analysis, catalog) {
  const { kind, verb, names } = diagnosis;
  const verbs = verbsOf(diagnosis);
  const needs = [...new Set(analysis.runs.flatMap((run) => run.needs))];
  if (kind === "owner-reference" && verb !== "delete") return ownersFinalizers(diagnosis, analysis);
  if (kind === "escalation" && !diagnosis.resource) {
    return analysis.detections.filter(({ rule }) => rule === "escalation").flatMap(({ affects }) => affects);
  }
  const target = targetOf(diagnosis, needs, catalog);
  return target && verbs ? [{ ...target, verbs, resourceNames: names }] : [];
}
function targetOf({ group, resource, objectKind }, needs, catalog) {
  if (resource && (group !== void 0 || resource.startsWith("/"))) return { group: group ?? "", resource };
  const used = new Set(needs.map(resourceKey));
  const named = catalog.kinds.filter(
    (known) => resource ? known.resource === resource.split("/")[0] : known.kind === objectKind
  );
  const inUse = named.filter((known) => used.has(resourceKey(known)));
  const [only, another] = uniqueBy(inUse.length > 0 ? inUse : named, resourceKey);
  return only && !another ? { group: only.group, resource: resource ?? only.resource } : void 0;
}
function useOf(run, { kind }, permissions) {
  const uses = kind === "escalation" ? run.createdRules : run.needs;
  const about = uses.filter((use) => permissions.some((permission) => isAbout(use, permission)));
  return about.find(({ gate }) => gate?.state !== "off") ?? about[0];
}
function isSwitchedOn(run, { diagnosis, permissions }) {
  const use = useOf(run, diagnosis, permissions);
  return use && use.gate?.state !== "off";
}
function isAbout(use, permission) {
  if (!isNeed(use)) {
    return use.type === "rule" && ruleNames(use.rule, permission) && permission.verbs.some((verb) => listAllows(use.rule.verbs, verb));
  }
  const verbs = [...use.verbs, ...use.orVerbs ?? []];
  return use.resource === permission.resource && (use.groupUnknown === true || use.group === permission.group) && permission.verbs.some((verb) => verbs.includes(verb));
}

// src/commands/triage/verdicts/names.ts
var isChosen = (namespace) => namespace.includes(CHOSEN.release) || namespace.includes(CHOSEN.namespace);
function releaseGiving(rendered, actual) {
  const [before = "", after] = rendered.split(CHOSEN.release);
  if (after === void 0 || !actual.startsWith(before)) return void 0;
  const rest = actual.slice(before.length);
  if (`-${rest}` === after) return "";
  return rest.endsWith(after) && rest.length > after.length ? rest.slice(0, rest.length - after.length) : void 0;
}
var canBeNamed = (rendered, actual) => rendered === actual || releaseGiving(rendered, actual) !== void 0;

export {
  isChosen,
  releaseGiving,
  canBeNamed,
  telling,
  allRuns,
  runsUnder,
  likeness,
  best,
  finalizersOf,
  mayWriteOwned,
  isLock,
  verbsOf,
  laterVerbsOf,
  refusedPermissions,
  useOf,
  isSwitchedOn
};
