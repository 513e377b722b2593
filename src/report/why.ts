import picocolors from "picocolors";
import type { Values } from "../model/install.js";
import type { Scope } from "../model/need.js";
import { code, codeList, resourceName, withPlaceholders } from "../model/prose.js";
import type { AccountAccess, Granting, Lack, ResourceStory, Use, WhyReport } from "../model/why.js";
import { escapedJson } from "./escape.js";
import { type Colours, painted } from "./text-finding.js";
import { counted, describeGaps, place, setFlags } from "./wording.js";

export type WhyFormat = "text" | "json";

const MAX_REPEATED = 3;

export const REASONS: Record<Use["reason"], string> = {
  watch: "to watch them",
  "cached-read": "to read through the cache",
  call: "for a direct call",
  "leader-election": "for leader election",
  event: "to record events",
  discovery: "to learn which kinds are served",
  "metrics-auth": "to protect the metrics endpoint",
  "owner-reference": "to set an owner reference",
  declared: "as declared",
  refused: "as a log shows",
  "creates-role": "to hand out in a role that it creates",
  "binds-role": "to hand out by binding a role",
};

export function formatWhy(report: WhyReport, format: WhyFormat, { colour = false } = {}): string {
  if (format === "json") return escapedJson(report);
  const colours = picocolors.createColors(colour);
  const { resources, related, notChecked } = report;
  const blocks = [
    ...resources.flatMap((story) => [...needBlocks(story, report), grantBlock(story)]),
    related.length > 0 ? [`Subresources have rules of their own: ${codeList(related.map(resourceName))}.`] : [],
    notChecked.length > 0 ? ["Not checked", ...indented(describeGaps(notChecked))] : [],
  ];
  return `${blocks.flatMap((block) => paintBlock(block, colours)).join("\n\n")}\n`;
}

function paintBlock(lines: string[], colours: Colours): string[] {
  const [heading, ...rest] = lines.map((line) => painted(line, colours));
  return heading === undefined ? [] : [[colours.bold(heading), ...rest].join("\n")];
}

function needBlocks(story: ResourceStory, { stats, notChecked }: WhyReport): string[][] {
  const name = code(resourceName(story));
  if (story.programs.length > 0) {
    return story.programs.map(({ program, uses }) => [
      `${code(program)} needs ${name}`,
      ...indented(uses.flatMap((use, index) => useLines(use, uses[index - 1]))),
    ]);
  }
  const unresolved = stats.calls - stats.resolvedCalls;
  const doubt =
    unresolved > 0 ? [`${counted(unresolved, "API call")} could not be traced to a resource, and may need it.`] : [];
  const isSure = unresolved === 0 && notChecked.length === 0;
  return [[`Nothing ${isSure ? "" : "that was checked "}needs ${name}.`, ...indented(doubt)]];
}

function useLines(use: Use, previous: Use | undefined): string[] {
  const [at, ...wrappers] = use.evidence;
  const details = [
    use.when && `when ${use.when}`,
    use.callPath.length > 0 && callChain(use, previous),
    wrappers.length > 0 && `through ${wrappers.map(place).join(", ")}`,
  ];
  return [
    `${at ? `${place(at)}: ` : ""}${verbsOf(use)} ${REASONS[use.reason]}`,
    ...indented(details.filter((line) => typeof line === "string")),
  ];
}

/** The way from `main`. A long stretch that the line above has just shown is left out. */
function callChain(use: Use, previous: Use | undefined): string {
  const [steps, above] = [functionsOf(use), previous ? functionsOf(previous) : []];
  const fork = steps.findIndex((step, index) => step !== above[index]);
  const shared = fork < 0 ? steps.length : fork;
  return (shared > MAX_REPEATED ? ["…", ...steps.slice(shared - 1)] : steps).join(" → ");
}

/** A closure has the name of the function around it. */
const functionsOf = ({ callPath }: Use) =>
  callPath.map((step) => step.function).filter((name, index, all) => name !== all[index - 1]);

function grantBlock(story: ResourceStory): string[] {
  const lines = story.installs.flatMap(({ path, accounts }) =>
    accounts.length === 0
      ? [`${code(path)} does not grant it`]
      : accounts.flatMap((access) => [`${code(path)}, to ${rendered(access.account)}`, ...indented(linesOf(access))]),
  );
  return [`Grants of ${code(resourceName(story))}`, ...indented(lines)];
}

function linesOf({ programs, grants, lacking }: AccountAccess): string[] {
  const unknown = programs.length === 0 ? ["What its code needs is not known."] : [];
  const lines = [...grants.map(grantLine), ...lacking.map(lackLine), ...unknown];
  return lines.length > 0 ? lines : ["No rule of the install grants it."];
}

function grantLine(grant: Granting): string {
  const { at, role, namespace, values } = grant;
  const scope = namespace === undefined ? "cluster-wide" : `in ${rendered(namespace)}`;
  return `${at ? `${place(at)}: ` : ""}${verbsOf(grant)} ${scope}, by ${role.kind} ${rendered(role.name)}${under(values)}`;
}

function lackLine({ verbs, reach, when, values, uncertain, level, reason }: Lack): string {
  const doubt = uncertain ? ", unless a role from outside the install grants it" : "";
  const verdict = level === "suppressed" ? `. No finding: ${reason}` : "";
  return `Lacks ${codeList(verbs)}${scopeOf(reach)}${under(values)}${when ? `, needed when ${when}` : ""}${doubt}${verdict}`;
}

function scopeOf(reach: Scope): string {
  if (reach.in === "namespaces") return ` in ${codeList(reach.names.map(withPlaceholders))}`;
  return reach.in === "cluster" ? " cluster-wide" : "";
}

const verbsOf = ({ verbs, resourceNames }: Use | Granting) =>
  `${codeList(verbs)}${resourceNames ? ` on ${codeList(resourceNames)}` : ""}`;

const under = (values: Values | undefined) =>
  values && Object.keys(values).length > 0 ? `, with ${code(setFlags(values))}` : "";

const rendered = (name: string) => code(withPlaceholders(name));

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
