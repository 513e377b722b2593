// A commit as a pull request from a branch of its own.
import { messageOf } from "../../model/errors.js";
import { isForbidden, statusOf, unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import { createOnce } from "../retries.js";
import type { Commit } from "./create.js";

interface NewPullRequest {
  branch: string;
  base: string;
  title: string;
  body: string;
}

/**
 * `taken`: the branch holds something else. `no-pulls`: the token may not open a pull request. `rejected`: GitHub
 * would not take the branch or the pull request, as under a ruleset, and `because` has its words.
 */
interface PullRefusal {
  refused: "taken" | "no-pulls" | "rejected";
  because?: string;
  hasBranch?: boolean;
}

export async function openPullFrom({ octokit, name }: Repository, branch: string): Promise<number | undefined> {
  const { data } = await octokit.rest.pulls.list({ ...name, state: "open", head: `${name.owner}:${branch}` });
  return data[0]?.number;
}

/** Never moves a branch. If another run got there first with the same files, that counts. */
export async function proposeCommit(
  repository: Repository,
  commit: Commit,
  { branch, ...pull }: NewPullRequest,
): Promise<{ number: number } | PullRefusal> {
  const { octokit, name } = repository;
  const { git, pulls } = octokit.rest;
  const headOf = async () => (await git.getRef({ ...name, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
  const branchRejection = await createOnce(
    repository,
    (noRetries) => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha: commit.sha, ...noRetries }),
    async () => (await headOf()) !== undefined,
  ).catch(rejectionOf);
  const head = await headOf();
  if (!head) return { refused: "rejected", because: branchRejection ?? undefined };
  if ((await git.getCommit({ ...name, commit_sha: head })).data.tree.sha !== commit.tree) return { refused: "taken" };

  const because = await createOnce(
    repository,
    (noRetries) => pulls.create({ ...name, ...pull, head: branch, ...noRetries }),
    async () => (await openPullFrom(repository, branch)) !== undefined,
  ).catch((error) => (isForbidden(error) ? undefined : rejectionOf(error)));
  const number = await openPullFrom(repository, branch);
  if (number !== undefined) return { number };
  return because ? { refused: "rejected", because, hasBranch: true } : { refused: "no-pulls", hasBranch: true };
}

/** GitHub answers 422 both for what exists already and for what a rule forbids. */
function rejectionOf(error: unknown): string {
  if (statusOf(error) !== 422) throw error;
  return messageOf(error);
}
