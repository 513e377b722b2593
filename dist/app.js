import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkSecretOf,
  readSettings,
  startApp
} from "./lib-app-app.js";
import "./lib-commands-triage-releases-hosted.js";
import "./lib-report-triage-answers.js";
import "./lib-repo-patch.js";
import "./lib-report-paste-block.js";
import "./lib-report-markdown-finding.js";
import "./lib-report-escape.js";
import "./lib-report-wording.js";
import "./lib-app-charts.js";
import "./lib-repo-tarball.js";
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
import "./lib-model-location.js";
import "./lib-model-coverage.js";
import "./lib-model-collections.js";
import "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import "./lib-model-install.js";
import "./lib-model-finding.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/app/main.ts
async function rolecall(probot, options) {
  const served = isServed(options);
  if (served) await checkSecretOf(probot);
  startApp(probot, readSettings(process.env), { answerAtOnce: served });
}
function isServed(options) {
  try {
    options?.addHandler(() => false);
    return options !== void 0;
  } catch {
    return false;
  }
}
export {
  rolecall as default
};
