import { keyedLimiter } from "../../model/keyed-limiter.js";
import type { Tasks } from "./protocol.js";
import { Thread, type ThreadOptions } from "./thread.js";

export interface Pool<Offered extends Tasks> {
  /** Lends a thread. It is one that last worked on the same `subject`, or a new one. */
  use<T>(installation: number, subject: string, work: (thread: Thread<Offered>) => Promise<T>): Promise<T>;
  stop(): Promise<void>;
}

/** A few threads, of which an installation holds one at a time. A thread's memory serves as a cache. */
export function createPool<Offered extends Tasks>({
  threads,
  ...options
}: ThreadOptions & { threads: number }): Pool<Offered> {
  const inTurn = keyedLimiter({ total: threads, each: 1 });
  /** Least recently used first. */
  const idle: { subject: string; thread: Thread<Offered> }[] = [];
  const busy = new Set<Thread<Offered>>();

  function take(subject: string): Thread<Offered> {
    const index = idle.findLastIndex((entry) => entry.subject === subject && entry.thread.isAlive);
    const [found] = index < 0 ? [] : idle.splice(index, 1);
    if (found) return found.thread;
    if (idle.length + busy.size >= threads) void idle.shift()?.thread.stop();
    return new Thread(options);
  }

  return {
    use: (installation, subject, work) =>
      inTurn(installation, async () => {
        const thread = take(subject);
        busy.add(thread);
        try {
          return await work(thread);
        } finally {
          busy.delete(thread);
          if (thread.isAlive) idle.push({ subject, thread });
        }
      }),
    async stop() {
      await Promise.all([...busy, ...idle.splice(0).map(({ thread }) => thread)].map((thread) => thread.stop()));
    },
  };
}
