import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  createJudge,
  judgeRelease,
  readIssue
} from "./lib-commands-triage-issue.js";
import "./lib-logs-unpack.js";
import "./lib-commands-triage.js";
import "./lib-commands-triage-verdicts-binding.js";
import "./lib-commands-triage-verdicts-accounts.js";
import {
  check
} from "./lib-commands-check.js";
import "./lib-rules-shared-one-cause.js";
import "./lib-pipeline-with-policy.js";
import "./lib-logs-pattern.js";
import "./lib-compare-atoms.js";
import "./lib-fixes-corrected.js";
import "./lib-access-usage-accounts.js";
import "./lib-fixes-generated-builds.js";
import "./lib-config-names.js";
import "./lib-frontends-asks.js";
import "./lib-fflate.js";
import "./lib-frontends-front-end.js";
import "./lib-repo-conventions.js";
import "./lib-logs-limits.js";
import "./lib-access-assessment.js";
import "./lib-model-labels.js";
import "./lib-access-effective-grants.js";
import {
  othersFrom
} from "./lib-app-charts.js";
import {
  openTarball
} from "./lib-repo-tarball.js";
import "./lib-commands-triage-releases-search.js";
import "./lib-logs-labels.js";
import "./lib-repo-entries.js";
import "./lib-repo-limits.js";
import "./lib-model-keyed-limiter.js";
import "./lib-diff.js";
import "./lib-repo-repo.js";
import "./lib-model-naming-line.js";
import "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import "./lib-commands-check-outcome.js";
import "./lib-model-location.js";
import "./lib-model-coverage.js";
import "./lib-model-collections.js";
import {
  loadConfigOrDefaults,
  parseConfig
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import "./lib-model-install.js";
import "./lib-model-finding.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";
import "./lib-runtime.js";

// src/app/tasks.ts
import { createReadStream } from "node:fs";
var repo;
var judge;
var tasks = {
  readIssue,
  parseConfig: ({ text, path }) => parseConfig(text, path),
  /** Gives the charts that its config names in other repositories. */
  async open(tarball) {
    repo = await openTarball(createReadStream(tarball));
    return loadConfigOrDefaults(repo).charts;
  },
  async analyze({ self, charts }) {
    if (!repo) throw new Error("No commit is open.");
    judge = await createJudge(repo, othersFrom(self, charts));
  },
  async checkChange(tarballs) {
    const open = (tarball) => openTarball(createReadStream(tarball));
    return check({ head: await open(tarballs.head), base: await open(tarballs.base) });
  },
  survey: (log) => openJudge().survey(log),
  judge: ({ log, trace }) => openJudge().answer(log, trace),
  /** Leaves the open commit as it is. */
  async judgeRelease({ tarball, question }) {
    return judgeRelease(await openTarball(createReadStream(tarball)), question);
  }
};
function openJudge() {
  if (!judge) throw new Error("No commit is open.");
  return judge;
}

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
