import { unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";

const SAMPLE = 20;

/** A commit and those before it, the newest first. */
export async function recentCommits({ octokit, name }: Repository, sha: string) {
  return (await octokit.rest.repos.listCommits({ ...name, sha, per_page: SAMPLE }).catch(unlessGone))?.data ?? [];
}

/** Whether the project signs off its commits: the newest one, or half of the recent ones. Merges seldom are. */
export async function signsOff(repository: Repository, sha: string): Promise<boolean> {
  const signed = (await recentCommits(repository, sha))
    .filter(({ parents }) => parents.length < 2)
    .map(({ commit }) => /^Signed-off-by: /m.test(commit.message));
  return signed[0] === true || signed.filter(Boolean).length > signed.length / 2;
}
