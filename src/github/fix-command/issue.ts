// `/rolecall fix` on an issue opens a pull request with the patch that the issue's log calls for.
import { isDeepStrictEqual } from "node:util";
import type { TriageReport } from "../../model/diagnosis.js";
import { isLocal } from "../../model/location.js";
import { code } from "../../model/prose.js";
import { patchFromRoot } from "../../repo/patch.js";
import { sentence } from "../../report/markdown-finding.js";
import { patchesOf } from "../../report/triage-answers.js";
import { maintainersLines } from "../../report/triage-markdown.js";
import { remedyNotes } from "../../report/wording.js";
import { createCommit } from "../commits/create.js";
import { hasWriteAccess } from "../commits/permission.js";
import { openPullFrom, proposeCommit } from "../commits/pull.js";
import { isForbidden } from "../failure.js";
import { WORKFLOW_LOGIN } from "../identity.js";
import { listComments, readConversation } from "../issues/conversation.js";
import { examine } from "../issues/examine.js";
import type { Setting } from "../issues/index.js";
import { fingerprints } from "../issues/state.js";
import { setbacks } from "../issues/wording.js";
import { keepStickyComment } from "../sticky-comment.js";
import type { IssueFixRequest } from "./event.js";
import { hasReply, replySlot } from "./reply.js";
import { REFUSALS } from "./wording.js";

const MAX_LISTED = 10;

const WHY_NOT = {
  ...REFUSALS,
  closed: "this issue is closed.",
  changed: "the issue's log has changed since Rolecall answered it. Ask again once the answer is up to date.",
  nothing: "there is no verified patch for this repository. A dangerous grant gets one only if the code needs it.",
  taken: "its branch exists and holds something else. Delete the branch, and ask again.",
  "no-pulls":
    "the branch has the fix, but Rolecall may not open pull requests. That takes `pull-requests: write` and, for a workflow, the repository's setting that lets Actions create them.",
};

const refusal = (why: keyof typeof WHY_NOT) => `**No pull request was opened:** ${WHY_NOT[why]}`;

/** Gives the reply, in Markdown. Undefined if it has answered before. */
export async function answerIssueFixRequest(request: IssueFixRequest, setting: Setting): Promise<string | undefined> {
  const { repository } = setting;
  const slot = replySlot(request.number, request);
  if (hasReply(repository, await listComments(repository, request.number), slot)) return undefined;
  const text = await fix(request, setting);
  await keepStickyComment(repository, slot, { text });
  return text;
}

async function fix({ number, login, defaultBranch }: IssueFixRequest, setting: Setting): Promise<string> {
  const { repository, prefix } = setting;
  if (!(await hasWriteAccess(repository, login))) return refusal("no-access");
  const conversation = await readConversation(repository, number);
  if (!conversation || conversation.isClosed) return refusal("closed");
  const branch = `rolecall/issue-${number}`;
  const waiting = await openPullFrom(repository, branch);
  if (waiting) return `#${waiting} is already open for this issue.`;

  const examination = await examine(conversation.texts, defaultBranch, setting);
  const { report, commit: parent } = examination;
  if (!parent || !report.patch) return [refusal("nothing"), ...setbacks(examination).map(sentence)].join("\n\n");
  // Whoever asks has read the answer, and the reporter can edit the log afterwards.
  const answered = conversation.state?.diagnoses;
  if (answered && !isDeepStrictEqual(answered, fingerprints(report.diagnoses))) return refusal("changed");

  // Static but for the name and the number: text from a log could close an issue or skip the checks.
  const title = `Grant what issue ${number} was refused`;
  const message = `${title}\n\nApplies the fixes that Rolecall verified, as ${login} asked.`;
  try {
    const commit = await createCommit(repository, { parent, patch: patchFromRoot(report.patch, prefix), message });
    const proposal = { branch, base: defaultBranch, title, body: describe(number, report) };
    const pull = "refused" in commit ? commit : await proposeCommit(repository, commit, proposal);
    if ("refused" in pull)
      return `${refusal(pull.refused)}${"refused" in commit ? "" : ` The branch is ${code(branch)}.`}`;
    const checks =
      " Checks do not run by themselves on a pull request by `GITHUB_TOKEN`: approve the waiting runs, or close and reopen it.";
    return `**Opened** #${pull.number} with the fix.${repository.self === WORKFLOW_LOGIN ? checks : ""}`;
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refusal("read-only");
  }
}

/** It closes the issue only if it mends every refusal in it. */
function describe(issue: number, report: TriageReport): string {
  const isWhole = report.diagnoses.every(({ verdicts: [own] = [] }) => own?.fix?.verified && isLocal(own.fix));
  return [
    `${isWhole ? "Fixes" : "For"} #${issue}. Anyone can paste a log, so check that the operator should have each grant.`,
    ...maintainersLines(report.diagnoses).slice(0, MAX_LISTED),
    sentence(remedyNotes({ fix: patchesOf(report).find(isLocal) })),
  ].join("\n\n");
}
