import { posix } from "node:path";
import { memoizeWeakly } from "../../model/memoize.js";
import { isForeign } from "../../repo/conventions.js";
import type { Repo } from "../../repo/repo.js";
import { isWithin } from "../../repo/repo.js";
import { glanceAt, kindsInFiles } from "../files.js";
import type { FoundInstall } from "../loading.js";
import { BINDING_KINDS, CSV, hasAny, POD_TEMPLATE, ROLE_KINDS, WORKLOAD_KINDS } from "../objects/manifest.js";
import { filesUnder, remotenessOf } from "../places.js";
import { commandsOf, isUse, reads } from "../use/commands.js";
import { scriptsOf } from "../use/scripts.js";
import { isKustomization, kustomizationIn } from "./kustomization.js";
import { type KustomizeTree, readTree } from "./tree.js";

/** Kubebuilder's folders for the parts of an install. What a broken one would hold cannot be seen, so its name decides. */
const PART = /(^|\/)config\/(.*\/)?(rbac|manager|crds?|webhook|cert-?manager|certificates?|prometheus)(\/|$)/;

export const treesOf = memoizeWeakly((repo: Repo) => {
  const folders = repo.files
    .filter((path) => isKustomization(path) && !isForeign(path))
    .map((path) => posix.dirname(path));
  return new Map(folders.map((folder) => [folder, readTree(repo, folder)]));
});

export const basesOf = (tree: KustomizeTree) =>
  [...tree.kustomizations.keys()].slice(1).map((path) => posix.dirname(path));
export const isDefault = (folder: string) => posix.basename(folder) === "default";

/** A sample that builds on an install does not make a mere base of it. */
const basesIn = memoizeWeakly(
  (repo: Repo) =>
    new Set(
      [...treesOf(repo)].flatMap(([folder, tree]) =>
        [...basesOf(tree), ...optionalPartsOf(repo, folder)].filter(
          (base) => remotenessOf(base) >= remotenessOf(folder),
        ),
      ),
    ),
);

/** The kustomizations that hold a workload, and every file that any kustomization claims. */
export function discoverKustomizations(repo: Repo): { found: FoundInstall[]; claimed: Set<string> } {
  const trees = treesOf(repo);
  const found = [...trees].flatMap(([path, tree]): FoundInstall | [] => {
    const isBase = basesIn(repo).has(path) && ![path, ...basesOf(tree)].some(isDefault);
    if (feedsBundle(repo, path)) return [];
    if (tree.faults.length > 0 && PART.test(path))
      return isBase ? [] : { path, why: "It is part of another install, and does not build alone." };
    if (isWhole(repo, tree) || (tree.faults.length > 0 && isDefault(path))) {
      return isBase && !isApplied(repo, path) ? { path, why: "It is only a base of other overlays." } : { path };
    }
    if (isBase || isComponent(tree) || !kindsOf(repo, tree).has(POD_TEMPLATE)) return [];
    const workloads = [...tree.resources].filter((file) => kindsInFiles(repo, file).has(POD_TEMPLATE));
    const hasThemToo = (other: KustomizeTree) =>
      workloads.every((file) => other.resources.has(file)) && isWhole(repo, other);
    const hasRbacApart =
      !isDefault(path) && ([...trees.values()].some(hasThemToo) || partsApart(repo, path, BINDING_KINDS).length > 0);
    return hasRbacApart ? { path, why: "Its RBAC is applied separately." } : { path, isTentative: true };
  });
  return { found, claimed: new Set([...trees.values()].flatMap((tree) => [...tree.copies.values()])) };
}

/** Kustomizations near `folder` that have some of `kinds`, no workload, and no overlay that builds on them. */
export function partsApart(repo: Repo, folder: string, kinds: string[]): KustomizeTree[] {
  const project = posix.dirname(posix.dirname(folder));
  const isApart = (path: string) => ![...treesOf(repo).values()].some((tree) => basesOf(tree).includes(path));
  return [...treesOf(repo)]
    .filter(([path]) => isWithin(path, project) && remotenessOf(path) <= remotenessOf(folder))
    .filter(
      ([path, tree]) => hasAny(kindsOf(repo, tree), kinds) && !kindsOf(repo, tree).has(POD_TEMPLATE) && isApart(path),
    )
    .map(([, tree]) => tree);
}

const kindsOf = (repo: Repo, tree: KustomizeTree) => kindsInFiles(repo, ...tree.resources);
const isComponent = ({ kustomizations }: KustomizeTree) => [...kustomizations.values()][0]?.kind === "Component";

/** Whether the project builds it for a release, or tells its users to apply it. */
function isApplied(repo: Repo, path: string): boolean {
  const uses = commandsOf(scriptsOf(repo).all).filter(isUse);
  return uses.some((command) => reads(repo, command, { path, kind: "kustomize" }));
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

function isWhole(repo: Repo, tree: KustomizeTree): boolean {
  const kinds = kindsOf(repo, tree);
  if (isComponent(tree) || kinds.has(CSV)) return false;
  if (tree.faults.length > 0 && kinds.size === 0) return true;
  const parts = [hasAny(kinds, WORKLOAD_KINDS), hasAny(kinds, [...ROLE_KINDS, ...BINDING_KINDS])];
  return tree.faults.length > 0 ? parts.some(Boolean) : parts.every(Boolean);
}
