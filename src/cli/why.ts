import { type Command, Option } from "commander";
import type { WhyFormat } from "../report/why.js";
import { reportProgress, reportStage, wantsColour } from "./terminal.js";

const FORMATS: WhyFormat[] = ["text", "json"];

export function addWhyCommand(program: Command): void {
  program
    .command("why")
    .description("show the lines that need a resource, and the rules that grant it")
    .argument("<resource>", "such as pods, pods/log, deployments.apps or Deployment")
    .argument("[dir]", "the repository", ".")
    .addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS).default("text"))
    .action(runWhy);
}

async function runWhy(resource: string, dir: string, { format }: { format: WhyFormat }): Promise<void> {
  const [{ openWithNamed }, { why }, { formatWhy }] = await Promise.all([
    import("../pipeline/open-folder.js"),
    import("../commands/why/index.js"),
    import("../report/why.js"),
  ]);
  const { tree } = openWithNamed(dir, []);
  const report = await why(tree, resource, { onProgress: reportProgress, onStage: reportStage }).finally(reportStage);
  process.stdout.write(formatWhy(report, format, { colour: wantsColour() }));
}
