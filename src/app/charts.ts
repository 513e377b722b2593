// The charts that a repository's config names elsewhere: saved by the server's thread, and opened by a worker.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/schema.js";
import type { Repository } from "../github/repository.js";
import { uniqueBy } from "../model/collections.js";
import { memoize } from "../model/memoize.js";
import type { OtherRepos } from "../repo/others.js";
import { openTarball } from "../repo/tarball.js";
import { saveTarball } from "./tarball.js";

const MAX_REPOSITORIES = 3;

export interface SavedCharts extends Pick<Config["charts"][number], "repository" | "ref"> {
  /** The ref that was downloaded. */
  shown: string;
  file: string;
}

/** Public ones only: an installation's token reaches private repositories that this one's writers may not see. */
export async function saveCharts(own: Repository, named: Config["charts"], folder: string, seconds: number) {
  const distinct = uniqueBy(named, ({ repository, ref }) => `${repository} ${ref}`).slice(0, MAX_REPOSITORIES);
  const results = await Promise.allSettled(
    distinct.map(async ({ repository, ref }, index): Promise<SavedCharts[]> => {
      const [owner = "", repo = ""] = repository.split("/");
      const { data } = await own.octokit.rest.repos.get({ owner, repo });
      if (data.private) return [];
      const saved = {
        repository,
        ref,
        shown: ref ?? data.default_branch,
        file: join(folder, `charts-${index}.tar.gz`),
      };
      await saveTarball({ ...own, name: { owner, repo } }, saved.shown, saved.file, seconds);
      return [saved];
    }),
  );
  // One that cannot be read costs only its own verdicts.
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

export function othersFrom(self: string, saved: SavedCharts[]): OtherRepos {
  const open = memoize(async ({ repository, shown, file }: SavedCharts) => ({
    repository: { name: repository, ref: shown },
    files: await openTarball(createReadStream(file)),
  }));
  const snapshotOf = async (name: string, ref?: string) => {
    const found = saved.find((each) => each.repository === name && each.ref === ref);
    return found && open(found);
  };
  return { host: { hostname: "", self, releasesOf: async () => undefined, snapshotOf }, opened: new Set() };
}
