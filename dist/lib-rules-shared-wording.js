import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  mergePermissions
} from "./lib-rbac-kind-table.js";
import {
  unique
} from "./lib-model-collections.js";
import {
  code,
  codeList,
  resourceName
} from "./lib-model-install.js";

// src/rules/shared/wording.ts
import { posix } from "node:path";
var MAX_LISTED = 3;
var disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var eitherOf = (items) => disjunction.format(items.map(code));
function nameOf({ group, resource }) {
  return group?.startsWith(`${resource}.`) ? `${code(resource)} (${code(group)})` : code(resourceName({ group, resource }));
}
var lineOf = ([at]) => at ? code(`${posix.basename(at.path)}:${at.line}`) : "The operator";
var conditionOf = (gate) => gate && `This happens when ${gate.when}.`;
function someOf(items) {
  const all = unique(items);
  if (all.length <= MAX_LISTED + 1) return codeList(all);
  return `${all.slice(0, MAX_LISTED).map(code).join(", ")} and ${all.length - MAX_LISTED} more`;
}
function actionsOn(permissions) {
  const merged = mergePermissions(permissions);
  const [only] = merged;
  if (only && merged.length === 1) return `${eitherOf(only.verbs)} ${nameOf(only)}`;
  const shareVerbs = only && merged.every(({ verbs }) => verbs.join() === only.verbs.join());
  return `${shareVerbs ? eitherOf(only.verbs) : "work with"} ${someOf(merged.map(({ resource }) => resource))}`;
}
var theyDo = (subjects, verb, rest) => subjects.length > 0 && `${someOf(subjects)} ${verb}${unique(subjects).length === 1 ? "s" : ""} ${rest}.`;

export {
  sentences,
  eitherOf,
  nameOf,
  lineOf,
  conditionOf,
  someOf,
  actionsOn,
  theyDo
};
