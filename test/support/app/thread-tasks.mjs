// A worker whose tasks misbehave on request.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { threadId } from "node:worker_threads";
import { tsImport } from "tsx/esm/api";

const { offer } = await tsImport("../../../src/app/threads/protocol.ts", import.meta.url);

offer({
  describe: () => ({ threadId, env: { ...process.env }, tmpdir: tmpdir() }),
  fail() {
    throw new Error("no such luck");
  },
  spin() {
    for (;;);
  },
  hoard() {
    for (const kept = []; ; ) kept.push(new Array(1000).fill(kept.length));
  },
  async startChild() {
    const child = spawn(process.execPath, ["-e", "console.log(); setTimeout(() => {}, 60_000)"]);
    await once(child.stdout, "data");
    return child.pid;
  },
});
