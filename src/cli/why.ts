import { type Command, Option } from "commander";
import { openFolder } from "../commands/check/folder.js";
import { why } from "../commands/why/index.js";
import type { WhyFormat } from "../report/why.js";
import { formatWhy } from "../report/why.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions, type SelectionFlags, select } from "./selection.js";
import { failOnFaults, reportStage, wantsColour } from "./terminal.js";

interface WhyFlags extends SelectionFlags {
  format: WhyFormat;
}

const FORMATS: WhyFormat[] = ["text", "json"];

export function addWhyCommand(program: Command): void {
  const command = program
    .command("why")
    .description("show the lines that need a resource, and the rules that grant it")
    .argument("<resource>", "such as pods, pods/log, deployments.apps or Deployment")
    .addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS).default("text"))
    .action(runWhy);
  addOtherRepoOptions(addSelectionOptions(command));
}

async function runWhy(resource: string, named: string | undefined, { format, ...flags }: WhyFlags): Promise<void> {
  const { dir, options } = await select(named, flags);
  const { head, ...opened } = await openFolder(dir, options);
  const report = await why(head, resource, opened).finally(reportStage);
  process.stdout.write(formatWhy(report, format, { colour: wantsColour() }));
  failOnFaults(report);
}
