import type { Crd } from "../model/install.js";
import { isArchived, isForeign } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";
import { YamlError } from "../yaml/parse.js";
import { kindsInFiles, slimTextOf } from "./files.js";
import { crdsOf } from "./objects/crd.js";
import { CRD, readManifests } from "./objects/manifest.js";
import { isManifestFile, remotenessOf } from "./places.js";

/** Every CRD in the repository, shipped or not. Of several copies, the one that the others are made from. */
export function findCrds(repo: Repo): Crd[] {
  const files = repo.files
    .filter((path) => isManifestFile(path) && !isForeign(path) && !isArchived(path))
    .filter((path) => kindsInFiles(repo, path).has(CRD))
    .map((path) => ({ path, crds: crdsInFile(repo, path) }));
  const isGenerated = (path: string) => Number(/(^|\/)crds?\/bases\//.test(path));
  files.sort(
    (a, b) =>
      remotenessOf(a.path) - remotenessOf(b.path) ||
      isGenerated(b.path) - isGenerated(a.path) ||
      a.crds.length - b.crds.length,
  );
  const originals = new Map<string, Crd>();
  for (const crd of files.flatMap(({ crds }) => crds)) {
    if (!originals.has(nameOfCrd(crd))) originals.set(nameOfCrd(crd), crd);
  }
  return [...originals.values()];
}

export const nameOfCrd = ({ resource, group }: Crd) => `${resource}.${group}`;

export function crdsInFile(repo: Repo, path: string): Crd[] {
  const text = slimTextOf(repo, path);
  try {
    const plain = path.endsWith(".json") ? text : withoutActions(text);
    return crdsOf(readManifests(plain, { kinds: [CRD], place: (span) => ({ path: repo.realPath(path), ...span }) }));
  } catch (error) {
    // An install that ships the file reports it.
    if (error instanceof YamlError) return [];
    throw error;
  }
}

/** A templated CRD spells its names out, so it can be read with its actions blanked. */
function withoutActions(text: string): string {
  return text.replace(/\{\{[\s\S]{0,2000}?\}\}/g, (action) => action.replace(/[^\n]+/g, ""));
}
