// Runs an entry point in this process, where the code is loaded and warm. A new process takes over a second more.
import { syncBuiltinESMExports } from "node:module";
import { Readable } from "node:stream";
import timers from "node:timers/promises";
import { vi } from "vitest";

let runs = 0;

/**
 * Evaluates `entry`, a path from `src/`, with its own environment, folder, arguments and streams. Pauses between
 * retries are skipped. It borrows `process`, so two runs must not overlap.
 */
export async function runInProcess(entry, { args = [], env, cwd = undefined, input = "" }) {
  const own = { env: { ...process.env }, argv: process.argv, cwd: process.cwd(), exit: process.listeners("exit") };
  const output = { stdout: "", stderr: "" };
  const spies = [
    ...(["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(timers, "setTimeout").mockResolvedValue(undefined),
  ];
  try {
    syncBuiltinESMExports();
    setEnvironment(env);
    process.argv = [process.execPath, entry, ...args];
    process.chdir(cwd ?? own.cwd);
    await import(/* @vite-ignore */ `../../src/${entry}?run=${runs++}`);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    for (const listener of process.listeners("exit").filter((each) => !own.exit.includes(each))) {
      process.off("exit", listener);
      listener(0);
    }
    Object.assign(process, { argv: own.argv, exitCode: undefined });
    process.chdir(own.cwd);
    setEnvironment(own.env);
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

/** In place: `homedir` and `tmpdir` read the real environment, which a new `process.env` would not change. */
function setEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}
