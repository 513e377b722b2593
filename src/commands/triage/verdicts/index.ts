import type { Config } from "../../../config/schema.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import type { AnalysisWithOthers } from "../../../pipeline/analyze.js";
import { proposeFixes } from "../../../pipeline/propose.js";
import { recheck } from "../../../pipeline/with-policy.js";
import { createCatalog } from "../../../rbac/catalog.js";
import type { Repo } from "../../../repo/repo.js";
import { allRuns } from "./accounts.js";
import { attributeDenial } from "./attribution.js";
import { observedNeedsOf, withObservedNeeds } from "./observed-needs.js";
import { judge } from "./pending-verdict.js";

/** Each fix is proven by rendering again, and a log can name hundreds of refusals. */
const MAX_FIXES = 12;

/** The diagnoses, each with what the repository says about it. */
export async function addVerdicts(
  diagnoses: Diagnosis[],
  repo: Repo,
  analysis: AnalysisWithOthers,
  config: Config,
): Promise<Diagnosis[]> {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const runs = allRuns(analysis);
  const attributions = diagnoses.map((diagnosis) => attributeDenial(diagnosis, runs, analysis, catalog));

  const observedNeeds = attributions.flatMap((attribution) =>
    "answers" in attribution ? observedNeedsOf(attribution.refusal, attribution.answers) : [],
  );
  const claimed = withObservedNeeds(analysis, observedNeeds, catalog);
  const pending = attributions.map((attribution) =>
    "answers" in attribution ? judge(attribution.refusal, attribution.answers, claimed) : attribution.pending,
  );

  const causes = new Set(pending.flat().map(({ cause }) => cause?.id));
  const { fixes } = await proposeFixes({
    repo,
    analysis: claimed,
    detections: claimed.detections.filter(({ id }) => causes.has(id)).slice(0, MAX_FIXES),
    recheck: async (edited) => withObservedNeeds(await recheck(analysis, edited), observedNeeds, catalog),
  });
  return diagnoses.map((diagnosis, index) => {
    const verdicts = pending[index]?.map(({ cause, ...verdict }) => ({
      ...verdict,
      fix: cause && fixes.get(cause.id),
    }));
    return verdicts?.length ? { ...diagnosis, verdicts } : diagnosis;
  });
}
