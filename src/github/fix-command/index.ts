// `/rolecall fix` on a pull request, for the Action and the app alike.
import { setTimeout } from "node:timers/promises";
import { faultsIn } from "../../model/coverage.js";
import { InputError } from "../../model/errors.js";
import type { Report } from "../../model/report.js";
import { againstBranch } from "../../report/fix-command.js";
import { describeGap } from "../../report/wording.js";
import { advanceBranch, branchRefusal, lastPush } from "../commits/branch.js";
import { createCommit } from "../commits/create.js";
import { recentCommits } from "../commits/history.js";
import { hasWriteAccess } from "../commits/permission.js";
import { isForbidden, unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import type { Comment } from "../sticky-comment.js";
import type { FixRequest } from "./event.js";
import { differenceFromOffer, fixesOf, isAfter } from "./offer.js";
import { type Reply, replyOnce } from "./reply.js";
import { commitMessage, type FixOutcome, type FixRefusal, replyTo } from "./wording.js";

/** Checks one commit against another, and gives the report with paths from the repository's root. */
export type CheckCommits = (commits: { head: string; base: string }) => Promise<Report>;

/** GitHub starts on a new test merge when it is asked for the pull request. */
const MERGE_PAUSES_MS = [1000, 3000, 6000];

/** Commits the verified fixes for what a pull request adds, or says why not. Undefined if it has answered before. */
export function answerFixRequest(
  request: FixRequest,
  repository: Repository,
  check: CheckCommits,
): Promise<Reply | undefined> {
  const checkWhole: CheckCommits = async (commits) => {
    const report = await check(commits);
    const [fault] = faultsIn(report);
    if (fault) throw new InputError(`The check is incomplete, so nothing was committed. ${describeGap(fault)}`);
    return report;
  };
  return replyOnce(repository, request.pull, request, async (comments) =>
    replyTo(await fix(request, repository, checkWhole, comments), repository.self),
  );
}

async function fix(
  request: FixRequest,
  repository: Repository,
  check: CheckCommits,
  comments: Comment[],
): Promise<FixOutcome> {
  const { octokit, name } = repository;
  if (!(await hasWriteAccess(repository, request.login))) return { is: "refused", why: "no-access" };
  const { state, head, base, merge_commit_sha } = await pullOf(repository, request.pull);
  if (state !== "open") return { is: "refused", why: "closed" };
  // An earlier run may have committed, and then failed to reply.
  const message = commitMessage(request);
  const landed = (await recentCommits(repository, head.sha)).find(({ commit }) => commit.message.startsWith(message));
  if (landed) return { is: "committed", sha: landed.sha };

  const range = { ...name, basehead: `${base.ref}...${head.sha}`, per_page: 1 };
  const forkPoint = (await octokit.rest.repos.compareCommitsWithBasehead(range)).data.merge_base_commit.sha;
  const report = await check({ head: head.sha, base: forkPoint });

  // The check judges the test merge, and a commit can only go on the branch.
  const merge = await testMerge(repository, merge_commit_sha, head.sha);
  const merged = merge && merge.base !== forkPoint ? await check(merge) : report;
  if (!merged.patch) return { is: "nothing", report: merged };
  if (!report.patch || fixesOf(report).sort().join() !== fixesOf(merged).sort().join())
    return { is: "refused", why: "behind" };

  const refuse = (why: FixRefusal): FixOutcome => ({
    is: "refused",
    why,
    report,
    fixArguments: againstBranch(base.ref),
  });
  // A fork that was deleted leaves no repository.
  if (head.repo?.full_name !== base.repo.full_name) return refuse("fork");
  const difference = differenceFromOffer(repository, comments, request, { commit: head.sha, report });
  if (difference) return refuse(difference);
  if (isAfter(await lastPush(repository, head.ref, head.sha), request)) return refuse("moved");
  if ((await branchRefusal(repository, head.ref, head.sha)) === "protected") return refuse("protected");
  try {
    const commit = await createCommit(repository, { parent: head.sha, patch: report.patch, message });
    const result = "refused" in commit ? commit : await advanceBranch(repository, head.ref, commit);
    return "refused" in result ? refuse(result.refused) : { is: "committed", sha: result.sha, report };
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refuse("read-only");
  }
}

async function pullOf({ octokit, name, sleep = setTimeout }: Repository, pull_number: number) {
  const get = async () => (await octokit.rest.pulls.get({ ...name, pull_number })).data;
  let pull = await get();
  for (const pause of MERGE_PAUSES_MS) {
    if (pull.mergeable !== null || pull.state !== "open") break;
    await sleep(pause);
    pull = await get();
  }
  return pull;
}

/** Undefined when GitHub has none for this head, as with a conflict. */
async function testMerge({ octokit, name }: Repository, sha: string | null, head: string) {
  const merge = sha ? await octokit.rest.git.getCommit({ ...name, commit_sha: sha }).catch(unlessGone) : undefined;
  const [base, merged] = merge?.data.parents ?? [];
  return sha && base && merged?.sha === head ? { head: sha, base: base.sha } : undefined;
}
