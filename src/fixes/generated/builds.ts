// Kustomizations whose build is committed, such as a one-file installer.
import { posix } from "node:path";
import { kustomizationIn } from "../../installs/kustomize/kustomization.js";
import { readTree } from "../../installs/kustomize/tree.js";
import { groupBy } from "../../model/collections.js";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import { recipesOf } from "../../repo/recipes.js";
import type { Repo } from "../../repo/repo.js";

const BUILD = /\sbuild\s+([\w./-]+)(?=\s).*(?:>|\s-o|--output)[\s="']*([^\s"'<>=]+)/g;

const buildsOf = memoizeWeakly((repo: Repo) =>
  recipesOf(repo).flatMap(({ body, folder, command }) =>
    Array.from(body.matchAll(BUILD), ([, from = "", into = ""]) => ({
      command,
      from: posix.join(folder, from, "."),
      into: posix.join(folder, into),
    })),
  ),
);

/** The kustomizations that a recipe builds into `path`. */
export const builtInto = (repo: Repo, path: string): string[] =>
  buildsOf(repo)
    .filter(({ into }) => into === path)
    .map(({ from }) => from);

/** For each committed file that is built from one of `paths` and is not among them, the command that builds it. */
export function rebuildCommands(repo: Repo, paths: readonly string[]): string[] {
  const stale = buildsOf(repo).filter(
    ({ from, into }) =>
      repo.has(into) && !paths.includes(into) && inputsOf(repo)(from).some((path) => paths.includes(path)),
  );
  return groupBy(stale, ({ into }) => into).map(([{ command }]) => command);
}

const inputsOf = memoizeWeakly((repo: Repo) =>
  memoize((folder: string): string[] => {
    if (!kustomizationIn(repo, folder)) return [];
    const { kustomizations, copies } = readTree(repo, folder);
    return [...kustomizations.keys(), ...copies.values()];
  }),
);
