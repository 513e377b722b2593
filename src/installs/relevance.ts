import { posix } from "node:path";
import { isOutsideBuild } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";
import { glanceAt } from "./files.js";
import { isChart } from "./helm/chart.js";
import { isKustomization } from "./kustomize/kustomization.js";
import { isManifestFile } from "./places.js";

const PROSE_OR_CODE = /\.(md|rst|adoc|png|jpe?g|gif|svg|go)$|(^|\/)(go\.(mod|sum)|OWNERS|LICENSE)$/i;

export const isProseOrCode = (path: string) => PROSE_OR_CODE.test(path);

/** Whether changing this file could change what an install renders. It errs towards yes, and renders nothing. */
export function mayAffectInstalls(repo: Repo, path: string): boolean {
  if (isProseOrCode(path)) return false;
  const isListed = () =>
    repo.files.some((file) => isKustomization(file) && glanceAt(repo, file).includes(posix.basename(path)));
  if (isKustomization(path) || foldersAbove(path).some((folder) => isChart(repo, folder))) return true;
  const isManifest = isManifestFile(path) && !isOutsideBuild(path) && /\b(kind|op)["']?\s*:/.test(glanceAt(repo, path));
  return isManifest || isListed();
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
