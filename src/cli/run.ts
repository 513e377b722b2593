import { type Command, CommanderError } from "commander";
import { InputError, messageOf } from "../model/errors.js";
import { EXIT, tell } from "./terminal.js";

export async function run(program: Command): Promise<void> {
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
