// Ending a thread leaves its child processes running and its scratch folders in place, so its parent has to know them.
import type { ChildProcess } from "node:child_process";
import { channel, subscribe } from "node:diagnostics_channel";
import { rmSync } from "node:fs";

/** A process by its id, or a folder by its path. */
export interface Leftover {
  type: "made" | "gone";
  what: number | string;
}

const folders = channel("rolecall:scratch");

export const announce = (leftover: Leftover): void => folders.publish(leftover);

/** The thread's side. */
export function reportLeftovers(post: (leftover: Leftover) => void): void {
  folders.subscribe((leftover) => post(leftover as Leftover));
  subscribe("child_process", (event) => {
    const child = (event as { process: ChildProcess }).process;
    // It has no id yet, and its `spawn` event could wait behind a long analysis.
    queueMicrotask(() => {
      const { pid } = child;
      if (pid === undefined) return;
      post({ type: "made", what: pid });
      child.once("exit", () => post({ type: "gone", what: pid }));
    });
  });
}

/** The parent's side. */
export class Leftovers {
  private readonly present = new Set<Leftover["what"]>();

  note({ type, what }: Leftover): void {
    if (type === "made") this.present.add(what);
    else this.present.delete(what);
  }

  clear(): void {
    const all = [...this.present];
    this.present.clear();
    for (const pid of all.filter((it) => typeof it === "number")) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    }
    for (const folder of all.filter((it) => typeof it === "string")) {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}
