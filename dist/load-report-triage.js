import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatTriage
} from "./lib-report-triage-answers.js";
import "./lib-report-markdown-finding.js";
import "./lib-report-escape.js";
import "./lib-report-wording.js";
import "./lib-model-naming-line.js";
import "./lib-rules-shared-wording.js";
import "./lib-rbac-kind-table.js";
import "./lib-model-coverage.js";
import "./lib-model-collections.js";
import "./lib-model-install.js";
import "./lib-runtime.js";
export {
  formatTriage
};
