import { loadConfig } from "../config/load.js";
import type { GitStatus } from "../repo/git-status.js";
import { exists, type Repo } from "../repo/repo.js";
import { openWorkTree } from "../repo/work-tree.js";

/** What the user or the config names is read even where git ignores it. */
export function openWithNamed(dir: string, named: string[], status?: GitStatus): { tree: Repo; include: string[] } {
  const tree = openWorkTree(dir, [], status);
  const configured = loadConfig(tree).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(tree, path));
  return { tree: include.length > 0 ? openWorkTree(dir, include, status) : tree, include };
}
