import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { InputError, messageOf } from "../model/errors.js";
import { cachedFolder } from "./cache.js";
import { findOnPath } from "./path.js";

const INSTALL_TIMEOUT_MS = 10 * 60_000;

export function findCondaClient(): string | undefined {
  return ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
}

/**
 * Installs conda-forge packages, each given as `name=version`, into the cache unless they are there, and returns
 * the folder of their programs. The folder is moved once filled, which suits self-contained programs.
 */
export async function installFromConda(packages: string[], onProgress?: (message: string) => void): Promise<string> {
  const wanted = packages.join(", ");
  const prefix = await cachedFolder(`conda-${packages.join("+").replaceAll("=", "-")}`, async (folder) => {
    const client = findCondaClient();
    if (!client) throw new InputError(`Cannot install ${wanted}: micromamba, mamba or conda must be on PATH.`);
    onProgress?.(`Installing ${wanted} from conda-forge`);
    const args = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"];
    await promisify(execFile)(client, [...args, ...packages], { timeout: INSTALL_TIMEOUT_MS }).catch((error) => {
      throw new InputError(`Could not install ${wanted} from conda-forge: ${messageOf(error).trim()}`);
    });
  });
  return process.platform === "win32" ? join(prefix, "Library", "bin") : join(prefix, "bin");
}
