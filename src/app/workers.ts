import { rm } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { releasesOnGitHub } from "../commands/triage/releases/hosted.js";
import { traceReleases } from "../commands/triage/releases/search.js";
import type { CheckCommits } from "../github/fix-command/index.js";
import type { Examiner } from "../github/issues/examiner.js";
import type { Repository } from "../github/repository.js";
import { faultsIn } from "../model/coverage.js";
import { Unavailable } from "../model/errors.js";
import { type HostIdentity, servicesFor } from "./other-repositories.js";
import type { AppSettings } from "./settings.js";
import { saveTarball } from "./tarball.js";
import type { tasks } from "./tasks.js";
import { createPool } from "./threads/pool.js";
import type { Thread } from "./threads/thread.js";

type Worker = Thread<typeof tasks>;
type Warn = (error: unknown) => void;

const READERS = { threads: 2, seconds: 30, memoryMb: 1024 };
const FAILURES = { max: 1000, ttl: 15 * 60_000 };

export interface Workers {
  examinerFor(installation: number, repository: Repository): Examiner;
  checkerFor(installation: number, repository: Repository): CheckCommits;
  stop(): Promise<void>;
}

/** Logs have threads of their own, so that issues without a refusal never wait for a repository's analysis. */
export function createWorkers({ analysis, serverUrl, workerScript: script }: AppSettings): Workers {
  const readers = createPool<typeof tasks>({ script, ...READERS });
  const analysts = createPool<typeof tasks>({ script, ...analysis });
  const opened = new WeakSet<Worker>();
  // A commit that ran into a limit would do so again for every comment.
  const failures = new LRUCache<string, Error>(FAILURES);
  const rememberFor =
    (subject: string) =>
    (error: Error): never => {
      if (!(error instanceof Unavailable)) failures.set(subject, error);
      throw error;
    };

  const placeOf = ({ name }: Repository): HostIdentity => ({
    hostname: new URL(serverUrl).hostname,
    self: `${name.owner}/${name.repo}`,
  });
  const servicesOf = (worker: Worker, repository: Repository) =>
    servicesFor(repository, worker.folder, analysis.seconds);

  async function open(worker: Worker, repository: Repository, commit: string, subject: string): Promise<void> {
    const tarball = join(worker.folder, "commit.tar.gz");
    try {
      await saveTarball(repository, commit, tarball, analysis.seconds);
      const input = { tarball, place: placeOf(repository) };
      await worker.call("analyze", input, servicesOf(worker, repository)).catch(rememberFor(subject));
      opened.add(worker);
    } finally {
      await rm(tarball, { force: true });
    }
  }

  /** Each step takes its own turn, so other installations are served while releases are searched. */
  async function judge(installation: number, repository: Repository, log: string, commit: string, warn: Warn) {
    const subjectOf = (sha: string) => `${repository.name.owner}/${repository.name.repo}@${sha}`;
    const subject = subjectOf(commit);
    const inTurn = <Result>(sha: string, work: (worker: Worker) => Promise<Result>) => {
      const refuseIfFailed = () => {
        if (failures.has(subjectOf(sha))) throw failures.get(subjectOf(sha));
      };
      refuseIfFailed();
      return analysts.use(installation, subject, (worker) => {
        refuseIfFailed();
        return work(worker);
      });
    };
    const onCommit = <Result>(work: (worker: Worker) => Promise<Result>) =>
      inTurn(commit, async (worker) => {
        if (!opened.has(worker)) await open(worker, repository, commit, subject);
        return work(worker);
      });
    const releases = releasesOnGitHub(repository, (sha, question) =>
      inTurn(sha, async (worker) => {
        const tarball = join(worker.folder, "release.tar.gz");
        try {
          await saveTarball(repository, sha, tarball, analysis.seconds);
          return await worker.call("judgeRelease", { tarball, question }).catch(rememberFor(subjectOf(sha)));
        } finally {
          await rm(tarball, { force: true });
        }
      }),
    );
    const survey = await onCommit((worker) => worker.call("survey", log));
    const trace = await traceReleases(survey, releases, warn, analysis.seconds);
    return onCommit(async (worker) => {
      const report = await worker.call("judge", { log, trace });
      // The next issue may find GitHub well again.
      if (faultsIn(report).length > 0) opened.delete(worker);
      return report;
    });
  }

  return {
    examinerFor: (installation, repository) => ({
      read: (content) => readers.use(installation, "", (worker) => worker.call("readIssue", content)),
      parseConfig: (file) => readers.use(installation, "", (worker) => worker.call("parseConfig", file)),
      judge: (...asked) => judge(installation, repository, ...asked),
    }),
    checkerFor: (installation, repository) => (commits) =>
      analysts.use(installation, `${repository.name.owner}/${repository.name.repo}`, async (worker) => {
        const tarballs = { head: join(worker.folder, "head.tar.gz"), base: join(worker.folder, "base.tar.gz") };
        try {
          await saveTarball(repository, commits.head, tarballs.head, analysis.seconds);
          await saveTarball(repository, commits.base, tarballs.base, analysis.seconds);
          return await worker.call(
            "checkChange",
            { ...tarballs, place: placeOf(repository) },
            servicesOf(worker, repository),
          );
        } finally {
          await Promise.all(Object.values(tarballs).map((tarball) => rm(tarball, { force: true })));
        }
      }),
    async stop() {
      await Promise.all([readers.stop(), analysts.stop()]);
    },
  };
}
