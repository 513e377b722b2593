import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  attributeDenial,
  lackingIn
} from "./lib-commands-triage-verdicts-access-decision.js";
import "./lib-report-wording.js";
import {
  allRuns,
  refusedPermissions,
  telling,
  useOf
} from "./lib-commands-triage-verdicts-accounts.js";
import "./lib-logs-pattern.js";
import {
  analyze,
  createCatalog,
  parseMetadata
} from "./lib-frontends-asks.js";
import "./lib-fflate.js";
import "./lib-frontends-front-end.js";
import "./lib-repo-conventions.js";
import "./lib-access-assessment.js";
import "./lib-model-labels.js";
import "./lib-access-effective-grants.js";
import {
  isLookAlike
} from "./lib-logs-labels.js";
import "./lib-model-keyed-limiter.js";
import {
  bytesOrNothing,
  createRepo
} from "./lib-repo-repo.js";
import "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import {
  isLocal
} from "./lib-model-location.js";
import "./lib-model-coverage.js";
import "./lib-model-collections.js";
import {
  loadConfigOrDefaults
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import {
  renderedWorkloadsOf
} from "./lib-model-install.js";
import "./lib-model-finding.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/logs/reporter.ts
var MAX_VERSIONS = 200;
var LEAD_LENGTH = 120;
var WAYS = [
  ["helm", /(?<![\w./-])(?:helm(?:file)?|chart)\b(?![/-]|\.\w| version\W{0,4}(?:\n|n\/?a\b))|\bvalues\.yaml\b/i],
  ["kustomize", /\bkustomiz|\bmake deploy\b|\bkubectl (?:apply|create) -k\b/i],
  ["olm", /\bOLM\b|\bOperator ?Hub\b|\bClusterServiceVersion\b/i],
  ["manifests", /\bkubectl (?:apply|create)(?: --[\w-]{1,30})? -f https?:/]
];
var installKindsIn = (text) => WAYS.filter(([, words]) => words.test(text)).map(([kind]) => kind);
var VERSION = /(?<![\w.@])v?(\d{1,4}\.\d{1,4}\.\d{1,4}(?:-(?:alpha|beta|rc)[.-]?\d{0,4})?)(?!\w|\.\d)/gi;
function versionsIn(text) {
  const mentions = [];
  for (const { 1: version = "", index } of text.matchAll(VERSION)) {
    const lines = text.slice(Math.max(0, index - LEAD_LENGTH), index).split("\n");
    const [own = [], ...above] = lines.map(wordsOf).reverse();
    const lead = own.length > 0 ? own : above.find((words) => words.length > 0) ?? [];
    if (mentions.push({ version, lead }) >= MAX_VERSIONS) break;
  }
  return mentions;
}
function wordsOf(line) {
  const words = line.toLowerCase().match(/[a-z][a-z\d./-]*/g) ?? [];
  return words.map((word) => word.replace(/[./-]+$/, "").replace(/^.*\//, "")).reverse();
}

// src/commands/triage/releases/reported.ts
import { posix } from "node:path";
var FILLER = /^(?:(?:app)?version|ver|v|tag|release|image|is|the|of|latest|are|you|do)$/;
var GENERIC = /^(?:operator|controller|manager|(?:helm-)?chart|app)$/;
var LEAD_IN = /^(?:us(?:e|ing)|run(?:ning)?|on|with|to|in|since|at|for|install(?:ed|ing)?|deploy(?:ed|ing)?|what|which)$/;
function reportedVersions(text, repo, installs) {
  const own = new Set(installs.flatMap(namesOf).flatMap(telling));
  const isChartApart = installs.some((install) => ownChartVersion(repo, install) !== void 0);
  return versionsIn(text).map((mention) => ({ ...mention, rank: rankOf(mention, own) })).filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank).map(({ version, lead }) => ({
    version,
    ofChart: isChartApart && lead.slice(0, 3).some((word) => word.endsWith("chart"))
  }));
}
function rankOf({ lead }, own) {
  const words = lead.filter((word) => !FILLER.test(word));
  const isOwn = (word) => telling(word).length > 0 && telling(word).every((part) => own.has(part));
  const name = words.find((word) => !GENERIC.test(word));
  if (name && isOwn(name)) return 3;
  if (name !== words[0]) return 2;
  return !name || LEAD_IN.test(name) ? 1 : 0;
}
var namesOf = (install) => [
  posix.basename(install.path),
  ...renderedWorkloadsOf(install).flatMap(({ workload: { account, containers } }) => [
    account.name,
    posix.basename(containers[0]?.image ?? "").replace(/[:@].*/, "")
  ])
];
var metadataOf = (repo, { path }) => parseMetadata(repo.read(posix.join(path, "Chart.yaml")) ?? "");
function chartNameOf(repo, install) {
  const { name } = metadataOf(repo, install);
  return typeof name === "string" ? name : void 0;
}
function ownChartVersion(repo, install) {
  const { version, appVersion = version } = metadataOf(repo, install);
  const number = (text) => /\d+\.\d+\.\d+/.exec(String(text))?.[0];
  return number(appVersion) !== void 0 && number(appVersion) !== number(version) ? number(version) : void 0;
}

// src/commands/triage/releases/standings.ts
function surveyOf(text, diagnoses, repo, analysis) {
  const plain = diagnoses.map(({ message: _, ...diagnosis }) => ({ ...diagnosis, count: 1 }));
  const question = { diagnoses: plain, kinds: installKindsIn(text) };
  const versions = reportedVersions(text, repo, analysis.installs);
  return { question, standings: standingsOf(question, repo, analysis), versions };
}
async function standingsIn(release, question, others) {
  const config = { ...loadConfigOrDefaults(release), charts: [] };
  const load = (path) => path.endsWith(".go") ? bytesOrNothing(release, path) : release.bytes(path);
  const files = createRepo(release.files, load, release);
  const analysis = await analyze(files, config, { others: others && { ...others, charts: [], opened: /* @__PURE__ */ new Set() } });
  return standingsOf(question, release, analysis);
}
function standingsOf({ diagnoses, kinds }, repo, analysis) {
  const catalog = createCatalog(analysis.kinds);
  const runs = allRuns(analysis);
  const isRead = analysis.runs.some(({ needs }) => needs.length > 0);
  const isBroken = analysis.notChecked.some(({ cause }) => cause === "broken");
  return diagnoses.map((diagnosis) => {
    const { kind, requester = "service-account" } = diagnosis;
    if (isLookAlike(kind) || requester !== "service-account") return void 0;
    const attribution = attributeDenial(diagnosis, { runs, analysis, catalog, kinds });
    const [answer] = "answers" in attribution ? attribution.answers : [];
    const outcome = answer?.outcome ?? ("pending" in attribution ? attribution.pending[0]?.outcome : void 0);
    if (!outcome || (answer ? !isLocal(answer.run.install) : isBroken && kind !== "missing-crd")) return void 0;
    const permissions = refusedPermissions(diagnosis, analysis, catalog);
    const asking = answer ? runs.filter(({ program }) => program === answer.run.program) : runs;
    const isKnown = isRead && kind !== "missing-crd" && permissions.length > 0 && outcome !== "other-account";
    return {
      outcome,
      isAsked: isKnown ? asking.some((run) => useOf(run, diagnosis, permissions)) : void 0,
      lacking: answer && lackingIn(answer, { diagnosis, permissions }, analysis.detections),
      chart: answer && ownChartVersion(repo, answer.run.install),
      chartName: answer && !isRead ? chartNameOf(repo, answer.run.install) : void 0
    };
  });
}
export {
  standingsIn,
  surveyOf
};
