import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  triage
} from "./lib-commands-triage.js";
import "./lib-logs-pattern.js";
import "./lib-logs-limits.js";
import "./lib-rbac-danger.js";
import "./lib-logs-redact.js";
import "./lib-logs-labels.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  triage
};
