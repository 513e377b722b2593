import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  LINK_MODE,
  SUBMODULE_MODE,
  git,
  listWorkTree,
  readGitStatusLater,
  readLimited,
  records,
  splitRecord,
  tryGit
} from "./lib-repo-disk.js";
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  isWithin,
  overlay
} from "./lib-repo-repo.js";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  fileTooLarge
} from "./lib-repo-limits.js";
import {
  code
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/commands/check/folder.ts
import { existsSync } from "node:fs";
import { isAbsolute, posix as posix2, relative, resolve, sep } from "node:path";

// src/repo/git-ref.ts
import { join, posix } from "node:path";

// src/repo/blobs.ts
var BATCH_BYTES = 256 * MEGABYTE;
var EAGER_BLOB_BYTES = 2 * MEGABYTE;
function blobReader(dir, expected) {
  let blobs;
  return (id, shownAs) => {
    blobs ??= readBatch(dir, withinBudget(sizesOf(dir, expected)));
    const blob = blobs.get(id) ?? readOne(dir, id, shownAs);
    blobs.set(id, blob);
    return blob;
  };
}
function readOne(dir, id, shownAs) {
  if ((sizesOf(dir, [id]).get(id) ?? 0) > MAX_FILE_BYTES) throw fileTooLarge(shownAs);
  const blob = readBatch(dir, [id]).get(id);
  if (blob) return blob;
  throw new InputError(
    `${shownAs} is not in this partial clone, and git could not fetch it. Use a clone with all blobs.`
  );
}
function sizesOf(dir, ids) {
  const listing = tryGit(dir, ["cat-file", "--batch-check", "--buffer"], lines(ids))?.toString() ?? "";
  return new Map([...listing.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]));
}
function withinBudget(sizes) {
  const ids = [];
  let total = 0;
  for (const [id, size] of sizes) {
    if (size > EAGER_BLOB_BYTES || total + size > BATCH_BYTES) continue;
    ids.push(id);
    total += size;
  }
  return ids;
}
function readBatch(dir, ids) {
  const output = tryGit(dir, ["cat-file", "--batch", "--buffer"], lines(ids)) ?? Buffer.alloc(0);
  const blobs = /* @__PURE__ */ new Map();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const [id = "", type, size] = output.toString("latin1", at, start - 1).split(" ");
    if (type === "blob") blobs.set(id, output.subarray(start, start + Number(size)));
    at = type === "blob" ? start + Number(size) + 1 : start;
  }
  return blobs;
}
var lines = (ids) => ids.map((id) => `${id}
`).join("");

// src/repo/git-ref.ts
function openGitRef(dir, ref, include = [], status) {
  return repoFromEntries(entriesAt(dir, ref, include, status));
}
function entriesAt(dir, ref, include = [], status) {
  const { own, foreign } = listWorkTree(dir, include, status);
  const all = records(git(dir, ["ls-tree", "-r", "-z", resolveCommit(dir, ref)])).map(splitRecord).map(({ path, fields: [mode, , blobId = ""] }) => ({ path, mode, blobId }));
  const listing = all.filter(({ mode }) => mode !== SUBMODULE_MODE);
  const entries = new Map(foreign);
  for (const { path, mode, blobId } of all) if (mode === SUBMODULE_MODE) rewindSubmodule(entries, dir, path, blobId);
  const stored = listing.filter(({ path, blobId }) => {
    const onDisk = own.get(path);
    if (onDisk?.type !== "file" || onDisk.blobId !== blobId) return true;
    entries.set(path, onDisk);
    return false;
  });
  const readBlob = blobReader(
    dir,
    stored.map(({ blobId }) => blobId)
  );
  for (const { path, mode, blobId } of stored) {
    const load = () => readBlob(blobId, `${path} at ${ref}`);
    entries.set(
      path,
      mode === LINK_MODE ? { type: "link", target: load().toString() } : { type: "file", blobId, load }
    );
  }
  return entries;
}
function rewindSubmodule(entries, dir, path, commit) {
  const current = [...entries.keys()].filter((file) => isWithin(file, path));
  if (current.length === 0) return;
  for (const file of current) entries.delete(file);
  if (!tryGit(join(dir, path), ["cat-file", "-e", `${commit}^{commit}`])) return;
  for (const [file, entry] of entriesAt(join(dir, path), commit)) entries.set(posix.join(path, file), entry);
}
function resolveCommit(dir, ref) {
  const isName = ref !== "" && !ref.startsWith("-");
  const commit = isName ? tryGit(dir, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]) : void 0;
  if (commit) return commit.toString().trim();
  throw new InputError(`The base ${code(ref)} could not be read: ${whyUnknown(dir)}`);
}
function whyUnknown(dir) {
  try {
    const isShallow = git(dir, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
    return isShallow ? "it is not in this shallow clone. Fetch it first, as with `git fetch --deepen=1`." : "there is no such commit. Check the name, or fetch it first.";
  } catch (error) {
    return messageOf(error);
  }
}

// src/commands/check/folder.ts
async function checkFolder(dir, options) {
  const installs = options.installs?.map((path) => installPath(dir, path));
  const values = options.values?.map((path) => locate(dir, path, "values file"));
  const outside = new Map(
    values?.filter(isOutside).map((path) => [standIn(path), readLimited(resolve(dir, path), path)])
  );
  const withOutside = (repo) => outside.size > 0 ? overlay(repo, outside) : repo;
  const [status, { check }, { openWithNamed }] = await Promise.all([
    readGitStatusLater(dir),
    import("./load-commands-check.js"),
    import("./load-pipeline-open-folder.js")
  ]);
  const { tree, include } = openWithNamed(dir, [...installs ?? [], ...values ?? []], status);
  const head = withOutside(tree);
  const base = options.base === void 0 ? void 0 : withOutside(openGitRef(dir, options.base, include, status));
  const inside = values?.map((path) => isOutside(path) ? standIn(path) : path);
  return { head, report: await check({ ...options, head, base, installs, values: inside }) };
}
function installPath(dir, given) {
  const path = locate(dir, given, "install");
  if (isOutside(path)) throw new InputError(`The install ${given} is outside ${dir}. Copy or check it out inside.`);
  return path;
}
function locate(dir, given, what) {
  const found = [resolve(dir, given), resolve(given)].find(existsSync);
  if (!found) throw new InputError(`The ${what} ${given} does not exist in ${dir}.`);
  return relative(dir, found).replaceAll(sep, "/") || ".";
}
var isOutside = (path) => isAbsolute(path) || path === ".." || path.startsWith("../");
var standIn = (path) => posix2.join("(outside)", path.replace(/^(\.\.\/|\/|\w:)+/, ""));

export {
  openGitRef,
  checkFolder
};
