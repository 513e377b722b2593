// Times whole `rolecall check` processes beside `trivy config`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import type { Report } from "../../src/model/report.js";
import { installFromConda } from "../../src/tools/conda.js";
import { findOnPath } from "../../src/tools/path.js";
import { generateOperator } from "./generate-operator.js";
import { growExample, OTHER_LANGUAGES } from "./grow-example.js";
import { timeInTurns } from "./measure.js";

const TRIVY_OFFLINE = ["--skip-check-update", "--skip-version-check", "--disable-telemetry"];

const command = new Command("npm run bench --")
  .argument("[dir]", "the repository to check; by default a generated operator")
  .option("--size <n>", "the generated operator's size, where 1 is a usual one", Number, 1)
  .addOption(new Option("--language <name>", "the generated operator's language, if not Go").choices(OTHER_LANGUAGES))
  .option("--base <ref>", "also time a check against this base")
  .option("--chart <path>", "what Trivy scans, relative to the repository; by default the first chart")
  .option("--no-trivy", "leave Trivy out")
  .option("--runs <n>", "timed runs of each command", Number, 5)
  .option("--cli <file>", "the bundle to time", "dist/cli.js")
  .option("--beside <file>", "another bundle to time in the same run, such as a release's")
  .parse();
const options = command.opts<{
  size: number;
  language?: string;
  base?: string;
  chart?: string;
  trivy: boolean;
  runs: number;
  cli: string;
  beside?: string;
}>();

const scratch = mkdtempSync(join(tmpdir(), "rolecall-bench-"));
try {
  const dir = command.args[0] ?? join(scratch, "operator");
  if (options.language && !command.args[0]) growExample(dir, options.language, options.size);
  else if (!command.args[0]) generateOperator(dir, options.size);
  console.table(timeInTurns(await commandsFor(dir), options.runs));
  console.log(`Medians of ${options.runs} on ${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function commandsFor(dir: string): Promise<Map<string, string[]>> {
  const args = [options.cli, "check", dir, "--format", "json", "--fail-on", "never"];
  const { installs, findings, stats }: Report = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  const variants = installs.reduce((sum, install) => sum + install.variants, 0);
  console.log(`${installs.length} installs, ${variants} variants, ${stats.calls} calls, ${findings.length} findings`);

  const commands = new Map([["rolecall check", [process.execPath, ...args]]]);
  if (options.base) commands.set("rolecall check --base", [process.execPath, ...args, "--base", options.base]);
  if (options.beside) commands.set(options.beside, [process.execPath, options.beside, ...args.slice(1)]);
  if (options.trivy) {
    const trivy = findOnPath("trivy") ?? join(await installFromConda(["trivy=0.70.0"], console.error), "trivy");
    const target = options.chart ?? (installs.find(({ kind }) => kind === "helm") ?? installs[0])?.path ?? ".";
    const flags = [...TRIVY_OFFLINE, "--quiet", "--cache-dir", join(scratch, "trivy")];
    // Trivy exits 1 when it gives up, which must not pass for a result. This also warms it up.
    execFileSync(trivy, ["config", ...flags, resolve(dir, target)], { stdio: "ignore" });
    commands.set(`trivy config ${target}`, [trivy, "config", ...flags, resolve(dir, target)]);
  }
  return commands;
}
