import { relative } from "node:path";
import type { Command } from "commander";
import type { InitOptions } from "../commands/init/index.js";
import { init, UNKNOWN_ACTION } from "../commands/init/index.js";
import { terminalText } from "../report/escape.js";
import { projectRoot } from "./selection.js";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write the GitHub workflow that checks pull requests, answers issues and commits fixes")
    .argument("[dir]", "the operator's folder (default: the repository that you are in)")
    .option("--action <owner/repo@ref>", "the GitHub repository that hosts Rolecall, and a tag or commit of it")
    .option("--forks", "also post reviews on pull requests from forks")
    .option("--code-scanning", "also send findings to GitHub's code scanning")
    .option("--dry-run", "print the workflow and write nothing")
    .action(runInit);
}

async function runInit(named: string | undefined, options: InitOptions): Promise<void> {
  const files = init(named ?? (await projectRoot()), options);
  const lines = options.dryRun
    ? files.map(({ path, text }) => `---\n# ${relative(".", path)}\n${text.trimEnd()}`)
    : [
        ...files.map(({ path }) => `Wrote ${relative(".", path)}.`),
        !options.action && `Replace ${UNKNOWN_ACTION} in it with where Rolecall is hosted, and a tag or commit.`,
        "Issues and `/rolecall fix` work once it is on the default branch.",
        !(options.forks && options.codeScanning) && "For more, delete it and run this again with:",
        !options.forks && "  --forks           reviews on pull requests from forks, which otherwise get annotations",
        !options.codeScanning && "  --code-scanning   findings as alerts in GitHub's code scanning",
      ];
  process.stdout.write(terminalText(`${lines.filter(Boolean).join("\n")}\n`));
}
