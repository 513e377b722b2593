import { posix } from "node:path";
import type { Repo } from "../../repo/repo.js";

const FILE_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export const isKustomization = (path: string) => FILE_NAMES.some((name) => path === name || path.endsWith(`/${name}`));

export function kustomizationIn(repo: Repo, folder: string): string | undefined {
  return FILE_NAMES.map((name) => posix.join(folder, name)).find((path) => repo.has(path));
}
