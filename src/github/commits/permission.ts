import { unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";

/** A comment's `author_association` would not do: a member or a collaborator may have read access only. */
export async function hasWriteAccess({ octokit, name }: Repository, username: string): Promise<boolean> {
  const answer = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username }).catch(unlessGone);
  // GitHub gives `maintain` as `write` here, and `triage` as `read`.
  return ["admin", "write"].includes(answer?.data.permission ?? "none");
}
