import { once } from "node:events";
import { MessageChannel, type MessagePort, parentPort } from "node:worker_threads";
import { InputError, messageOf, Unavailable } from "../../model/errors.js";
import { type Leftover, reportLeftovers } from "../../tools/leftovers.js";

/** What one thread offers another: functions whose arguments and results can be cloned. */
export type Tasks = Record<string, (input: never) => unknown>;

export interface TaskCall {
  task: string;
  input: unknown;
}

const ERRORS = { Unavailable, InputError, Error };

export type TaskReply =
  { type: "result"; result: unknown } | { type: "error"; message: string; kind: keyof typeof ERRORS };

/** A `question` is the worker's own call, during one of the server's. */
export type WorkerMessage = TaskReply | Leftover | ({ type: "question"; port: MessagePort } & TaskCall);

export async function answer(tasks: Tasks, { task, input }: TaskCall): Promise<TaskReply> {
  try {
    return { type: "result", result: await tasks[task]?.(input as never) };
  } catch (error) {
    const kind = error instanceof Unavailable ? "Unavailable" : error instanceof InputError ? "InputError" : "Error";
    return { type: "error", message: messageOf(error), kind };
  }
}

/** Throws the error of an answer that has one. */
export function resultOf(given: TaskReply): unknown {
  if (given.type === "error") throw new ERRORS[given.kind](given.message);
  return given.result;
}

/** The worker's side of a `Thread`. */
export function offer(tasks: Tasks): void {
  const post = (message: WorkerMessage) => parentPort?.postMessage(message);
  reportLeftovers(post);
  parentPort?.on("message", async (call: TaskCall) => post(await answer(tasks, call)));
}

/** From a worker, calls one of the services that came with the current call. */
export async function askServer<Services extends Tasks, Name extends keyof Services & string>(
  task: Name,
  input: Parameters<Services[Name]>[0],
): Promise<Awaited<ReturnType<Services[Name]>>> {
  const { port1, port2: port } = new MessageChannel();
  parentPort?.postMessage({ type: "question", task, input, port } satisfies WorkerMessage, [port]);
  const [given] = await once(port1, "message");
  port1.close();
  return resultOf(given) as Awaited<ReturnType<Services[Name]>>;
}
