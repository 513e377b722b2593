import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  escapedJson,
  painted,
  require_picocolors
} from "./lib-report-escape.js";
import {
  counted,
  describeGaps,
  place,
  setFlags
} from "./lib-report-wording.js";
import {
  describeProgram
} from "./lib-model-labels.js";
import {
  code,
  codeList,
  resourceName,
  withPlaceholders
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/report/why.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var MAX_REPEATED = 3;
var REASONS = {
  watch: "to watch them",
  "cached-read": "to read through the cache",
  call: "for a direct call",
  "leader-election": "for leader election",
  event: "to record events",
  "metrics-auth": "to protect the metrics endpoint",
  "owner-reference": "to set an owner reference",
  declared: "as declared",
  refused: "as a log shows",
  "creates-role": "to hand out in a role that it creates",
  "binds-role": "to hand out by binding a role"
};
function formatWhy(report, format, { colour = false } = {}) {
  if (format === "json") return escapedJson(report);
  const colours = import_picocolors.default.createColors(colour);
  const { resources, related, notChecked } = report;
  const blocks = [
    ...resources.flatMap((story) => [...needBlocks(story, report), grantBlock(story)]),
    related.length > 0 ? [`Subresources have rules of their own: ${codeList(related.map(resourceName))}.`] : [],
    notChecked.length > 0 ? ["Not checked", ...indented(describeGaps(notChecked))] : []
  ];
  return `${blocks.flatMap((block) => paintBlock(block, colours)).join("\n\n")}
`;
}
function paintBlock(lines, colours) {
  const [heading, ...rest] = lines.map((line) => painted(line, colours));
  return heading === void 0 ? [] : [[colours.bold(heading), ...rest].join("\n")];
}
function needBlocks(story, { stats, notChecked }) {
  const name = code(resourceName(story));
  if (story.programs.length > 0) {
    return story.programs.map(({ program, uses }) => [
      `${describeProgram(program).replace(/^the /, "The ")} needs ${name}`,
      ...indented(uses.flatMap((use, index) => useLines(use, uses[index - 1])))
    ]);
  }
  const unresolved = stats.calls - stats.resolvedCalls;
  const doubt = unresolved > 0 ? [`${counted(unresolved, "API call")} could not be traced to a resource, and may need it.`] : [];
  const isSure = unresolved === 0 && notChecked.length === 0;
  return [[`Nothing ${isSure ? "" : "that was checked "}needs ${name}.`, ...indented(doubt)]];
}
function useLines(use, previous) {
  const [at, ...wrappers] = use.evidence;
  const details = [
    use.when && `when ${use.when}`,
    use.callPath.length > 0 && callChain(use, previous),
    wrappers.length > 0 && `through ${wrappers.map(place).join(", ")}`
  ];
  return [
    `${at ? `${place(at)}: ` : ""}${verbsOf(use)} ${REASONS[use.reason]}`,
    ...indented(details.filter((line) => typeof line === "string"))
  ];
}
function callChain(use, previous) {
  const [steps, above] = [functionsOf(use), previous ? functionsOf(previous) : []];
  const fork = steps.findIndex((step, index) => step !== above[index]);
  const shared = fork < 0 ? steps.length : fork;
  return (shared > MAX_REPEATED ? ["\u2026", ...steps.slice(shared - 1)] : steps).join(" \u2192 ");
}
var functionsOf = ({ callPath }) => callPath.map((step) => step.function).filter((name, index, all) => name !== all[index - 1]);
function grantBlock(story) {
  const lines = story.installs.flatMap(
    ({ path, accounts }) => accounts.length === 0 ? [`${code(path)} does not grant it`] : accounts.flatMap((access) => [`${code(path)}, to ${rendered(access.account)}`, ...indented(linesOf(access))])
  );
  return [`Grants of ${code(resourceName(story))}`, ...indented(lines)];
}
function linesOf({ programs, grants, lacking }) {
  const unknown = programs.length === 0 ? ["What its code needs is not known."] : [];
  const lines = [...grants.map(grantLine), ...lacking.map(lackLine), ...unknown];
  return lines.length > 0 ? lines : ["No rule of the install grants it."];
}
function grantLine(grant) {
  const { at, role, namespace, values } = grant;
  const scope = namespace === void 0 ? "cluster-wide" : `in ${rendered(namespace)}`;
  return `${at ? `${place(at)}: ` : ""}${verbsOf(grant)} ${scope}, by ${role.kind} ${rendered(role.name)}${under(values)}`;
}
function lackLine({ verbs, reach, when, values, uncertain, level, reason }) {
  const doubt = uncertain ? ", unless a role from outside the install grants it" : "";
  const verdict = level === "suppressed" ? `. No finding: ${reason}` : "";
  return `Lacks ${codeList(verbs)}${scopeOf(reach)}${under(values)}${when ? `, needed when ${when}` : ""}${doubt}${verdict}`;
}
function scopeOf(reach) {
  if (reach.in === "namespaces") return ` in ${codeList(reach.names.map(withPlaceholders))}`;
  return reach.in === "cluster" ? " cluster-wide" : "";
}
var verbsOf = ({ verbs, resourceNames }) => `${codeList(verbs)}${resourceNames ? ` on ${codeList(resourceNames)}` : ""}`;
var under = (values) => values && Object.keys(values).length > 0 ? `, with ${code(setFlags(values))}` : "";
var rendered = (name) => code(withPlaceholders(name));
var indented = (lines) => lines.map((line) => `  ${line}`);

export {
  REASONS,
  formatWhy
};
