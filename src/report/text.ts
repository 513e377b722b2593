import picocolors from "picocolors";
import { isLocal, type ReadFile } from "../model/location.js";
import { code } from "../model/prose.js";
import type { AccountDiff, Report } from "../model/report.js";
import { describeCoverage } from "./coverage.js";
import { changeRows, describeAccount } from "./permission-wording.js";
import { briefFinding, type Colours, fullFinding, painted } from "./text-finding.js";
import { counted, describeExisting, describeGaps, describeIgnore, sortFindings, verdict } from "./wording.js";

export interface TextOptions {
  colour?: boolean;
  /** Gives source excerpts. */
  readFile?: ReadFile;
}

export function formatText(report: Report, { colour = false, readFile }: TextOptions = {}): string {
  const colours = picocolors.createColors(colour);
  const paint = (prose: string) => painted(prose, colours);
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? [colours.bold(heading), ...lines.map((line) => `  ${line}`)].join("\n") : "";

  const { current, existing, fixed } = sortFindings(report);
  const problems = current.filter(({ severity }) => severity !== "note");
  const notes = current.filter(({ severity }) => severity === "note");
  const brief = (findings: typeof current) => findings.map((finding) => briefFinding(finding, colours));
  const fixable = problems.filter(({ fix }) => fix?.verified && isLocal(fix)).length;
  const command = code("rolecall fix") + (report.permissionDiff ? " with the same flags" : "");
  const checked = describeCoverage(report);

  const blocks = [
    ...problems.map((finding) => fullFinding(finding, colours, readFile)),
    section("Notes", brief(notes)),
    section("Fixed by this change", brief(fixed)),
    existing.length > 0 ? paint(describeExisting(existing)) : "",
    section(
      "Permission changes",
      (report.permissionDiff ?? []).flatMap((diff) => accountLines(diff, colours)),
    ),
    section(
      "Ignores",
      report.ignores.map((ignore) => paint((ignore.new ? "New: " : "") + describeIgnore(ignore))),
    ),
    section("Checked", checked.map(paint)),
    section("Not checked", describeGaps(report.notChecked).map(paint)),
    colours.bold(paint(verdict(report))) +
      (fixable > 0 ? paint(` Run ${command} to fix ${counted(fixable, "finding")}.`) : ""),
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
