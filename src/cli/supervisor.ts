// Node handles a signal only when its main thread is idle, and an analysis can be busy for many seconds. So a command
// runs in a worker thread, while the main one does its input and output and waits for signals.
import { constants } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { forbidWriting } from "../repo/interrupts.js";
import { type Leftover, Leftovers, reportLeftovers } from "../tools/leftovers.js";
import { EXIT } from "./exit.js";

const STREAMS = ["stdout", "stderr"] as const;
/** A thread that is waiting for git cannot be stopped until git is done. */
const GRACE_MS = 500;

type SupervisorMessage = Leftover | { type: (typeof STREAMS)[number]; text: string };

/** Unless interrupted it only sets the exit code: `exit` would cut off output to a pipe. */
export function supervise(script: URL): void {
  const argv = process.argv.slice(2);
  const terminals = STREAMS.map((name) => ({ isTTY: process[name].isTTY, columns: process[name].columns }));
  const worker = new Worker(script, { argv, workerData: terminals, stdin: argv.includes("-") });
  const leftovers = new Leftovers();
  const fail = (cause: string) => {
    process.stderr.write(`rolecall: ${cause}\n`);
    process.exitCode = EXIT.couldNotRun;
  };

  if (worker.stdin) process.stdin.pipe(worker.stdin);
  worker.on("message", (message: SupervisorMessage) =>
    "text" in message ? process[message.type].write(message.text) : leftovers.note(message),
  );
  worker.on("error", (error) => fail(`unexpected error: ${error.stack}`));
  worker.on("exit", (code) => {
    leftovers.clear();
    if (worker.stdin) process.stdin.destroy();
    process.exitCode ??= code;
  });
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== "EPIPE") fail(`The output could not be written: ${error.message}`);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, async () => {
      forbidWriting();
      setTimeout(() => {
        leftovers.clear();
        process.kill(process.pid, signal);
      }, GRACE_MS);
      await worker.terminate();
      process.exit(128 + constants.signals[signal]);
    });
  }
}

/** The worker's side. Its own streams would hold output back while it is busy, and know of no terminal. */
export function joinSupervisor(): void {
  const post = (message: SupervisorMessage) => parentPort?.postMessage(message);
  reportLeftovers(post);
  for (const [index, type] of STREAMS.entries()) {
    Object.assign(process[type], workerData[index], { write: (text: string) => post({ type, text }) });
  }
}
