import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withOnePerCause
} from "./lib-rules-shared-one-cause.js";
import {
  recheck,
  withPolicy
} from "./lib-pipeline-with-policy.js";
import {
  changesBetween,
  idleExcludes,
  listIgnores,
  owedBy,
  reviewChange,
  touchesAnything,
  untouchedCharts
} from "./lib-compare-atoms.js";
import {
  proposeFixes,
  unmounted
} from "./lib-fixes-corrected.js";
import {
  applyIgnores,
  applySeverities,
  findIgnores,
  narrowed
} from "./lib-config-names.js";
import {
  analyze,
  excludesAny,
  isPartial
} from "./lib-frontends-asks.js";
import {
  atMost,
  bySeverity,
  findSuppressed,
  toDetection
} from "./lib-access-assessment.js";
import {
  grantsAt,
  ruleCovers
} from "./lib-access-effective-grants.js";
import {
  actionsOn,
  sentences
} from "./lib-rules-shared-wording.js";
import {
  outcomeOf
} from "./lib-commands-check-outcome.js";
import {
  isLocal
} from "./lib-model-location.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  loadConfigFile
} from "./lib-config-load.js";
import {
  code,
  codeList,
  isDefault
} from "./lib-model-install.js";
import {
  isToFix
} from "./lib-model-finding.js";

// src/rules/summaries/drift-pairs.ts
var pairOf = ({ install, sibling = install }) => [install.path, sibling.path].sort();
function withDriftByPair(detections) {
  const notes = detections.filter(
    ({ rule, severity, status }) => rule === "drift" && severity === "note" && status !== "fixed"
  );
  if (notes.length < 2) return [...detections];
  const pairs = groupBy(
    notes.flatMap(({ occurrences }) => occurrences),
    (it) => pairOf(it).join()
  );
  const summaries = pairs.map(
    (ofPair) => summaryOf(
      ofPair,
      notes.flatMap((note) => narrowed(note, (it) => ofPair.includes(it)) ?? [])
    )
  );
  return [...detections.filter((detection) => !notes.includes(detection)), ...summaries];
}
function summaryOf(occurrences, notes) {
  const pair = pairOf(occurrences[0]);
  const sides = groupBy(occurrences, ({ install }) => install).map(
    (side) => `Only ${code(side[0].sibling?.path ?? "")} allows it to ${actionsOn(side.flatMap(({ lacking }) => lacking))}.`
  );
  const [{ group, resource, verbs, status } = {}] = notes;
  const summary = toDetection("drift", {
    cause: pair,
    severity: "note",
    group,
    resource,
    verbs,
    title: `Grants differ between ${codeList(unique(pair))}: some are missing`,
    explanation: sentences(
      ...sides,
      "Rolecall found no code that needs that, so it is surplus or the other install is behind."
    ),
    evidence: notes.flatMap(({ evidence }) => evidence),
    occurrences
  });
  return status ? { ...summary, status: notes.some((note) => note.status === "new") ? "new" : status } : summary;
}

// src/rules/summaries/lagging-installs.ts
var OF_NEEDS = ["missing-permission", "escalation", "missing-crd"];
var FAR_BEHIND = 4;
var CATCH_UP = {
  type: "manual",
  advice: `Run ${code("rolecall fix")} without a base to bring it up to date.`
};
var isLoudLack = ({ rule, severity, status }) => OF_NEEDS.includes(rule) && severity !== "note" && status !== "fixed";
function findLagging(detections, runs) {
  const trailed = detections.filter((detection) => isLoudLack(detection) && detection.status !== "new").flatMap(
    ({ id, rule, occurrences }) => occurrences.filter(isDefault).flatMap(
      ({ install, program, lacking }) => runs.filter((run) => run.program === program && run.install !== install && isDefault(run)).flatMap(
        (run) => lacking.filter((permission) => has(run, permission)).map(({ resource }) => rule === "escalation" ? id : resource.split("/")[0]).map((what) => ({ path: install.path, sibling: run.install.path, what }))
      )
    )
  );
  const pairs = groupBy(trailed, ({ path, sibling }) => `${path}
${sibling}`).filter((same) => unique(same.map(({ what }) => what)).length >= FAR_BEHIND).map(([{ path, sibling }]) => [path, sibling]);
  return new Map(pairs.filter(([, sibling]) => !pairs.some(([path]) => path === sibling)).reverse());
}
var has = (run, { group, resource, verbs }) => verbs.every(
  (verb) => grantsAt(run).some(({ rule }) => ruleCovers({ ...rule, resourceNames: [] }, { group, resource, verb }))
);
function withLaggingFolded(detections, lagging) {
  const lags = ({ install }) => lagging.has(install.path);
  const lacks = detections.filter(isLoudLack);
  const rest = detections.flatMap((it) => lacks.includes(it) ? narrowed(it, (at) => !lags(at)) ?? [] : it);
  const summaries = [...lagging].flatMap(([path, sibling]) => {
    const parts = lacks.flatMap((lack) => narrowed(lack, ({ install }) => install.path === path) ?? []);
    const [first] = parts;
    if (!first) return [];
    const crds = parts.filter(({ rule }) => rule === "missing-crd").length;
    const lacking = parts.flatMap((part) => part.occurrences).flatMap((it) => it.lacking);
    const occurrences = parts.flatMap(
      (part) => part.occurrences.map((it) => first.status ? { ...it, remedy: CATCH_UP } : it)
    );
    const summary = toDetection("missing-permission", {
      cause: ["far behind", path],
      severity: atMost("warning", first.severity),
      group: first.group,
      resource: first.resource,
      verbs: first.verbs,
      title: `Much of what ${code(sibling)} grants is missing`,
      explanation: sentences(
        lacking.length > 0 && `The operator that it installs cannot ${actionsOn(lacking)}.`,
        crds > 0 && `It leaves out ${crds} of the CRDs.`,
        `If people install from it, bring it up to date. If not, list it under ${code("exclude")} in the config.`
      ),
      evidence: parts.flatMap(({ evidence }) => evidence.slice(0, 1)),
      occurrences
    });
    const isNew = occurrences[0]?.install.kind === "helm" && parts.some(({ id, status }) => status === "new" && !rest.some((other) => other.id === id));
    summary.aliases = parts.map(({ id }) => id).filter((id) => !rest.some((other) => other.id === id));
    return first.status ? { ...summary, status: isNew ? "new" : "existing" } : summary;
  });
  return [...rest, ...summaries].sort(bySeverity);
}

// src/commands/check/index.ts
async function check({ head, base, neverSkip, allCharts, ...given }) {
  const file = loadConfigFile(head);
  const whole = base && { base, head, changes: changesBetween(base, head), file, options: given };
  if (whole && !neverSkip && !touchesAnything(whole))
    return skipped("The change touches no program, install or setting.");
  const options = { ...given, untouched: whole && !allCharts ? untouchedCharts(whole) : void 0 };
  const change = whole && { ...whole, options };
  const ignores = findIgnores(head, file);
  const found = await analyze(head, file.config, options);
  const review = change && await reviewChange(change, found, ignores);
  if (options.untouched?.length && found.installs.length === 0 && !review?.notChecked.some((gap) => gap.new)) {
    const { notChecked, passedOver } = found;
    return { ...skipped("The change touches no chart that can be checked."), notChecked, passedOver };
  }
  options.onAnalysis?.(found);
  const ignored = applyIgnores(ignores, [...found.detections, ...review?.broadened ?? []], found);
  const judged = review ? [...review.withStatus(ignored.detections), ...review.former] : ignored.detections;
  const lagging = findLagging(
    judged.filter(isLocal),
    found.runs.filter(({ install }) => isLocal(install))
  );
  const detections = withOnePerCause(withDriftByPair(withLaggingFolded(applySeverities(file.config, judged), lagging)));
  const folded = (it) => ({ ...it, detections: withLaggingFolded(it.detections, lagging) });
  const analysis = folded(withPolicy(found, file.config, ignores));
  const toMend = detections.filter(isToFix);
  if (toMend.length > 0) options.onStage?.("Proving fixes");
  const { fixes, reasons, combined, otherPatches } = await proposeFixes({
    repo: head,
    analysis,
    detections: toMend,
    recheck: (edited) => recheck(analysis, edited).then(folded)
  });
  const report = {
    schemaVersion: 1,
    installs: found.installs.map(({ path, kind, variants }) => ({ path, kind, variants: variants.length })),
    findings: detections.map((detection) => findingOf(detection, fixes.get(detection.id), reasons.get(detection.id))),
    suppressed: findSuppressed(found.runs),
    workloads: found.workloads,
    passedOver: found.passedOver,
    notChecked: review?.notChecked ?? found.notChecked,
    stats: found.stats,
    ignores: [
      ...listIgnores(ignored, { added: review?.addedIgnores, isPartial: isPartial(options) }),
      // Named installs turn discovery off, and with it `exclude`.
      ...options.installs?.length ? [] : idleExcludes(file, (glob) => excludesAny(glob, found.passedOver), review?.addedExcludes),
      ...review?.silencers ?? []
    ],
    ...review && { permissionDiff: [...review.permissionDiff, ...owedBy(toMend)] },
    ...combined && { patch: combined.patch },
    ...otherPatches && { otherPatches }
  };
  return unmounted(report, options.others);
}
function fails(report, failOn) {
  return outcomeOf(report, failOn) !== "passed";
}
function findingOf({ occurrences, origin, ...finding }, fix, noFix) {
  return { ...finding, ...fix && { fix }, ...noFix && { noFix } };
}
function skipped(why) {
  return {
    schemaVersion: 1,
    installs: [],
    skipped: why,
    findings: [],
    suppressed: [],
    workloads: [],
    passedOver: [],
    notChecked: [],
    stats: { calls: 0, resolvedCalls: 0 },
    ignores: [],
    permissionDiff: []
  };
}

export {
  check,
  fails
};
