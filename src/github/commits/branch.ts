import { statusOf, unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import type { Commit } from "./create.js";

/** `moved`: the branch is no longer at the commit's parent. */
export type BranchRefusal = "moved" | "protected";

/** The rules of a ruleset that keep a fresh commit off a branch. GitHub judges the rest, such as those on names. */
const CLOSING_RULES =
  /^(update|pull_request|merge_queue|required_(status_checks|deployments)|workflows|code_scanning)$/;

/** Why a commit on `parent` may not go on a branch. A token that could bypass the protection does not get to. */
export async function branchRefusal(
  { octokit, name }: Repository,
  branch: string,
  parent: string,
): Promise<BranchRefusal | undefined> {
  const found = (await octokit.rest.repos.getBranch({ ...name, branch }).catch(unlessGone))?.data;
  if (found?.commit.sha !== parent) return "moved";
  if (!found.protected) return undefined;
  // Any ruleset makes a branch `protected`. With no rule from one, it is classic protection.
  const query = { ...name, branch, per_page: 100 };
  const rules = (await octokit.paginate(octokit.rest.repos.getBranchRules, query).catch(unlessGone)) ?? [];
  const isClosed =
    rules.length === 0 || found.protection?.enabled || rules.some(({ type }) => CLOSING_RULES.test(type));
  return isClosed ? "protected" : undefined;
}

/** When the branch came to be at `sha`. Now, if GitHub has yet to list that push; undefined if it lists none. */
export async function lastPush(
  { octokit, name }: Repository,
  branch: string,
  sha: string,
): Promise<string | undefined> {
  const query = { ...name, ref: `refs/heads/${branch}`, per_page: 1 };
  const [push] = (await octokit.rest.repos.listActivities(query).catch(unlessGone))?.data ?? [];
  return push && (push.after === sha ? push.timestamp : new Date().toISOString());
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
