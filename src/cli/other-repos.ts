import type { Command } from "commander";
import { collect } from "./selection.js";

/** The flags of `CheckoutOptions`, for a command that reads a repository's installs and code. */
export function addOtherRepoOptions(command: Command): Command {
  return command
    .option(
      "--code <dir>",
      "a clone of the repository that holds the code, read at the git tag that matches each image (repeatable)",
      collect,
    )
    .option("--code-ref <ref>", "with --code: read this branch, tag or commit instead")
    .option("--charts <dir>", "a checkout of the repository that holds the charts (repeatable)", collect);
}
