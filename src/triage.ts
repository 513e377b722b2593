import type { Config } from "./config/schema.js";
import { diagnose } from "./logs/index.js";
import { labelsOf } from "./logs/labels.js";
import type { TriageReport } from "./model/diagnosis.js";
import type { Analysis } from "./model/report.js";
import type { Repo } from "./repo/repo.js";

export interface TriageOptions {
  /** The repository that the log is about. Without it there are no verdicts. */
  repo?: Repo;
  /** The analysis of `repo`, if the caller has one already. */
  analysis?: Analysis;
  /** By default, that of `repo`. */
  config?: Config;
}

/** Says what the refusals in a pasted text are and, given the repository, what it has to do with them. */
export async function triage(text: string, options: TriageOptions = {}): Promise<TriageReport> {
  const { repo } = options;
  const found = diagnose(text);
  const config = options.config ?? (repo && (await import("./config/load.js")).loadConfig(repo));
  return { schemaVersion: 1, labels: labelsOf(found.diagnoses, config?.triage.labels), ...found };
}
