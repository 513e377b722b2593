// A patch as a commit, made through the API. No checkout is needed, and no branch points at it yet.
import { filesOfPatch } from "../../repo/patch.js";
import type { Repository } from "../repository.js";
import { signsOff } from "./history.js";

export interface PatchCommit {
  /** The commit that the patch was proven on. */
  parent: string;
  /** With paths from the repository's root. */
  patch: string;
  message: string;
}

export interface Commit {
  sha: string;
  tree: string;
  parent: string;
}

/** `github-folder`: workflows and Rolecall's own config live there. `misfit`: it is not for the parent's files. */
export type PatchRefusal = "github-folder" | "misfit";

const FILE_MODES = ["100644", "100755"] as const;

export async function createCommit(
  repository: Repository,
  { parent, patch, message }: PatchCommit,
): Promise<Commit | { refused: PatchRefusal }> {
  const files = filesOfPatch(patch);
  if (files.some(({ path }) => /^\.github(\/|$)/i.test(path))) return { refused: "github-folder" };
  if (files.some(({ path }) => /(^|\/)\.{0,2}(\/|$)/.test(path))) return { refused: "misfit" };

  const { name } = repository;
  const { git } = repository.octokit.rest;
  const base_tree = (await git.getCommit({ ...name, commit_sha: parent })).data.tree.sha;
  const listing = (await git.getTree({ ...name, tree_sha: base_tree, recursive: "true" })).data;
  const entries = [];
  for (const { path, apply } of files) {
    const entry = listing.tree.find((other) => other.path === path);
    const mode = FILE_MODES.find((known) => known === (entry?.mode ?? "100644"));
    if (!mode || (!entry && listing.truncated)) return { refused: "misfit" };
    // The blob itself: a tarball's copy may have been through `export-subst` or a change of line ends.
    const blob = entry && (await git.getBlob({ ...name, file_sha: entry.sha })).data;
    const content = apply(blob && Buffer.from(blob.content, "base64"))?.toString();
    if (content === undefined) return { refused: "misfit" };
    entries.push({ path, mode, type: "blob" as const, content });
  }
  const tree = (await git.createTree({ ...name, base_tree, tree: entries })).data.sha;
  const commit = async (text: string) =>
    (await git.createCommit({ ...name, message: text, tree, parents: [parent] })).data;
  const plain = await commit(message);
  // A sign-off names the author, which only a commit tells: one that sets its own author loses GitHub's signature.
  const { sha } = (await signsOff(repository, parent))
    ? await commit(`${message}\n\nSigned-off-by: ${plain.author.name} <${plain.author.email}>`)
    : plain;
  return { sha, tree, parent };
}
