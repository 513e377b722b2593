import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  analyzeWithPolicy,
  recheck,
  withPolicy
} from "./lib-pipeline-with-policy.js";
import "./lib-frontends-builds.js";
import "./lib-access-assessment.js";
import "./lib-model-keyed-limiter.js";
import "./lib-lru-cache.js";
import "./lib-tar.js";
import "./lib-fflate.js";
import "./lib-rbac-danger.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import "./lib-model-collections.js";
import "./lib-repo-repo.js";
import "./lib-config-load.js";
import "./lib-model-finding.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  analyzeWithPolicy,
  recheck,
  withPolicy
};
