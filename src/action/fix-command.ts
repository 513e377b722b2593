import { isForbidden } from "../github/failure.js";
import type { FixRequest } from "../github/fix-command/event.js";
import { answerFixRequest } from "../github/fix-command/index.js";
import { replyTo } from "../github/fix-command/wording.js";
import { InputError, messageOf } from "../model/errors.js";
import { checkCommits } from "./check-event.js";
import { Checkout } from "./checkout.js";
import { reportFromRoot } from "./from-root.js";
import type { Inputs } from "./inputs.js";
import { addToJobSummary, fail, say } from "./log.js";
import type { Workflow } from "./workflow.js";

/** Answers `/rolecall fix`. The branch is read from git or the API and never checked out. A refusal does not fail the step. */
export async function handleFixRequest(workflow: Workflow, inputs: Inputs, request: FixRequest): Promise<void> {
  const checkout = new Checkout(workflow, inputs.directory);
  const repository = await workflow.github();
  const outcome = await answerFixRequest(request, repository, async (commits) => {
    const { report } = await checkCommits(workflow, checkout, commits, inputs);
    return reportFromRoot(report, checkout.prefix);
  }).catch(explainRefusal);
  if (!outcome) return say("Nothing to do: this comment has its answer.");
  const reply = replyTo(outcome, repository.self);
  say(reply);
  addToJobSummary(`### Rolecall\n\n${reply}\n`);
  if (outcome.is === "failed") fail(outcome.message);
}

function explainRefusal(error: unknown): never {
  if (!isForbidden(error)) throw error;
  const needed = "`contents: write` and `pull-requests: write`";
  throw new InputError(`GitHub refused: ${messageOf(error)}. Give the workflow the permissions ${needed}.`);
}
