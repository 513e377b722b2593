import { statusOf } from "../failure.js";
import { unlessGone } from "../issues/gone.js";
import type { Repository } from "../repository.js";
import type { Commit } from "./create.js";

/** `moved`: the branch is no longer at the commit's parent. */
export type BranchRefusal = "moved" | "protected";

/** Why a commit on `parent` may not go on a branch. A token that could bypass the protection does not get to. */
export async function branchRefusal(
  { octokit, name }: Repository,
  branch: string,
  parent: string,
): Promise<BranchRefusal | undefined> {
  const found = (await octokit.rest.repos.getBranch({ ...name, branch }).catch(unlessGone))?.data;
  if (found?.commit.sha !== parent) return "moved";
  return found.protected ? "protected" : undefined;
}

/** Moves a branch from a commit's parent to the commit, never by force. If another run got there first, that counts. */
export async function advanceBranch(
  repository: Repository,
  branch: string,
  commit: Commit,
): Promise<{ sha: string } | { refused: BranchRefusal }> {
  const { octokit, name } = repository;
  const ref = `heads/${branch}`;
  // GitHub would also fast-forward a branch that was reset to an older commit.
  if (!(await branchRefusal(repository, branch, commit.parent))) {
    try {
      await octokit.rest.git.updateRef({ ...name, ref, sha: commit.sha, force: false });
      return commit;
    } catch (error) {
      if (statusOf(error) !== 409 && statusOf(error) !== 422) throw error;
    }
  }
  const sha = (await octokit.rest.git.getRef({ ...name, ref }).catch(unlessGone))?.data.object.sha;
  if (sha === commit.parent) return { refused: "protected" };
  const tree = sha && (await octokit.rest.git.getCommit({ ...name, commit_sha: sha })).data.tree.sha;
  return sha && tree === commit.tree ? { sha } : { refused: "moved" };
}
