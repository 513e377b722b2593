import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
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

// src/repo/git-trust.ts
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join as join2, sep } from "node:path";
var trusted;
function trustRepositoriesIn(folder) {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  const usual = [join2(XDG_CONFIG_HOME || join2(homedir(), ".config"), "git/config"), join2(homedir(), ".gitconfig")];
  const includes = (GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : usual).map((path) => `path = ${JSON.stringify(path)}`);
  const config = join2(mkdtempSync(join2(tmpdir(), "rolecall-git-")), "config");
  writeFileSync(config, ["[include]", ...includes, "[safe]", "directory = *", ""].join("\n"));
  process.once("exit", () => rmSync(dirname(config), { recursive: true, force: true }));
  trusted = {
    folders: [folder, realpathSync(folder)],
    env: { GIT_CONFIG_GLOBAL: config, GIT_CEILING_DIRECTORIES: dirname(folder) }
  };
}
function trustFor(dir) {
  return trusted?.folders.some((folder) => (dir + sep).startsWith(folder + sep)) ? trusted.env : {};
}

// src/repo/git.ts
var LINK_MODE = "120000";
var SUBMODULE_MODE = "160000";
var HOOK_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];
var SETTINGS = ["-c", "core.fsmonitor=false"];
function optionsFor(dir) {
  const inherited = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), ...trustFor(dir), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" };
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
async function gitLater(dir, args, timeout) {
  const options = { ...optionsFor(dir), encoding: "buffer", timeout };
  try {
    return (await promisify(execFile)("git", [...SETTINGS, ...args], options)).stdout;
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
var tagsOf = (dir) => tryGit(dir, ["tag", "--list"])?.toString().match(/.+/g) ?? [];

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

export {
  fileOnDisk,
  entryOnDisk,
  walk,
  readLimited,
  trustRepositoriesIn,
  LINK_MODE,
  SUBMODULE_MODE,
  git,
  tryGit,
  gitLater,
  records,
  splitRecord,
  tagsOf,
  readGitStatus,
  readGitStatusLater
};
