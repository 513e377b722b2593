#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { joinSupervisor, supervise } from "./supervisor.js";

// The server has its own threads, and its own way to stop.
if (isMainThread && process.argv[2] !== "serve") {
  supervise(new URL(import.meta.url));
} else {
  if (!isMainThread) joinSupervisor();
  await import("./program.js");
}
