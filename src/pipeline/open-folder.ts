import { posix, relative, resolve, sep } from "node:path";
import { loadConfig } from "../config/load.js";
import type { CheckoutOptions } from "../repo/checkout-options.js";
import { namesOf, openCheckouts } from "../repo/checkouts.js";
import { openGitRef } from "../repo/git-ref.js";
import { type GitStatus, readGitStatus } from "../repo/git-status.js";
import type { OtherRepos } from "../repo/others.js";
import { exists, isWithin, overlay, type Repo } from "../repo/repo.js";
import { openWorkTree } from "../repo/work-tree.js";

export interface OpenedFolder {
  tree: Repo;
  /** For `AnalyzeOptions`. */
  others: OtherRepos;
  /** The folder at a git ref, or from a download, made fit to compare `tree` with. */
  at(base: string | Repo): Repo;
}

/** What the user or the config names is read even where git ignores it. */
export function openWithNamed(
  dir: string,
  named: string[],
  status?: GitStatus,
  checkouts: CheckoutOptions = {},
): OpenedFolder {
  const plain = openWorkTree(dir, [], status);
  const configured = loadConfig(plain).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(plain, path));
  const tree = include.length > 0 ? openWorkTree(dir, include, status) : plain;

  const { code = [], charts = [] } = checkouts;
  const nested = [...code, ...charts].map((other) => relative(resolve(dir), resolve(other)).replaceAll(sep, "/"));
  const withoutOthers = (repo: Repo) => {
    const theirs = repo.files.filter((path) => nested.some((folder) => isWithin(path, folder)));
    return theirs.length > 0 ? overlay(repo, new Map(theirs.map((path) => [path, undefined]))) : repo;
  };
  // A named install that git does not track is a copy from elsewhere, and no part of a change.
  const withUntracked = (repo: Repo) => {
    const { index } = status ?? readGitStatus(dir);
    if (index.length === 0) return repo;
    const untracked = [...named, ...configured]
      .map((path) => posix.normalize(path).replace(/\/(Chart\.yaml)?$/, ""))
      .filter((folder) => !exists(repo, folder) && !index.some(({ path }) => isWithin(path, folder)));
    const copies = tree.files.filter((path) => untracked.some((folder) => isWithin(path, folder)));
    return copies.length > 0 ? overlay(repo, new Map(copies.map((path) => [path, tree.bytes(path)]))) : repo;
  };
  const aliases = charts.length > 0 ? namesOf(dir, tree).aliases : undefined;
  return {
    tree: withoutOthers(tree),
    others: { ...openCheckouts(checkouts), aliases },
    at: (base) =>
      withoutOthers(withUntracked(typeof base === "string" ? openGitRef(dir, base, include, status) : base)),
  };
}
