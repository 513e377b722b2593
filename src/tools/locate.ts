import { realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, messageOf } from "../model/errors.js";
import { findCondaClient, installFromConda } from "./conda.js";
import { executableName, findOnPath } from "./path.js";
import { installRelease, type Release } from "./release.js";
import { runSandboxed } from "./sandbox.js";
import { cacheFolder } from "./settings.js";

type Tool = "helm" | "kustomize";

const HELM = "3.19.0";
const KUSTOMIZE = "5.8.1";

/** Both tools are several times larger than this. */
const SHIM_BYTES = 5_000_000;

const os = process.platform === "win32" ? "windows" : process.platform;
const arch = process.arch === "x64" ? "amd64" : process.arch;
const extension = os === "windows" ? "zip" : "tar.gz";
const helmArchive = `https://get.helm.sh/helm-v${HELM}-${os}-${arch}.${extension}`;
const kustomizeRelease = `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${KUSTOMIZE}`;

const PINNED: Record<Tool, Release & { condaPackage: string }> = {
  helm: {
    condaPackage: `kubernetes-helm=${HELM}`,
    archiveUrl: helmArchive,
    checksumsUrl: `${helmArchive}.sha256sum`,
  },
  kustomize: {
    condaPackage: `kustomize=${KUSTOMIZE}`,
    archiveUrl: `${kustomizeRelease}/kustomize_v${KUSTOMIZE}_${os}_${arch}.${extension}`,
    checksumsUrl: `${kustomizeRelease}/checksums.txt`,
  },
};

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
  try {
    return findCondaClient()
      ? join(await installFromConda([pinned.condaPackage], announce), executableName(tool))
      : await installRelease(tool, pinned, announce);
  } catch (error) {
    throw new InputError(`${problem} ${messageOf(error)} Install ${tool} and put it on PATH.`);
  }
}
