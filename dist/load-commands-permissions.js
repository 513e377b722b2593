import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  permissions,
  permissionsOf
} from "./lib-commands-permissions-audit.js";
import "./lib-fixes-unused-trim.js";
import "./lib-report-wording.js";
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
import "./lib-access-assessment.js";
import "./lib-model-labels.js";
import "./lib-access-effective-grants.js";
import "./lib-model-keyed-limiter.js";
import "./lib-diff.js";
import "./lib-repo-repo.js";
import "./lib-model-naming-line.js";
import "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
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
export {
  permissions,
  permissionsOf
};
