import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  changesOf,
  fixFolder
} from "./lib-commands-fix.js";
import "./lib-commands-check-folder.js";
import "./lib-repo-disk.js";
import "./lib-repo-patch.js";
import "./lib-repo-limits.js";
import "./lib-diff.js";
import "./lib-repo-repo.js";
import "./lib-model-memoize.js";
import "./lib-model-collections.js";
import "./lib-repo-others.js";
import "./lib-model-finding.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  changesOf,
  fixFolder
};
