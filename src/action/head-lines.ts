// A test merge is checked, because that is what would ship. But comments count lines in the head commit, and the two
// differ wherever the base has moved since the branch was cut.
import { posix } from "node:path";
import { diffArrays } from "diff";
import type { Edit, Finding, Fix } from "../model/finding.js";
import { isLocal, type Location } from "../model/location.js";
import type { Report } from "../model/report.js";
import { patchOf } from "../repo/edits.js";
import { filesOfPatch } from "../repo/patch.js";
import type { Repo } from "../repo/repo.js";
import { movedChanges } from "./moved-changes.js";

/** The head's number for a line of the merge. Undefined for a line that only the base has. */
type LineMap = (path: string, line: number) => number | undefined;

export function inHeadLines(report: Report, merge: Repo, head: Repo): Report {
  const headLine = lineMap(merge, head);
  const moved = (at: Location): Location | undefined => {
    if (!isLocal(at)) return at;
    const line = headLine(at.path, at.line);
    return line ? { path: at.path, line } : undefined;
  };
  const nearest = (at: Location) => moved(at) ?? at;

  const movedFix = (fix: Fix): Fix => {
    if (!isLocal(fix)) return fix;
    const edits = fix.edits.map((edit) => (merge.has(edit.path) ? movedEdit(edit, headLine) : edit));
    // A fix that touches the base's own lines fits only once the branch has them. Its patch stays as it is.
    if (!edits.every((edit) => edit !== undefined)) return { ...fix, edits: [] };
    return { ...fix, edits, patch: patchOf(head, edits), editAt: fix.editAt && nearest(fix.editAt) };
  };
  const movedFinding = (finding: Finding): Finding => ({
    ...finding,
    explanation: finding.explanation.replace(/`([^`]+):(\d+)`/g, (cited, name: string, line: string) => {
      const at = finding.evidence.find(
        (place) => place.line === Number(line) && posix.basename(place.path) === posix.basename(name),
      );
      return at ? `\`${name}:${nearest(at).line}\`` : cited;
    }),
    evidence: finding.evidence.flatMap((at) => moved(at) ?? []),
    fix: finding.fix && movedFix(finding.fix),
  });

  const fits = filesOfPatch(report.patch ?? "").every(({ path, apply }) => apply(head.bytes(path)));
  return {
    ...report,
    ...(!fits && { patchNeedsBase: true }),
    // A fixed finding is in the lines of the base.
    findings: report.findings.map((finding) => (finding.status === "fixed" ? finding : movedFinding(finding))),
    notChecked: report.notChecked.map((gap) => ({ ...gap, at: gap.at && nearest(gap.at) })),
    ignores: report.ignores.map((ignore) => ({ ...ignore, at: nearest(ignore.at) })),
    permissionDiff: movedChanges(report, nearest),
  };
}

function movedEdit(edit: Edit, headLine: LineMap): Edit | undefined {
  // An insertion continues the line above it.
  const above = edit.remove === 0 && edit.line > 1 ? 1 : 0;
  const lines = Array.from({ length: edit.remove || 1 }, (_, index) => headLine(edit.path, edit.line - above + index));
  const [first] = lines;
  const isWhole = first !== undefined && lines.every((line, index) => line === first + index);
  return isWhole ? { ...edit, line: first + above } : undefined;
}

function lineMap(merge: Repo, head: Repo): LineMap {
  const known = new Map<string, (number | undefined)[]>();
  return (path, line) => {
    const numbers = known.get(path) ?? alignLines(merge.read(path), head.read(path));
    known.set(path, numbers);
    return numbers[line - 1];
  };
}

function alignLines(from: string | undefined, to: string | undefined): (number | undefined)[] {
  let next = 1;
  return diffArrays(from?.split(/\r?\n/) ?? [], to?.split(/\r?\n/) ?? []).flatMap(({ added, removed, value }) => {
    const numbers = value.map(() => (removed ? undefined : next++));
    return added ? [] : numbers;
  });
}
