// A commit as a pull request from a branch of its own.
import { isForbidden, statusOf } from "../failure.js";
import { unlessGone } from "../issues/gone.js";
import type { Repository } from "../repository.js";
import { createOnce } from "../retries.js";
import type { Commit } from "./create.js";

interface Proposal {
  branch: string;
  base: string;
  title: string;
  body: string;
}

/** `taken`: the branch holds something else. `no-pulls`: the branch was made, and the token may not open a pull request. */
export type PullRefusal = "taken" | "no-pulls";

export async function openPullFrom({ octokit, name }: Repository, branch: string): Promise<number | undefined> {
  const { data } = await octokit.rest.pulls.list({ ...name, state: "open", head: `${name.owner}:${branch}` });
  return data[0]?.number;
}

/** Never moves a branch. If another run got there first with the same files, that counts. */
export async function proposeCommit(
  repository: Repository,
  commit: Commit,
  { branch, ...pull }: Proposal,
): Promise<{ number: number } | { refused: PullRefusal }> {
  const { octokit, name } = repository;
  const { git, pulls } = octokit.rest;
  const headOf = async () => (await git.getRef({ ...name, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
  await createOnce(
    repository,
    (noRetries) => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha: commit.sha, ...noRetries }),
    async () => (await headOf()) !== undefined,
  ).catch(unlessThere);
  const head = await headOf();
  if (!head || (await git.getCommit({ ...name, commit_sha: head })).data.tree.sha !== commit.tree)
    return { refused: "taken" };

  try {
    await createOnce(
      repository,
      (noRetries) => pulls.create({ ...name, ...pull, head: branch, ...noRetries }),
      async () => (await openPullFrom(repository, branch)) !== undefined,
    );
  } catch (error) {
    if (!isForbidden(error)) unlessThere(error);
  }
  const number = await openPullFrom(repository, branch);
  return number === undefined ? { refused: "no-pulls" } : { number };
}

/** GitHub answers 422 for a ref or a pull request that exists. */
function unlessThere(error: unknown): void {
  if (statusOf(error) !== 422) throw error;
}
