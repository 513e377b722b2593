import type { Config } from "../../../config/schema.js";
import { unique } from "../../../model/collections.js";
import type { NotChecked } from "../../../model/coverage.js";
import type { Diagnosis, ReleaseHistory, TriageReport, TriageStatus } from "../../../model/diagnosis.js";
import type { Fix } from "../../../model/finding.js";
import { code, withPlaceholders } from "../../../model/prose.js";
import type { Analysis } from "../../../model/report.js";
import type { AnalysisWithOthers } from "../../../pipeline/analyze.js";
import { proposeFixes } from "../../../pipeline/propose.js";
import { recheck } from "../../../pipeline/with-policy.js";
import { createCatalog } from "../../../rbac/catalog.js";
import type { Repo } from "../../../repo/repo.js";
import type { Survey } from "../releases/search.js";
import { allRuns } from "./accounts.js";
import { attributeDenial, uncheckedInstallsOf } from "./attribution.js";
import { findingsOf, observedNeedsOf, withObservedNeeds } from "./observed-needs.js";
import { judge, type PendingVerdict } from "./pending-verdict.js";

/** Each fix is proven by rendering again, and a log can name hundreds of refusals. */
const MAX_FIXES = 12;

interface Evidence {
  repo: Repo;
  analysis: AnalysisWithOthers;
  config: Config;
  survey: Survey;
  histories: ReleaseHistory[];
}

/** The diagnoses, each with what the repository says about it, and the patch for them all. */
export async function addVerdicts(
  found: Diagnosis[],
  { repo, analysis, config, survey, histories }: Evidence,
): Promise<Pick<TriageReport, "diagnoses" | "status" | "patch" | "otherPatches">> {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const known = { runs: allRuns(analysis), analysis, catalog, kinds: survey.question.kinds };
  const attributions = found.map((diagnosis, index) => {
    const history = histories[index] ?? {};
    const isDropped = isMended(history) && !survey.standings[index]?.outcome.startsWith("granted");
    return isDropped ? { pending: [noLongerNeeded(history)] } : attributeDenial(diagnosis, known);
  });

  const observedNeeds = attributions.flatMap((attribution) =>
    "answers" in attribution ? observedNeedsOf(attribution.refusal, attribution.answers) : [],
  );
  const claimed = withObservedNeeds(analysis, observedNeeds, catalog);
  const findings = findingsOf(claimed, observedNeeds);
  const judged = (fixes?: Map<string, Fix>) =>
    attributions.map((it) => ("answers" in it ? judge(it.refusal, it.answers, findings, fixes) : it.pending));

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
    return verdicts?.length ? { ...diagnosis, ...histories[index], verdicts } : diagnosis;
  });
  return { diagnoses, status: statusOf(diagnoses), patch: combined?.patch, otherPatches };
}

/** What was not checked, as far as it bears on the verdicts. */
export function gapsBehind(diagnoses: Diagnosis[], analysis: Analysis): NotChecked[] {
  const undecided = diagnoses.filter(({ verdicts }) => verdicts?.[0]?.outcome === "undecided");
  const own = undecided.flatMap((diagnosis) => uncheckedInstallsOf(diagnosis, analysis));
  if (own.length > 0) return unique(own);
  return analysis.notChecked.filter(({ cause }) => cause === "broken" || analysis.installs.length === 0);
}

const isMended = ({ fixedIn, unreleased }: ReleaseHistory) => fixedIn !== undefined || unreleased === true;

const noLongerNeeded = ({ reportedIn = "" }: ReleaseHistory): PendingVerdict => ({
  outcome: "no-longer-needed",
  installs: [],
  explanation: `${code(reportedIn)} made this request without the grant. No line of the code here was found to make it.`,
});

function statusOf(diagnoses: Diagnosis[]): TriageStatus | undefined {
  const judged = diagnoses.flatMap(({ verdicts: [verdict] = [], ...history }) => (verdict ? { verdict, history } : []));
  if (judged.some(({ verdict }) => verdict.outcome === "still-missing" || verdict.fix)) return "still-broken";
  // What the reporter's own release grants was never broken.
  const isFixed = ({ verdict, history }: (typeof judged)[number]) =>
    isMended(history) || (verdict.outcome === "granted" && !history.grantedIn);
  return judged.length > 0 && judged.every(isFixed) ? "fixed" : undefined;
}
