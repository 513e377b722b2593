import { type Command, CommanderError } from "commander";
import { InputError, messageOf } from "../model/errors.js";
import { EXIT, tell } from "./terminal.js";

/** Runs the command line. It sets the exit code and never calls `exit`, which would cut off output to a pipe. */
export async function run(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== "EPIPE") fail(new InputError(`The output could not be written: ${error.message}`));
  });
  try {
    await program.parseAsync();
  } catch (error) {
    fail(error);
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
