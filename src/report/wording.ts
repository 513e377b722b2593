// The sentences that every format shares, as prose with `code` spans.

import { groupBy, unique } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import { faultsIn, unreadWorkloads } from "../model/coverage.js";
import type { Finding, Fix, Severity } from "../model/finding.js";
import type { Values } from "../model/install.js";
import { isLocal, type Location } from "../model/location.js";
import { code, codeList, resourceName, withPlaceholders } from "../model/prose.js";
import type { IgnoreUse, Report } from "../model/report.js";
import { actionsOn, sentences, someOf } from "../rules/shared/wording.js";

const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

const MAX_FILES = 3;

const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function place({ path, line, repository }: Location): string {
  return `${repository ? `${repository.name}:` : ""}${path}:${line}`;
}

/** A word as a shell takes it. */
export const quoted = (word: string) => (/^[\w.=/:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Helm's flags for these values. */
export function setFlags(values: Values): string {
  return Object.entries(values)
    .map(([key, value]) =>
      typeof value === "object" && value !== null
        ? `--set-json ${quoted(`${key}=${JSON.stringify(value)}`)}`
        : `--set ${quoted(`${key}=${String(value).replaceAll(",", "\\,")}`)}`,
    )
    .join(" ");
}

/** Follows a finding's title: " in `charts/demo` with `--set a=b`." */
export function whereabouts({ installs, variants, parts }: Finding): string {
  const [simplest = {}] = variants.toSorted((a, b) => Object.keys(a).length - Object.keys(b).length);
  const part = parts?.[0] ?? { installs, values: simplest };
  return `${part.installs.length > 0 ? ` in ${someOf(part.installs)}` : ""}${withFlags(part.values)}.`;
}

/** Installs in passing: two by name, or else the one with the shortest path and a count. */
export function inBrief(installs: readonly string[]): string {
  const [shortest = ""] = installs.toSorted((a, b) => a.length - b.length);
  return installs.length > 2 ? `${code(shortest)} and ${installs.length - 1} more` : codeList(installs);
}

const withFlags = (values: Values) => (setFlags(values) ? ` with ${code(setFlags(values))}` : "");

/** A sentence for each further part of a finding, which its title is not about. */
function elsewhere({ parts: [worst, ...others] = [], rule }: Finding): string {
  const inWorst = actionsOn(worst?.lacking ?? []);
  const told = others.map(({ installs, values, lacking }) => {
    const where = inBrief(installs) + withFlags(values);
    const [only, another] = lacking;
    if (!only || actionsOn(lacking) === inWorst) return `The same goes for ${where}.`;
    if (rule !== "missing-permission" && rule !== "escalation") return `It also affects ${where}.`;
    const isOnSame = !another && worst?.lacking.every((it) => resourceName(it) === resourceName(only));
    return isOnSame
      ? `${where} ${installs.length > 1 ? "lack" : "lacks"} only ${codeList(only.verbs)}.`
      : `In ${where} it cannot ${actionsOn(lacking)}.`;
  });
  return told.join(" ");
}

export const explanationOf = (finding: Finding): string => sentences(finding.explanation, elsewhere(finding));

export function findingMessage(finding: Finding): string {
  return sentences(finding.title + whereabouts(finding), explanationOf(finding));
}

/** All of a finding that fits on a line. */
export const summaryLine = (finding: Finding): string =>
  sentences(finding.title + whereabouts(finding), elsewhere(finding));

/** Where a tool that wants one place shows a finding. */
export function mainPlace({ evidence, fix, installs }: Finding): Location {
  const edit = fix && isLocal(fix) ? fix.edits[0] : undefined;
  return evidence.find(isLocal) ?? edit ?? { path: installs[0] ?? ".", line: 1 };
}

/** How far a fix can be trusted. */
function fixProof(fix: Fix): string {
  if (fix.editAt) return `The role is generated: make the change at ${code(place(fix.editAt))}.`;
  if (fix.mendsOnly) {
    return `Checked by rendering again: it fixes only ${codeList(fix.mendsOnly)}. Since part of the finding stays, ${code("rolecall fix")} does not apply it.`;
  }
  if (!fix.verified) return "This edit could not be verified, so check it before you apply it.";
  return "Checked by rendering again.";
}

/** What is left to do after these fixes, as a sentence. Empty if nothing is. */
export function followUp(fixes: readonly Pick<Fix, "regenerate" | "snapshots">[]): string {
  const commands = unique(fixes.flatMap(({ regenerate }) => regenerate?.split(" && ") ?? []));
  const snapshots = unique(fixes.flatMap((fix) => fix.snapshots ?? []));
  const steps = [
    commands.length > 0 && `run ${code(commands.join(" && "))}`,
    snapshots.length > 0 && `update the test snapshots in ${someOf(snapshots)}`,
  ].filter(Boolean);
  return steps.length > 0 ? `Then ${steps.join(", and ")}.` : "";
}

/** The same for the fixes in a report's patch. */
export const followUpOf = ({ findings }: Pick<Report, "findings">): string =>
  followUp(findings.flatMap(({ fix }) => (isReady(fix) ? fix : [])));

/** Whether `rolecall fix` applies it. */
export const isReady = (fix: Fix | undefined): fix is Fix => fix?.verified === true && isLocal(fix);

export function fixAssurance(fix: Fix): string {
  const where = fix.repository && `The patch is for ${code(fix.repository.name)}.`;
  return [where, fixProof(fix), followUp([fix])].filter(Boolean).join(" ");
}

/** All that there is to say of a finding's fix, or of its having none. */
export function remedyNotes(finding: Partial<Finding>): string {
  return [finding.fix && fixAssurance(finding.fix), finding.noFix].filter(Boolean).join(" ");
}

/** A note takes one line, unless it is a new one that asks about something which Rolecall could not follow. */
export const explainsNote = ({ severity, status, unproven }: Finding, verbose: boolean): boolean =>
  severity === "note" && status !== "fixed" && (verbose || (status === "new" && unproven !== undefined));

export function describeIgnore({ at, reason, hides }: IgnoreUse): string {
  if (hides.length === 0 && reason.startsWith("exclude: "))
    return `${code(place(at))} matches nothing: ${code(reason)} leaves out no install.`;
  const effect = hides.length > 0 ? `hides: ${hides.join("; ")}` : "matches nothing";
  return `${code(place(at))} ${effect}. Reason given: ${code(reason)}`;
}

export function describeGap(gap: NotChecked): string {
  const what = withPlaceholders(gap.what.includes("`") ? gap.what : code(gap.what));
  const at = gap.at && !`${gap.what} ${gap.why}`.includes(`:${gap.at.line}`) && code(place(gap.at));
  const where = at && gap.at?.path === gap.what ? at : what + (at ? ` (${at})` : "");
  return `${where}${gap.atBase ? ", at the base" : gap.new && gap.cause !== "fault" ? ", since this change" : ""}: ${gap.why}`;
}

/** Gaps in a line each, but for lines of code that share their reason. */
export function describeGaps(gaps: readonly NotChecked[]): string[] {
  const isLine = ({ what, at }: NotChecked) => at !== undefined && what === `${at.path}:${at.line}`;
  return groupBy(gaps, (gap) => (isLine(gap) ? `${gap.new} ${gap.why}` : gap)).map((alike) => {
    if (alike.length === 1) return describeGap(alike[0]);
    const places = alike.flatMap(({ at }) => at ?? []).sort((a, b) => a.line - b.line);
    const files = groupBy(places, ({ path }) => path).sort((a, b) => b.length - a.length);
    const shown = files.slice(0, MAX_FILES).map((here) => code(`${here[0].path}:${here.map(({ line }) => line)}`));
    const rest = files.length > MAX_FILES ? [counted(files.length - MAX_FILES, "more file")] : [];
    return describeGap({
      ...alike[0],
      at: undefined,
      what: `${alike.length} lines, in ${conjunction.format([...shown, ...rest])}`,
    });
  });
}

/** The findings by what a reader should do about them, each list with errors first. */
export function sortFindings(report: Report): Record<"current" | "existing" | "fixed", Finding[]> {
  const sorted = report.findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return {
    current: sorted.filter(({ status }) => status === undefined || status === "new"),
    existing: sorted.filter(({ status }) => status === "existing"),
    fixed: sorted.filter(({ status }) => status === "fixed"),
  };
}

/** The result in a line. It owns up to whatever was not checked. */
export function verdict(report: Report): string {
  const { existing } = sortFindings(report);
  const older = existing.length > 0 && `${existing.length} from before this change`;
  return report.skipped ? news(report) : clauses(...newsOf(report), older, ...whatWasNotRead(report));
}

/** The same without the counts that are alike on every run. */
export function news(report: Report): string {
  return report.skipped ? `Skipped. ${report.skipped}` : clauses(...newsOf(report));
}

export const clauses = (...parts: (string | false)[]) => `${parts.filter(Boolean).join("; ")}.`;

function newsOf(report: Report): (string | false)[] {
  const { current, fixed } = sortFindings(report);
  const faults = faultsIn(report);
  const hasBase = report.permissionDiff || report.findings.some(({ status }) => status);
  const age = hasBase && !faults.some(({ atBase }) => atBase) ? "new " : "";
  const counts = SEVERITIES.flatMap((severity) => {
    const count = current.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, age + severity)] : [];
  });
  const none =
    report.installs.length > 0
      ? `No ${age}findings${whatWasNotRead(report).length > 0 ? " in what was checked" : ""}`
      : "No install was checked";
  const found = counts.length > 0 ? conjunction.format(counts) : none;
  return [faults.length > 0 ? `The check is incomplete. ${found}` : found, fixed.length > 0 && `${fixed.length} fixed`];
}

export function whatWasNotRead(report: Report): string[] {
  const { notChecked, workloads, passedOver } = report;
  const unread = unreadWorkloads(report).length;
  const partial = workloads.filter(({ coverage }) => coverage === "partial").length;
  return [
    unread > 0 && `${counted(unread, "workload")} not read`,
    partial > 0 && `${counted(partial, "workload")} read in part`,
    notChecked.length > unread && `${counted(notChecked.length - unread, "item")} not checked`,
    passedOver.length > 0 && `${counted(passedOver.length, "item")} passed over`,
  ].filter((part) => part !== false);
}
