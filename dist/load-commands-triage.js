import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  triage
} from "./lib-commands-triage.js";
import "./lib-commands-triage-verdicts-binding.js";
import "./lib-commands-triage-verdicts-accounts.js";
import "./lib-logs-pattern.js";
import "./lib-frontends-front-end.js";
import "./lib-logs-limits.js";
import "./lib-access-effective-grants.js";
import "./lib-commands-triage-releases-search.js";
import "./lib-logs-labels.js";
import "./lib-lru-cache.js";
import "./lib-rbac-kind-table.js";
import "./lib-model-collections.js";
import "./lib-model-diagnosis.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  triage
};
