import type { Repository } from "../repository.js";
import { keepStickyComment, type StickyContent } from "../sticky-comment.js";
import { listComments } from "./conversation.js";
import { unlessGone } from "./gone.js";
import { MARKER_KIND, stateOf } from "./state.js";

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
