// `/rolecall fix`, for the Action and the app alike.
import * as z from "zod";
import { InputError } from "../../model/errors.js";
import type { Report } from "../../model/report.js";
import { advanceBranch, branchRefusal } from "../commits/branch.js";
import { createCommit } from "../commits/create.js";
import { hasWriteAccess } from "../commits/permission.js";
import { isForbidden } from "../failure.js";
import { listComments } from "../issues/conversation.js";
import { isBot } from "../issues/event.js";
import { readMarker } from "../marker.js";
import { isOwn, type Repository } from "../repository.js";
import { keepStickyComment } from "../sticky-comment.js";
import type { FixRequest } from "./event.js";
import { hasReply, replySlot } from "./reply.js";
import { commitMessage, type Outcome, type Refusal, replyTo } from "./wording.js";

/** Checks one commit against another, and gives the report with paths from the repository's root. */
export type CheckCommits = (commits: { head: string; base: string }) => Promise<Report>;

/** Commits the verified fixes for what a pull request adds, or says why not. Undefined if it has answered before. */
export async function answerFixRequest(
  request: FixRequest,
  repository: Repository,
  check: CheckCommits,
): Promise<Outcome | undefined> {
  const slot = replySlot(request.pull, request);
  const comments = await listComments(repository, request.pull);
  if (hasReply(repository, comments, slot)) return undefined;

  // The app finds the Action's summaries here, under another login. All that one can do is to refuse a commit.
  const checked = comments
    .filter((comment) => isOwn(repository, comment) || isBot(comment.user))
    .flatMap(({ body }) => readMarker(body, "summary", z.object({ commit: z.string() }))?.commit ?? []);
  const outcome = await fix(request, repository, check, checked).catch((error): Outcome => {
    if (!(error instanceof InputError)) throw error;
    return { is: "failed", message: error.message };
  });
  await keepStickyComment(repository, slot, { text: replyTo(outcome, repository.self) });
  return outcome;
}

/** `checked` are the commits that summaries speak of: whoever asks has read those, and not a later push. */
async function fix(
  request: FixRequest,
  repository: Repository,
  check: CheckCommits,
  checked: string[],
): Promise<Outcome> {
  const { octokit, name } = repository;
  if (!(await hasWriteAccess(repository, request.login))) return { is: "refused", why: "no-access" };
  const { state, head, base } = (await octokit.rest.pulls.get({ ...name, pull_number: request.pull })).data;
  if (state !== "open") return { is: "refused", why: "closed" };

  const range = { ...name, basehead: `${base.ref}...${head.sha}`, per_page: 1 };
  const { merge_base_commit } = (await octokit.rest.repos.compareCommitsWithBasehead(range)).data;
  const report = await check({ head: head.sha, base: merge_base_commit.sha });
  if (!report.patch) return { is: "nothing", report };

  const refuse = (why: Refusal): Outcome => ({ is: "refused", why, report });
  // A fork that was deleted leaves no repository.
  if (head.repo?.full_name !== base.repo.full_name) return refuse("fork");
  if (checked.length > 0 && !checked.includes(head.sha)) return refuse("moved");
  if ((await branchRefusal(repository, head.ref, head.sha)) === "protected") return refuse("protected");
  try {
    const change = { parent: head.sha, patch: report.patch, message: commitMessage(request.login) };
    const commit = await createCommit(repository, change);
    const result = "refused" in commit ? commit : await advanceBranch(repository, head.ref, commit);
    return "refused" in result ? refuse(result.refused) : { is: "committed", sha: result.sha, report };
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refuse("read-only");
  }
}
