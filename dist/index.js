import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  outcomeOf
} from "./lib-commands-check-outcome.js";
import "./lib-model-location.js";
import "./lib-model-coverage.js";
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
async function permissions(dir, { auditLog, ...options } = {}) {
  const [{ openFolder }, useCase] = await Promise.all([
    import("./load-commands-check-folder.js"),
    import("./load-commands-permissions.js")
  ]);
  return useCase.permissions({ ...await openFolder(dir, options), auditLog });
}
async function triage(text, { repo } = {}) {
  const [useCase, { releasesInCheckout }, { openWorkTree }] = await Promise.all([
    import("./load-commands-triage.js"),
    import("./load-commands-triage-releases-local.js"),
    import("./load-repo-work-tree.js")
  ]);
  return useCase.triage(
    text,
    repo === void 0 ? {} : { repo: openWorkTree(repo), releases: releasesInCheckout(repo) }
  );
}
export {
  InputError,
  check,
  outcomeOf,
  permissions,
  triage
};
