import type { Finding } from "../model/finding.js";
import type { AccountDiff, Report } from "../model/report.js";
import { describeCoverage } from "./coverage.js";
import { tableRow } from "./escape.js";
import { briefFinding, fullFinding, type LinkTo, restOfFix, sentence } from "./markdown-finding.js";
import { fitSections, foldedUnder, type Section } from "./markdown-fit.js";
import { pasteBlock } from "./paste-block.js";
import { changeRows, describeAccount } from "./permission-wording.js";
import { describeExisting, describeGaps, describeIgnore, sortFindings, verdict } from "./wording.js";

interface MarkdownOptions {
  maxBytes?: number;
  linkTo?: LinkTo;
  /** Ids of findings that a review comment already tells in full. */
  inline?: ReadonlySet<string>;
  /** By id, the part of such a finding's fix that the review has no place for. */
  rests?: ReadonlyMap<string, string>;
  /** Leaves out old ignores and folds old gaps away: a pull request hears only about what it changes. */
  changesOnly?: boolean;
}

// What to keep when the page is too long. A gap or a new ignore must never vanish behind a flood of findings' details.
const PRIORITY = { verdict: 0, caveat: 1, error: 2, patch: 3, warning: 4, change: 5, background: 6 };

export function formatMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Number.POSITIVE_INFINITY, linkTo, inline = new Set(), rests, changesOnly = false } = options;
  const { current, existing, fixed } = sortFindings(report);
  const brief = (findings: Finding[]) => findings.map((finding) => briefFinding(finding, linkTo));
  const tell = (finding: Finding) => {
    if (!inline.has(finding.id)) return [fullFinding(finding, linkTo)];
    const rest = rests?.get(finding.id);
    return rest ? [restOfFix(finding, rest)] : [];
  };
  const told = (severity: "error" | "warning"): Section => ({
    items: current.filter((finding) => finding.severity === severity).flatMap(tell),
    separator: "\n\n---\n\n",
    opening: "---\n\n",
    priority: PRIORITY[severity],
  });
  const gaps = (isNew: boolean) => bullets(describeGaps(report.notChecked.filter((gap) => !!gap.new === isNew)));
  const ignores = (isNew: boolean) => bullets(report.ignores.filter((use) => !!use.new === isNew).map(describeIgnore));
  const checked = describeCoverage(report);

  return fitSections(
    [
      { items: [`### Rolecall\n\n${sentence(verdict(report))}`], separator: "", priority: PRIORITY.verdict },
      list("In the review", brief(current.filter(({ id }) => inline.has(id))), PRIORITY.error),
      told("error"),
      told("warning"),
      list("Apply the fixes", [pasteBlock(report) ?? []].flat(), PRIORITY.patch),
      list("No longer checked", gaps(true), PRIORITY.caveat),
      list("Ignores that this change adds", ignores(true), PRIORITY.caveat),
      list("Notes", brief(current.filter(({ severity }) => severity === "note")), PRIORITY.change),
      list("Fixed by this change", brief(fixed), PRIORITY.change),
      ...(report.permissionDiff ?? []).map(permissionTable),
      (changesOnly ? folded : list)("Not checked", gaps(false), PRIORITY.background),
      changesOnly
        ? { items: existing.length ? [describeExisting(existing)] : [], separator: "", priority: PRIORITY.background }
        : folded("Already there before this change", brief(existing), PRIORITY.background),
      folded("Ignores", changesOnly ? [] : ignores(false), PRIORITY.background),
      folded("What was checked", bullets(checked), PRIORITY.background),
    ],
    maxBytes,
  );
}

function bullets(lines: string[]): string[] {
  return lines.map((line) => `- ${sentence(line)}`);
}

function list(heading: string, items: string[], priority: number): Section {
  return { opening: `#### ${heading}\n\n`, items, separator: "\n", priority };
}

function folded(heading: string, items: string[], priority: number): Section {
  return { ...foldedUnder(heading), items, separator: "\n", priority };
}

function permissionTable(diff: AccountDiff): Section {
  const header = `${tableRow(["Change", "Permission", "Where", "Needed by"])}\n|---|---|---|---|`;
  return {
    opening: `#### Permissions of ${sentence(describeAccount(diff))}\n\n${header}\n`,
    items: changeRows(diff).map(({ change, what, where, neededBy }) => tableRow([change, what, where, neededBy])),
    separator: "\n",
    priority: PRIORITY.change,
  };
}
