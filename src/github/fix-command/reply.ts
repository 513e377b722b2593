// Each request gets one reply, which is also the record that it was served.
import * as z from "zod";
import { InputError, messageOf } from "../../model/errors.js";
import { sentence } from "../../report/markdown-finding.js";
import { statusOf } from "../failure.js";
import { readMarker } from "../marker.js";
import { isOwn, type Repository } from "../repository.js";
import { type Comment, keepStickyComment, listComments } from "../sticky-comment.js";
import type { SlashCommand } from "./event.js";

const KIND = "fix";

export interface Reply {
  /** Markdown. */
  text: string;
  /** What kept Rolecall from finishing. Another run of the same request then tries again, and edits the reply. */
  failure?: unknown;
}

/** Replies with what `serve` gives, or with why it failed. Undefined if the request has been served before. */
export async function replyOnce(
  repository: Repository,
  issue: number,
  command: SlashCommand,
  serve: (comments: Comment[]) => Promise<string>,
): Promise<Reply | undefined> {
  const slot = { issue, kind: KIND, key: `${command.comment}` };
  const served = z.object({ key: z.literal(slot.key), failed: z.literal(false).optional() });
  const comments = await listComments(repository, issue);
  if (comments.some((it) => isOwn(repository, it) && readMarker(it.body, KIND, served))) return undefined;

  const reply: Reply = command.hasArguments
    ? { text: "**Nothing was done:** write `/rolecall fix` alone on the first line of a new comment." }
    : await serve(comments).then(
        (text) => ({ text }),
        (failure) => ({ text: `**Rolecall could not finish.** ${sentence(causeOf(failure))}`, failure }),
      );
  await keepStickyComment(repository, slot, { text: reply.text, state: "failure" in reply ? { failed: true } : {} });
  return reply;
}

/** An unexpected error may name the server's own files, so only the log has it. */
function causeOf(error: unknown): string {
  const status = statusOf(error);
  if (status !== undefined) return `GitHub answered ${status}. Ask again.`;
  return error instanceof InputError ? messageOf(error) : "It ran into an error, which its log tells of.";
}
