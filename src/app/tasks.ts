import { createReadStream } from "node:fs";
import { createJudge, type Judge, readIssue } from "../commands/triage/issue.js";
import { parseConfig } from "../config/load.js";
import { openTarball } from "../repo/tarball.js";

/** For the one commit that this thread has opened. */
let judge: Judge | undefined;

/** What runs off the event loop. */
export const tasks = {
  readIssue,
  parseConfig: ({ text, path }: { text: string; path: string }) => parseConfig(text, path),
  async open(tarball: string): Promise<void> {
    judge = await createJudge(await openTarball(createReadStream(tarball)));
  },
  judge(log: string) {
    if (!judge) throw new Error("No commit is open.");
    return judge(log);
  },
};
