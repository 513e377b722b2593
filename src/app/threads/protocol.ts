import { parentPort } from "node:worker_threads";
import { InputError, messageOf } from "../../model/errors.js";
import { type Leftover, reportLeftovers } from "../../tools/leftovers.js";

/** What a worker thread offers: functions whose arguments and results can be cloned. */
export type Tasks = Record<string, (input: never) => unknown>;

export interface Call {
  task: string;
  input: unknown;
}

export type Message =
  { type: "result"; result: unknown } | { type: "error"; message: string; isInputError: boolean } | Leftover;

/** The worker's side of a `Thread`. */
export function offer(tasks: Tasks): void {
  const post = (message: Message) => parentPort?.postMessage(message);
  reportLeftovers(post);

  parentPort?.on("message", async ({ task, input }: Call) => {
    try {
      post({ type: "result", result: await tasks[task]?.(input as never) });
    } catch (error) {
      post({ type: "error", message: messageOf(error), isInputError: error instanceof InputError });
    }
  });
}
