import * as z from "zod";
import { type IssueEvent, isBot } from "../issues/event.js";

const payloadSchema = z.object({
  // An edit is no request: anyone with write access can edit another's comment, and it would ask in their name.
  action: z.literal("created"),
  issue: z.object({ number: z.number(), body: z.string().nullish(), pull_request: z.object({}).nullish() }),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  comment: z.object({
    id: z.number(),
    // As loose as the workflow's `startsWith`, so that whatever starts a run gets an answer.
    body: z.string().regex(/^\s*\/rolecall +fix/i),
    created_at: z.string().optional(),
    user: z.object({ login: z.string(), type: z.string().optional() }),
  }),
});

/** All that is taken from the comment. */
export interface SlashCommand {
  comment: number;
  login: string;
  /** When it was written. */
  at?: string;
  /** More stands on its line, which may mean anything. */
  hasArguments?: boolean;
}

export interface FixRequest extends SlashCommand {
  pull: number;
}

export interface IssueFixRequest extends IssueEvent, SlashCommand {
  /** The issue's text when the command was written. */
  body?: string | null;
}

/** Undefined unless a person has just started a comment with `/rolecall fix`. */
function readCommand(eventName: string, payload: unknown) {
  const event = eventName === "issue_comment" ? payloadSchema.safeParse(payload).data : undefined;
  if (!event || isBot(event.comment.user)) return undefined;
  const { id, user, body, created_at } = event.comment;
  const hasArguments = !/^\s*\/rolecall +fix[ \t]*(\r?\n|$)/i.test(body);
  return { ...event, asked: { comment: id, login: user.login, at: created_at, hasArguments } };
}

/** On a pull request. */
export function readFixRequest(eventName: string, payload: unknown): FixRequest | undefined {
  const event = readCommand(eventName, payload);
  return event?.issue.pull_request ? { pull: event.issue.number, ...event.asked } : undefined;
}

export function readIssueFixRequest(eventName: string, payload: unknown): IssueFixRequest | undefined {
  const event = readCommand(eventName, payload);
  if (!event || event.issue.pull_request) return undefined;
  return {
    number: event.issue.number,
    body: event.issue.body,
    defaultBranch: event.repository?.default_branch ?? "HEAD",
    ...event.asked,
  };
}
