import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { cachedFolder } from "../../src/tools/cache.js";
import { installFromConda } from "../../src/tools/conda.js";
import { findOnPath, isExecutable } from "../../src/tools/path.js";

const PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager"];
const PACKAGES = ["etcd=3.4.16", "kubernetes-server=1.34.3"];

/** A folder that holds etcd and the Kubernetes servers: one on PATH, or else conda-forge's builds in the cache. */
export async function findServerPrograms() {
  const server = findOnPath("kube-apiserver");
  const folder = server && path.dirname(server);
  if (folder && PROGRAMS.every((program) => isExecutable(path.join(folder, program)))) return folder;
  return installFromConda(PACKAGES, (message) => process.stderr.write(`${message}\n`));
}

/** conda-forge's kubectl, of the server's version: what it asks for changes between releases. */
export async function findKubectl() {
  const folder = await installFromConda(["kubernetes-client=1.34.3"], (message) =>
    process.stderr.write(`${message}\n`),
  );
  return path.join(folder, "kubectl");
}

/** conda-forge's Python, with the official client and kr8s. */
export async function findPython() {
  const folder = await installFromConda(["python=3.12", "python-kubernetes=35", "kr8s=0.20"], (message) =>
    process.stderr.write(`${message}\n`),
  );
  return path.join(folder, "python");
}

/** A folder in which Node finds @kubernetes/client-node. At 70 MB it is cached like Python's, and no dev dependency. */
export const findNodeClient = (version = "1.4.0") =>
  cachedFolder(`npm-kubernetes-client-node-${version}`, async (folder) => {
    const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
    await promisify(execFile)("npm", ["install", ...flags, `@kubernetes/client-node@${version}`]);
  });
