import { tagsOf } from "../../../repo/git.js";
import { openGitRef } from "../../../repo/git-ref.js";
import type { OtherRepos } from "../../../repo/others.js";
import type { ReleaseSource } from "./search.js";

/** The releases that a checkout has tags for. */
export function releasesInCheckout(dir: string, others?: OtherRepos): ReleaseSource {
  return {
    tags: async () => tagsOf(dir),
    standingsAt: async (tag, question) =>
      (await import("./standings.js")).standingsIn(openGitRef(dir, `refs/tags/${tag}`), question, others),
  };
}
