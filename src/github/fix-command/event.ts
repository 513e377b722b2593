import * as z from "zod";
import { type IssueEvent, isBot } from "../issues/event.js";

const payloadSchema = z.object({
  // An edit is no request: anyone with write access can edit another's comment, and it would ask in their name.
  action: z.literal("created"),
  issue: z.object({ number: z.number(), pull_request: z.object({}).nullish() }),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  comment: z.object({
    id: z.number(),
    body: z.string().regex(/^\s*\/rolecall +fix[ \t]*(\r?\n|$)/),
    user: z.object({ login: z.string(), type: z.string().optional() }),
  }),
});

/** All that is taken from the comment: who asked, and where. */
export interface FixRequest {
  pull: number;
  comment: number;
  login: string;
}

export interface IssueFixRequest extends IssueEvent, Omit<FixRequest, "pull"> {}

/** Undefined unless a person has just written `/rolecall fix` as the first line of a comment. */
function readCommand(eventName: string, payload: unknown) {
  const event = eventName === "issue_comment" ? payloadSchema.safeParse(payload).data : undefined;
  if (!event || isBot(event.comment.user)) return undefined;
  return { ...event, asked: { comment: event.comment.id, login: event.comment.user.login } };
}

/** On a pull request. */
export function readFixRequest(eventName: string, payload: unknown): FixRequest | undefined {
  const event = readCommand(eventName, payload);
  return event?.issue.pull_request ? { pull: event.issue.number, ...event.asked } : undefined;
}

export function readIssueFixRequest(eventName: string, payload: unknown): IssueFixRequest | undefined {
  const event = readCommand(eventName, payload);
  if (!event || event.issue.pull_request) return undefined;
  return { number: event.issue.number, defaultBranch: event.repository?.default_branch ?? "HEAD", ...event.asked };
}
