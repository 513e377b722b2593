import { createReadStream } from "node:fs";
import { check } from "../commands/check/index.js";
import { createJudge, type Judge, judgeRelease, readIssue } from "../commands/triage/issue.js";
import type { Trace } from "../commands/triage/releases/search.js";
import type { Question } from "../commands/triage/releases/survey.js";
import { parseConfig } from "../config/load.js";
import type { Snapshot } from "../repo/others.js";
import { openTarball } from "../repo/tarball.js";
import { type HostIdentity, hostThroughServer } from "./other-repositories.js";

/** For the one commit that this thread has opened. */
let judge: Judge | undefined;

const open = (tarball: string) => openTarball(createReadStream(tarball));

/** What runs off the event loop. */
export const tasks = {
  readIssue,
  parseConfig: ({ text, path }: { text: string; path: string }) => parseConfig(text, path),
  async analyze({ tarball, place }: { tarball: string; place: HostIdentity }): Promise<void> {
    // An issue is not worth the downloads of the code that a charts' repository runs.
    const host = { ...hostThroughServer(place), releasesOf: async () => undefined };
    judge = await createJudge(await open(tarball), { host, opened: new Set() });
  },
  async checkChange({ head, base, place }: { head: string; base: string; place: HostIdentity }) {
    const others = { host: hostThroughServer(place), opened: new Set<Snapshot>() };
    return check({ head: await open(head), base: await open(base), others });
  },
  survey: (log: string) => openJudge().survey(log),
  judge: ({ log, trace }: { log: string; trace: Trace }) => openJudge().answer(log, trace),
  /** Leaves the open commit as it is. */
  async judgeRelease({ tarball, question }: { tarball: string; question: Question }) {
    return judgeRelease(await open(tarball), question);
  },
};

function openJudge(): Judge {
  if (!judge) throw new Error("No commit is open.");
  return judge;
}
