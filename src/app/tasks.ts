import { createReadStream } from "node:fs";
import { check } from "../commands/check/index.js";
import { createJudge, type Judge, judgeRelease, readIssue } from "../commands/triage/issue.js";
import type { Trace } from "../commands/triage/releases/search.js";
import type { Question } from "../commands/triage/releases/survey.js";
import { loadConfigOrDefaults, parseConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { Repo } from "../repo/repo.js";
import { openTarball } from "../repo/tarball.js";
import { othersFrom, type SavedCharts } from "./charts.js";

/** For the one commit that this thread has opened. */
let repo: Repo | undefined;
let judge: Judge | undefined;

/** What runs off the event loop. */
export const tasks = {
  readIssue,
  parseConfig: ({ text, path }: { text: string; path: string }) => parseConfig(text, path),
  /** Gives the charts that its config names in other repositories. */
  async open(tarball: string): Promise<Config["charts"]> {
    repo = await openTarball(createReadStream(tarball));
    return loadConfigOrDefaults(repo).charts;
  },
  async analyze({ self, charts }: { self: string; charts: SavedCharts[] }): Promise<void> {
    if (!repo) throw new Error("No commit is open.");
    judge = await createJudge(repo, othersFrom(self, charts));
  },
  async checkChange(tarballs: { head: string; base: string }) {
    const open = (tarball: string) => openTarball(createReadStream(tarball));
    return check({ head: await open(tarballs.head), base: await open(tarballs.base) });
  },
  survey: (log: string) => openJudge().survey(log),
  judge: ({ log, trace }: { log: string; trace: Trace }) => openJudge().answer(log, trace),
  /** Leaves the open commit as it is. */
  async judgeRelease({ tarball, question }: { tarball: string; question: Question }) {
    return judgeRelease(await openTarball(createReadStream(tarball)), question);
  },
};

function openJudge(): Judge {
  if (!judge) throw new Error("No commit is open.");
  return judge;
}
