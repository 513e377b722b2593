import { resolve, sep } from "node:path";
import { type Command, Option } from "commander";
import { checkFolder } from "../commands/check/folder.js";
import { FAIL_ON, type FailOn, outcomeOf, shortfalls } from "../commands/check/outcome.js";
import type { Report } from "../model/report.js";
import { fixArguments } from "../report/fix-command.js";
import { formatReport, REPORT_FORMATS, type ReportFormat } from "../report/index.js";
import { describeGap } from "../report/wording.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions, type SelectionFlags, select } from "./selection.js";
import { EXIT, reportStage, tell, wantsColour } from "./terminal.js";

interface CheckFlags extends SelectionFlags {
  format: ReportFormat;
  failOn: FailOn;
  requireCoverage?: boolean;
  verbose?: boolean;
}

const EXIT_CODES = { passed: EXIT.fine, findings: EXIT.findings, incomplete: EXIT.couldNotRun };

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("find the permissions that the code needs and the installs lack")
    .option("--base <ref>", "fail only for what is new since the merge base of <ref> and HEAD")
    .addOption(new Option("--format <format>", "how to print the report").choices(REPORT_FORMATS).default("text"))
    .option("--verbose", "also print what was checked or left out, older findings, and the reasons for notes")
    .addOption(
      new Option("--fail-on <severity>", "the lowest severity that makes it exit 1").choices(FAIL_ON).default("error"),
    )
    .option(
      "--require-coverage",
      "exit 2 if an install or a workload with a role was not read at all, or if the change leaves more unchecked than before",
    )
    .addHelpText("after", "\nExit codes: 0 passed, 1 findings, 2 bad input or an incomplete check.")
    .action(runCheck);
  addOtherRepoOptions(addSelectionOptions(command));
}

async function runCheck(
  named: string | undefined,
  { format, failOn, requireCoverage, verbose, ...flags }: CheckFlags,
): Promise<void> {
  const { dir, options } = await select(named, flags);
  const { report, readFile } = await checkFolder(dir, options).finally(reportStage);
  const root = named === undefined ? dir.replaceAll(sep, "/") : ".";
  const layout = { colour: wantsColour(), verbose, readFile, root, fixArguments: fixArguments(named, flags) };
  process.stdout.write(formatReport(report, format, layout));

  const outcome = outcomeOf(report, failOn, { requireCoverage });
  if (outcome === "incomplete") tell(`rolecall: ${whyIncomplete(report, dir, requireCoverage)}`);
  process.exitCode = EXIT_CODES[outcome];
}

function whyIncomplete(report: Report, dir: string, requireCoverage?: boolean): string {
  const isEmpty = report.installs.length === 0;
  const causes = shortfalls(report, { requireCoverage }).map((gap) => `  ${describeGap(gap)}`);
  return [isEmpty ? `Nothing could be checked in ${resolve(dir)}.` : "The check is incomplete.", ...causes].join("\n");
}
