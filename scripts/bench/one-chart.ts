// Times a change to one chart of a repository of many, beside the same change in a repository that holds only that chart.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import type { Report } from "../../src/model/report.js";
import { timeInTurns } from "./measure.js";

const command = new Command("npx tsx scripts/bench/one-chart.ts")
  .argument("<dir>", "a checkout of a repository of charts")
  .argument("<chart>", "the folder of the chart to change")
  .option("--code <dir>", "a git checkout of that chart's code")
  .option("--runs <n>", "timed runs of each command", Number, 5)
  .option("--cli <file>", "the bundle to time", "dist/cli.js")
  .parse();
const [source = "", chart = ""] = command.args;
const options = command.opts<{ code?: string; runs: number; cli: string }>();

const scratch = mkdtempSync(join(tmpdir(), "rolecall-bench-"));
try {
  const commands = new Map([
    ["among the others", changedCopyOf(".")],
    ["alone", changedCopyOf(chart)],
  ]);
  const costs = timeInTurns(commands, options.runs);
  console.table(costs);
  const [among, alone] = Object.values(costs);
  for (const figure of ["wall s", "CPU s"] as const) {
    if (among && alone) console.log(`Ratio of ${figure}: ${(among[figure] / alone[figure]).toFixed(2)}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

/** Commits a part of the source to a new repository, edits the chart there, and gives the command that checks the edit. */
function changedCopyOf(part: string): string[] {
  const dir = mkdtempSync(join(scratch, "copy-"));
  cpSync(join(source, part), join(dir, part), { recursive: true, filter: (path) => !path.endsWith(".git") });
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const args of [["init"], ["add", "--all"], ["commit", "--message=base"]]) {
    execFileSync("git", [...identity, ...args], { cwd: dir, stdio: "ignore" });
  }
  appendFileSync(join(dir, chart, "values.yaml"), "\n# A change.\n");

  const code = options.code ? ["--code", options.code] : [];
  const args = [options.cli, "check", dir, "--base", "HEAD", "--format", "json", "--fail-on", "never", ...code];
  const { installs, stats }: Report = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  console.log(`${part}: checks ${installs.map(({ path }) => path).join(", ")}, with ${stats.calls} calls`);
  return [process.execPath, ...args];
}
