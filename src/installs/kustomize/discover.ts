import { posix } from "node:path";
import type { Repo } from "../../repo/repo.js";
import { glanceAt, kindsInFiles } from "../files.js";
import { BINDING_KINDS, CSV, hasAny, ROLE_KINDS, WORKLOAD_KINDS } from "../objects/manifest.js";
import { filesUnder, NEVER, pathCategory } from "../places.js";
import { isKustomization, kustomizationIn } from "./kustomization.js";
import { readTree, type Tree } from "./tree.js";

/** Kubebuilder's folders for the parts of an install. What a broken one would hold cannot be seen, so its name decides. */
const PART = /(^|\/)config\/(.*\/)?(rbac|manager|crds?|webhook|cert-?manager|certificates?|prometheus)(\/|$)/;

/** The kustomizations that users would apply, and every file that any kustomization claims. */
export function discoverKustomizations(repo: Repo): { folders: string[]; claimed: Set<string> } {
  const trees = new Map(
    repo.files
      .filter((path) => isKustomization(path) && pathCategory(posix.dirname(path)) !== NEVER)
      .map((path) => posix.dirname(path))
      .map((folder) => [folder, readTree(repo, folder)]),
  );
  const basesOf = (tree: Tree) => [...tree.kustomizations.keys()].slice(1).map((path) => posix.dirname(path));
  // A sample that builds on an install does not make a mere base of it.
  const bases = new Set(
    [...trees].flatMap(([folder, tree]) =>
      [...basesOf(tree), ...optionalPartsOf(repo, folder)].filter((base) => pathCategory(base) >= pathCategory(folder)),
    ),
  );
  const isDefault = (folder: string) => posix.basename(folder) === "default";
  const folders = [...trees]
    .filter(([folder, tree]) => !bases.has(folder) || [folder, ...basesOf(tree)].some(isDefault))
    .filter(([folder]) => !feedsBundle(repo, folder))
    .filter(([folder, tree]) => tree.faults.length === 0 || !PART.test(folder))
    .filter(([folder, tree]) => isWhole(repo, tree) || (tree.faults.length > 0 && isDefault(folder)))
    .map(([folder]) => folder);
  return { folders, claimed: new Set([...trees.values()].flatMap((tree) => [...tree.copies.values()])) };
}

/** Kubebuilder lists the parts that can be added to an install as comments. */
function optionalPartsOf(repo: Repo, folder: string): string[] {
  const mentions = glanceAt(repo, kustomizationIn(repo, folder) ?? "").matchAll(/^ *# *- *(\.\.\/\S+)/gm);
  return Array.from(mentions, ([, reference = ""]) => posix.join(folder, reference));
}

/** The input to a bundle generator keeps a stub of the ClusterServiceVersion beside it, or takes in the scorecard. */
function feedsBundle(repo: Repo, folder: string): boolean {
  const hasStub = kindsInFiles(repo, ...filesUnder(repo, posix.join(folder, "bases"))).has(CSV);
  return hasStub || /^ *- *\.\.\/scorecard\b/m.test(glanceAt(repo, kustomizationIn(repo, folder) ?? ""));
}

function isWhole(repo: Repo, tree: Tree): boolean {
  const [root] = tree.kustomizations.values();
  const kinds = kindsInFiles(repo, ...tree.resources);
  if (root?.kind === "Component" || kinds.has(CSV)) return false;
  if (tree.faults.length > 0 && kinds.size === 0) return true;
  const parts = [hasAny(kinds, WORKLOAD_KINDS), hasAny(kinds, [...ROLE_KINDS, ...BINDING_KINDS])];
  return tree.faults.length > 0 ? parts.some(Boolean) : parts.every(Boolean);
}
