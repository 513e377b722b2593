import type { Command } from "commander";
import { collect } from "./selection.js";

/** The flags of `CheckoutOptions`, for a command that reads a repository's installs and code. */
export function addOtherRepoOptions(command: Command): Command {
  return command
    .option(
      "--code <dir>",
      "a git checkout of the code that the charts run, read at each image's tag (repeatable)",
      collect,
    )
    .option("--code-ref <ref>", "read that code at this ref instead")
    .option("--charts <dir>", "a checkout that holds charts of this code (repeatable)", collect);
}
