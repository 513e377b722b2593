import { posix } from "node:path";
import type { Repo } from "../repo/repo.js";
import { glanceAt } from "./files.js";
import { isKustomization } from "./kustomize/kustomization.js";
import { isForeign, isManifestFile } from "./places.js";

const PROSE_OR_CODE = /\.(md|rst|adoc|png|jpe?g|gif|svg|go)$|(^|\/)(go\.(mod|sum)|OWNERS|LICENSE)$/i;

/** Whether changing this file could change what an install renders. It errs towards yes, and renders nothing. */
export function mayAffectInstalls(repo: Repo, path: string): boolean {
  if (isForeign(path) || PROSE_OR_CODE.test(path)) return false;
  if (isKustomization(path) || foldersAbove(path).some((folder) => repo.has(posix.join(folder, "Chart.yaml"))))
    return true;
  if (isManifestFile(path) && (!repo.has(path) || /\b(kind|op)["']?\s*:/.test(glanceAt(repo, path)))) return true;
  const name = posix.basename(path);
  return repo.files.some((file) => isKustomization(file) && glanceAt(repo, file).includes(name));
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
