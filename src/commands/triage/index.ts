import { loadConfig } from "../../config/load.js";
import type { Config } from "../../config/schema.js";
import { diagnose } from "../../logs/index.js";
import { isLookAlike, labelsOf } from "../../logs/labels.js";
import type { TriageReport } from "../../model/diagnosis.js";
import { messageOf } from "../../model/errors.js";
import type { Analysis } from "../../model/report.js";
import { analyzeWithPolicy } from "../../pipeline/with-policy.js";
import type { OtherRepos } from "../../repo/others.js";
import type { Repo } from "../../repo/repo.js";
import { type Trace, traceReleases } from "./releases/search.js";
import { surveyOf } from "./releases/standings.js";
import type { ReleaseSource } from "./releases/survey.js";
import { addVerdicts, gapsBehind } from "./verdicts/index.js";
import { workaroundFor } from "./verdicts/workaround.js";

export interface TriageContext {
  /** The repository that the log is about. Without it there are no verdicts. */
  repo?: Repo;
  /** The analysis of `repo`, if the caller has one already. */
  analysis?: Analysis;
  /** By default, that of `repo`. */
  config?: Config;
  /** Where the code or the charts of `repo` are, if it lacks them. */
  others?: OtherRepos;
  /** Where to look for the release that fixed it. */
  releases?: ReleaseSource;
  /** What those say, if the caller has searched them already. */
  trace?: Trace;
  onProgress?: (message: string) => void;
}

/** Says what the refusals in a pasted text are and, given the repository, what it has to do with them. */
export async function triage(text: string, options: TriageContext = {}): Promise<TriageReport> {
  const { diagnoses: found, ...rest } = diagnose(text);
  const { repo } = options;
  const config = options.config ?? (repo && loadConfig(repo));
  const labels = labelsOf(found, config?.triage.labels);
  if (!repo || !config || found.every(({ kind }) => isLookAlike(kind))) {
    return { schemaVersion: 1, labels, diagnoses: found, ...rest, stopGap: workaroundFor(found) };
  }

  const analysis =
    options.analysis ?? (await analyzeWithPolicy(repo, { others: options.others, onProgress: options.onProgress }));
  const survey = surveyOf(text, found, repo, analysis);
  const onFailure = (error: unknown) => options.onProgress?.(`A release could not be checked: ${messageOf(error)}`);
  const { histories, unsearched = [] }: Trace = options.trace ??
    (options.releases && (await traceReleases(survey, options.releases, onFailure))) ?? { histories: [] };
  const judged = await addVerdicts(found, { text, repo, analysis, config, survey, histories });
  const notChecked = [...gapsBehind(judged.diagnoses, analysis), ...unsearched];
  return { schemaVersion: 1, labels, ...judged, ...rest, stopGap: workaroundFor(judged.diagnoses), notChecked };
}
