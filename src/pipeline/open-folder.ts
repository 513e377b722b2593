import { relative, resolve, sep } from "node:path";
import { loadConfig } from "../config/load.js";
import { type CheckoutOptions, namesOf, openCheckouts } from "../repo/checkouts.js";
import type { GitStatus } from "../repo/git-status.js";
import type { OtherRepos } from "../repo/others.js";
import { exists, isWithin, overlay, type Repo } from "../repo/repo.js";
import { openWorkTree } from "../repo/work-tree.js";

export interface OpenedFolder {
  tree: Repo;
  include: string[];
  /** For `AnalyzeOptions`. */
  others: OtherRepos;
  /** Takes the other checkouts that lie in the folder out of a state of it, as they are out of `tree`. */
  withoutOthers(repo: Repo): Repo;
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
  const aliases = charts.length > 0 ? namesOf(dir, tree).aliases : undefined;
  return { tree: withoutOthers(tree), include, others: { ...openCheckouts(checkouts), aliases }, withoutOthers };
}
