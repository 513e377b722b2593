// The sentences that every format shares, as prose with `code` spans.

import { groupBy } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import { unreadWorkloads } from "../model/coverage.js";
import type { Finding, Fix, Severity } from "../model/finding.js";
import type { Values } from "../model/install.js";
import type { Location } from "../model/location.js";
import { code, codeList, withPlaceholders } from "../model/prose.js";
import type { IgnoreUse, Report } from "../model/report.js";

const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

const MAX_FILES = 3;

const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function place({ path, line, repository }: Location): string {
  return `${repository ? `${repository.name}:` : ""}${path}:${line}`;
}

/** Helm's flags for these values. */
export function setFlags(values: Values): string {
  const quoted = (word: string) => (/^[\w.=/:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return Object.entries(values)
    .map(([key, value]) =>
      typeof value === "object" && value !== null
        ? `--set-json ${quoted(`${key}=${JSON.stringify(value)}`)}`
        : `--set ${quoted(`${key}=${String(value).replaceAll(",", "\\,")}`)}`,
    )
    .join(" ");
}

/** Follows a finding's title: " in `charts/demo` with `--set a=b`." */
export function whereabouts({ installs, variants }: Finding): string {
  const [simplest] = variants.toSorted((a, b) => Object.keys(a).length - Object.keys(b).length);
  const flags = setFlags(simplest ?? {});
  return `${installs.length > 0 ? ` in ${codeList(installs)}` : ""}${flags && ` with ${code(flags)}`}.`;
}

export function findingMessage(finding: Finding): string {
  return `${finding.title}${whereabouts(finding)} ${finding.explanation}`.trim();
}

/** How far a fix can be trusted. */
export function fixProof({ rule, installs = [] }: Partial<Finding>, fix: Fix): string {
  if (fix.editAt) return `The role is generated: make the change at ${code(place(fix.editAt))}.`;
  if (fix.mendsOnly) {
    const part =
      fix.mendsOnly.length === installs.length ? "all but the namespaced mode" : `only ${codeList(fix.mendsOnly)}`;
    return `Checked by rendering again: it fixes ${part}. Since part of the finding stays, ${code("rolecall fix")} does not apply it.`;
  }
  if (!fix.verified) return "This edit could not be verified, so check it before you apply it.";
  const grants = rule === "missing-permission" || rule === "escalation";
  return `Checked by rendering again: it ${grants ? "grants this and nothing else" : "fixes this finding and causes no other"}.`;
}

export function regeneration({ regenerate }: Fix): string {
  return regenerate ? `It edits generated files: run ${code(regenerate)} afterwards.` : "";
}

export function fixAssurance(finding: Partial<Finding>, fix: Fix): string {
  const where = fix.repository && `The patch is for ${code(fix.repository.name)}.`;
  return [where, fixProof(finding, fix), regeneration(fix)].filter(Boolean).join(" ");
}

/** All that there is to say of a finding's fix, or of its having none. */
export function remedyNotes(finding: Partial<Finding>): string {
  return [finding.fix && fixAssurance(finding, finding.fix), finding.noFix].filter(Boolean).join(" ");
}

export function describeExisting(existing: readonly Finding[]): string {
  return `Already there before this change: ${counted(existing.length, "finding")}. Run ${code("rolecall check")} without a base for the list.`;
}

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
  return `${where}${gap.new ? ", since this change" : ""}: ${gap.why}`;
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
  if (report.skipped) return `Skipped. ${report.skipped}`;
  const { current, existing, fixed } = sortFindings(report);
  const age = report.permissionDiff || report.findings.some(({ status }) => status) ? "new " : "";
  const counts = SEVERITIES.flatMap((severity) => {
    const count = current.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, age + severity)] : [];
  });
  const unread = whatWasNotRead(report);
  const none =
    report.installs.length > 0
      ? `No ${age}findings${unread.length > 0 ? " in what was checked" : ""}`
      : "No install was checked";
  const parts = [
    counts.length > 0 ? conjunction.format(counts) : none,
    fixed.length > 0 && `${fixed.length} fixed`,
    existing.length > 0 && `${existing.length} from before this change`,
    ...unread,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

function whatWasNotRead(report: Report): string[] {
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
