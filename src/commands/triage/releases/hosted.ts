import { LRUCache } from "lru-cache";
import type { Repository } from "../../../github/repository.js";
import type { Question, ReleaseSource, Survey } from "./search.js";

const MAX_TAGS = 1000;

type JudgeCommit = (commit: string, question: Question) => Promise<Survey["standings"]>;

/** Each comment on an issue asks the same of the same releases again. */
const known = new LRUCache<string, Survey["standings"]>({
  maxSize: 20_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** The releases of a repository on GitHub. */
export function releasesOnGitHub({ octokit, name }: Repository, judge: JudgeCommit): ReleaseSource {
  const commits = new Map<string, string>();
  return {
    async tags() {
      for await (const { data } of octokit.paginate.iterator(octokit.rest.repos.listTags, { ...name, per_page: 100 })) {
        for (const tag of data) commits.set(tag.name, tag.commit.sha);
        if (commits.size >= MAX_TAGS) break;
      }
      return [...commits.keys()];
    },
    async standingsAt(tag, question) {
      const commit = commits.get(tag) ?? tag;
      const key = JSON.stringify([name, commit, question]);
      const standings = known.get(key) ?? (await judge(commit, question));
      known.set(key, standings);
      return standings;
    },
  };
}
