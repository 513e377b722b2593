import type { Crd } from "../model/install.js";
import type { Repo } from "../repo/repo.js";
import { YamlError } from "../yaml/parse.js";
import { readText } from "../yaml/text.js";
import { kindsInFile } from "./inventory.js";
import { crdsOf } from "./objects/crd.js";
import { withoutSchemas } from "./objects/crd-schema.js";
import { CRD, readManifests } from "./objects/manifest.js";
import { isArchived, isForeign, isManifestFile, standingOf } from "./places.js";

const found = new WeakMap<Repo, Map<string, Crd[]>>();

/** Every CRD in the repository, shipped or not. Of several copies, the one that the others are made from. */
export function findCrds(repo: Repo): Crd[] {
  const files = repo.files
    .filter((path) => isManifestFile(path) && !isForeign(path) && !isArchived(path))
    .filter((path) => kindsInFile(repo, path).has(CRD));
  const copiedness = (path: string) =>
    4 * standingOf(path) + (/(^|\/)crds?\/bases\//.test(path) ? 0 : crdsInFile(repo, path).length === 1 ? 1 : 2);
  const crds = new Map<string, Crd>();
  for (const path of files.sort((a, b) => copiedness(a) - copiedness(b))) {
    for (const crd of crdsInFile(repo, path)) {
      const name = `${crd.resource}.${crd.group}`;
      if (!crds.has(name)) crds.set(name, crd);
    }
  }
  return [...crds.values()];
}

export function crdsInFile(repo: Repo, path: string): Crd[] {
  const byFile = found.get(repo) ?? new Map<string, Crd[]>();
  found.set(repo, byFile);
  const crds = byFile.get(path) ?? readCrds(path, readText(repo, path) ?? "");
  byFile.set(path, crds);
  return crds;
}

function readCrds(path: string, text: string): Crd[] {
  try {
    const slim = withoutSchemas(text, { keepLines: true });
    const plain = path.endsWith(".json") ? slim : withoutActions(slim);
    return crdsOf(readManifests(plain, { kinds: [CRD], place: (span) => ({ path, ...span }) }));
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
