import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { InputError } from "../model/errors.js";
import { trustFor } from "./git-trust.js";
import { MEGABYTE } from "./limits.js";

export const LINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

/** Git sets these for its hooks, and they would point every command at the hook's own repository. */
const HOOK_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];

const SETTINGS = ["-c", "core.fsmonitor=false"];

function optionsFor(dir: string) {
  const inherited = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), ...trustFor(dir), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" };
  return { cwd: dir, env, maxBuffer: 1024 * MEGABYTE };
}

/** Runs a git command that only reads. A failure is an `InputError` in git's own words. */
export function git(dir: string, args: string[], input?: string): Buffer {
  const { error, status, stdout, stderr } = spawnSync("git", [...SETTINGS, ...args], { ...optionsFor(dir), input });
  if (error) throw new InputError(`git could not be run in ${dir}: ${error.message}`);
  if (status !== 0) throw new InputError(`git ${args[0]} failed in ${dir}: ${stderr.toString().trim().split("\n")[0]}`);
  return stdout;
}

/** Like `git`, for a command whose failure is an answer. */
export function tryGit(dir: string, args: string[], input?: string): Buffer | undefined {
  try {
    return git(dir, args, input);
  } catch {
    return undefined;
  }
}

/** Like `tryGit`, without waiting. */
export async function gitLater(dir: string, args: string[], timeout?: number): Promise<Buffer | undefined> {
  const options = { ...optionsFor(dir), encoding: "buffer" as const, timeout };
  try {
    return (await promisify(execFile)("git", [...SETTINGS, ...args], options)).stdout;
  } catch {
    return undefined;
  }
}

/** The records of a command that was run with `-z`. */
export function records(output: Buffer): string[] {
  return output.toString().split("\0").slice(0, -1);
}

/** Splits a record of `ls-tree` or `ls-files --stage`. */
export function splitRecord(record: string): { fields: string[]; path: string } {
  const tab = record.indexOf("\t");
  return { fields: record.slice(0, tab).split(" "), path: record.slice(tab + 1) };
}

/** None outside a git checkout. */
export const tagsOf = (dir: string): string[] => tryGit(dir, ["tag", "--list"])?.toString().match(/.+/g) ?? [];
