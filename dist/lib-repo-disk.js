import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  checkFileCount,
  fileTooLarge
} from "./lib-repo-limits.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/repo/work-tree.ts
import { existsSync, realpathSync, statSync as statSync2 } from "node:fs";
import { join as join2, posix as posix2 } from "node:path";

// src/repo/disk.ts
import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, posix } from "node:path";
var NEVER_WALKED = /* @__PURE__ */ new Set([".git", "node_modules"]);
function fileOnDisk(root, path, blobId) {
  return { type: "file", blobId, load: () => readLimited(join(root, path), path) };
}
function entryOnDisk(root, path) {
  try {
    const stats = lstatSync(join(root, path));
    if (stats.isFile()) return fileOnDisk(root, path);
    if (stats.isSymbolicLink()) return { type: "link", target: readlinkSync(join(root, path)).replaceAll("\\", "/") };
    return stats.isDirectory() ? "folder" : void 0;
  } catch {
    return void 0;
  }
}
function walk(root, start) {
  const found = [];
  const visit = (path, entry) => {
    if (entry === void 0) return;
    if (entry !== "folder") return checkFileCount(found.push([path, entry]));
    for (const child of readFolder(root, path)) {
      if (NEVER_WALKED.has(child.name)) continue;
      const childPath = posix.join(path, child.name);
      visit(childPath, child.isFile() ? fileOnDisk(root, childPath) : entryOnDisk(root, childPath));
    }
  };
  visit(start, entryOnDisk(root, start));
  return found;
}
function readLimited(file, shownAs) {
  try {
    if (statSync(file).size <= MAX_FILE_BYTES) return readFileSync(file);
  } catch (error) {
    throw new InputError(`${shownAs} could not be read: ${messageOf(error)}`);
  }
  throw fileTooLarge(shownAs);
}
function readFolder(root, path) {
  try {
    return readdirSync(join(root, path), { withFileTypes: true });
  } catch (error) {
    throw new InputError(`The folder ${path} could not be read: ${messageOf(error)}`);
  }
}

// src/repo/git.ts
import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
var LINK_MODE = "120000";
var SUBMODULE_MODE = "160000";
var HOOK_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];
var SETTINGS = ["-c", "core.fsmonitor=false"];
function optionsFor(dir) {
  const inherited = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" };
  return { cwd: dir, env, maxBuffer: 1024 * MEGABYTE };
}
function git(dir, args, input) {
  const { error, status, stdout, stderr } = spawnSync("git", [...SETTINGS, ...args], { ...optionsFor(dir), input });
  if (error) throw new InputError(`git could not be run in ${dir}: ${error.message}`);
  if (status !== 0) throw new InputError(`git ${args[0]} failed in ${dir}: ${stderr.toString().trim().split("\n")[0]}`);
  return stdout;
}
function tryGit(dir, args, input) {
  try {
    return git(dir, args, input);
  } catch {
    return void 0;
  }
}
async function gitLater(dir, args) {
  try {
    return (await promisify(execFile)("git", [...SETTINGS, ...args], { ...optionsFor(dir), encoding: "buffer" })).stdout;
  } catch {
    return void 0;
  }
}
function records(output) {
  return output.toString().split("\0").slice(0, -1);
}
function splitRecord(record) {
  const tab = record.indexOf("	");
  return { fields: record.slice(0, tab).split(" "), path: record.slice(tab + 1) };
}

// src/repo/git-status.ts
var INDEX = ["ls-files", "-z", "--stage", "-v"];
var CHANGED = ["ls-files", "-z", "--modified", "--others", "--exclude-standard"];
function readGitStatus(dir) {
  const index = records(tryGit(dir, INDEX) ?? Buffer.alloc(0)).map(splitRecord);
  return { index, changed: index.length > 0 ? records(git(dir, CHANGED)) : [] };
}
async function readGitStatusLater(dir) {
  const [index, changed] = await Promise.all([gitLater(dir, INDEX), gitLater(dir, CHANGED)]);
  return index && changed && { index: records(index).map(splitRecord), changed: records(changed) };
}

// src/repo/work-tree.ts
function openWorkTree(dir, include = [], status) {
  const { own, foreign } = listWorkTree(dir, include, status);
  return repoFromEntries(new Map([...foreign, ...own]));
}
function listWorkTree(dir, include = [], status) {
  if (!existsSync(dir)) throw new InputError(`The folder ${dir} does not exist.`);
  if (!statSync2(dir).isDirectory()) throw new InputError(`${dir} is a file, not a folder.`);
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
  if (!existsSync(join2(root, folder, ".git"))) return;
  const { own, foreign } = listWorkTree(join2(root, folder));
  for (const [path, entry] of [...own, ...foreign]) tree.foreign.set(posix2.join(folder, path), entry);
}
function downloadedCharts(root, { own, foreign }) {
  return [...own.keys(), ...foreign.keys()].filter((path) => path === "Chart.yaml" || path.endsWith("/Chart.yaml")).flatMap((path) => walkInside(root, posix2.join(posix2.dirname(path), "charts"))).filter(([path]) => path.endsWith(".tgz"));
}
function walkInside(root, wanted) {
  const path = posix2.normalize(wanted).replace(/\/$/, "");
  const isOffLimits = posix2.isAbsolute(path) || path === "." || /(^|[/\\])\.(\.|git)([/\\]|$)/i.test(path);
  return !isOffLimits && isReachedDirectly(root, path) ? walk(root, path) : [];
}
function isReachedDirectly(root, path) {
  const parent = posix2.dirname(path);
  return parent === "." || entryOnDisk(root, parent) === "folder" && isReachedDirectly(root, parent);
}

export {
  readLimited,
  LINK_MODE,
  SUBMODULE_MODE,
  git,
  tryGit,
  records,
  splitRecord,
  readGitStatusLater,
  openWorkTree,
  listWorkTree
};
