import * as z from "zod";
import { isBot } from "../issues/event.js";

const payloadSchema = z.object({
  // An edit is no request: anyone with write access can edit another's comment, and it would ask in their name.
  action: z.literal("created"),
  issue: z.object({ number: z.number(), pull_request: z.object({}) }),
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

/** Undefined unless a person has just written `/rolecall fix` as the first line of a comment on a pull request. */
export function readFixRequest(eventName: string, payload: unknown): FixRequest | undefined {
  const event = eventName === "issue_comment" ? payloadSchema.safeParse(payload).data : undefined;
  if (!event || isBot(event.comment.user)) return undefined;
  return { pull: event.issue.number, comment: event.comment.id, login: event.comment.user.login };
}
