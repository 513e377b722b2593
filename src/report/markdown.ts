import { faultsIn } from "../model/coverage.js";
import type { Finding } from "../model/finding.js";
import type { AccountDiff, Report } from "../model/report.js";
import { coverageLine, describeCoverage, pressingGaps, pressingIgnores } from "./coverage.js";
import { tableRow } from "./escape.js";
import { briefFinding, fullFinding, type Links, placeLink, sentence } from "./markdown-finding.js";
import { fitSections, foldedUnder, type PageSection } from "./markdown-fit.js";
import { pasteBlock } from "./paste-block.js";
import { changeRows, describeAccount } from "./permission-wording.js";
import { describeGaps, describeIgnore, explainsNote, inBrief, news, place, sortFindings, verdict } from "./wording.js";

interface MarkdownOptions extends Links {
  maxBytes?: number;
  /** Also what was checked, matched and passed over, and what was there before a change. */
  verbose?: boolean;
  /** What follows `rolecall fix` to fix what the report shows. */
  fixArguments?: readonly string[];
  /** Ids of findings that a review comment already tells in full. */
  inline?: ReadonlySet<string>;
  /** Leaves out what is true of the repository on every run: a pull request hears only about what it changes. */
  changesOnly?: boolean;
}

// What to keep when the page is too long. A gap or a new ignore must never vanish behind a flood of findings' details.
const PRIORITY = { verdict: 0, caveat: 1, error: 2, patch: 3, warning: 4, change: 5, background: 6 };

export function formatMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Number.POSITIVE_INFINITY, linkTo, inline = new Set(), verbose = false, changesOnly } = options;
  const { current, existing, fixed } = sortFindings(report);
  const brief = (findings: Finding[]) => findings.map((it) => briefFinding(it, linkTo, explainsNote(it, verbose)));
  const toldHere = current.filter(({ id, severity }) => severity !== "note" && !inline.has(id));
  const told = (severity: "error" | "warning"): PageSection => ({
    items: toldHere.filter((finding) => finding.severity === severity).map((finding) => fullFinding(finding, options)),
    separator: "\n\n---\n\n",
    opening: "---\n\n",
    priority: PRIORITY[severity],
  });
  const shown = {
    gaps: verbose ? report.notChecked : pressingGaps(report),
    ignores: verbose ? report.ignores : pressingIgnores(report),
  };
  const gaps = (isNew: boolean) =>
    bullets(describeGaps(shown.gaps.filter((gap) => gap.cause !== "fault" && !!gap.new === isNew)));
  const ignores = (isNew: boolean) => bullets(shown.ignores.filter((use) => !!use.new === isNew).map(describeIgnore));
  const background = [
    list("Not checked", gaps(false), PRIORITY.background),
    folded("Already there before this change", verbose ? brief(existing) : [], PRIORITY.background),
    folded("Ignores", ignores(false), PRIORITY.background),
    verbose
      ? folded("What was checked", bullets(describeCoverage(report)), PRIORITY.background)
      : plain([sentence(coverageLine(report))].filter(Boolean), PRIORITY.caveat),
  ];

  return fitSections(
    [
      plain([`### Rolecall\n\n${sentence(verbose ? verdict(report) : news(report))}`], PRIORITY.verdict),
      list("Could not be checked", bullets(describeGaps(faultsIn(report))), PRIORITY.caveat),
      plain(brief(current.filter(({ id }) => inline.has(id))), PRIORITY.error),
      told("error"),
      told("warning"),
      list("No longer checked", gaps(true), PRIORITY.caveat),
      list("Ignores that this change adds", ignores(true), PRIORITY.caveat),
      list("Notes", brief(current.filter(({ severity }) => severity === "note")), PRIORITY.change),
      list("Fixed by this change", brief(fixed), PRIORITY.change),
      ...(report.permissionDiff ?? []).map((diff) => permissionTable(diff, options)),
      folded("Apply the fixes", [pasteBlock(report, options.fixArguments) ?? []].flat(), PRIORITY.patch),
      ...(changesOnly ? [] : background),
    ],
    maxBytes,
  );
}

const plain = (items: string[], priority: number): PageSection => ({ items, separator: "\n", priority });

function bullets(lines: string[]): string[] {
  return lines.map((line) => `- ${sentence(line)}`);
}

function list(heading: string, items: string[], priority: number): PageSection {
  return { opening: `#### ${heading}\n\n`, items, separator: "\n", priority };
}

function folded(heading: string, items: string[], priority: number): PageSection {
  return { ...foldedUnder(heading), items, separator: "\n", priority };
}

function permissionTable(diff: AccountDiff, { linkTo, changesOnly }: MarkdownOptions): PageSection {
  const header = `${tableRow(["Change", "Permission", "Where", "Needed by"])}\n|---|---|---|---|`;
  return {
    opening: `#### Permissions of ${sentence(describeAccount(diff, changesOnly ? inBrief : undefined))}\n\n${header}\n`,
    items: changeRows(diff).map(({ change, what, where, neededBy, at }) =>
      // A whole path would push the table off the page.
      at && linkTo && !place(at).includes("|")
        ? `${tableRow([change, what, where])} ${placeLink(at, linkTo)} |`
        : tableRow([change, what, where, neededBy]),
    ),
    separator: "\n",
    priority: PRIORITY.change,
  };
}
