import { resolve } from "node:path";
import type { Command } from "commander";
import type { FolderOptions } from "../commands/check/folder.js";
import { checkFolder } from "../commands/check/folder.js";
import { outcomeOf } from "../commands/check/outcome.js";
import type { FixResult } from "../commands/fix/index.js";
import { fixFolder } from "../commands/fix/index.js";
import { InputError } from "../model/errors.js";
import { isToFix } from "../model/finding.js";
import { isLocal } from "../model/location.js";
import type { Report } from "../model/report.js";
import { terminalProse, terminalText } from "../report/escape.js";
import { formatReport } from "../report/index.js";
import { dangerousGrants } from "../report/permission-wording.js";
import { counted, describeGap, followUpOf, isReady, remedyNotes, summaryLine } from "../report/wording.js";
import { runFixUnused } from "./fix-unused.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions, collect, type SelectionFlags, select } from "./selection.js";
import { EXIT, reportStage, tell, wantsColour } from "./terminal.js";

interface FixFlags extends SelectionFlags {
  dryRun?: boolean;
  unused?: boolean;
  auditLog?: string;
  only?: string[];
}

export function addFixCommand(program: Command): void {
  const command = program
    .command("fix")
    .description("apply the patches that check has verified")
    .option("--base <ref>", "fix only what is new since the merge base of <ref> and HEAD")
    .option("--dry-run", "print the patch and change nothing")
    .option("--unused", "remove unused grants, and add none")
    .option("--audit-log <file>", "with --unused: keep what a Kubernetes audit log shows in use")
    .option("--only <resource>", "with --unused: remove grants on this resource only (repeatable)", collect)
    .addHelpText(
      "after",
      "\nExit codes: 0 no error is left, 1 some are, 2 bad input or an incomplete check. --unused never exits 1.",
    )
    .action(runFix);
  addOtherRepoOptions(addSelectionOptions(command));
}

async function runFix(
  named: string | undefined,
  { dryRun, unused, auditLog, only, ...flags }: FixFlags,
): Promise<void> {
  const { dir, options } = await select(named, flags);
  if (unused) return runFixUnused(dir, { ...options, dryRun, auditLog, only });
  if (auditLog !== undefined || only) throw new InputError("--audit-log and --only go with --unused.");
  const left = await (dryRun ? printPatch : applyFixes)(dir, options);
  const outcome = outcomeOf(left, "error");
  if (outcome === "incomplete") {
    tell(`rolecall: ${left.installs.length ? "Not every install" : "Nothing"} could be checked in ${resolve(dir)}.`);
  }
  process.exitCode = { passed: EXIT.fine, findings: EXIT.findings, incomplete: EXIT.couldNotRun }[outcome];
}

/** Only the patch goes to stdout, so that it can be piped to `git apply`. */
async function printPatch(dir: string, options: FolderOptions): Promise<Report> {
  const { report } = await checkFolder(dir, options).finally(reportStage);
  const patch = report.patch ?? "";
  process.stdout.write(process.stdout.isTTY ? terminalText(patch) : patch);
  const fixable = report.findings.filter(({ fix }) => isReady(fix));
  const left = report.findings.filter((finding) => isToFix(finding) && (!fixable.includes(finding) || finding.noFix));
  const lines = [
    fixable.length ? `The patch would fix ${counted(fixable.length, "finding")}.` : "There is nothing to apply.",
    followUpOf(report),
    ...left.map(
      (finding) =>
        `${isLocal(finding) ? "No verified fix" : "For another repository"}: ${summaryLine(finding)} ${remedyNotes(finding)}`,
    ),
    ...report.notChecked.map((gap) => `Not checked: ${describeGap(gap)}`),
  ];
  tell(lines.filter(Boolean).join("\n"));
  return { ...report, findings: left };
}

async function applyFixes(dir: string, options: FolderOptions): Promise<Report> {
  const result = await fixFolder(dir, options).finally(reportStage);
  const done = describeChanges(result).map((line) => terminalProse(line));
  const left = formatReport(result.report, "text", { colour: wantsColour(), readFile: result.readFile });
  process.stdout.write(`${done.join("\n")}\n\n${left}`);
  return result.report;
}

function describeChanges({ fixed, changed }: FixResult): string[] {
  if (!changed.length) return ["Nothing was changed."];
  return [
    dangerousGrants(fixed.map(({ fix }) => fix)),
    `Fixed ${counted(fixed.length, "finding")}:`,
    ...fixed.map((finding) => `  ${summaryLine(finding)}`),
    `Changed ${counted(changed.length, "file")}:`,
    ...changed.map((path) => `  ${path}`),
    followUpOf({ findings: fixed }),
  ].filter(Boolean);
}
