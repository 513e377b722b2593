import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../model/errors.js";
import { digestOfPatch } from "../fix-command/offer.js";
import { deservesComment, mayTakeBackLabels, wantedLabels, wasDismissed, wouldLoseAnswer } from "./comment-policy.js";
import { keepOneComment, readConversation } from "./conversation.js";
import { type EarlierIssue, findEarlierIssue, howItEnded } from "./earlier.js";
import type { IssueEvent } from "./event.js";
import { type Examination, examine, type IssueSources } from "./examine.js";
import { readHistory } from "./history.js";
import { changeLabels, type LabelChanges, planLabels } from "./labels.js";
import { fingerprints, type IssueState, isDistinctive } from "./state.js";
import { commentText, setbacks } from "./wording.js";

export interface IssueEnvironment extends IssueSources {
  /** GitHub's web address. */
  serverUrl: string;
  /** Other automation acts under Rolecall's login too. */
  sharedLogin: boolean;
  mayComment: boolean;
  /** Works out what to do, and writes nothing. */
  dryRun?: boolean;
}

/** An issue's examination, with what was done about it. */
export interface Handled extends Examination {
  labels: LabelChanges;
  /** Rolecall's comment is there now. */
  comments: boolean;
}

/**
 * Brings an issue's labels and Rolecall's comment in line with what the issue says now. Running it again changes
 * nothing, so deliveries may repeat and arrive in any order. Undefined when the issue is gone.
 */
export async function answerIssue(event: IssueEvent, setting: IssueEnvironment): Promise<Handled | undefined> {
  const { repository, serverUrl, prefix, sharedLogin } = setting;
  const conversation = await readConversation(repository, event.number);
  if (!conversation) return undefined;
  const examination = await examine(conversation.texts, event.defaultBranch, setting);
  for (const setback of setbacks(examination)) setting.warn(setback);

  const { state: previous, labels: present } = conversation;
  const { diagnoses } = examination.report;
  const wanted = wantedLabels(examination, conversation);
  const recorded = previous?.labels ?? [];
  const history = await readHistory(repository, event.number);
  const { add, remove } = planLabels({ wanted, present, recorded, sharedLogin }, history);

  const speaks = previous
    ? !wouldLoseAnswer(examination, conversation)
    : deservesComment(examination, conversation) && !wasDismissed(examination, history);
  const labels = { add, remove: mayTakeBackLabels(examination) ? remove : [] };
  const handled = { ...examination, labels, comments: speaks && setting.mayComment && !conversation.isLocked };
  if (setting.dryRun) return handled;
  try {
    if (handled.comments) {
      const earlier = await earlierIssue(event, examination, previous, setting);
      const state: IssueState = {
        diagnoses: fingerprints(diagnoses),
        labels: [...new Set([...recorded.filter((label) => present.includes(label)), ...add])],
        commit: examination.commit,
        patch: digestOfPatch(examination.report.patch),
        namesRelease: diagnoses.some((it) => it.fixedIn ?? it.grantedIn ?? it.unreleased) || undefined,
        earlier: earlier?.number,
      };
      const url = `${serverUrl}/${repository.name.owner}/${repository.name.repo}`;
      const text = commentText(examination, earlier, { url, prefix });
      await keepOneComment(repository, event.number, { text, state });
    }
  } finally {
    await changeLabels(repository, event.number, labels);
  }
  return handled;
}

/** Looked for once for each set of diagnoses, and not worth failing for. */
async function earlierIssue(
  { number }: IssueEvent,
  { report }: Examination,
  previous: IssueState | undefined,
  setting: IssueEnvironment,
): Promise<EarlierIssue | undefined> {
  const { repository, examiner } = setting;
  const isKnown = previous && isDeepStrictEqual(previous.diagnoses, fingerprints(report.diagnoses));
  const search = {
    before: number,
    labels: report.labels,
    fingerprints: fingerprints(report.diagnoses.filter(isDistinctive)),
  };
  try {
    const earlier = isKnown ? previous.earlier : await findEarlierIssue(repository, examiner, search);
    return earlier === undefined ? undefined : await howItEnded(repository, earlier);
  } catch (error) {
    setting.warn(`Earlier issues could not be searched: ${messageOf(error)}`);
    return isKnown && previous.earlier ? { number: previous.earlier } : undefined;
  }
}
