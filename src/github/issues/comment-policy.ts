// When Rolecall speaks on an issue, and when it leaves things as they are.
import { isLookAlike } from "../../logs/labels.js";
import { RELEASES_UNCHECKED } from "../../model/diagnosis.js";
import type { Conversation } from "./conversation.js";
import { type Examination, faultOf } from "./examine.js";
import type { History } from "./history.js";
import { fingerprints } from "./state.js";

const MENTIONS_ACCESS = /forbidden|rbac|permission|denied|unauthori[sz]ed|cluster ?role|service ?account/i;
const NAMED_AS_LOG = /logs?(?![a-z])/i;

/** Whether an issue that has no comment from Rolecall should get one. */
export function deservesComment(
  { report, commentOnLookAlikes, unread }: Examination,
  { texts, isClosed }: Conversation,
): boolean {
  if (isClosed) return false;
  // The lines before a cache's timeout may well hold a refusal.
  if (report.hints.some(({ kind }) => commentOnLookAlikes || kind === "cache-sync-timeout")) return true;
  if (report.diagnoses.some(({ kind }) => commentOnLookAlikes || !isLookAlike(kind))) return true;
  // A private `design.zip` on a feature request is nobody's concern.
  const mayHideRefusal = ({ name }: { name: string }) =>
    NAMED_AS_LOG.test(name) || texts.some((text) => MENTIONS_ACCESS.test(text));
  return unread.some(mayHideRefusal);
}

/** Rolecall has answered this before and someone deleted the answer. Only a new kind of diagnosis brings it back. */
export function wasDismissed({ report }: Examination, { given, aCommentWasDeleted }: History): boolean {
  return (
    aCommentWasDeleted && report.labels.length > 0 && report.labels.every((label) => given.has(label.toLowerCase()))
  );
}

/** A passing fault would replace a full answer with a poorer one. */
export function wouldLoseAnswer(examination: Examination, { state }: Conversation): boolean {
  const { report, unread } = examination;
  if (!state) return false;
  const found = fingerprints(report.diagnoses);
  const lacksDiagnosis = state.diagnoses.some((fingerprint) => !found.includes(fingerprint));
  if (lacksDiagnosis) return unread.some(({ temporary }) => temporary);
  const losesVerdicts = faultOf(examination) !== undefined && state.commit !== undefined;
  const losesRelease = missesReleases(examination) && state.namesRelease === true;
  return (losesVerdicts || losesRelease) && found.length === state.diagnoses.length;
}

const missesReleases = ({ report }: Examination) =>
  report.notChecked?.some(({ what }) => what === RELEASES_UNCHECKED) ?? false;

/** The labels that the issue calls for. While the repository cannot be checked, its status stays as it was. */
export function wantedLabels(examination: Examination, { labels: present }: Conversation): string[] {
  const { report, statusLabels: { wanted = [], all = [] } = {} } = examination;
  const isInDoubt = wanted.length === 0 && (faultOf(examination) !== undefined || missesReleases(examination));
  return [...report.labels, ...(isInDoubt ? all.filter((label) => present.includes(label)) : wanted)];
}

/** A label is taken back only when it is certain that the issue no longer calls for it. */
export function mayTakeBackLabels({ unread, configFault }: Examination): boolean {
  return configFault === undefined && !unread.some(({ temporary }) => temporary);
}
