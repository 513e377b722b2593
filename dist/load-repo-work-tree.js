import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listWorkTree,
  openWorkTree
} from "./lib-repo-work-tree.js";
import "./lib-repo-disk.js";
import "./lib-repo-entries.js";
import "./lib-repo-limits.js";
import "./lib-repo-repo.js";
import "./lib-model-memoize.js";
import "./lib-model-collections.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  listWorkTree,
  openWorkTree
};
