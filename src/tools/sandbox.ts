import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { LRUCache } from "lru-cache";
import { messageOf } from "../model/errors.js";
import { keyedLimiter } from "../model/keyed-limiter.js";
import { withScratchFolder } from "./scratch.js";
import { renderSeconds } from "./settings.js";

const MAX_OUTPUT_MB = 64;
const MAX_MEMORY_MB = 2048;
const RUNS_PER_TOOL = Math.max(2, Math.min(availableParallelism(), 4));

/** No tool takes every place: a chart's runs follow one another, and must not each wait for all of kustomize's. */
const inTurn = keyedLimiter({ total: RUNS_PER_TOOL + 1, each: RUNS_PER_TOOL });

export type Files = ReadonlyMap<string, Buffer | string>;

export interface Job {
  tool: string;
  program: string;
  args: string[];
  /** All that the program is given to read. */
  files: Files;
}

/** `limit` is set when the program was stopped rather than failing by itself, and `isFault` if it might not be again. */
export type JobResult = { ok: true; output: string } | { ok: false; error: string; limit: boolean; isFault?: boolean };

const running = new Map<string, Promise<JobResult>>();
const finished = new LRUCache<string, JobResult>({
  maxSize: 50_000_000,
  sizeCalculation: (outcome) => 1000 + (outcome.ok ? outcome.output : outcome.error).length,
});

/** Runs a renderer on a scratch copy of `files`. A job with the same content is run once in a process. */
export async function runSandboxed(job: Job): Promise<JobResult> {
  const key = fingerprint(job);
  const known = finished.get(key) ?? running.get(key);
  if (known) return known;
  const pending = inTurn(job.tool, () => inScratchFolder(job.files, (folder) => execute(job, folder))).catch(
    (error): JobResult => ({
      ok: false,
      error: `${job.tool} could not be run: ${messageOf(error)}`,
      limit: true,
      isFault: true,
    }),
  );
  running.set(key, pending);
  const outcome = await pending.finally(() => running.delete(key));
  if (outcome.ok || !outcome.limit) finished.set(key, outcome);
  return outcome;
}

function fingerprint({ program, args, files }: Job): string {
  const hash = createHash("sha256").update(JSON.stringify([program, args]));
  for (const [path, content] of files) hash.update(`\0${path}\0${Buffer.byteLength(content)}\0`).update(content);
  return hash.digest("hex");
}

export async function inScratchFolder<T>(files: Files, use: (folder: string) => Promise<T>): Promise<T> {
  return withScratchFolder(join(tmpdir(), "rolecall-"), (folder) => {
    const inside = [...files].filter(([path]) => join(folder, path).startsWith(folder + sep));
    for (const parent of new Set(inside.map(([path]) => dirname(path))))
      mkdirSync(join(folder, parent), { recursive: true });
    for (const [path, content] of inside) writeFileSync(join(folder, path), content, { flag: "wx" });
    return use(folder);
  });
}

/** No token, no kubeconfig, no plugins, and no PATH on which to find git. */
function bareEnvironment(folder: string): NodeJS.ProcessEnv {
  const home = join(folder, ".no-home");
  return {
    PATH: home,
    HOME: home,
    USERPROFILE: home,
    KUBECONFIG: join(home, "kubeconfig"),
    HELM_PLUGINS: home,
    SystemRoot: process.env.SystemRoot,
    // Short runs spend much of their time collecting garbage that exiting would free.
    GOGC: "400",
    GOMEMLIMIT: "512MiB",
  };
}

function execute({ tool, program, args }: Job, folder: string): Promise<JobResult> {
  const [command, commandArgs] =
    process.platform === "linux"
      ? ["/bin/sh", ["-c", `ulimit -d ${MAX_MEMORY_MB * 1024} 2>&-; exec "$0" "$@"`, program, ...args]]
      : [program, args];
  const options = {
    cwd: folder,
    env: bareEnvironment(folder),
    timeout: renderSeconds() * 1000,
    killSignal: "SIGKILL" as const,
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
  };
  return new Promise((resolve) => {
    const stopped = (how: string, isFault = false) =>
      resolve({ ok: false, error: `${tool} ${how}`, limit: true, isFault });
    execFile(command, commandArgs, options, (error, output, stderr) => {
      if (!error) resolve({ ok: true, output });
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
        stopped(`ran past the output limit of ${MAX_OUTPUT_MB} MB`);
      else if (error.killed) stopped(`ran past the time limit of ${renderSeconds()} s`, true);
      else if (/^fatal error: .*memory/m.test(stderr)) stopped(`ran past the memory limit of ${MAX_MEMORY_MB} MB`);
      else if (error.signal) stopped(`was ended by ${error.signal}`, true);
      else resolve({ ok: false, error: (stderr || error.message).replaceAll(folder + sep, ""), limit: false });
    }).stdin?.end();
  });
}
