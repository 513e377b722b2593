// Compares the comments that a pull request should have with the threads that it has. Nothing here talks to GitHub.
import { faultsIn } from "../model/coverage.js";
import { type Finding, idsOf } from "../model/finding.js";
import type { Report } from "../model/report.js";
import { sentence } from "../report/markdown-finding.js";
import type { Review } from "./review.js";
import type { CommentDraft } from "./review-comments.js";
import type { Closing, ReviewThread } from "./threads.js";

const MAX_INLINE_COMMENTS = 20;

export interface CommentPlan {
  create: CommentDraft[];
  update: { thread: ReviewThread; draft: CommentDraft }[];
  close: { thread: ReviewThread; closing: Closing }[];
  /** Findings whose comments are all there to be read already. */
  inPlace: Set<string>;
}

/** Rolecall leaves alone a thread that someone resolved or answered. */
const isTouched = (thread: ReviewThread) => thread.answered || thread.resolved;
const hasSuggestion = (thread: ReviewThread) => /^`{3,}suggestion\r?$/m.test(thread.text);

/** A thread belongs to a finding if they share an id, or an alias and an install: findings merge and split. */
const isAbout = ({ state }: ReviewThread, finding: Finding) =>
  state.finding === finding.id ||
  (idsOf({ id: state.finding, aliases: state.aliases }).some((id) => idsOf(finding).includes(id)) &&
    state.installs.some((path) => finding.installs.includes(path)));

const isAt = ({ path, first, last }: CommentDraft, thread: ReviewThread) =>
  path === thread.path && first === thread.lines?.first && last === thread.lines.last;

/** When a thread of the same finding stands for a draft, best match first. */
const MATCHES: ((draft: CommentDraft, thread: ReviewThread) => boolean)[] = [
  (draft, thread) => isAt(draft, thread) && !!draft.suggestion === hasSuggestion(thread),
  ({ path, suggestion }, thread) =>
    suggestion ? path === thread.path && !!thread.lines && thread.text.includes(suggestion) : !hasSuggestion(thread),
  ({ path }, thread) => path === thread.path && isTouched(thread),
];

/** `wanted` holds each finding's drafts, most important finding first. */
export function planComments(
  wanted: CommentDraft[][],
  threads: ReviewThread[],
  { report, commit, isUnplaced }: Review,
): CommentPlan {
  const matched = match(
    wanted.flat(),
    threads.filter(({ state }) => !state.closed),
  );
  // Reopen a thread that was closed on the commit it was posted on. On a later commit, post a new comment.
  for (const draft of wanted.flat().filter((it) => !matched.has(it))) {
    const closed = threads.find(
      (it) => it.state.closed && it.commit === commit && isAt(draft, it) && isAbout(it, draft.finding),
    );
    if (closed) matched.set(draft, closed);
  }
  const plan: CommentPlan = { create: [], update: [], close: [], inPlace: new Set() };

  // Threads from earlier runs count, or every rerun would add another twenty.
  let room = MAX_INLINE_COMMENTS - matched.size;
  for (const drafts of wanted) {
    const missing = drafts.filter((draft) => !matched.has(draft));
    if (missing.length <= room) {
      plan.create.push(...missing);
      room -= missing.length;
    }
    const [lead] = drafts;
    if (lead && drafts.every((draft) => shows(matched.get(draft), draft))) plan.inPlace.add(lead.finding.id);
  }

  for (const [draft, thread] of matched) {
    if (thread.state.closed || (!isTouched(thread) && thread.text !== draft.text)) plan.update.push({ thread, draft });
  }
  const kept = new Set(matched.values());
  for (const thread of threads) {
    const closing = kept.has(thread) || isTouched(thread) ? undefined : closingOf(thread, threads, report);
    if (closing === "superseded" && isUnplaced) continue;
    if (closing && closing !== thread.state.closed) plan.close.push({ thread, closing });
  }
  return plan;
}

function match(drafts: CommentDraft[], threads: ReviewThread[]): Map<CommentDraft, ReviewThread> {
  const matched = new Map<CommentDraft, ReviewThread>();
  const free = new Set(threads);
  for (const matches of MATCHES) {
    for (const draft of drafts.filter((candidate) => !matched.has(candidate))) {
      const fitting = [...free].filter((other) => isAbout(other, draft.finding) && matches(draft, other));
      const thread = fitting.find(({ state }) => state.finding === draft.finding.id) ?? fitting[0];
      if (!thread) continue;
      matched.set(draft, thread);
      free.delete(thread);
    }
  }
  return matched;
}

/** GitHub folds resolved and outdated threads away, and an answered one keeps its old text. */
function shows(thread: ReviewThread | undefined, draft: CommentDraft): boolean {
  if (!thread?.lines || thread.resolved) return false;
  return !thread.answered || thread.text.split("\n")[0] === draft.text.split("\n")[0];
}

/** Undefined when this run cannot tell what became of the finding. */
function closingOf(thread: ReviewThread, threads: ReviewThread[], report: Report): Closing | undefined {
  const { state } = thread;
  if (state.closed === "fixed" || faultsIn(report).length > 0) return undefined;
  // Only the first of a finding's comments has its title.
  const text = threads.flatMap((other) => (other.state.finding === state.finding ? other.text : [])).join("\n");
  const findings = report.findings.filter((finding) => isAbout(thread, finding));
  if (findings.length > 0) return findings.every(({ status }) => status === "fixed") ? "fixed" : "superseded";

  const lost = state.installs.filter((path) => !report.installs.some((install) => install.path === path));
  const isBlind = report.notChecked.some(
    (gap) => (gap.new && gap.cause === "broken") || lost.some((path) => gap.what.includes(path)),
  );
  if (isBlind) return undefined;
  const isIgnored = report.ignores.some(({ hides }) => hides.some((title) => text.includes(sentence(title))));
  // The title of a finding on several resources or installs may be none that a rule gave.
  // Any ignore that the change adds may then be what ended it.
  const mayBeIgnored =
    (state.aliases !== undefined || state.installs.length > 1) &&
    report.ignores.some((use) => use.new && use.hides.length > 0);
  return isIgnored || mayBeIgnored || report.notChecked.some((gap) => gap.new) ? "withdrawn" : "fixed";
}
