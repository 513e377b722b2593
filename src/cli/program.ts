import { isMainThread } from "node:worker_threads";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError, messageOf } from "../model/errors.js";
import { addCheckCommand } from "./check.js";
import { tuneForShortRuns } from "./engine.js";
import { addFixCommand } from "./fix.js";
import { addInitCommand } from "./init.js";
import { addPermissionsCommand } from "./permissions.js";
import { addServeCommand } from "./serve.js";
import { EXIT, tell } from "./terminal.js";
import { addTriageCommand } from "./triage.js";
import { addWhyCommand } from "./why.js";

const program = new Command("rolecall")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText(
    "after",
    "\nStart with `rolecall check` in your operator's repository. It changes nothing and needs no cluster.",
  )
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

addInitCommand(program);
addCheckCommand(program);
addFixCommand(program);
addWhyCommand(program);
addPermissionsCommand(program);
addTriageCommand(program);
addServeCommand(program);

// Only `serve` runs on the main thread, and it runs for long.
if (!isMainThread) tuneForShortRuns();
try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message, and throws for `--help` too.
  const isCommanders = error instanceof CommanderError;
  const isBug = error instanceof Error && !(error instanceof InputError);
  if (!isCommanders) tell(`rolecall: ${isBug ? `unexpected error: ${error.stack}` : messageOf(error)}`);
  process.exitCode = isCommanders && error.exitCode === 0 ? EXIT.fine : EXIT.couldNotRun;
}
