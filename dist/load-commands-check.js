import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  check,
  fails
} from "./lib-commands-check.js";
import "./lib-fixes-draft.js";
import "./lib-pipeline-with-policy.js";
import "./lib-frontends-builds.js";
import "./lib-diff.js";
import "./lib-access-assessment.js";
import "./lib-model-keyed-limiter.js";
import "./lib-lru-cache.js";
import "./lib-tar.js";
import "./lib-fflate.js";
import "./lib-rbac-danger.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import "./lib-commands-check-outcome.js";
import "./lib-model-collections.js";
import "./lib-repo-repo.js";
import "./lib-config-load.js";
import "./lib-model-finding.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  check,
  fails
};
