import { rm } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { CheckCommits } from "../github/fix-command/index.js";
import type { Examiner } from "../github/issues/examiner.js";
import type { Repository } from "../github/repository.js";
import { type SavedCharts, saveCharts } from "./charts.js";
import type { Settings } from "./settings.js";
import { saveTarball } from "./tarball.js";
import type { tasks } from "./tasks.js";
import { createPool } from "./threads/pool.js";
import type { Thread } from "./threads/thread.js";

type Worker = Thread<typeof tasks>;

const READERS = { threads: 2, seconds: 30, memoryMb: 1024 };
const FAILURES = { max: 1000, ttl: 15 * 60_000 };

export interface Workers {
  examinerFor(installation: number, repository: Repository): Examiner;
  checkerFor(installation: number, repository: Repository): CheckCommits;
  stop(): Promise<void>;
}

/** Logs have threads of their own, so that issues without a refusal never wait for a repository's analysis. */
export function createWorkers({ analysis, workerScript: script }: Settings): Workers {
  const readers = createPool<typeof tasks>({ script, ...READERS });
  const analysts = createPool<typeof tasks>({ script, ...analysis });
  const opened = new WeakSet<Worker>();
  // A commit that ran into a limit would do so again for every comment.
  const failures = new LRUCache<string, Error>(FAILURES);

  async function open(worker: Worker, repository: Repository, commit: string, subject: string): Promise<void> {
    const tarball = join(worker.folder, "commit.tar.gz");
    const remember = (error: Error): never => {
      failures.set(subject, error);
      throw error;
    };
    let charts: SavedCharts[] = [];
    try {
      await saveTarball(repository, commit, tarball, analysis.seconds);
      const named = await worker.call("open", tarball).catch(remember);
      charts = await saveCharts(repository, named, worker.folder, analysis.seconds);
      const self = `${repository.name.owner}/${repository.name.repo}`;
      await worker.call("analyze", { self, charts }).catch(remember);
      opened.add(worker);
    } finally {
      await Promise.all([tarball, ...charts.map(({ file }) => file)].map((file) => rm(file, { force: true })));
    }
  }

  function judge(installation: number, repository: Repository, log: string, commit: string) {
    const subject = `${repository.name.owner}/${repository.name.repo}@${commit}`;
    const refuseIfFailed = () => {
      if (failures.has(subject)) throw failures.get(subject);
    };
    refuseIfFailed();
    return analysts.use(installation, subject, async (worker) => {
      refuseIfFailed();
      if (!opened.has(worker)) await open(worker, repository, commit, subject);
      return worker.call("judge", log);
    });
  }

  return {
    examinerFor: (installation, repository) => ({
      read: (content) => readers.use(installation, "", (worker) => worker.call("readIssue", content)),
      parseConfig: (file) => readers.use(installation, "", (worker) => worker.call("parseConfig", file)),
      judge: (log, commit) => judge(installation, repository, log, commit),
    }),
    checkerFor: (installation, repository) => (commits) =>
      analysts.use(installation, `${repository.name.owner}/${repository.name.repo}`, async (worker) => {
        const tarballs = { head: join(worker.folder, "head.tar.gz"), base: join(worker.folder, "base.tar.gz") };
        try {
          await saveTarball(repository, commits.head, tarballs.head, analysis.seconds);
          await saveTarball(repository, commits.base, tarballs.base, analysis.seconds);
          return await worker.call("checkChange", tarballs);
        } finally {
          await Promise.all(Object.values(tarballs).map((tarball) => rm(tarball, { force: true })));
        }
      }),
    async stop() {
      await Promise.all([readers.stop(), analysts.stop()]);
    },
  };
}
