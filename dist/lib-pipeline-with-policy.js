import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  analyze,
  analyzeInstalls,
  isOutsideBuild,
  renderAgain,
  require_picomatch
} from "./lib-frontends-builds.js";
import {
  bytesOrNothing,
  isWithin
} from "./lib-repo-repo.js";
import {
  advice,
  loadConfigFile
} from "./lib-config-load.js";
import {
  RULE_IDS
} from "./lib-model-finding.js";
import {
  code,
  resourceName
} from "./lib-model-install.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/pipeline/with-policy.ts
import { isDeepStrictEqual } from "node:util";

// src/policy/ignores.ts
var KEYWORD = "rolecall:ignore";
var COMMENT = /(?:\/\/|\/\*|#)\s*rolecall:ignore\b(.*)/;
var COMMENT_END = /\*\/.*/;
var COMMENT_LINE = /^\s*(?:\/\/|\/\*|#|\{\{-?\s*\/\*)/;
var SOURCE_FILE = /\.(?:go|ya?ml|tpl)$/;
function findIgnores(repo, { config, locate }, paths = repo.files) {
  const entries = config.ignore.map((ignore, index) => ({ ...ignore, at: locate(["ignore", index]) }));
  return [...entries, ...commentIgnores(repo, paths)];
}
function commentIgnores(repo, paths) {
  return paths.filter((path) => SOURCE_FILE.test(path) && !isOutsideBuild(path) && !path.endsWith("_test.go")).flatMap((path) => {
    const bytes = bytesOrNothing(repo, path);
    return bytes?.includes(KEYWORD) ? commentsIn(path, bytes.toString().split(/\r?\n/)) : [];
  });
}
function commentsIn(path, lines) {
  return lines.flatMap((text, index) => {
    const directive = COMMENT.exec(text)?.[1];
    if (directive === void 0) return [];
    let about = index;
    while (COMMENT_LINE.test(lines[about] ?? "")) about++;
    const at = { path, line: index + 1 };
    const target = { path, line: about + 1, code: lines[about]?.replace(COMMENT, "").trim() ?? "" };
    return parseDirective(directive.replace(COMMENT_END, ""), at).map((parsed) => ({ ...parsed, at, target }));
  });
}
function parseDirective(directive, { path, line }) {
  const [, names = "", reason] = /^(.*?)\s--\s*(\S.*)$/.exec(directive.trimEnd()) ?? [];
  if (!names.trim() || !reason) {
    throw new InputError(`${path}:${line}: An ignore names a rule and a reason: ${code(`${KEYWORD} RULE -- reason`)}.`);
  }
  return (names.match(/[^\s,]+/g) ?? []).map((name) => {
    const rule = RULE_IDS.find((id) => id === name);
    if (!rule) throw new InputError(`${path}:${line}: There is no rule ${code(name)}. ${advice(name, RULE_IDS)}`);
    return { rule, reason };
  });
}

// src/policy/hide.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function hide(detection, ignores, checks) {
  const forRule = ignores.filter(({ rule }) => rule === detection.rule);
  const comments = forRule.filter(({ target }) => target);
  const entries = forRule.filter(({ target }) => !target);
  const { rest, used } = byComments(detection, comments, checks, []);
  if (!rest) return { used };
  const subjects = subjectsOf(rest);
  const hiders = (occurrence) => {
    const each = subjects.map((subject) => [
      ...entries.filter((entry) => covers(entry, subject, occurrence)),
      ...comments.filter((comment) => isAbout(comment, rulesOn(subject, occurrence)))
    ]);
    return each.every((found) => found.length > 0) ? each.flat() : [];
  };
  const hits = [...new Set(rest.occurrences.flatMap(hiders))];
  const kept = rest.occurrences.filter((occurrence) => hiders(occurrence).length === 0);
  return { rest: hits.length > 0 ? narrowed(rest, kept) : rest, used: [...used, ...hits] };
}
function byComments(detection, comments, checks, applied) {
  const hits = comments.filter((comment) => !applied.includes(comment) && isAbout(comment, detection.evidence));
  if (hits.length === 0) return { rest: detection, used: applied };
  const used = [...applied, ...hits];
  const isNeeded = ({ evidence }) => !used.some((comment) => isAbout(comment, evidence));
  const runs = checks.runs.map((run) => ({
    ...run,
    needs: run.needs.filter(isNeeded),
    createdRules: run.createdRules.filter(isNeeded),
    podAccounts: run.podAccounts.filter(isNeeded)
  }));
  const rest = checks.detect(runs).find(({ id }) => id === detection.id);
  const isOnManifest = rest && hits.some((comment) => isAbout(comment, rest.evidence));
  return rest && !isOnManifest ? byComments(rest, comments, checks, used) : { used };
}
function isAbout({ target, at }, evidence) {
  return evidence.some(
    ({ path, line, endLine = line }) => path === target?.path && line <= target.line && at.line <= endLine
  );
}
function rulesOn({ group = "", resource }, { variant, workload }) {
  if (!workload || resource === void 0) return [];
  const bound = variant.bindings.filter(({ subjects }) => subjects.some(({ name }) => name === workload.account.name));
  return variant.roles.filter(({ kind, name }) => bound.some(({ roleRef }) => roleRef.kind === kind && roleRef.name === name)).flatMap(({ rules }) => rules).filter(({ apiGroups, resources }) => apiGroups.includes(group) && resources.includes(resource)).flatMap(({ source }) => source ?? []);
}
function subjectsOf(finding) {
  const isOfNeeds = ["missing-permission", "scope", "escalation"].includes(finding.rule);
  const isWider = finding.affects.some(({ resource }) => resource !== finding.resource);
  return isOfNeeds && isWider ? finding.affects : [finding];
}
function covers({ group, resource, verbs, install }, finding, occurrence) {
  const names = finding.resource ? [finding.resource, resourceName({ ...finding, resource: finding.resource })] : [];
  const path = occurrence.install.path;
  return (group === void 0 || group === finding.group) && (resource === void 0 || names.includes(resource)) && (verbs === void 0 || (finding.verbs ?? []).every((verb) => verbs.includes(verb))) && (install === void 0 || isWithin(path, install.replace(/^\.\/|\/$/g, "")) || import_picomatch.default.isMatch(path, install));
}
function narrowed(detection, occurrences) {
  if (occurrences.length === 0) return void 0;
  const shown = occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]).map((v) => JSON.stringify(v));
  const variants = detection.variants.filter((values) => shown.includes(JSON.stringify(values)));
  return {
    ...detection,
    occurrences,
    installs: detection.installs.filter((path) => occurrences.some(({ install }) => install.path === path)),
    variants: variants.length > 0 ? variants : occurrences.slice(0, 1).map(({ variant }) => variant.values)
  };
}

// src/policy/index.ts
function applyIgnores(ignores, detections, checks) {
  const ignored = { detections: [], uses: new Map(ignores.map((ignore) => [ignore, []])) };
  for (const detection of detections) {
    const { rest, used } = hide(detection, ignores, checks);
    for (const ignore of used) ignored.uses.get(ignore)?.push(detection);
    if (rest) ignored.detections.push(rest);
  }
  return ignored;
}
function applySeverities({ rules }, detections) {
  return detections.flatMap((detection) => {
    const severity = rules[detection.rule] ?? detection.severity;
    return severity === "off" ? [] : [{ ...detection, severity }];
  });
}

// src/pipeline/with-policy.ts
async function analyzeWithPolicy(repo, options = {}) {
  const file = loadConfigFile(repo);
  const ignores = findIgnores(repo, file);
  return withPolicy(await analyze(repo, file.config, options), file.config, ignores);
}
async function recheck(analysis, edited) {
  const file = loadConfigFile(edited);
  const installs = await Promise.all(analysis.installs.map((install) => renderAgain(edited, install)));
  const known = analysis.hasIgnored ? void 0 : carryOver(analysis, installs);
  const raw = await analyzeInstalls(edited, file.config, installs, analysis.crds, known);
  const ignores = analysis.hasIgnored ? findIgnores(edited, file) : [];
  return withPolicy({ ...raw, notChecked: analysis.notChecked }, file.config, ignores);
}
function withPolicy(raw, config, ignores) {
  const { detect, ...analysis } = raw;
  const { detections, uses } = applyIgnores(ignores, analysis.detections, raw);
  const hasIgnored = [...uses.values()].some((hidden) => hidden.length > 0);
  return { ...analysis, detections: applySeverities(config, detections), hasIgnored };
}
function carryOver(analysis, installs) {
  const setUp = ({ variants }) => variants.map(({ values, workloads }) => [values, workloads.map((w) => [w.name, w.account, w.containers])]);
  if (!isDeepStrictEqual(installs.map(setUp), analysis.installs.map(setUp))) return void 0;
  const runs = analysis.runs.flatMap((run) => {
    const install = installs[analysis.installs.indexOf(run.install)];
    const variant = install?.variants[run.install.variants.indexOf(run.variant)];
    const workload = variant?.workloads[run.variant.workloads.indexOf(run.workload)];
    return install && variant && workload ? [{ ...run, install, variant, workload }] : [];
  });
  return runs.length === analysis.runs.length ? { ...analysis, runs } : void 0;
}

export {
  findIgnores,
  applyIgnores,
  applySeverities,
  analyzeWithPolicy,
  recheck,
  withPolicy
};
