import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./lib-frontends-asks.js";
import {
  isOutsideBuild
} from "./lib-repo-conventions.js";
import {
  bytesOrNothing,
  isWithin
} from "./lib-repo-repo.js";
import {
  namingLine
} from "./lib-model-naming-line.js";
import {
  unique
} from "./lib-model-collections.js";
import {
  advice
} from "./lib-config-load.js";
import {
  code,
  inDefaultVariant,
  resourceName
} from "./lib-model-install.js";
import {
  RULE_IDS
} from "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/config/names.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var namesInstall = (pattern, path) => isWithin(path, pattern.replace(/^\.\/|\/$/g, "")) || import_picomatch.default.isMatch(path, pattern);
var namesObject = (pattern, name) => import_picomatch.default.isMatch(name, pattern) || name.endsWith(`-${pattern}`);

// src/model/narrow.ts
function narrowed(detection, keep) {
  const occurrences = detection.occurrences.filter(keep);
  if (occurrences.length === detection.occurrences.length) return detection;
  if (occurrences.length === 0) return void 0;
  const shown = occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]).map((v) => JSON.stringify(v));
  const variants = detection.variants.filter((values) => shown.includes(JSON.stringify(values)));
  return {
    ...detection,
    occurrences,
    installs: unique(occurrences.map(({ install }) => install.path)),
    variants: variants.length > 0 ? variants : occurrences.slice(0, 1).map(({ variant }) => variant.values)
  };
}

// src/policy/severities.ts
var LOUDNESS = ["off", "note", "warning", "error"];
function applySeverities(config, detections) {
  return detections.flatMap((detection) => {
    const left = narrowed(detection, ({ install }) => levelIn(config, detection, install.path) !== "off");
    const level = levelOf(config, detection);
    const severity = detection.repository && level === "error" ? "warning" : level;
    return left && severity !== "off" ? [{ ...left, severity }] : [];
  });
}
var isQuieted = (base, head, finding) => finding.installs.some(
  (path) => LOUDNESS.indexOf(levelIn(head, finding, path)) < LOUDNESS.indexOf(levelIn(base, finding, path))
);
function levelOf(config, finding) {
  const levels = finding.installs.map((path) => levelIn(config, finding, path));
  return LOUDNESS.findLast((level) => levels.includes(level)) ?? config.rules[finding.rule] ?? finding.severity;
}
function levelIn({ installs, rules }, { rule, severity }, path) {
  const own = installs.findLast((entry) => entry.rules?.[rule] && namesInstall(entry.path, path));
  return own?.rules?.[rule] ?? rules[rule] ?? (rule === "unused-grant" ? "off" : severity);
}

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
    return bytes?.includes(KEYWORD) ? commentsIn(path, bytes.toString()) : [];
  });
}
function commentsIn(path, file) {
  const lines = file.split(/\r?\n/);
  return lines.flatMap((text, index) => {
    const directive = COMMENT.exec(text)?.[1];
    if (directive === void 0) return [];
    let about = index;
    while (COMMENT_LINE.test(lines[about] ?? "")) about++;
    const at = { path, line: index + 1 };
    const target = { path, line: about + 1, code: lines[about]?.replace(COMMENT, "").trim() ?? "", file };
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
function hide(detection, ignores, checks) {
  const forRule = ignores.filter(({ rule }) => rule === detection.rule);
  const comments = forRule.filter(({ target }) => target);
  const entries = forRule.filter(({ target }) => !target);
  const { rest, used } = byComments(detection, comments, checks, [], detection);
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
  return { rest: narrowed(rest, (occurrence) => hiders(occurrence).length === 0), used: [...used, ...hits] };
}
function byComments(detection, comments, checks, applied, whole) {
  const isOn = (comment, evidence) => isAbout(comment, evidence) || isAbout(comment, quotedLines(whole, evidence, comment));
  const hits = comments.filter((comment) => !applied.includes(comment) && isOn(comment, detection.evidence));
  if (hits.length === 0) return { rest: detection, used: applied };
  const used = [...applied, ...hits];
  const isNeeded = ({ evidence }) => !used.some((comment) => isOn(comment, evidence));
  const runs = checks.runs.map((run) => ({
    ...run,
    needs: run.needs.filter(isNeeded),
    createdRules: run.createdRules.filter(isNeeded),
    podAccounts: run.podAccounts.filter(isNeeded)
  }));
  const rest = checks.detect(runs).find(({ id }) => id === detection.id);
  const isOnManifest = rest && hits.some((comment) => isOn(comment, rest.evidence));
  return rest && !isOnManifest ? byComments(rest, comments, checks, used, whole) : { used };
}
function quotedLines(finding, evidence, { target }) {
  return evidence.filter(({ path }) => path === target?.path).map((at) => ({ path: at.path, line: namingLine(finding, at, target?.file) }));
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
function covers(ignore, finding, occurrence) {
  const { group, resource, verbs, install, workload, account } = ignore;
  const names = finding.resource ? [finding.resource, resourceName({ ...finding, resource: finding.resource })] : [];
  const own = occurrence.workload;
  const workloads = own ? [own, inDefaultVariant({ ...occurrence, workload: own })?.workload ?? own] : [];
  return (group === void 0 || group === finding.group) && (resource === void 0 || names.includes(resource)) && (verbs === void 0 || (finding.verbs ?? []).every((verb) => verbs.includes(verb))) && (install === void 0 || namesInstall(install, occurrence.install.path)) && (workload === void 0 || workloads.some(({ name }) => namesObject(workload, name))) && (account === void 0 || workloads.some((each) => namesObject(account, each.account.name)));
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

export {
  narrowed,
  applySeverities,
  isQuieted,
  findIgnores,
  applyIgnores
};
