import { findSuppressed } from "../../access/gaps.js";
import { owedBy } from "../../compare/permission-diff.js";
import { loadConfigFile } from "../../config/load.js";
import { excludesAny } from "../../installs/targets.js";
import { type Detection, type Finding, type Fix, isToFix } from "../../model/finding.js";
import type { Analysis, Report } from "../../model/report.js";
import { type AnalyzeOptions, analyze, isPartial } from "../../pipeline/analyze.js";
import { reviewChange, touchesAnything, untouchedCharts } from "../../pipeline/change.js";
import { proposeFixes, unmounted } from "../../pipeline/propose.js";
import { recheck, withPolicy } from "../../pipeline/with-policy.js";
import { idleExcludes, listIgnores } from "../../policy/disclosure.js";
import { findIgnores } from "../../policy/ignores.js";
import { applyIgnores } from "../../policy/index.js";
import { applySeverities } from "../../policy/severities.js";
import { changesBetween } from "../../repo/changes.js";
import type { Repo } from "../../repo/repo.js";
import { withOnePerCause } from "../../rules/shared/one-cause.js";
import { retold } from "../../rules/shared/retell.js";
import { withDriftByPair } from "../../rules/summaries/drift-pairs.js";
import { withUnusedFolded } from "../../rules/summaries/unused-installs.js";
import { withWorstFirst } from "../../rules/summaries/worst-first.js";
import { type FailOn, outcomeOf } from "./outcome.js";

export interface CheckRequest extends AnalyzeOptions {
  head: Repo;
  base?: Repo;
  /** Checks even a change that touches nothing relevant. */
  neverSkip?: boolean;
  /** Checks the charts that a change leaves alone too. */
  allCharts?: boolean;
  /** Handed what was found at the head, for whoever wants more of it than the report. */
  onAnalysis?: (analysis: Analysis) => void;
}

/** Finds what the head's installs lack and, given a base, which of it the change is to blame for. */
export async function check({ head, base, neverSkip, allCharts, ...given }: CheckRequest): Promise<Report> {
  const file = loadConfigFile(head);
  const whole = base && { base, head, changes: changesBetween(base, head), file, options: given };
  if (whole && !neverSkip && !touchesAnything(whole))
    return skipped("The change touches no program, install or setting.");
  const options = { ...given, untouched: whole && !allCharts ? untouchedCharts(whole) : undefined };
  const change = whole && { ...whole, options };

  const ignores = findIgnores(head, file);
  const atHead = await analyze(head, file.config, options, { changes: change?.changes });
  const review = change && (await reviewChange(change, atHead, ignores));
  const found = review?.found ?? atHead;
  if (
    options.untouched?.length &&
    found.installs.length === 0 &&
    !review?.notChecked.some((gap) => gap.new || gap.cause === "fault")
  ) {
    const { notChecked, passedOver } = found;
    return { ...skipped("The change touches no chart that can be checked."), notChecked, passedOver };
  }
  options.onAnalysis?.(found);
  const ignored = applyIgnores(ignores, [...found.detections, ...(review?.broadened ?? [])], found);
  const judged = review ? [...review.withStatus(ignored.detections), ...review.former] : ignored.detections;
  const detections = withOnePerCause(
    withDriftByPair(withUnusedFolded(applySeverities(file.config, judged).map(retold))),
  );
  const folded = (it: Analysis) => ({ ...it, detections: withUnusedFolded(it.detections.map(retold)) });

  const analysis = folded(withPolicy(found, file.config, ignores));
  const toMend = detections.filter(isToFix);
  if (toMend.length > 0) options.onStage?.("Proving fixes");
  const { fixes, reasons, combined, otherPatches } = await proposeFixes({
    repo: head,
    analysis,
    added: review?.permissionDiff.flatMap(({ granted }) => granted.filter(({ createdIn }) => !createdIn)),
    detections: toMend,
    recheck: (edited) => recheck(analysis, edited).then(folded),
  });

  const report: Report = {
    schemaVersion: 1,
    installs: found.installs.map(({ path, kind, variants }) => ({ path, kind, variants: variants.length })),
    findings: detections
      .map(withWorstFirst)
      .map((detection) => findingOf(detection, fixes.get(detection.id), reasons.get(detection.id))),
    suppressed: findSuppressed(found.runs),
    workloads: found.workloads,
    passedOver: found.passedOver,
    notChecked: review?.notChecked ?? found.notChecked,
    stats: found.stats,
    ignores: [
      ...listIgnores(ignored, { added: review?.addedIgnores, isPartial: isPartial(options) }),
      // Named installs turn discovery off, and with it `exclude`.
      ...(options.installs?.length
        ? []
        : idleExcludes(file, (glob) => excludesAny(glob, found.passedOver), review?.addedExcludes)),
      ...(review?.silencers ?? []),
    ],
    ...(review && { permissionDiff: [...review.permissionDiff, ...owedBy(toMend)] }),
    ...(combined && { patch: combined.patch }),
    ...(otherPatches && { otherPatches }),
  };
  return unmounted(report, options.others);
}

/** Whether a report must not pass: it has findings at or above `failOn`, or the check could not do its job. */
export function fails(report: Report, failOn: FailOn): boolean {
  return outcomeOf(report, failOn) !== "passed";
}

function findingOf({ occurrences, origin, ...finding }: Detection, fix?: Fix, noFix?: string): Finding {
  return { ...finding, ...(fix && { fix }), ...(noFix && { noFix }) };
}

function skipped(why: string): Report {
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
    permissionDiff: [],
  };
}
