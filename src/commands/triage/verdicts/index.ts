import type { Config } from "../../../config/schema.js";
import { unique } from "../../../model/collections.js";
import type { NotChecked } from "../../../model/coverage.js";
import type { Diagnosis, ReleaseHistory, TriageReport, TriageStatus, Verdict } from "../../../model/diagnosis.js";
import type { Fix } from "../../../model/finding.js";
import { withPlaceholders } from "../../../model/prose.js";
import type { Analysis } from "../../../model/report.js";
import type { AnalysisWithOthers } from "../../../pipeline/analyze.js";
import { proposeFixes } from "../../../pipeline/propose.js";
import { recheck } from "../../../pipeline/with-policy.js";
import { createCatalog } from "../../../rbac/catalog.js";
import type { Repo } from "../../../repo/repo.js";
import type { Survey } from "../releases/survey.js";
import { allRuns } from "./accounts.js";
import { attributeDenial } from "./attribution.js";
import { findingsOf, observedNeedsOf, withObservedNeeds } from "./observed-needs.js";
import { isMended, isToMend, judge } from "./pending-verdict.js";
import { uncheckedInstallsOf, uncheckedRivalsOf } from "./unchecked-installs.js";

/** Each fix is proven by rendering again, and a log can name hundreds of refusals. */
const MAX_FIXES = 12;

interface VerdictInput {
  text: string;
  repo: Repo;
  analysis: AnalysisWithOthers;
  config: Config;
  survey: Survey;
  histories: ReleaseHistory[];
}

/** The diagnoses, each with what the repository says about it, and the patch for them all. */
export async function addVerdicts(
  found: Diagnosis[],
  { text, repo, analysis, config, survey, histories }: VerdictInput,
): Promise<Pick<TriageReport, "diagnoses" | "status" | "patch" | "otherPatches">> {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const known = { runs: allRuns(analysis), analysis, catalog, kinds: survey.question.kinds };
  const attributions = found.map((diagnosis, index) => ({
    ...attributeDenial(diagnosis, known),
    history: histories[index] ?? {},
  }));

  const observedNeeds = attributions.flatMap((it) => {
    if (!("answers" in it)) return [];
    const open = it.answers.filter((answer) => isToMend(answer, it.refusal, it.history));
    return observedNeedsOf(it.refusal, open);
  });
  const claimed = withObservedNeeds(analysis, observedNeeds, catalog);
  const findings = findingsOf(claimed, observedNeeds);
  const judged = (fixes?: Map<string, Fix>) =>
    attributions.map((it) => ("answers" in it ? judge(it, findings, fixes) : it.pending));

  const causes = new Set(judged().flatMap((pending) => pending.map(({ cause }) => cause?.id)));
  const { fixes, reasons, combined, otherPatches } = await proposeFixes({
    repo,
    analysis: claimed,
    detections: findings.filter(({ id }) => causes.has(id)).slice(0, MAX_FIXES),
    recheck: async (edited) => withObservedNeeds(await recheck(analysis, edited), observedNeeds, catalog),
  });
  const pending = judged(fixes);
  const diagnoses = found.map((diagnosis, index) => {
    const verdicts = pending[index]?.map(({ cause, ...verdict }) => ({
      ...verdict,
      finding: cause?.id,
      fix: cause && fixes.get(cause.id),
      noFix: (cause && withPlaceholders(reasons.get(cause.id) ?? "")) || undefined,
    }));
    const history = histories[index] ?? {};
    if (!verdicts?.length) return diagnosis;
    const unchecked = uncheckedRivalsOf(diagnosis, verdicts, { repo, analysis, text, kinds: known.kinds });
    return {
      ...diagnosis,
      ...history,
      verdicts: withMendedFirst(verdicts, history),
      uncheckedInstalls: unchecked.length > 0 ? unchecked : undefined,
    };
  });
  return { diagnoses, status: statusOf(diagnoses), patch: combined?.patch, otherPatches };
}

/** What was not checked, as far as it bears on the verdicts. */
export function gapsBehind(diagnoses: Diagnosis[], analysis: Analysis): NotChecked[] {
  const undecided = diagnoses.filter(({ verdicts }) => verdicts?.[0]?.outcome === "undecided");
  const own = undecided.flatMap((diagnosis) => uncheckedInstallsOf(diagnosis, analysis));
  if (own.length > 0) return unique(own);
  const rivals = diagnoses.flatMap(({ uncheckedInstalls = [] }) => uncheckedInstalls);
  return analysis.notChecked.filter(
    ({ what, cause }) => cause !== "limit" || analysis.installs.length === 0 || rivals.includes(what),
  );
}

/** An install that was seen to have had the fault explains the report better than one that only may have it. */
function withMendedFirst(verdicts: Verdict[], history: ReleaseHistory): Verdict[] {
  const isTheirs = ({ installs }: Verdict) =>
    isMended(history) && installs.some((path) => history.faultyInstalls?.includes(path));
  return verdicts.toSorted((a, b) => Number(isTheirs(b)) - Number(isTheirs(a)));
}

/** Absent unless the releases or the code show it. */
function statusOf(diagnoses: Diagnosis[]): TriageStatus | undefined {
  const judged = diagnoses.filter(({ verdicts }) => verdicts?.length);
  const isBroken = ({ verdicts = [] }: Diagnosis) =>
    verdicts.some(
      ({ fitsReport, outcome, fix }) =>
        fitsReport && (outcome === "still-missing" || (outcome === "wrong-namespace" && fix)),
    );
  if (judged.some((diagnosis) => isBroken(diagnosis) && !isMended(diagnosis))) return "still-broken";
  const isFixed = (diagnosis: Diagnosis) => isMended(diagnosis) && !isBroken(diagnosis) && !diagnosis.uncheckedInstalls;
  return judged.length > 0 && judged.every(isFixed) ? "fixed" : undefined;
}
