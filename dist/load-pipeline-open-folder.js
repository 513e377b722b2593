import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openWorkTree
} from "./lib-repo-disk.js";
import "./lib-repo-entries.js";
import {
  exists
} from "./lib-repo-repo.js";
import "./lib-repo-limits.js";
import {
  loadConfig
} from "./lib-config-load.js";
import "./lib-model-finding.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/pipeline/open-folder.ts
function openWithNamed(dir, named, status) {
  const tree = openWorkTree(dir, [], status);
  const configured = loadConfig(tree).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(tree, path));
  return { tree: include.length > 0 ? openWorkTree(dir, include, status) : tree, include };
}
export {
  openWithNamed
};
