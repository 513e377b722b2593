import { join, posix } from "node:path";
import { InputError, messageOf } from "../model/errors.js";
import { code } from "../model/prose.js";
import { blobReader } from "./blobs.js";
import { type Entries, repoFromEntries } from "./entries.js";
import { git, LINK_MODE, records, SUBMODULE_MODE, splitRecord, tryGit } from "./git.js";
import type { GitStatus } from "./git-status.js";
import type { Repo } from "./repo.js";
import { isWithin } from "./repo.js";
import { listWorkTree } from "./work-tree.js";

/**
 * The files of `dir` at a commit. Neither the work tree nor the index is touched. A file that is the same on disk is
 * read from there, and what no commit holds (see `WorkTree.foreign`) is taken as it is now.
 */
export function openGitRef(dir: string, ref: string, include: readonly string[] = [], status?: GitStatus): Repo {
  return repoFromEntries(entriesAt(dir, ref, include, status));
}

function entriesAt(dir: string, ref: string, include: readonly string[] = [], status?: GitStatus): Entries {
  const { own, foreign } = listWorkTree(dir, include, status);
  const all = listCommit(dir, ref)
    .map(splitRecord)
    .map(({ path, fields: [mode, , blobId = ""] }) => ({ path, mode, blobId }));
  const listing = all.filter(({ mode }) => mode !== SUBMODULE_MODE);
  const entries: Entries = new Map(foreign);
  for (const { path, mode, blobId } of all) if (mode === SUBMODULE_MODE) rewindSubmodule(entries, dir, path, blobId);
  const stored = listing.filter(({ path, blobId }) => {
    const onDisk = own.get(path);
    if (onDisk?.type !== "file" || onDisk.blobId !== blobId) return true;
    entries.set(path, onDisk);
    return false;
  });

  const readBlob = blobReader(
    dir,
    stored.map(({ blobId }) => blobId),
  );
  for (const { path, mode, blobId } of stored) {
    const load = () => readBlob(blobId, `${path} at ${ref}`);
    entries.set(
      path,
      mode === LINK_MODE ? { type: "link", target: load().toString() } : { type: "file", blobId, load },
    );
  }
  return entries;
}

/** Puts a checked-out submodule at the commit that the base names. Where its clone lacks that, the base is without it. */
function rewindSubmodule(entries: Entries, dir: string, path: string, commit: string): void {
  const current = [...entries.keys()].filter((file) => isWithin(file, path));
  if (current.length === 0) return;
  for (const file of current) entries.delete(file);
  if (!tryGit(join(dir, path), ["cat-file", "-e", `${commit}^{commit}`])) return;
  for (const [file, entry] of entriesAt(join(dir, path), commit)) entries.set(posix.join(path, file), entry);
}

export function commitOf(dir: string, ref: string): string | undefined {
  // Git would read it as an option, and no ref may start that way.
  const isName = ref !== "" && !ref.startsWith("-");
  const commit = isName ? tryGit(dir, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]) : undefined;
  return commit?.toString().trim();
}

function listCommit(dir: string, ref: string): string[] {
  const commit = commitOf(dir, ref);
  if (commit) return records(git(dir, ["ls-tree", "-r", "-z", commit]));
  // Before a branch's first commit, HEAD holds nothing.
  if (ref === "HEAD" && tryGit(dir, ["symbolic-ref", "--quiet", "HEAD"])) return [];
  throw new InputError(`The base ${code(ref)} could not be read: ${whyUnknown(dir)}`);
}

function whyUnknown(dir: string): string {
  try {
    const isShallow = git(dir, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
    return isShallow
      ? "it is not in this shallow clone. Fetch it first, as with `git fetch --deepen=1`."
      : "there is no such commit. Check the name, or fetch it first.";
  } catch (error) {
    return messageOf(error);
  }
}
