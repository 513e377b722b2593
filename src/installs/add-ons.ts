// Roles and bindings that no install holds, and that a user or a recipe may apply beside one.
import { posix } from "node:path";
import { groupBy } from "../model/collections.js";
import type { Install, Variant } from "../model/install.js";
import { isAmongSamples, isAmongTests, isArchived, isForeign } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";
import { kindsInFiles, readManifestFile } from "./files.js";
import { BINDING_KINDS, CSV, hasAny, POD_TEMPLATE } from "./objects/manifest.js";
import { variantOf } from "./objects/variant.js";
import { isManifestFile } from "./places.js";
import { isTemplate } from "./plain.js";

/** One for each folder that has a binding and no workload. A folder that an install draws on is that install's. */
export function addOnsOf(repo: Repo, installs: readonly Install[]): Variant[] {
  const used = installs
    .flatMap(({ variants }) => variants)
    .flatMap(({ roles, bindings }) => [...roles, ...bindings])
    .map(({ source }) => source && posix.dirname(source.path));
  const isAside = (path: string) => [isForeign, isAmongTests, isAmongSamples, isArchived].some((is) => is(path));
  const taken = new Set(used);
  const files = repo.files.filter((path) => isManifestFile(path) && !taken.has(posix.dirname(path)) && !isAside(path));
  return groupBy(files, (path) => posix.dirname(path))
    .filter((paths) => {
      const kinds = kindsInFiles(repo, ...paths);
      return (
        hasAny(kinds, BINDING_KINDS) && !hasAny(kinds, [POD_TEMPLATE, CSV]) && !paths.some((it) => isTemplate(repo, it))
      );
    })
    .map((paths) => variantOf(paths.flatMap((path) => readManifestFile(repo, path))));
}
