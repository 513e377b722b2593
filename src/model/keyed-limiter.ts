import pLimit, { type LimitFunction } from "p-limit";

export type KeyedLimiter = <T>(key: string | number, task: () => Promise<T>) => Promise<T>;

/**
 * Runs at most `total` tasks at once, and at most `each` under one key. A key's other tasks wait in its own lane
 * and not in the common line, so a busy key takes turns with the others.
 */
export function keyedLimiter({ total, each }: { total: number; each: number }): KeyedLimiter {
  const common = pLimit(total);
  const lanes = new Map<string | number, { limit: LimitFunction; tasks: number }>();

  return async (key, task) => {
    const lane = lanes.get(key) ?? { limit: pLimit(each), tasks: 0 };
    lanes.set(key, lane);
    lane.tasks++;
    try {
      return await lane.limit(() => common(task));
    } finally {
      if (--lane.tasks === 0) lanes.delete(key);
    }
  };
}
