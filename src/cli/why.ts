import { type Command, Option } from "commander";
import type { CheckoutOptions } from "../repo/checkout-options.js";
import type { WhyFormat } from "../report/why.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { reportProgress, reportStage, wantsColour } from "./terminal.js";

interface Flags extends CheckoutOptions {
  format: WhyFormat;
}

const FORMATS: WhyFormat[] = ["text", "json"];

export function addWhyCommand(program: Command): void {
  const command = program
    .command("why")
    .description("show the lines that need a resource, and the rules that grant it")
    .argument("<resource>", "such as pods, pods/log, deployments.apps or Deployment")
    .argument("[dir]", "the repository", ".")
    .addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS).default("text"))
    .action(runWhy);
  addOtherRepoOptions(command);
}

async function runWhy(resource: string, dir: string, { format, ...checkouts }: Flags): Promise<void> {
  const [{ openWithNamed }, { why }, { formatWhy }] = await Promise.all([
    import("../pipeline/open-folder.js"),
    import("../commands/why/index.js"),
    import("../report/why.js"),
  ]);
  const { tree, others } = openWithNamed(dir, [], undefined, checkouts);
  const report = await why(tree, resource, { others, onProgress: reportProgress, onStage: reportStage }).finally(
    reportStage,
  );
  process.stdout.write(formatWhy(report, format, { colour: wantsColour() }));
}
