import { answerBacklog, type BacklogResult } from "../github/issues/backlog.js";
import { code, codeList } from "../model/prose.js";
import { tableRow, terminalProse } from "../report/escape.js";
import { sentence } from "../report/markdown-finding.js";
import { counted } from "../report/wording.js";
import type { Inputs } from "./inputs.js";
import { settingOf } from "./issue.js";
import { addToJobSummary, fail, say, warn } from "./log.js";
import { needing, type Workflow } from "./workflow.js";

/** Answers old issues as if each had just been edited. */
export async function handleBacklog(workflow: Workflow, inputs: Inputs, state: "open" | "all"): Promise<void> {
  const { dryRun, beforeIssue: before } = inputs;
  const defaultBranch = workflow.event.repository?.default_branch ?? "HEAD";
  const setting = { ...(await settingOf(workflow, inputs)), dryRun };
  const result = await answerBacklog({ state, before, defaultBranch }, setting).catch(needing("issues"));

  for (const { number, why } of result.failed) warn(`Issue ${number} could not be answered: ${code(why)}`);
  const outcome = [
    `Read ${counted(result.read, "issue")}, and found something in ${result.found.length}.`,
    dryRun && `This was a dry run: set ${code("dry-run: false")} to label and comment.`,
    result.resumeBefore &&
      `GitHub's rate limit or an outage ended the run. Run it again in an hour with ${code(`before-issue: ${result.resumeBefore}`)}.`,
  ]
    .filter(Boolean)
    .join(" ");
  const rows = result.found.map(cellsOf);
  for (const line of [...rows.map((cells) => cells.filter(Boolean).join(" | ")), outcome]) say(terminalProse(line));
  const table = [["Issue", "Labels to add", "To remove", "Comment", "Fixed in"], Array(5).fill("---"), ...rows];
  addToJobSummary(`### Rolecall\n\n${sentence(outcome)}\n\n${rows.length > 0 ? table.map(tableRow).join("\n") : ""}\n`);
  if (result.failed.length > 0)
    fail(`${counted(result.failed.length, "issue")} could not be answered in full. Run it again.`);
}

function cellsOf({ number, handled: { labels, comments, report } }: BacklogResult["found"][number]): string[] {
  const fixedIn = new Set(report.diagnoses.flatMap((diagnosis) => diagnosis.fixedIn ?? []));
  return [`${number}`, codeList(labels.add), codeList(labels.remove), comments ? "Yes" : "No", codeList([...fixedIn])];
}
