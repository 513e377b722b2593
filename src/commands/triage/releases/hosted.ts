import { LRUCache } from "lru-cache";
import type { Repository } from "../../../github/repository.js";
import { memoize } from "../../../model/memoize.js";
import type { Question, ReleaseSource, Standings } from "./survey.js";

type JudgeCommit = (commit: string, question: Question) => Promise<Standings>;

/** Each comment on an issue asks the same of the same releases again. */
const known = new LRUCache<string, Standings>({
  maxSize: 20_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** The releases of a repository on GitHub. */
export function releasesOnGitHub({ octokit, name }: Repository, judge: JudgeCommit): ReleaseSource {
  // An annotated tag's ref does not point at the commit. The answer also lists the files that the commit changed.
  const commitOf = memoize(
    async (tag: string) => (await octokit.rest.repos.getCommit({ ...name, ref: `tags/${tag}`, per_page: 1 })).data,
  );
  return {
    async tags(prefix) {
      const refs = await octokit.paginate(octokit.rest.git.listMatchingRefs, { ...name, ref: `tags/${prefix}` });
      return refs.map(({ ref }) => ref.slice("refs/tags/".length));
    },
    timeOf: async (tag) => Date.parse((await commitOf(tag)).commit.committer?.date ?? ""),
    async standingsAt(tag, question) {
      const { sha } = await commitOf(tag);
      const key = JSON.stringify([name, sha, question]);
      const standings = known.get(key) ?? (await judge(sha, question));
      known.set(key, standings);
      return standings;
    },
  };
}
