import type { Repo } from "../repo/repo.js";
import { readText } from "../yaml/text.js";
import { kindsIn } from "./objects/manifest.js";

const inventories = new WeakMap<Repo, Map<string, ReadonlySet<string>>>();

/** The kinds that a file declares. Discovery asks this of most YAML files, and some more than once. */
export function kindsInFile(repo: Repo, path: string): ReadonlySet<string> {
  const inventory = inventories.get(repo) ?? new Map<string, ReadonlySet<string>>();
  inventories.set(repo, inventory);
  const kinds = inventory.get(path) ?? kindsIn(readText(repo, path) ?? "");
  inventory.set(path, kinds);
  return kinds;
}

export function kindsInFiles(repo: Repo, paths: readonly string[]): ReadonlySet<string> {
  return new Set(paths.flatMap((path) => [...kindsInFile(repo, path)]));
}
