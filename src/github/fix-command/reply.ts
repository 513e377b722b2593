// Each request gets one reply, which is also the record that it was served.
import * as z from "zod";
import { readMarker } from "../marker.js";
import { isOwn, type Repository } from "../repository.js";

const KIND = "fix";

export const replySlot = (issue: number, request: { comment: number }) => ({
  issue,
  kind: KIND,
  key: `${request.comment}`,
});

export function hasReply(
  repository: Repository,
  comments: { body?: string; user: { login: string } | null }[],
  { key }: { key: string },
): boolean {
  const reply = z.object({ key: z.literal(key) });
  return comments.some((comment) => isOwn(repository, comment) && readMarker(comment.body, KIND, reply));
}
