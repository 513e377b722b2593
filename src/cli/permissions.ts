import { type Command, Option } from "commander";
import { openFolder } from "../commands/check/folder.js";
import { permissions } from "../commands/permissions/index.js";
import { InputError } from "../model/errors.js";
import type { PermissionsFormat } from "../report/permissions/index.js";
import { formatPermissions } from "../report/permissions/index.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { addSelectionOptions, type SelectionFlags, select } from "./selection.js";
import { failOnFaults, reportStage, wantsColour } from "./terminal.js";

interface PermissionsFlags extends SelectionFlags {
  auditLog?: string;
  format: PermissionsFormat;
}

const FORMATS: PermissionsFormat[] = ["text", "json", "markdown", "yaml"];

export function addPermissionsCommand(program: Command): void {
  const command = program
    .command("permissions")
    .description("show why each grant is there, and which are unused")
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

async function runPermissions(
  named: string | undefined,
  { format, auditLog, ...flags }: PermissionsFlags,
): Promise<void> {
  if (format === "yaml" && flags.base !== undefined) {
    throw new InputError("--format yaml prints roles, not changes, so it does not go with --base.");
  }
  const { dir, options } = await select(named, flags);
  const report = await permissions({ ...(await openFolder(dir, options)), auditLog }).finally(reportStage);
  process.stdout.write(formatPermissions(report, format, { colour: wantsColour() }));
  failOnFaults(report);
}
