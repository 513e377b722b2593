import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { FAIL_ON, type FailOn, outcomeOf, shortfalls } from "../commands/check/outcome.js";
import type { Report } from "../model/report.js";
import type { CheckoutOptions } from "../repo/checkout-options.js";
import { formatReport, REPORT_FORMATS, type ReportFormat } from "../report/index.js";
import { describeGap } from "../report/wording.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions } from "./selection.js";
import { EXIT, reportProgress, reportStage, tell, wantsColour } from "./terminal.js";

interface Flags extends CheckoutOptions {
  base?: string;
  install?: string[];
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  format: ReportFormat;
  failOn: FailOn;
  requireCoverage?: boolean;
}

const EXIT_CODES = { passed: EXIT.fine, findings: EXIT.findings, incomplete: EXIT.couldNotRun };

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("find the permissions that the code needs and the installs lack")
    .argument("[dir]", "the repository", ".")
    .option("--base <ref>", "mark findings as new, existing or fixed since a commit; only new ones fail")
    .addOption(new Option("--format <format>", "how to print the report").choices(REPORT_FORMATS).default("text"))
    .addOption(
      new Option("--fail-on <severity>", "the least severity that makes it exit 1").choices(FAIL_ON).default("error"),
    )
    .option(
      "--require-coverage",
      "exit 2 if an install, or a workload with grants, was not read at all, or the change hides code from Rolecall",
    )
    .addHelpText("after", "\nExit codes: 0 passed, 1 findings, 2 bad input or an incomplete check.")
    .action(runCheck);
  addOtherRepoOptions(addSelectionOptions(command));
}

async function runCheck(dir: string, { format, failOn, requireCoverage, install, ...options }: Flags): Promise<void> {
  const { checkFolder } = await import("../commands/check/folder.js");
  const all = { ...options, installs: install, onProgress: reportProgress, onStage: reportStage };
  const { report, readFile } = await checkFolder(dir, all).finally(reportStage);
  process.stdout.write(formatReport(report, format, { colour: wantsColour(), readFile }));

  const outcome = outcomeOf(report, failOn, { requireCoverage });
  if (outcome === "incomplete") tell(`rolecall: ${whyIncomplete(report, dir, requireCoverage)}`);
  process.exitCode = EXIT_CODES[outcome];
}

function whyIncomplete(report: Report, dir: string, requireCoverage?: boolean): string {
  const isEmpty = report.installs.length === 0;
  const causes = shortfalls(report, { requireCoverage }).map((gap) => `  ${describeGap(gap)}`);
  return [isEmpty ? `Nothing could be checked in ${resolve(dir)}.` : "The check is incomplete.", ...causes].join("\n");
}
