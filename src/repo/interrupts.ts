// Keeps an interrupt on one thread from falling between two files that another is writing.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const [FREE, WRITING, FORBIDDEN] = [0, 1, 2];
const KEY = "rolecall:writing";

const state = (getEnvironmentData(KEY) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(KEY, state);

/** Runs `write` to its end, or not at all. */
export function uninterrupted(write: () => void): void {
  if (Atomics.compareExchange(state, 0, FREE, WRITING) !== FREE) throw new Error("Interrupted.");
  try {
    write();
  } finally {
    Atomics.store(state, 0, FREE);
    Atomics.notify(state, 0);
  }
}

/** Waits for a write that has begun, and lets no other begin. */
export function forbidWriting(): void {
  while (Atomics.compareExchange(state, 0, FREE, FORBIDDEN) === WRITING) Atomics.wait(state, 0, WRITING);
}
