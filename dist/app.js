import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkSecretOf,
  readSettings,
  startApp
} from "./lib-app-app.js";
import "./lib-github-failure.js";
import "./lib-report-triage-markdown.js";
import "./lib-model-keyed-limiter.js";
import "./lib-report-markdown-finding.js";
import "./lib-report-escape.js";
import "./lib-lru-cache.js";
import "./lib-report-wording.js";
import "./lib-logs-redact.js";
import "./lib-logs-labels.js";
import "./lib-model-collections.js";
import "./lib-repo-limits.js";
import "./lib-config-load.js";
import "./lib-model-finding.js";
import "./lib-model-install.js";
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
