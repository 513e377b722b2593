import * as z from "zod";

export const ISSUE_EVENTS = [
  "issues.opened",
  "issues.edited",
  "issue_comment.created",
  "issue_comment.edited",
  "issue_comment.deleted",
] as const;

const account = z.object({ type: z.string().optional() }).nullish();

const payloadSchema = z.object({
  action: z.string(),
  sender: account,
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }),
  comment: z.object({ user: account }).optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

/** All that is taken from an event. Its text may be out of date by now, so the issue is read afresh. */
export interface IssueEvent {
  number: number;
  defaultBranch: string;
}

export const isBot = (user: z.infer<typeof account>) => user?.type === "Bot";

/** The issue to look at, or why the event is none of Rolecall's business. */
export function readIssueEvent(name: string, payload: unknown): IssueEvent | { ignored: string } {
  const event = payloadSchema.safeParse(payload).data;
  if (!event) return { ignored: "the event names no issue" };
  if (!ISSUE_EVENTS.some((known) => known === `${name}.${event.action}`)) return { ignored: "no text has changed" };
  if (event.issue.pull_request) return { ignored: "this is a pull request" };
  if (isBot(event.sender) || isBot(event.comment?.user)) return { ignored: "this comes from a bot" };
  return { number: event.issue.number, defaultBranch: event.repository?.default_branch ?? "HEAD" };
}
