import type { FixRequest } from "../github/fix-command/event.js";
import { answerFixRequest } from "../github/fix-command/index.js";
import type { Reply } from "../github/fix-command/reply.js";
import { checkCommits } from "./check-event.js";
import { Checkout } from "./checkout.js";
import { reportFromRoot } from "./from-root.js";
import type { Inputs } from "./inputs.js";
import { addToJobSummary, say } from "./log.js";
import { needing, type Workflow } from "./workflow.js";

const explainRefusal = needing("contents", "pull-requests");

/** Answers `/rolecall fix`. The branch is read from git or the API and never checked out. A refusal does not fail the step. */
export async function handleFixRequest(workflow: Workflow, inputs: Inputs, request: FixRequest): Promise<void> {
  const checkout = new Checkout(workflow, inputs.directory);
  const repository = await workflow.github();
  const reply = await answerFixRequest(request, repository, async (commits) => {
    const { report } = await checkCommits(workflow, checkout, commits, inputs);
    return reportFromRoot(report, checkout.prefix);
  }).catch(explainRefusal);
  tellReply(reply);
}

/** The step fails if Rolecall could not finish, so that it can be run again. */
export function tellReply(reply: Reply | undefined): void {
  say(reply?.text ?? "Nothing to do: this comment has its answer.");
  if (reply?.failure) explainRefusal(reply.failure);
  if (reply) addToJobSummary(`### Rolecall\n\n${reply.text}\n`);
}
