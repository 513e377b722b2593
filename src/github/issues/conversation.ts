import { unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import { keepStickyComment, listComments, type StickyContent } from "../sticky-comment.js";
import { isBot } from "./event.js";
import { type IssueState, MARKER_KIND, stateOf } from "./state.js";

export interface Conversation {
  /** The title, the body and the comments, without what bots wrote. */
  texts: string[];
  labels: string[];
  isClosed: boolean;
  /** GitHub refuses comments on it. */
  isLocked: boolean;
  body?: string | null;
  /** From Rolecall's comment, if there is one. */
  state?: IssueState;
}

/** The issue as it is now. Undefined when it is gone. */
export async function readConversation(repository: Repository, number: number): Promise<Conversation | undefined> {
  const { octokit, name } = repository;
  const found = await octokit.rest.issues.get({ ...name, issue_number: number }).catch(unlessGone);
  if (!found) return undefined;
  const issue = found.data;
  const comments = await listComments(repository, number);
  const own = comments.filter((comment) => stateOf(repository, comment));
  const posts = [
    { user: issue.user, body: issue.title },
    issue,
    ...comments.filter((comment) => !own.includes(comment)),
  ];
  return {
    texts: posts.flatMap(({ user, body }) => (body && !isBot(user) ? [body] : [])),
    labels: issue.labels.flatMap((label) => (typeof label === "string" ? label : (label.name ?? []))),
    isClosed: issue.state === "closed",
    isLocked: issue.locked,
    body: issue.body,
    state: own[0] && stateOf(repository, own[0]),
  };
}

/** Two workflow runs or two servers may each post at the same moment. Both then agree that the first comment stays. */
export async function keepOneComment(repository: Repository, issue: number, content: StickyContent) {
  const outcome = await keepStickyComment(repository, { issue, kind: MARKER_KIND }, content);
  if (outcome !== "created") return outcome;
  const [, ...extra] = (await listComments(repository, issue)).filter((comment) => stateOf(repository, comment));
  for (const { id } of extra) {
    await repository.octokit.rest.issues.deleteComment({ ...repository.name, comment_id: id }).catch(unlessGone);
  }
  return outcome;
}
