import { posix } from "node:path";
import { isAmongSamples, isAmongTests, isArchived, isForeign } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";

/** Whether users install from a path, going by the folders that it lies in. */
export type PathCategory = (typeof CATEGORIES)[number];
const CATEGORIES = ["shipped", "sample", "test", "archive", "foreign"] as const;

export function pathCategory(path: string): PathCategory {
  if (isForeign(path)) return "foreign";
  if (isArchived(path)) return "archive";
  return isAmongTests(path) ? "test" : isAmongSamples(path) ? "sample" : "shipped";
}

/** Lower is likelier to be installed. */
export const remotenessOf = (path: string) => CATEGORIES.indexOf(pathCategory(path));

export const isManifestFile = (path: string) => /\.(ya?ml|json)$/i.test(path);

/** The files at any depth below a folder. */
export function filesUnder(repo: Repo, folder: string): readonly string[] {
  if (folder === ".") return repo.files;
  const firstFrom = (bound: string) => {
    let [low, high] = [0, repo.files.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((repo.files[middle] ?? "") < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  // "0" is the character after "/".
  return repo.files.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}

/** The nearest first, and the root last. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

export const relativeTo = (folder: string, path: string) => (folder === "." ? path : path.slice(folder.length + 1));

/** The path that `reference` names from `folder`, unless that lies outside the repository. */
export function resolveInside(folder: string, reference: string): string | undefined {
  const path = posix.join(folder, reference).replace(/\/$/, "");
  return posix.isAbsolute(reference) || path === ".." || path.startsWith("../") ? undefined : path;
}
