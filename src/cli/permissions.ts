import { type Command, Option } from "commander";
import type { FolderOptions } from "../commands/check/folder.js";
import { InputError } from "../model/errors.js";
import type { PermissionsFormat } from "../report/permissions/index.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions } from "./selection.js";
import { reportProgress, reportStage, wantsColour } from "./terminal.js";

interface Flags extends Omit<FolderOptions, "installs"> {
  install?: string[];
  auditLog?: string;
  format: PermissionsFormat;
}

const FORMATS: PermissionsFormat[] = ["text", "json", "markdown", "yaml"];

export function addPermissionsCommand(program: Command): void {
  const command = program
    .command("permissions")
    .description("show why each grant is there, and which are unused")
    .argument("[dir]", "the repository", ".")
    .option("--base <ref>", "print upgrade notes: what has changed since a commit or tag")
    .option("--audit-log <file>", "count the requests in a Kubernetes audit log as needed")
    .addOption(
      new Option("--format <format>", "how to print the list; yaml gives the least-privilege roles")
        .choices(FORMATS)
        .default("text"),
    )
    .action(runPermissions);
  addOtherRepoOptions(addSelectionOptions(command));
}

async function runPermissions(dir: string, { format, install, auditLog, ...flags }: Flags): Promise<void> {
  if (format === "yaml" && flags.base !== undefined) {
    throw new InputError("--format yaml prints roles, not changes, so it does not go with --base.");
  }
  const [{ openFolder }, { permissions }, { formatPermissions }] = await Promise.all([
    import("../commands/check/folder.js"),
    import("../commands/permissions/index.js"),
    import("../report/permissions/index.js"),
  ]);
  const options = await openFolder(dir, {
    ...flags,
    installs: install,
    onProgress: reportProgress,
    onStage: reportStage,
  });
  const report = await permissions({ ...options, auditLog }).finally(reportStage);
  process.stdout.write(formatPermissions(report, format, { colour: wantsColour() }));
}
