import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listWorkTree
} from "./lib-repo-work-tree.js";
import {
  LINK_MODE,
  SUBMODULE_MODE,
  git,
  records,
  splitRecord,
  tryGit
} from "./lib-repo-disk.js";
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  fileTooLarge
} from "./lib-repo-limits.js";
import {
  isWithin
} from "./lib-repo-repo.js";
import {
  code
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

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
  const all = listCommit(dir, ref).map(splitRecord).map(({ path, fields: [mode, , blobId = ""] }) => ({ path, mode, blobId }));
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
function commitOf(dir, ref) {
  const isName = ref !== "" && !ref.startsWith("-");
  const commit = isName ? tryGit(dir, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]) : void 0;
  return commit?.toString().trim();
}
function listCommit(dir, ref) {
  const commit = commitOf(dir, ref);
  if (commit) return records(git(dir, ["ls-tree", "-r", "-z", commit]));
  if (ref === "HEAD" && tryGit(dir, ["symbolic-ref", "--quiet", "HEAD"])) return [];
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

export {
  openGitRef,
  commitOf
};
