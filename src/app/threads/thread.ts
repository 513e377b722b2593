import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { InputError } from "../../model/errors.js";
import { Leftovers } from "../../tools/leftovers.js";
import { answer, resultOf, type TaskCall, type TaskReply, type Tasks, type WorkerMessage } from "./protocol.js";

const CREDENTIALS = /PRIVATE_KEY|SECRET|TOKEN|PASSWORD|^(?:SENTRY_DSN|REDIS_URL)$/;

/** For the threads that are still there when the process ends. */
const cleanUps = new Set<() => void>();
process.once("exit", () => {
  for (const cleanUp of cleanUps) cleanUp();
});

export interface ThreadOptions {
  script: URL;
  /** For each call. */
  seconds: number;
  /** For the JavaScript heap. */
  memoryMb: number;
}

/** A worker thread that takes one call at a time, within limits, and leaves no process or file behind. */
export class Thread<Offered extends Tasks> {
  /** The thread's temporary folder. */
  readonly folder = mkdtempSync(join(tmpdir(), "rolecall-thread-"));
  readonly #options: ThreadOptions;
  readonly #worker: Worker;
  readonly #leftovers = new Leftovers();
  #pending?: { resolve(answer: TaskReply): void; reject(error: Error): void; services: Tasks };
  #failure?: Error;

  constructor(options: ThreadOptions) {
    this.#options = options;
    this.#leftovers.note({ type: "made", what: this.folder });
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !CREDENTIALS.test(name)));
    this.#worker = new Worker(options.script, {
      env: { ...env, TMPDIR: this.folder },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: options.memoryMb },
    });
    this.#worker.on("message", (message: WorkerMessage) => this.#receive(message));
    this.#worker.on("error", (error: NodeJS.ErrnoException) => {
      const isFull = error.code === "ERR_WORKER_OUT_OF_MEMORY";
      this.#failure ??= isFull ? new InputError(`it needs more than ${options.memoryMb} MB of memory`) : error;
    });
    this.#worker.on("exit", () => {
      cleanUps.delete(this.#cleanUp);
      this.#cleanUp();
      this.#failure ??= new Error("its worker ended");
      this.#pending?.reject(this.#failure);
    });
    cleanUps.add(this.#cleanUp);
    // An idle thread must not keep the process alive. During a call, the call's timer does.
    this.#worker.unref();
  }

  get isAlive(): boolean {
    return !this.#failure;
  }

  /** The worker may ask for `services` meanwhile. */
  async call<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
    services: Tasks = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    if (this.#failure) throw this.#failure;
    const { seconds } = this.#options;
    const timer = setTimeout(() => this.stop(new InputError(`it takes longer than ${seconds} s`)), seconds * 1000);
    try {
      const given = await new Promise<TaskReply>((resolve, reject) => {
        this.#pending = { resolve, reject, services };
        this.#worker.postMessage({ task, input } satisfies TaskCall);
      });
      return resultOf(given) as Awaited<ReturnType<Offered[Name]>>;
    } finally {
      clearTimeout(timer);
    }
  }

  async stop(reason = new Error("its worker was stopped")): Promise<void> {
    this.#failure ??= reason;
    await this.#worker.terminate();
  }

  async #receive(message: WorkerMessage): Promise<void> {
    if (message.type === "question") message.port.postMessage(await answer(this.#pending?.services ?? {}, message));
    else if ("what" in message) this.#leftovers.note(message);
    else this.#pending?.resolve(message);
  }

  readonly #cleanUp = (): void => this.#leftovers.clear();
}
