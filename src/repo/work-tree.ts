import { existsSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "../model/errors.js";
import { entryOnDisk, fileOnDisk, walk } from "./disk.js";
import { type Entries, repoFromEntries } from "./entries.js";
import { type GitStatus, readGitStatus } from "./git-status.js";
import type { Repo } from "./repo.js";

export interface WorkTree {
  own: Entries;
  /** What no commit of this repository holds: other checkouts, downloaded charts, and ignored paths that were asked for. */
  foreign: Entries;
}

/**
 * The files of `dir` as they are on disk, with `dir` as the root. In a git checkout, ignored files are left out,
 * but for downloaded chart dependencies and the paths in `include`.
 */
export function openWorkTree(dir: string, include: readonly string[] = [], status?: GitStatus): Repo {
  const { own, foreign } = listWorkTree(dir, include, status);
  return repoFromEntries(new Map([...foreign, ...own]));
}

export function listWorkTree(dir: string, include: readonly string[] = [], status?: GitStatus): WorkTree {
  if (!existsSync(dir)) throw new InputError(`The folder ${dir} does not exist.`);
  if (!statSync(dir).isDirectory()) throw new InputError(`${dir} is a file, not a folder.`);
  const root = realpathSync(dir);
  const tree = listCheckout(root, status ?? readGitStatus(root));
  if (!tree) return { own: new Map(walk(root, ".")), foreign: new Map() };

  const extras = [...downloadedCharts(root, tree), ...include.flatMap((path) => walkInside(root, path))];
  for (const [path, entry] of extras) if (!tree.own.has(path)) tree.foreign.set(path, entry);
  return tree;
}

/** Undefined where git tracks nothing. Git tells which files changed, so that only those need a look. */
function listCheckout(root: string, { index, changed }: GitStatus): WorkTree | undefined {
  if (index.length === 0) return undefined;

  const tree: WorkTree = { own: new Map(), foreign: new Map() };
  const unsure = new Set(changed);
  for (const { fields, path } of index) {
    const [state, mode, blobId] = fields;
    const isPlainFile = state === "H" && mode?.startsWith("100");
    if (isPlainFile && !unsure.has(path)) tree.own.set(path, fileOnDisk(root, path, blobId));
    else unsure.add(path);
  }
  for (const listed of unsure) {
    const path = listed.replace(/\/$/, "");
    const entry = isReachedDirectly(root, path) ? entryOnDisk(root, path) : undefined;
    if (entry === "folder") addNestedCheckout(tree, root, path);
    else if (entry) tree.own.set(path, entry);
  }
  return tree;
}

function addNestedCheckout(tree: WorkTree, root: string, folder: string): void {
  if (!existsSync(join(root, folder, ".git"))) return;
  const { own, foreign } = listWorkTree(join(root, folder));
  for (const [path, entry] of [...own, ...foreign]) tree.foreign.set(posix.join(folder, path), entry);
}

/** What `helm dependency build` leaves beside a chart. */
function downloadedCharts(root: string, { own, foreign }: WorkTree) {
  return [...own.keys(), ...foreign.keys()]
    .filter((path) => path === "Chart.yaml" || path.endsWith("/Chart.yaml"))
    .flatMap((path) => walkInside(root, posix.join(posix.dirname(path), "charts")))
    .filter(([path]) => path.endsWith(".tgz"));
}

function walkInside(root: string, wanted: string) {
  const path = posix.normalize(wanted).replace(/\/$/, "");
  const isOffLimits = posix.isAbsolute(path) || path === "." || /(^|[/\\])\.(\.|git)([/\\]|$)/i.test(path);
  return !isOffLimits && isReachedDirectly(root, path) ? walk(root, path) : [];
}

/** False when a folder on the way is a symlink, which might lead anywhere. */
function isReachedDirectly(root: string, path: string): boolean {
  const parent = posix.dirname(path);
  return parent === "." || (entryOnDisk(root, parent) === "folder" && isReachedDirectly(root, parent));
}
