import { faultsIn, type Ledger } from "../model/coverage.js";
import { terminalText } from "../report/escape.js";
import { EXIT } from "./exit.js";

export { EXIT };

const QUIET_MILLISECONDS = 2000;

/** Whether stdout takes colour, honouring `NO_COLOR` and `FORCE_COLOR`. */
export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}

/** Writes a message to stderr. It may quote a repository, so it must drive neither a terminal nor a CI runner. */
export function tell(message: string): void {
  process.stderr.write(`${terminalText(message)}\n`);
}

/** An answer that a fault has cut short is printed, and is no success. */
export function failOnFaults(report: Pick<Ledger, "notChecked">): void {
  if (faultsIn(report).length === 0) return;
  tell("rolecall: The answer is incomplete: a fault kept something from being read.");
  process.exitCode = EXIT.couldNotRun;
}

export function reportProgress(message: string): void {
  tell(`rolecall: ${message}`);
}

let pendingStage: NodeJS.Timeout | undefined;

/** Names a stage on stderr, but only once the run has proved to be a long one. Without a stage, it falls silent. */
export function reportStage(stage?: string): void {
  clearTimeout(pendingStage);
  if (stage === undefined) return;
  const wait = QUIET_MILLISECONDS - performance.now();
  if (wait <= 0) reportProgress(`${stage}…`);
  else pendingStage = setTimeout(reportProgress, wait, `${stage}…`).unref();
}
