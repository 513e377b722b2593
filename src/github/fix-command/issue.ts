// `/rolecall fix` on an issue opens a pull request with the patch that the issue's log calls for.
import type { TriageReport } from "../../model/diagnosis.js";
import { InputError } from "../../model/errors.js";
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
import { type Conversation, readConversation } from "../issues/conversation.js";
import { isBot } from "../issues/event.js";
import { examine, faultOf } from "../issues/examine.js";
import { answerIssue, type IssueEnvironment } from "../issues/index.js";
import { stateOf } from "../issues/state.js";
import { setbacks } from "../issues/wording.js";
import type { Comment } from "../sticky-comment.js";
import type { IssueFixRequest } from "./event.js";
import { digestOfPatch, isAfter } from "./offer.js";
import { type Reply, replyOnce } from "./reply.js";
import { REFUSALS } from "./wording.js";

const MAX_LISTED = 10;

const WHY_NOT = {
  ...REFUSALS,
  closed: "this issue is closed.",
  changed: "the log or the patch has changed since you asked. Read them as they are now, and ask again.",
  nothing: "there is no verified patch for this repository. A dangerous grant gets one only if the code needs it.",
  taken: "its branch exists and holds something else. Delete the branch, and ask again.",
  rejected: "GitHub would not take it.",
  "no-pulls":
    "Rolecall may not open pull requests. That takes `pull-requests: write` and, for a workflow, the repository's setting that lets Actions create them.",
};

const refusal = (why: keyof typeof WHY_NOT) => `**No pull request was opened:** ${WHY_NOT[why]}`;

/** Undefined if it has answered before. */
export function answerIssueFixRequest(request: IssueFixRequest, setting: IssueEnvironment): Promise<Reply | undefined> {
  return replyOnce(setting.repository, request.number, request, (comments) => fix(request, setting, comments));
}

async function fix(request: IssueFixRequest, setting: IssueEnvironment, comments: Comment[]): Promise<string> {
  const { number, login, defaultBranch } = request;
  const { repository, prefix } = setting;
  if (!(await hasWriteAccess(repository, login))) return refusal("no-access");
  const conversation = await readConversation(repository, number);
  if (!conversation || conversation.isClosed) return refusal("closed");
  const branch = `rolecall/issue-${number}`;
  // In a private repository, even listing them takes the permission.
  const waiting = await openPullFrom(repository, branch).catch((error) => {
    if (!isForbidden(error)) throw error;
    return "forbidden" as const;
  });
  if (waiting === "forbidden") return refusal("no-pulls");
  if (waiting) return `#${waiting} is already open for this issue.`;

  const examination = await examine(conversation.texts, defaultBranch, setting);
  const { report, commit: parent } = examination;
  const fault = faultOf(examination);
  if (fault) throw new InputError(`The repository could not be checked: ${fault}`);
  if (!parent || !report.patch) return [refusal("nothing"), ...setbacks(examination).map(sentence)].join("\n\n");
  if (!wasSeen(report.patch, request, conversation, comments, setting)) {
    await answerIssue(request, setting);
    return refusal("changed");
  }

  // Static but for the name and the number: text from a log could close an issue or skip the checks.
  const title = `Grant what issue ${number} was refused`;
  const message = `${title}\n\nApplies the fixes that Rolecall verified, as ${login} asked.`;
  try {
    const commit = await createCommit(repository, { parent, patch: patchFromRoot(report.patch, prefix), message });
    if ("refused" in commit) return refusal(commit.refused);
    const pull = await proposeCommit(repository, commit, {
      branch,
      base: defaultBranch,
      title,
      body: describe(number, report),
    });
    if ("refused" in pull) {
      const because = pull.because ? ` It says: ${code(pull.because)}.` : "";
      return `${refusal(pull.refused)} ${sentence(`The ${pull.hasBranch ? "fix is on the branch" : "branch is"} ${code(branch)}.${because}`)}`;
    }
    const checks =
      " Checks do not run by themselves on a pull request by `GITHUB_TOKEN`: approve the waiting runs, or close and reopen it.";
    return `**Opened** #${pull.number} with the fix.${repository.self === WORKFLOW_LOGIN ? checks : ""}`;
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refusal("read-only");
  }
}

/** Whoever asks has read Rolecall's answer or, without one, the log. The reporter can edit that afterwards. */
function wasSeen(
  patch: string,
  request: IssueFixRequest,
  { state, body }: Conversation,
  comments: Comment[],
  { repository }: IssueEnvironment,
): boolean {
  const later = comments.filter(({ id, updated_at }) => id !== request.comment && isAfter(updated_at, request));
  if (state) return state.patch === digestOfPatch(patch) && !later.some((comment) => stateOf(repository, comment));
  return body === request.body && later.every(({ user }) => isBot(user));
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
