import { createHash } from "node:crypto";
import * as z from "zod";
import { faultsIn } from "../model/coverage.js";
import type { Report } from "../model/report.js";
import { againstBranch, fixCommand } from "../report/fix-command.js";
import { formatMarkdown } from "../report/markdown.js";
import { type Links, sentence } from "../report/markdown-finding.js";
import { news, sortFindings } from "../report/wording.js";
import { isForbidden, statusOf } from "./failure.js";
import { offerOf } from "./fix-command/offer.js";
import { type CommentPlan, planComments } from "./life-cycle.js";
import { readMarker, withMarker } from "./marker.js";
import { isOwn, type Repository } from "./repository.js";
import { createOnce } from "./retries.js";
import type { Review } from "./review.js";
import { type CommentDraft, closedText, draftComments } from "./review-comments.js";
import { keepStickyComment, MAX_COMMENT_BYTES } from "./sticky-comment.js";
import { fetchThreads, threadBody } from "./threads.js";

interface Publishing extends Links {
  /** Hears of each failure that the summary comment makes up for. */
  onSetback(error: unknown): void;
}

const MAX_INSTALLS_IN_MARKER = 10;
const MAX_ALIASES_IN_MARKER = 60;

/** Brings a pull request's threads and summary comment in line with a review, unless a newer commit has come. */
export async function publishReview(
  repository: Repository,
  review: Review,
  { onSetback, ...links }: Publishing,
): Promise<"published" | "superseded"> {
  const { pull, commit, key, report, placements } = review;
  const { data } = await repository.octokit.rest.pulls.get({ ...repository.name, pull_number: pull });
  if (data.head.sha !== commit) return "superseded";

  const attempt = <Result>(step: Promise<Result>) =>
    step.catch((error: unknown) => {
      if (isForbidden(error) || statusOf(error) === undefined) throw error;
      onSetback(error);
      return undefined;
    });
  const fixArguments = [...(review.fixArguments ?? []), ...againstBranch(data.base.ref)];
  const isFork = data.head.repo?.full_name !== data.base.repo.full_name;
  const setting = { ...links, localCommand: isFork ? fixCommand(fixArguments) : undefined };
  const wanted = sortFindings(report).current.map((finding) => {
    const placement = placements.find((candidate) => candidate.finding === finding.id);
    return placement ? draftComments(finding, placement, setting) : [];
  });
  const makePlan = async () => planComments(wanted, await fetchThreads(repository, pull, key, onSetback), review);

  let plan = await attempt(makePlan());
  if (plan?.create.length) {
    await attempt(createReview(repository, review, plan.create));
    // The summary tells in full whatever has no comment, so it goes by what GitHub really holds.
    plan = await attempt(makePlan());
  }
  if (plan) await attempt(editThreads(repository, review, plan));

  const layout = { ...links, maxBytes: MAX_COMMENT_BYTES, inline: plan?.inPlace, fixArguments, changesOnly: true };
  const text = formatMarkdown(report, layout);
  await keepStickyComment(
    repository,
    { issue: pull, kind: "summary", key },
    { text, state: offerOf(commit, report), onlyIfPresent: !hasNews(report) },
  );
  return "published";
}

function hasNews({ findings, permissionDiff = [], notChecked, ignores }: Report): boolean {
  return (
    findings.some(({ status, severity }) => status !== "existing" && severity !== "note") ||
    permissionDiff.length > 0 ||
    faultsIn({ notChecked }).length > 0 ||
    [...notChecked, ...ignores].some((entry) => entry.new)
  );
}

function bodyOf({ finding, text }: CommentDraft, key: string): string {
  const installs = finding.installs.slice(0, MAX_INSTALLS_IN_MARKER);
  const aliases = finding.aliases?.slice(0, MAX_ALIASES_IN_MARKER);
  return threadBody({ key, finding: finding.id, aliases, installs }, text);
}

async function createReview(repository: Repository, { pull, commit, key, report }: Review, drafts: CommentDraft[]) {
  const { octokit, name } = repository;
  const target = { ...name, pull_number: pull };
  const comments = drafts.map((draft) => ({
    path: draft.path,
    body: bodyOf(draft, key),
    line: draft.last,
    side: "RIGHT",
    ...(draft.first < draft.last && { start_line: draft.first, start_side: "RIGHT" }),
  }));

  // A review cannot be deleted, and one that was refused may yet survive without its comments.
  const batch = createHash("sha256")
    .update(JSON.stringify([commit, comments]))
    .digest("hex")
    .slice(0, 16);
  const exists = async () => {
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...target, per_page: 100 });
    const marker = z.object({ batch: z.literal(batch) });
    return reviews.some((other) => isOwn(repository, other) && readMarker(other.body, "review", marker));
  };
  if (await exists()) return;

  const body = withMarker("review", { batch }, `**Rolecall:** ${sentence(news(report))}`);
  const parameters = { ...target, commit_id: commit, event: "COMMENT" as const, body, comments };
  await createOnce(repository, (noRetries) => octokit.rest.pulls.createReview({ ...parameters, ...noRetries }), exists);
}

async function editThreads({ octokit, name }: Repository, { commit, key }: Review, { update, close }: CommentPlan) {
  const edit = (id: number, body: string) => octokit.rest.pulls.updateReviewComment({ ...name, comment_id: id, body });
  for (const { thread, draft } of update) await edit(thread.id, bodyOf(draft, key));
  for (const { thread, closing } of close) {
    await edit(thread.id, threadBody({ ...thread.state, closed: closing }, closedText(thread, closing, commit)));
  }
}
