import fs from "node:fs";
import path from "node:path";

const PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager"];

/** A folder that holds etcd and the Kubernetes servers. */
export async function findServerPrograms() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.find((folder) => PROGRAMS.every((program) => fs.existsSync(path.join(folder, program))));
  if (!found) throw new Error(`No folder on PATH holds ${PROGRAMS.join(", ")}.`);
  return found;
}
