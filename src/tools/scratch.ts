import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { announce } from "./leftovers.js";

const inUse = new Set<string>();

function remove(folder: string): void {
  inUse.delete(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  announce({ type: "gone", what: folder });
}

process.once("exit", () => inUse.forEach(remove));

/** Lends a new folder whose path starts with `prefix`. It is removed afterwards, or when the process exits first. */
export async function withScratchFolder<T>(prefix: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(prefix));
  inUse.add(folder);
  announce({ type: "made", what: folder });
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}
