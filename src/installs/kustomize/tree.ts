import { posix } from "node:path";
import { code } from "../../model/prose.js";
import { isGitIgnored } from "../../repo/gitignore.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { type Fields, fieldsOf, isFields, textOf } from "../../yaml/data.js";
import { parseSection, YamlError } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { RenderFailure, unreadable } from "../failure.js";
import { glanceAt } from "../files.js";
import { filesUnder, relativeTo, resolveInside } from "../places.js";
import { kustomizationIn } from "./kustomization.js";
import { isInline, type References, rewriteKustomization, rewritePlugin } from "./references.js";

const REMOTE = /^([a-z][\w+.-]*::?\/\/|git::|git@|[\w-]+(\.[\w-]+)+[:/])/i;
const GENERATED = "git ignores. Generate it first, and name its folder under `installs` in the config";

/** All that a kustomization reaches, rewritten so that kustomize can reach nothing else. */
export interface KustomizeTree {
  /** Rewritten kustomizations, by their path. The root is the first. */
  kustomizations: Map<string, Fields>;
  /** The repository's files to copy, by their path in the scratch folder. */
  copies: Map<string, string>;
  /** The repository's files that are listed as resources. */
  resources: Set<string>;
  /** Remote bases, charts and plugins, which are not run or fetched. */
  leftOut: Set<string>;
  faults: RenderFailure[];
}

export function readTree(repo: Repo, root: string): KustomizeTree {
  const tree: KustomizeTree = {
    kustomizations: new Map(),
    copies: new Map(),
    resources: new Set(),
    leftOut: new Set(),
    faults: [],
  };
  addKustomization(repo, tree, kustomizationIn(repo, root) ?? root);
  return tree;
}

function addKustomization(repo: Repo, tree: KustomizeTree, path: string): void {
  if (tree.kustomizations.has(path)) return;
  tree.kustomizations.set(path, {});
  const [written = {}] = documentsOf(tree, path, glanceAt(repo, path));
  tree.kustomizations.set(path, rewriteKustomization(written, referencesFrom(repo, tree, path)));
}

function documentsOf(tree: KustomizeTree, path: string, text: string): Fields[] {
  return splitDocuments(text).flatMap((section) => {
    try {
      return [fieldsOf(parseSection(section).value)];
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      tree.faults.push(unreadable(path, error));
      return [];
    }
  });
}

function referencesFrom(repo: Repo, tree: KustomizeTree, path: string): References {
  const folder = posix.dirname(path);

  const refuse = (reference: string): undefined => {
    if (REMOTE.test(reference)) return void tree.leftOut.add(reference);
    const target = resolveInside(folder, reference);
    const lacking = target && filesUnder(repo, target).length > 0 ? posix.join(target, "kustomization.yaml") : target;
    const isGenerated = lacking !== undefined && isGitIgnored(repo, lacking);
    const problem = isGenerated ? GENERATED : target ? "is not in the repository" : "lies outside the repository";
    const line =
      glanceAt(repo, path)
        .split("\n")
        .findIndex((it) => it.includes(reference)) + 1 || 1;
    const why = `${code(path)} refers to ${code(reference)}, which ${problem}.`;
    tree.faults.push(new RenderFailure(why, isGenerated ? "limit" : "broken", { path, line }));
  };

  // A file from elsewhere in the repository is copied in, so kustomize's load restrictions can stay on.
  const file = (reference: string) => {
    const target = resolveInside(folder, reference);
    if (!target || !repo.has(target)) return refuse(reference);
    const local = isWithin(target, folder) ? relativeTo(folder, target) : `.imported/${target}`;
    tree.copies.set(posix.join(folder, local), target);
    return `./${local}`;
  };

  const references: References = {
    file,
    leaveOut: (what) => tree.leftOut.add(what),
    resource(reference) {
      const target = resolveInside(folder, reference);
      const base = target && kustomizationIn(repo, target);
      if (base) {
        addKustomization(repo, tree, base);
        return `./${posix.relative(`/${folder}`, `/${target}`)}`;
      }
      if (target && repo.has(target)) tree.resources.add(target);
      return file(reference);
    },
    plugins(reference) {
      const target = resolveInside(folder, reference);
      const text = isInline(reference) ? reference : target && repo.has(target) ? glanceAt(repo, target) : undefined;
      if (text === undefined) {
        if (target && kustomizationIn(repo, target)) tree.leftOut.add(reference);
        else refuse(reference);
      }
      return documentsOf(tree, target ?? path, text ?? "").flatMap((plugin) => {
        const rewritten = rewritePlugin(plugin, references);
        if (!isFields(rewritten)) tree.leftOut.add(textOf(plugin.kind));
        return rewritten ? JSON.stringify(rewritten) : [];
      });
    },
  };
  return references;
}
