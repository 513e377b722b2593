#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  EXIT,
  Leftovers,
  forbidWriting,
  reportLeftovers
} from "./runtime.js";

// src/cli/main.ts
import { isMainThread } from "node:worker_threads";

// src/cli/supervisor.ts
import { constants } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
var STREAMS = ["stdout", "stderr"];
var GRACE_MS = 500;
function supervise(script) {
  const argv = process.argv.slice(2);
  const terminals = STREAMS.map((name) => ({ isTTY: process[name].isTTY, columns: process[name].columns }));
  const worker = new Worker(script, { argv, workerData: terminals, stdin: argv.includes("-") });
  const leftovers = new Leftovers();
  const fail = (cause) => {
    process.stderr.write(`rolecall: ${cause}
`);
    process.exitCode = EXIT.couldNotRun;
  };
  if (worker.stdin) process.stdin.pipe(worker.stdin);
  worker.on(
    "message",
    (message) => "text" in message ? process[message.type].write(message.text) : leftovers.note(message)
  );
  worker.on("error", (error) => fail(`unexpected error: ${error.stack}`));
  worker.on("exit", (code) => {
    leftovers.clear();
    if (worker.stdin) process.stdin.destroy();
    process.exitCode ??= code;
  });
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") fail(`The output could not be written: ${error.message}`);
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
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
function joinSupervisor() {
  const post = (message) => parentPort?.postMessage(message);
  reportLeftovers(post);
  for (const [index, type] of STREAMS.entries()) {
    Object.assign(process[type], workerData[index], { write: (text) => post({ type, text }) });
  }
}

// src/cli/main.ts
if (isMainThread && process.argv[2] !== "serve") {
  supervise(new URL(import.meta.url));
} else {
  if (!isMainThread) joinSupervisor();
  await import("./cli-commands.js");
}
