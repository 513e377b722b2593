import { posix } from "node:path";
import type { Repo } from "../repo/repo.js";

const FOREIGN = /(^|\/)(vendor|node_modules|third[_-]party|\.git|\.github)\//;
const TEST_FOLDER = /^([_.]?(tests?|testing|test-?data|fixtures?|e2e|hack|acceptance|integration|benchmarks?))$/i;
const TEST_WORD = /(^|[-_.])(tests?|e2e|chainsaw|kuttl|debug)([-_.]|$)/i;
const SAMPLE =
  /^_?(samples?|examples?|docs?|documentation|site|website|contrib|scripts|tutorials?)$|^(sample|example)|[-_](samples?|examples?)(\.|$)/i;
const ARCHIVE = /^(releases|archives?|old|legacy|deprecated)$|(^|[-_.])(v?\d+\.\d+(\.\d+|$|\.ya?ml$)|v\d+_\d+_\d+)/i;

/** How likely it is that users install from a path, going by its names. Lower is likelier. */
export const SHIPPED = 0;
export const ILLUSTRATIVE = 1;
export const NEVER = 2;

export function pathCategory(path: string): number {
  const names = path.split("/");
  if (isForeign(`${path}/`) || names.some((name) => TEST_FOLDER.test(name)) || isArchived(path)) return NEVER;
  return names.some((name) => SAMPLE.test(name) || TEST_WORD.test(name)) ? ILLUSTRATIVE : SHIPPED;
}

export const isForeign = (path: string) => FOREIGN.test(path);

/** Old releases were built from other code, so today's code says nothing about them. */
export const isArchived = (path: string) => path.split("/").some((name) => ARCHIVE.test(name));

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

export const relativeTo = (folder: string, path: string) => (folder === "." ? path : path.slice(folder.length + 1));

/** The path that `reference` names from `folder`, unless that lies outside the repository. */
export function resolveInside(folder: string, reference: string): string | undefined {
  const path = posix.join(folder, reference).replace(/\/$/, "");
  return posix.isAbsolute(reference) || path === ".." || path.startsWith("../") ? undefined : path;
}
