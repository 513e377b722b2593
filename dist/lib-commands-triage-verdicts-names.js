import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isNeed,
  listAllows,
  ruleNames
} from "./lib-access-required-access.js";
import {
  mergePermissions,
  resourceKey
} from "./lib-rbac-kind-table.js";
import {
  uniqueBy
} from "./lib-model-collections.js";
import {
  CHOSEN
} from "./lib-model-install.js";

// src/commands/triage/verdicts/refusal.ts
var LOCK_VERBS = ["get", "create", "update"];
var isLock = ({ madeBy, resource, verb = "", namespaces }) => madeBy === "lock" || resource === "leases" && LOCK_VERBS.includes(verb) && !namespaces?.includes("kube-node-lease");
function verbsOf(diagnosis) {
  const { verb, verbs, madeBy } = diagnosis;
  if (isLock(diagnosis)) return LOCK_VERBS;
  if (madeBy === "informer" && verb === "list") return ["list", "watch"];
  return verbs ?? (verb ? [verb] : void 0);
}
function refusedPermissions(diagnosis, analysis, catalog) {
  const { kind, verb, owner, names } = diagnosis;
  const verbs = verbsOf(diagnosis);
  const needs = [...new Set(analysis.runs.flatMap((run) => run.needs))];
  if (kind === "owner-reference" && verb !== "delete") {
    if (owner) return [{ group: owner.group, resource: `${owner.resource}/finalizers`, verbs: ["update"] }];
    const forOwners = needs.filter(
      ({ reason, resource }) => reason === "owner-reference" && resource.endsWith("/finalizers")
    );
    return mergePermissions(forOwners);
  }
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
  isLock,
  verbsOf,
  refusedPermissions,
  useOf,
  isSwitchedOn
};
