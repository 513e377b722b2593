import type { Repository } from "../repository.js";
import { isBot } from "./event.js";
import { unlessGone } from "./gone.js";
import { type State, stateOf } from "./state.js";

export interface Conversation {
  /** The title, the body and the comments, without what bots wrote. */
  texts: string[];
  labels: string[];
  isClosed: boolean;
  /** GitHub refuses comments on it. */
  isLocked: boolean;
  body?: string | null;
  /** From Rolecall's comment, if there is one. */
  state?: State;
}

export type Comment = Awaited<ReturnType<typeof listComments>>[number];

export function listComments({ octokit, name }: Repository, issue: number) {
  return octokit.paginate(octokit.rest.issues.listComments, { ...name, issue_number: issue, per_page: 100 });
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
