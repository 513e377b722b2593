import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  createJudge,
  openTarball,
  readIssue
} from "./lib-commands-triage-issue.js";
import "./lib-commands-triage.js";
import "./lib-logs-decode.js";
import "./lib-logs-pattern.js";
import "./lib-tar.js";
import "./lib-fflate.js";
import "./lib-logs-limits.js";
import "./lib-rbac-danger.js";
import "./lib-logs-redact.js";
import "./lib-logs-labels.js";
import "./lib-repo-entries.js";
import "./lib-repo-repo.js";
import "./lib-repo-limits.js";
import {
  parseConfig
} from "./lib-config-load.js";
import "./lib-model-finding.js";
import "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";
import "./lib-runtime.js";

// src/app/tasks.ts
import { createReadStream } from "node:fs";
var judge;
var tasks = {
  readIssue,
  parseConfig: ({ text, path }) => parseConfig(text, path),
  async open(tarball) {
    judge = await createJudge(await openTarball(createReadStream(tarball)));
  },
  judge(log) {
    if (!judge) throw new Error("No commit is open.");
    return judge(log);
  }
};

// src/app/threads/protocol.ts
import { subscribe } from "node:diagnostics_channel";
import { parentPort } from "node:worker_threads";
function offer(tasks2) {
  const post = (message) => parentPort?.postMessage(message);
  subscribe("child_process", (event) => {
    const child = event.process;
    child.once("spawn", () => {
      const { pid } = child;
      if (pid === void 0) return;
      post({ type: "spawned", pid });
      child.once("exit", () => post({ type: "exited", pid }));
    });
  });
  parentPort?.on("message", async ({ task, input }) => {
    try {
      post({ type: "result", result: await tasks2[task]?.(input) });
    } catch (error) {
      post({ type: "error", message: messageOf(error), isInputError: error instanceof InputError });
    }
  });
}

// src/app/worker.ts
offer(tasks);
