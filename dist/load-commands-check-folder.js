import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFolder
} from "./lib-commands-check-folder.js";
import "./lib-repo-disk.js";
import "./lib-repo-entries.js";
import "./lib-repo-repo.js";
import "./lib-repo-limits.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  checkFolder
};
