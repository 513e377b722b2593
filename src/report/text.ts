import picocolors from "picocolors";
import type { Finding } from "../model/finding.js";
import type { ReadFile } from "../model/location.js";
import { code } from "../model/prose.js";
import type { AccountDiff, Report } from "../model/report.js";
import { coverageLine, describeCoverage, pressingGaps, pressingIgnores } from "./coverage.js";
import { fixCommand } from "./fix-command.js";
import { changeRows, describeAccount } from "./permission-wording.js";
import { briefFinding, type Colours, fullFinding, painted } from "./text-finding.js";
import {
  counted,
  describeGaps,
  describeIgnore,
  explainsNote,
  isReady,
  news,
  sortFindings,
  verdict,
} from "./wording.js";

export interface TextOptions {
  colour?: boolean;
  /** Also what was checked, matched and passed over, and what was there before a change. */
  verbose?: boolean;
  /** What follows `rolecall fix` to fix what the report shows. */
  fixArguments?: readonly string[];
  /** Gives source excerpts. */
  readFile?: ReadFile;
}

export function formatText(report: Report, options: TextOptions = {}): string {
  const { colour = false, verbose = false, fixArguments, readFile } = options;
  const colours = picocolors.createColors(colour);
  const paint = (prose: string) => painted(prose, colours);
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? [colours.bold(heading), ...lines.map((line) => `  ${line}`)].join("\n") : "";

  const { current, existing, fixed } = sortFindings(report);
  const problems = current.filter(({ severity }) => severity !== "note");
  const notes = current.filter(({ severity }) => severity === "note");
  const brief = (findings: Finding[]) =>
    findings.flatMap((finding) => [
      briefFinding(finding, colours),
      ...(explainsNote(finding, verbose) ? [`  ${paint(finding.explanation)}`] : []),
    ]);
  const fixable = problems.filter(({ fix }) => isReady(fix)).length;
  const offer = fixable > 0 ? ` Run ${code(fixCommand(fixArguments))} to fix ${counted(fixable, "finding")}.` : "";

  const blocks = [
    ...problems.map((finding, index) => fullFinding(finding, colours, readFile, problems.slice(0, index))),
    brief(notes).join("\n"),
    section("Fixed by this change", brief(fixed)),
    section("Already there before this change", verbose ? brief(existing) : []),
    section(
      "Permission changes",
      (report.permissionDiff ?? []).flatMap((diff) => accountLines(diff, colours)),
    ),
    section(
      "Ignores",
      (verbose ? report.ignores : pressingIgnores(report)).map((use) =>
        paint((use.new ? "New: " : "") + describeIgnore(use)),
      ),
    ),
    section("Checked", verbose ? describeCoverage(report).map(paint) : []),
    section("Not checked", describeGaps(verbose ? report.notChecked : pressingGaps(report)).map(paint)),
    [
      colours.bold(paint(verbose ? verdict(report) : news(report))) + paint(offer),
      !verbose && paint(coverageLine(report)),
    ]
      .filter(Boolean)
      .join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function accountLines(diff: AccountDiff, colours: Colours): string[] {
  const rows = changeRows(diff).map(({ change, what, where, neededBy }) => {
    const sign = { Granted: colours.green("+"), Revoked: colours.red("-"), "No longer needed": "no longer needed:" }[
      change
    ];
    return `  ${sign} ${painted(`${what}, ${where}${neededBy && ` (needed by: ${neededBy})`}`, colours)}`;
  });
  return [painted(describeAccount(diff), colours), ...rows];
}
