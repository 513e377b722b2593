import { InputError, messageOf } from "../model/errors.js";
import { sentence } from "../report/markdown-finding.js";
import { handleBacklog } from "./backlog.js";
import { checkEvent } from "./check-event.js";
import { handleFixRequest } from "./fix-command.js";
import { readInputs } from "./inputs.js";
import { handleIssueEvent } from "./issue.js";
import { addToJobSummary, fail, say } from "./log.js";
import { postSavedReport } from "./post-saved.js";
import { readWorkflow } from "./workflow.js";

async function run(): Promise<void> {
  const inputs = readInputs();
  const workflow = readWorkflow(inputs.token);
  if (workflow.fixRequest) return handleFixRequest(workflow, inputs, workflow.fixRequest);
  if (["issues", "issue_comment"].includes(workflow.eventName)) return handleIssueEvent(workflow, inputs);
  if (inputs.oldIssues !== "none") return handleBacklog(workflow, inputs, inputs.oldIssues);
  if (inputs.savedReport) return postSavedReport(workflow, inputs.savedReport);
  return checkEvent(workflow, inputs);
}

try {
  await run();
} catch (error) {
  if (error instanceof Error && !(error instanceof InputError)) say(error.stack ?? "");
  fail(messageOf(error));
  addToJobSummary(`### Rolecall\n\nRolecall could not run. ${sentence(messageOf(error))}\n`);
}
