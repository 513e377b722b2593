import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  entryOnDisk,
  fileOnDisk,
  readGitStatus,
  walk
} from "./lib-repo-disk.js";
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  InputError
} from "./lib-model-errors.js";

// src/repo/work-tree.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
function openWorkTree(dir, include = [], status) {
  const { own, foreign } = listWorkTree(dir, include, status);
  return repoFromEntries(new Map([...foreign, ...own]));
}
function listWorkTree(dir, include = [], status) {
  if (!existsSync(dir)) throw new InputError(`The folder ${dir} does not exist.`);
  if (!statSync(dir).isDirectory()) throw new InputError(`${dir} is a file, not a folder.`);
  const root = realpathSync(dir);
  const tree = listCheckout(root, status ?? readGitStatus(root));
  if (!tree) return { own: new Map(walk(root, ".")), foreign: /* @__PURE__ */ new Map() };
  const extras = [...downloadedCharts(root, tree), ...include.flatMap((path) => walkInside(root, path))];
  for (const [path, entry] of extras) if (!tree.own.has(path)) tree.foreign.set(path, entry);
  return tree;
}
function listCheckout(root, { index, changed }) {
  if (index.length === 0) return void 0;
  const tree = { own: /* @__PURE__ */ new Map(), foreign: /* @__PURE__ */ new Map() };
  const unsure = new Set(changed);
  for (const { fields, path } of index) {
    const [state, mode, blobId] = fields;
    const isPlainFile = state === "H" && mode?.startsWith("100");
    if (isPlainFile && !unsure.has(path)) tree.own.set(path, fileOnDisk(root, path, blobId));
    else unsure.add(path);
  }
  for (const listed of unsure) {
    const path = listed.replace(/\/$/, "");
    const entry = isReachedDirectly(root, path) ? entryOnDisk(root, path) : void 0;
    if (entry === "folder") addNestedCheckout(tree, root, path);
    else if (entry) tree.own.set(path, entry);
  }
  return tree;
}
function addNestedCheckout(tree, root, folder) {
  if (!existsSync(join(root, folder, ".git"))) return;
  const { own, foreign } = listWorkTree(join(root, folder));
  for (const [path, entry] of [...own, ...foreign]) tree.foreign.set(posix.join(folder, path), entry);
}
function downloadedCharts(root, { own, foreign }) {
  return [...own.keys(), ...foreign.keys()].filter((path) => path === "Chart.yaml" || path.endsWith("/Chart.yaml")).flatMap((path) => walkInside(root, posix.join(posix.dirname(path), "charts"))).filter(([path]) => path.endsWith(".tgz"));
}
function walkInside(root, wanted) {
  const path = posix.normalize(wanted).replace(/\/$/, "");
  const isOffLimits = posix.isAbsolute(path) || path === "." || /(^|[/\\])\.(\.|git)([/\\]|$)/i.test(path);
  return !isOffLimits && isReachedDirectly(root, path) ? walk(root, path) : [];
}
function isReachedDirectly(root, path) {
  const parent = posix.dirname(path);
  return parent === "." || entryOnDisk(root, parent) === "folder" && isReachedDirectly(root, parent);
}

export {
  openWorkTree,
  listWorkTree
};
