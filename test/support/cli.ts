import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { inject } from "vitest";
import { PROJECT } from "./folder.js";
import { runInProcess } from "./in-process.js";

/** A bundle of the current source, built for the first test of a run that asks. The committed one may be stale. */
export function bundle() {
  const dist = join(inject("scratch"), "dist");
  if (existsSync(dist)) return dist;
  const draft = mkdtempSync(`${dist}-`);
  execFileSync(process.execPath, [join(PROJECT, "scripts/bundle.mjs"), "--outdir", draft], { stdio: "pipe" });
  try {
    renameSync(draft, dist);
  } catch (error) {
    // Another worker may have been quicker.
    if (!existsSync(dist)) throw error;
  }
  return dist;
}

const environmentWith = (env) => ({ ...process.env, FORCE_COLOR: "0", NO_COLOR: "", ...env });

/** Runs a program to its end, whatever its exit code. */
export async function runProgram(program, args, { input = "", env = {}, cwd = undefined } = {}) {
  const child = spawn(program, args, { cwd, env: environmentWith(env) });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

/** Runs the `rolecall` command in this process. */
export const rolecall = (args, { env = {}, ...options } = {}) =>
  runInProcess("cli/program.ts", { args, env: environmentWith(env), ...options });

/** Runs the bundled command, as a user does. */
export const spawnRolecall = (args, options = {}) =>
  runProgram(process.execPath, [join(bundle(), "cli.js"), ...args], options);

/** Runs `rolecall check --format json`. */
export async function checkJson(dir, ...flags) {
  const run = await rolecall(["check", dir, "--format", "json", ...flags]);
  if (!run.stdout) throw new Error(`No report (exit ${run.code}): ${run.stderr}`);
  return { ...run, report: JSON.parse(run.stdout) };
}
