import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createPool } from "../../src/app/threads/pool.js";
import { Thread } from "../../src/app/threads/thread.js";

const OPTIONS = { script: new URL("../support/app/thread-tasks.mjs", import.meta.url), seconds: 60, memoryMb: 64 };

function startThread(options) {
  const thread = new Thread({ ...OPTIONS, ...options });
  onTestFinished(() => thread.stop());
  return thread;
}

const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)]).stdout.toString());

describe("a thread", () => {
  test("passes on an error and stays usable, without the app's credentials", async () => {
    vi.stubEnv("PRIVATE_KEY", "key");
    vi.stubEnv("WEBHOOK_SECRET", "secret");
    const thread = startThread();
    vi.unstubAllEnvs();
    await expect(thread.call("fail")).rejects.toThrow("no such luck");
    const { env } = await thread.call("describe");
    expect([env.PRIVATE_KEY, env.WEBHOOK_SECRET, env.PATH]).toEqual([undefined, undefined, process.env.PATH]);
  });

  test("is ended at its time limit", async () => {
    const thread = startThread({ seconds: 1 });
    await expect(thread.call("spin")).rejects.toThrow("it takes longer than 1 s");
    expect(thread.isAlive).toBe(false);
  });

  test("is ended at its memory limit", async () => {
    await expect(startThread().call("hoard")).rejects.toThrow("it needs more than 64 MB of memory");
  });

  test("leaves no process and no temporary file behind", async () => {
    const thread = startThread();
    const pid = await thread.call("startChild");
    const { tmpdir } = await thread.call("describe");
    expect([isRunning(pid), existsSync(tmpdir)]).toEqual([true, true]);
    await thread.stop();
    await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
    expect(existsSync(tmpdir)).toBe(false);
  });
});

describe("a pool", () => {
  function startPool() {
    const pool = createPool({ ...OPTIONS, threads: 2 });
    onTestFinished(pool.stop);
    return pool;
  }
  const lent = (pool, installation, subject) => pool.use(installation, subject, async (thread) => thread);

  test("keeps a subject's thread until it is the least recently used", async () => {
    const pool = startPool();
    const [a, b] = [await lent(pool, 1, "a"), await lent(pool, 1, "b")];
    expect(await lent(pool, 1, "a")).toBe(a);
    await lent(pool, 1, "c");
    expect([a.isAlive, b.isAlive]).toEqual([true, false]);
  });

  test("serves another installation while one is stuck with more waiting", async () => {
    const pool = startPool();
    pool.use(1, "a", (thread) => thread.call("spin")).catch(() => {});
    const waiting = vi.fn();
    pool.use(1, "b", async (thread) => waiting(await thread.stop()));
    expect(await pool.use(2, "c", (thread) => thread.call("describe"))).toHaveProperty("threadId");
    expect(waiting).not.toHaveBeenCalled();
  });
});
