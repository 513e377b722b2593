import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openGitRef
} from "./lib-repo-blobs.js";
import "./lib-repo-work-tree.js";
import {
  tagsOf
} from "./lib-repo-disk.js";
import "./lib-repo-entries.js";
import "./lib-repo-limits.js";
import "./lib-repo-repo.js";
import "./lib-model-memoize.js";
import "./lib-model-collections.js";
import "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/commands/triage/releases/local.ts
function releasesInCheckout(dir, others) {
  return {
    tags: async () => tagsOf(dir),
    standingsAt: async (tag, question) => (await import("./load-commands-triage-releases-standings.js")).standingsIn(openGitRef(dir, `refs/tags/${tag}`), question, others)
  };
}
export {
  releasesInCheckout
};
