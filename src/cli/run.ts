import { constants } from "node:os";
import { type Command, CommanderError } from "commander";
import { InputError, messageOf } from "../model/errors.js";
import { EXIT, tell } from "./terminal.js";

/** Runs the command line. Unless interrupted it only sets the exit code: `exit` would cut off output to a pipe. */
export async function run(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== "EPIPE") fail(new InputError(`The output could not be written: ${error.message}`));
  });
  // The server has its own way to stop.
  program.hook("preAction", (_, command) => (command.name() === "serve" ? undefined : exitOnSignals()));
  try {
    await program.parseAsync();
  } catch (error) {
    fail(error);
  }
}

/** A signal's default would skip the clean-up that runs on exit, and could stop `fix` between two files. */
function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.couldNotRun;
    return;
  }
  const isBug = error instanceof Error && !(error instanceof InputError);
  tell(`rolecall: ${isBug ? `unexpected error: ${error.stack}` : messageOf(error)}`);
  process.exitCode = EXIT.couldNotRun;
}
