import { realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, messageOf } from "../model/errors.js";
import { findCondaClient, installFromConda } from "./conda.js";
import { executableName, findOnPath } from "./path.js";
import { PINNED, type Tool } from "./pinned.js";
import { installRelease, isInstalled } from "./release.js";
import { runSandboxed } from "./sandbox.js";
import { cacheFolder } from "./settings.js";

/** Both tools are several times larger than this. */
const SHIM_BYTES = 5_000_000;

const installs = new Map<string, Promise<string>>();

/** The program on PATH, or else a pinned version in the cache, which is installed first if need be. */
export async function locateTool(tool: Tool, onProgress?: (message: string) => void): Promise<string> {
  const onPath = findOnPath(tool);
  if (onPath && (await runsInSandbox(tool, onPath))) return onPath;
  const key = join(cacheFolder(), tool);
  const pending = installs.get(key) ?? install(tool, onProgress).finally(() => installs.delete(key));
  installs.set(key, pending);
  return pending;
}

/** A version manager's shim may need the home folder and PATH that renderers are denied. */
async function runsInSandbox(tool: Tool, program: string): Promise<boolean> {
  const isPlainBinary = basename(realpathSync(program)) === executableName(tool) && statSync(program).size > SHIM_BYTES;
  return isPlainBinary || (await runSandboxed({ tool, program, args: ["version"], files: new Map() })).ok;
}

async function install(tool: Tool, onProgress?: (message: string) => void): Promise<string> {
  const pinned = PINNED[tool];
  const problem = findOnPath(tool)
    ? `The ${tool} on PATH is a wrapper that does not run without your environment.`
    : `${tool} is not on PATH.`;
  const announce = (message: string) => onProgress?.(`${problem} ${message} into ${cacheFolder()}`);
  const fromConda = async () => join(await installFromConda([pinned.condaPackage], announce), executableName(tool));
  const fromRelease = () => installRelease(tool, pinned, announce);

  // conda-forge lacks some platforms. Once the release has stood in for it, it is not asked again.
  const sources = findCondaClient() && !isInstalled(pinned) ? [fromConda, fromRelease] : [fromRelease];
  const failures: string[] = [];
  for (const source of sources) {
    try {
      return await source();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  throw new InputError([problem, ...failures, `Install ${tool} and put it on PATH.`].join(" "));
}
