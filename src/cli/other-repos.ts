import type { Command } from "commander";
import { collect } from "./selection.js";

/** The flags of `CheckoutOptions`, for a command that reads a repository's installs and code. */
export function addOtherRepoOptions(command: Command): Command {
  return command
    .option(
      "--code <dir>",
      "when the code is in another repository: a clone of it, read at each image's tag (repeatable)",
      collect,
    )
    .option("--code-ref <ref>", "with --code: read this branch, tag or commit instead")
    .option("--charts <dir>", "when the charts are in another repository: a checkout of it (repeatable)", collect);
}
