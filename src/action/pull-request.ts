// From a report to comments. Whatever goes wrong here, the findings still decide how the step ends.
import { isForbidden } from "../github/failure.js";
import { placeFindings } from "../github/placement.js";
import { publishReview } from "../github/publish.js";
import { fetchPullDiff } from "../github/pull-diff.js";
import type { Review } from "../github/review.js";
import { messageOf } from "../model/errors.js";
import type { Report } from "../model/report.js";
import type { Repo } from "../repo/repo.js";
import { sortFindings } from "../report/wording.js";
import type { PullRequest } from "./comparison.js";
import { inHeadLines } from "./head-lines.js";
import { annotate, say, warn } from "./log.js";
import type { Workflow } from "./workflow.js";

interface CheckedCommit {
  report: Report;
  repo: Repo;
  /** Opens another commit of the same folder. */
  open(sha: string): Promise<Repo>;
}

export async function prepareReview(
  workflow: Workflow,
  pull: PullRequest,
  { key, fixArguments }: Pick<Review, "key" | "fixArguments">,
  checked: CheckedCommit,
): Promise<Review> {
  const review: Review = {
    version: 1,
    pull: pull.number,
    commit: pull.commit,
    key,
    fixArguments,
    report: checked.report,
    placements: [],
  };
  if (!citesLines(checked.report)) return review;
  try {
    const head = pull.merged ? await checked.open(pull.commit) : checked.repo;
    if (pull.merged) review.report = inHeadLines(checked.report, checked.repo, head);
    const findings = sortFindings(review.report).current.filter(({ severity }) => severity !== "note");
    if (findings.length === 0) return review;
    review.placements = placeFindings(findings, await fetchPullDiff(await workflow.github(), pull.number), head);
  } catch (error) {
    review.isUnplaced = true;
    warn(`Findings could not be placed in the diff, so they go in the summary. ${messageOf(error)}`);
  }
  return review;
}

function citesLines({ findings, permissionDiff = [], ignores }: Report): boolean {
  return findings.length + permissionDiff.length + ignores.length > 0;
}

export async function publish(workflow: Workflow, review: Review): Promise<void> {
  const outcome = await publishReview(await workflow.github(), review, {
    linkTo: workflow.linksAt(review.commit),
    docs: workflow.docs,
    onSetback: (error) =>
      warn(
        `Inline comments could not be brought up to date, so the summary comment has the findings. ${messageOf(error)}`,
      ),
  });
  if (outcome === "superseded") say("The pull request has a newer commit, so nothing was posted.");
}

export async function publishOrAnnotate(workflow: Workflow, review: Review): Promise<void> {
  try {
    await publish(workflow, review);
  } catch (error) {
    const fallback = "Findings are in annotations and the job summary.";
    if (isForbidden(error))
      say(`The token may not comment: this is a fork, or the job lacks \`pull-requests: write\`. ${fallback}`);
    else warn(`Comments could not be posted. ${fallback} ${messageOf(error)}`);
    annotate(review.report);
  }
}
