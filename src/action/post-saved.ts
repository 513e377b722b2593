// The trusted half of the set-up for forks. The file comes from a run that the pull request's author controls.
import { lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseReview } from "../github/review.js";
import { InputError } from "../model/errors.js";
import { say } from "./log.js";
import { publish } from "./pull-request.js";
import type { Workflow } from "./workflow.js";

const MAX_MEGABYTES = 10;

export async function postSavedReport(workflow: Workflow, file: string): Promise<void> {
  const run = workflow.event.workflow_run;
  if (!run) throw new InputError("The input `saved-report` works only on a `workflow_run` event.");
  const review = parseReview(readSaved(resolve(workflow.workspace, file), file), file);
  if (review.commit !== run.head_sha)
    throw new InputError(`${file} is about another commit than the run that saved it.`);

  // A fork can run a workflow on a copy of anyone's commit, so the commit alone does not prove whose pull request it is.
  const { octokit, name } = await workflow.github();
  const { data: pull } = await octokit.rest.pulls.get({ ...name, pull_number: review.pull });
  if (pull.head.repo?.full_name !== run.head_repository?.full_name) {
    throw new InputError(
      `${file} names a pull request that does not come from the repository of the run that saved it.`,
    );
  }
  if (pull.state === "open") await publish(workflow, review);
  else say("The pull request is closed, so nothing was posted.");
}

function readSaved(path: string, file: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${file} is missing or not a plain file. Download the artifact first.`);
  if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new InputError(`${file} is over the limit of ${MAX_MEGABYTES} MB.`);
  return readFileSync(path, "utf8");
}
