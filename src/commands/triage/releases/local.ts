import { git, tagsOf } from "../../../repo/git.js";
import { openGitRef } from "../../../repo/git-ref.js";
import type { OtherRepos } from "../../../repo/others.js";
import { standingsIn } from "./standings.js";
import type { ReleaseSource } from "./survey.js";

/** The releases that a checkout has tags for. */
export function releasesInCheckout(dir: string, others?: OtherRepos): ReleaseSource {
  return {
    tags: async (prefix) => tagsOf(dir).filter((tag) => tag.startsWith(prefix)),
    timeOf: async (tag) =>
      1000 * Number(git(dir, ["log", "-1", "--no-show-signature", "--format=%ct", `refs/tags/${tag}`, "--"])),
    standingsAt: async (tag, question) => standingsIn(openGitRef(dir, `refs/tags/${tag}`), question, others),
  };
}
