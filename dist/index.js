import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  outcomeOf
} from "./lib-commands-check-outcome.js";
import "./lib-model-collections.js";
import {
  InputError
} from "./lib-model-errors.js";
import "./lib-runtime.js";

// src/index.ts
async function check(dir, options = {}) {
  const { checkFolder } = await import("./load-commands-check-folder.js");
  return (await checkFolder(dir, options)).report;
}
async function triage(text, { repo } = {}) {
  const [useCase, { openWorkTree }] = await Promise.all([
    import("./load-commands-triage.js"),
    import("./load-repo-work-tree.js")
  ]);
  return useCase.triage(text, { repo: repo === void 0 ? void 0 : openWorkTree(repo) });
}
export {
  InputError,
  check,
  outcomeOf,
  triage
};
