// One comment on an issue or pull request, edited in place.
import * as z from "zod";
import { readMarker, withMarker } from "./marker.js";
import { isOwn, type Repository } from "./repository.js";
import { createOnce } from "./retries.js";

/** The most that the text of a comment may hold: GitHub takes 65,536 characters, and the marker needs some. */
export const MAX_COMMENT_BYTES = 60_000;

interface CommentSlot {
  /** The number of the issue or pull request. */
  issue: number;
  /** The marker's kind: lower-case letters and hyphens. */
  kind: string;
  /** Tells apart comments of one kind, such as those of two jobs. */
  key?: string;
}

export interface StickyContent {
  text: string;
  /** Saved in the marker, for `readMarker`. */
  state?: object;
  /** Edits the comment if there is one, but does not start one. */
  onlyIfPresent?: boolean;
}

const keyed = z.object({ key: z.string().optional() });

export type Comment = Awaited<ReturnType<typeof listComments>>[number];

export function listComments({ octokit, name }: Repository, issue: number) {
  return octokit.paginate(octokit.rest.issues.listComments, { ...name, issue_number: issue, per_page: 100 });
}

/** Rolecall's own comment in this slot. */
async function findStickyComment(repository: Repository, slot: CommentSlot) {
  return (await listComments(repository, slot.issue)).find((comment) => {
    const state = readMarker(comment.body, slot.kind, keyed);
    return isOwn(repository, comment) && state !== undefined && state.key === slot.key;
  });
}

export async function keepStickyComment(
  repository: Repository,
  slot: CommentSlot,
  { text, state, onlyIfPresent }: StickyContent,
): Promise<"created" | "edited" | "unchanged"> {
  const { octokit, name } = repository;
  const body = withMarker(slot.kind, { ...state, key: slot.key }, text).trimEnd();
  const comment = await findStickyComment(repository, slot);
  if (comment ? comment.body === body : onlyIfPresent) return "unchanged";
  if (comment) {
    await octokit.rest.issues.updateComment({ ...name, comment_id: comment.id, body });
    return "edited";
  }
  await createOnce(
    repository,
    (noRetries) => octokit.rest.issues.createComment({ ...name, issue_number: slot.issue, body, ...noRetries }),
    async () => (await findStickyComment(repository, slot)) !== undefined,
  );
  return "created";
}
