import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  hostThroughServer,
  offer
} from "./webhooks.js";
import {
  openTarball
} from "./github.js";
import {
  check,
  createJudge,
  judgeRelease,
  readIssue
} from "./analysis.js";
import {
  parseConfig
} from "./config-logs-reports.js";
import "./runtime.js";

// src/app/tasks.ts
import { createReadStream } from "node:fs";
var judge;
var open = (tarball) => openTarball(createReadStream(tarball));
var tasks = {
  readIssue,
  parseConfig: ({ text, path }) => parseConfig(text, path),
  async analyze({ tarball, place }) {
    const host = { ...hostThroughServer(place), releasesOf: async () => void 0 };
    judge = await createJudge(await open(tarball), { host, opened: /* @__PURE__ */ new Set() });
  },
  async checkChange({ head, base, place }) {
    const others = { host: hostThroughServer(place), opened: /* @__PURE__ */ new Set() };
    return check({ head: await open(head), base: await open(base), others });
  },
  survey: (log) => openJudge().survey(log),
  judge: ({ log, trace }) => openJudge().answer(log, trace),
  /** Leaves the open commit as it is. */
  async judgeRelease({ tarball, question }) {
    return judgeRelease(await open(tarball), question);
  }
};
function openJudge() {
  if (!judge) throw new Error("No commit is open.");
  return judge;
}

// src/app/worker.ts
offer(tasks);
