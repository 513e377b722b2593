import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unreadWorkloads
} from "./lib-model-coverage.js";
import {
  groupBy
} from "./lib-model-collections.js";
import {
  code,
  codeList,
  withPlaceholders
} from "./lib-model-install.js";

// src/report/wording.ts
var SEVERITIES = ["error", "warning", "note"];
var MAX_FILES = 3;
var conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function place({ path, line, repository }) {
  return `${repository ? `${repository.name}:` : ""}${path}:${line}`;
}
function setFlags(values) {
  const quoted = (word) => /^[\w.=/:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return Object.entries(values).map(
    ([key, value]) => typeof value === "object" && value !== null ? `--set-json ${quoted(`${key}=${JSON.stringify(value)}`)}` : `--set ${quoted(`${key}=${String(value).replaceAll(",", "\\,")}`)}`
  ).join(" ");
}
function whereabouts({ installs, variants }) {
  const [simplest] = variants.toSorted((a, b) => Object.keys(a).length - Object.keys(b).length);
  const flags = setFlags(simplest ?? {});
  return `${installs.length > 0 ? ` in ${codeList(installs)}` : ""}${flags && ` with ${code(flags)}`}.`;
}
function findingMessage(finding) {
  return `${finding.title}${whereabouts(finding)} ${finding.explanation}`.trim();
}
function fixProof({ rule, installs = [] }, fix) {
  if (fix.editAt) return `The role is generated: make the change at ${code(place(fix.editAt))}.`;
  if (fix.mendsOnly) {
    const part = fix.mendsOnly.length === installs.length ? "all but the namespaced mode" : `only ${codeList(fix.mendsOnly)}`;
    return `Checked by rendering again: it fixes ${part}. Since part of the finding stays, ${code("rolecall fix")} does not apply it.`;
  }
  if (!fix.verified) return "This edit could not be verified, so check it before you apply it.";
  const grants = rule === "missing-permission" || rule === "escalation";
  return `Checked by rendering again: it ${grants ? "grants this and nothing else" : "fixes this finding and causes no other"}.`;
}
function regeneration({ regenerate }) {
  return regenerate ? `It edits generated files: run ${code(regenerate)} afterwards.` : "";
}
function fixAssurance(finding, fix) {
  const where = fix.repository && `The patch is for ${code(fix.repository.name)}.`;
  return [where, fixProof(finding, fix), regeneration(fix)].filter(Boolean).join(" ");
}
function remedyNotes(finding) {
  return [finding.fix && fixAssurance(finding, finding.fix), finding.noFix].filter(Boolean).join(" ");
}
function describeExisting(existing) {
  return `Already there before this change: ${counted(existing.length, "finding")}. Run ${code("rolecall check")} without a base for the list.`;
}
function describeIgnore({ at, reason, hides }) {
  if (hides.length === 0 && reason.startsWith("exclude: "))
    return `${code(place(at))} matches nothing: ${code(reason)} leaves out no install.`;
  const effect = hides.length > 0 ? `hides: ${hides.join("; ")}` : "matches nothing";
  return `${code(place(at))} ${effect}. Reason given: ${code(reason)}`;
}
function describeGap(gap) {
  const what = withPlaceholders(gap.what.includes("`") ? gap.what : code(gap.what));
  const at = gap.at && !`${gap.what} ${gap.why}`.includes(`:${gap.at.line}`) && code(place(gap.at));
  const where = at && gap.at?.path === gap.what ? at : what + (at ? ` (${at})` : "");
  return `${where}${gap.new ? ", since this change" : ""}: ${gap.why}`;
}
function describeGaps(gaps) {
  const isLine = ({ what, at }) => at !== void 0 && what === `${at.path}:${at.line}`;
  return groupBy(gaps, (gap) => isLine(gap) ? `${gap.new} ${gap.why}` : gap).map((alike) => {
    if (alike.length === 1) return describeGap(alike[0]);
    const places = alike.flatMap(({ at }) => at ?? []).sort((a, b) => a.line - b.line);
    const files = groupBy(places, ({ path }) => path).sort((a, b) => b.length - a.length);
    const shown = files.slice(0, MAX_FILES).map((here) => code(`${here[0].path}:${here.map(({ line }) => line)}`));
    const rest = files.length > MAX_FILES ? [counted(files.length - MAX_FILES, "more file")] : [];
    return describeGap({
      ...alike[0],
      at: void 0,
      what: `${alike.length} lines, in ${conjunction.format([...shown, ...rest])}`
    });
  });
}
function sortFindings(report) {
  const sorted = report.findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return {
    current: sorted.filter(({ status }) => status === void 0 || status === "new"),
    existing: sorted.filter(({ status }) => status === "existing"),
    fixed: sorted.filter(({ status }) => status === "fixed")
  };
}
function verdict(report) {
  if (report.skipped) return `Skipped. ${report.skipped}`;
  const { current, existing, fixed } = sortFindings(report);
  const age = report.permissionDiff || report.findings.some(({ status }) => status) ? "new " : "";
  const counts = SEVERITIES.flatMap((severity) => {
    const count = current.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, age + severity)] : [];
  });
  const unread = whatWasNotRead(report);
  const none = report.installs.length > 0 ? `No ${age}findings${unread.length > 0 ? " in what was checked" : ""}` : "No install was checked";
  const parts = [
    counts.length > 0 ? conjunction.format(counts) : none,
    fixed.length > 0 && `${fixed.length} fixed`,
    existing.length > 0 && `${existing.length} from before this change`,
    ...unread
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
function whatWasNotRead(report) {
  const { notChecked, workloads, passedOver } = report;
  const unread = unreadWorkloads(report).length;
  const partial = workloads.filter(({ coverage }) => coverage === "partial").length;
  return [
    unread > 0 && `${counted(unread, "workload")} not read`,
    partial > 0 && `${counted(partial, "workload")} read in part`,
    notChecked.length > unread && `${counted(notChecked.length - unread, "item")} not checked`,
    passedOver.length > 0 && `${counted(passedOver.length, "item")} passed over`
  ].filter((part) => part !== false);
}

export {
  counted,
  place,
  setFlags,
  whereabouts,
  findingMessage,
  fixProof,
  regeneration,
  fixAssurance,
  remedyNotes,
  describeExisting,
  describeIgnore,
  describeGap,
  describeGaps,
  sortFindings,
  verdict
};
