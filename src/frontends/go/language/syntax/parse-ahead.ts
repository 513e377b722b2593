import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { FlatTree } from "../../../../analysis/syntax/grammar.js";
import type { Chunk } from "./split.js";

/** Only the bundle has it. */
const SCRIPT = new URL("parse-thread.js", import.meta.url);
/** A larger program reaches little of what it imports. */
const MAX_CHARACTERS = 6_000_000;

/**
 * Parses declarations on a second thread before they are asked for. Nothing ever waits for that thread: whatever it
 * has not delivered in time, for any reason, is parsed by whoever needs it.
 */
export class ParseAhead {
  /** The thread answers each request, in order. */
  private readonly unanswered: Chunk[][] = [];
  private readonly requested = new WeakSet<Chunk[]>();
  private readonly ready = new WeakMap<Chunk, FlatTree>();

  constructor(private readonly port: MessagePort) {}

  /** Undefined where there is no core to spare. The app's workers are threads already, with limits of their own. */
  static start(): ParseAhead | undefined {
    if (!isMainThread || availableParallelism() < 2 || !existsSync(SCRIPT)) return undefined;
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(SCRIPT, { workerData: port2, transferList: [port2], execArgv: [], env: {} });
    worker.on("error", () => port1.close()).unref();
    return new ParseAhead(port1);
  }

  request(files: Iterable<Chunk[]>): void {
    let characters = 0;
    for (const chunks of files) {
      if (this.requested.has(chunks)) continue;
      characters += chunks.reduce((sum, { text }) => sum + text.length, 0);
      if (characters > MAX_CHARACTERS) return;
      this.requested.add(chunks);
      this.unanswered.push(chunks);
      this.port.postMessage(chunks.map(({ text }) => text));
    }
  }

  take(chunk: Chunk): FlatTree | undefined {
    while (!this.ready.has(chunk) && this.unanswered.length > 0) {
      const trees: FlatTree[] | undefined = receiveMessageOnPort(this.port)?.message;
      if (!trees) break;
      for (const [index, answered] of this.unanswered.shift()?.entries() ?? []) {
        if (trees[index]) this.ready.set(answered, trees[index]);
      }
    }
    const tree = this.ready.get(chunk);
    this.ready.delete(chunk);
    return tree;
  }
}
