import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../model/errors.js";
import { keepOneComment } from "./comment.js";
import { deservesComment, mayTakeBackLabels, wasDismissed, wouldLoseAnswer } from "./comment-policy.js";
import { readConversation } from "./conversation.js";
import { findEarlierIssue } from "./earlier.js";
import type { IssueEvent } from "./event.js";
import { type Examination, examine, type Sources } from "./examine.js";
import { readHistory } from "./history.js";
import { changeLabels, planLabels } from "./labels.js";
import { fingerprints, isDistinctive, type State } from "./state.js";
import { commentText, setbacks } from "./wording.js";

export interface Setting extends Sources {
  /** GitHub's web address. */
  serverUrl: string;
  /** Other automation acts under Rolecall's login too. */
  sharedLogin: boolean;
  mayComment: boolean;
}

/**
 * Brings an issue's labels and Rolecall's comment in line with what the issue says now. Running it again changes
 * nothing, so deliveries may repeat and arrive in any order. Undefined when the issue is gone.
 */
export async function answerIssue(event: IssueEvent, setting: Setting): Promise<Examination | undefined> {
  const { repository, serverUrl, prefix, sharedLogin } = setting;
  const conversation = await readConversation(repository, event.number);
  if (!conversation) return undefined;
  const examination = await examine(conversation.texts, event.defaultBranch, setting);
  for (const setback of setbacks(examination)) setting.warn(setback);

  const { state: previous, labels: present } = conversation;
  const { labels: wanted, diagnoses } = examination.report;
  const recorded = previous?.labels ?? [];
  const history = await readHistory(repository, event.number);
  const { add, remove } = planLabels({ wanted, present, recorded, sharedLogin }, history);

  const speaks = previous
    ? !wouldLoseAnswer(examination, conversation)
    : deservesComment(examination, conversation) && !wasDismissed(examination, history);
  try {
    if (speaks && setting.mayComment) {
      const state: State = {
        diagnoses: fingerprints(diagnoses),
        labels: [...new Set([...recorded.filter((label) => present.includes(label)), ...add])],
        commit: examination.commit,
        earlier: await earlierIssue(event, examination, previous, setting),
      };
      const url = `${serverUrl}/${repository.name.owner}/${repository.name.repo}`;
      const text = commentText(examination, state.earlier, { url, prefix });
      await keepOneComment(repository, event.number, { text, state });
    }
  } finally {
    await changeLabels(repository, event.number, { add, remove: mayTakeBackLabels(examination) ? remove : [] });
  }
  return examination;
}

/** Looked for once for each set of diagnoses, and not worth failing for. */
async function earlierIssue(
  { number }: IssueEvent,
  { report }: Examination,
  previous: State | undefined,
  setting: Setting,
) {
  if (previous && isDeepStrictEqual(previous.diagnoses, fingerprints(report.diagnoses))) return previous.earlier;
  const search = {
    before: number,
    labels: report.labels,
    fingerprints: fingerprints(report.diagnoses.filter(isDistinctive)),
  };
  try {
    return await findEarlierIssue(setting.repository, search);
  } catch (error) {
    setting.warn(`Earlier issues could not be searched: ${messageOf(error)}`);
    return undefined;
  }
}
