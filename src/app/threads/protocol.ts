import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { parentPort } from "node:worker_threads";
import { InputError, messageOf } from "../../model/errors.js";

/** What a worker thread offers: functions whose arguments and results can be cloned. */
export type Tasks = Record<string, (input: never) => unknown>;

export interface Call {
  task: string;
  input: unknown;
}

export type Message =
  | { type: "result"; result: unknown }
  | { type: "error"; message: string; isInputError: boolean }
  | { type: "spawned" | "exited"; pid: number };

/** The worker's side of a `Thread`. */
export function offer(tasks: Tasks): void {
  const post = (message: Message) => parentPort?.postMessage(message);

  // Ending a thread leaves its child processes running, so the parent has to know them.
  subscribe("child_process", (event) => {
    const child = (event as { process: ChildProcess }).process;
    child.once("spawn", () => {
      const { pid } = child;
      if (pid === undefined) return;
      post({ type: "spawned", pid });
      child.once("exit", () => post({ type: "exited", pid }));
    });
  });

  parentPort?.on("message", async ({ task, input }: Call) => {
    try {
      post({ type: "result", result: await tasks[task]?.(input as never) });
    } catch (error) {
      post({ type: "error", message: messageOf(error), isInputError: error instanceof InputError });
    }
  });
}
