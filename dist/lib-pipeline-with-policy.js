import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  applyIgnores,
  applySeverities,
  findIgnores
} from "./lib-config-names.js";
import {
  analyze,
  analyzeInstalls,
  renderAgain
} from "./lib-frontends-asks.js";
import {
  exists
} from "./lib-repo-repo.js";
import {
  loadConfigFile
} from "./lib-config-load.js";

// src/pipeline/with-policy.ts
import { isDeepStrictEqual } from "node:util";
async function analyzeWithPolicy(repo, options = {}) {
  const file = loadConfigFile(repo);
  const ignores = findIgnores(repo, file);
  return withPolicy(await analyze(repo, file.config, options), file.config, ignores);
}
async function recheck(analysis, edited) {
  const file = loadConfigFile(edited);
  const ignores = analysis.hasIgnored ? findIgnores(edited, file) : [];
  return withPolicy(await analyzeAgain(analysis, edited), file.config, ignores);
}
async function analyzeAgain(analysis, edited) {
  const file = loadConfigFile(edited);
  const isOutOfReach = ({ repository, path }) => repository && !exists(edited, path);
  const installs = await Promise.all(
    analysis.installs.map((install) => isOutOfReach(install) ? install : renderAgain(edited, install))
  );
  const known = analysis.hasIgnored || editsCreatedRole(analysis, edited) ? void 0 : carryOver(analysis, installs);
  const raw = await analyzeInstalls(edited, file.config, installs, analysis.crds.filter(isOwn), analysis.others, known);
  return { ...raw, notChecked: analysis.notChecked };
}
function withPolicy(raw, config, ignores) {
  const { detect, ...analysis } = raw;
  const { detections, uses } = applyIgnores(ignores, analysis.detections, raw);
  const hasIgnored = [...uses.values()].some((hidden) => hidden.length > 0);
  return { ...analysis, detections: applySeverities(config, detections), hasIgnored };
}
function carryOver(analysis, installs) {
  const setUp = ({ variants }) => variants.map(({ values, workloads }) => [
    values,
    workloads.map((w) => [w.name, w.account, w.containers.map(unplaced)])
  ]);
  if (!isDeepStrictEqual(installs.map(setUp), analysis.installs.map(setUp))) return void 0;
  const runs = analysis.runs.flatMap((run) => {
    const install = installs[analysis.installs.indexOf(run.install)];
    const variant = install?.variants[run.install.variants.indexOf(run.variant)];
    const workload = run.workload.operand ? run.workload : variant?.workloads[run.variant.workloads.indexOf(run.workload)];
    return install && variant && workload ? [{ ...run, install, variant, workload }] : [];
  });
  return runs.length === analysis.runs.length ? { ...analysis, runs } : void 0;
}
var isOwn = ({ source }) => !source?.repository;
var unplaced = (container) => ({ ...container, source: void 0, mounts: void 0 });
var editsCreatedRole = ({ runs }, edited) => runs.some(
  ({ workload }) => Object.entries(workload.operand?.files ?? {}).some(([path, text]) => edited.read(path) !== text)
);

export {
  analyzeWithPolicy,
  recheck,
  analyzeAgain,
  withPolicy
};
