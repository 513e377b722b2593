import { recheck } from "../analyze.js";
import type { Config } from "../config/schema.js";
import { proposeFixes } from "../fixes/index.js";
import type { Diagnosis } from "../model/diagnosis.js";
import type { Analysis } from "../model/report.js";
import { createCatalog } from "../rbac/catalog.js";
import type { Repo } from "../repo/repo.js";
import { allRuns } from "./accounts.js";
import { claimsOf, withClaims } from "./claims.js";
import { hear } from "./hearing.js";
import { judge } from "./judgement.js";

/** Each fix is proven by rendering again, and a log can name hundreds of refusals. */
const MAX_FIXES = 12;

/** The diagnoses, each with what the repository says about it. */
export async function addVerdicts(
  diagnoses: Diagnosis[],
  repo: Repo,
  analysis: Analysis,
  config: Config,
): Promise<Diagnosis[]> {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const runs = allRuns(analysis);
  const hearings = diagnoses.map((diagnosis) => hear(diagnosis, runs, analysis, catalog));

  const claims = hearings.flatMap((hearing) =>
    "answers" in hearing ? claimsOf(hearing.refusal, hearing.answers) : [],
  );
  const claimed = withClaims(analysis, claims, catalog);
  const judgements = hearings.map((hearing) =>
    "answers" in hearing ? judge(hearing.refusal, hearing.answers, claimed) : hearing.judgements,
  );

  const causes = new Set(judgements.flat().map(({ cause }) => cause?.id));
  const { fixes } = await proposeFixes({
    repo,
    analysis: claimed,
    detections: claimed.detections.filter(({ id }) => causes.has(id)).slice(0, MAX_FIXES),
    recheck: async (edited) => withClaims(await recheck(analysis, edited), claims, catalog),
  });
  return diagnoses.map((diagnosis, index) => {
    const verdicts = judgements[index]?.map(({ cause, ...verdict }) => ({
      ...verdict,
      fix: cause && fixes.get(cause.id),
    }));
    return verdicts?.length ? { ...diagnosis, verdicts } : diagnosis;
  });
}
