// The heavy work behind an issue, shared by the Action and the app's worker threads.

import { CONFIG_PATHS, loadConfig } from "../../config/load.js";
import type { IssueContent, ParsedIssue } from "../../github/issues/examiner.js";
import { diagnose, MAX_LOG_BYTES } from "../../logs/index.js";
import { unpackText } from "../../logs/unpack.js";
import type { TriageReport } from "../../model/diagnosis.js";
import { InputError } from "../../model/errors.js";
import { analyzeWithPolicy } from "../../pipeline/with-policy.js";
import type { OtherRepos } from "../../repo/others.js";
import { overlay, type Repo } from "../../repo/repo.js";
import { triage } from "./index.js";
import type { Trace } from "./releases/search.js";
import { standingsIn, surveyOf } from "./releases/standings.js";
import type { Question, Survey } from "./releases/survey.js";

/** Keeps a line that is cut off at the end of one text from being continued by the next. */
const SEPARATOR = "\n\n";

/** Joins an issue's texts and attachments into one log, as far as they fit, and diagnoses it. */
export async function readIssue({ texts, attachments }: IssueContent): Promise<ParsedIssue> {
  let log = texts.join(SEPARATOR).slice(0, MAX_LOG_BYTES);
  const unread: ParsedIssue["unread"] = [];
  for (const { name, bytes } of attachments.filter(({ bytes }) => bytes.length > 0)) {
    try {
      log += SEPARATOR + unpackText(bytes, "it", Math.max(0, MAX_LOG_BYTES - log.length - SEPARATOR.length));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push({ name, why: error.message });
    }
  }
  log = log.slice(0, MAX_LOG_BYTES);
  return { log, unread, report: await triage(log) };
}

/** In two steps, since releases are searched between them by whoever can download those. */
export interface Judge {
  survey(log: string): Survey;
  answer(log: string, trace: Trace): Promise<TriageReport>;
}

/** Analyses a repository once, for any number of logs. */
export async function createJudge(files: Repo, others?: OtherRepos): Promise<Judge> {
  const repo = withoutBrokenConfig(files);
  const analysis = await analyzeWithPolicy(repo, { others });
  return {
    survey: (log) => surveyOf(log, diagnose(log).diagnoses, repo, analysis),
    answer: (log, trace) => triage(log, { repo, analysis, trace }),
  };
}

export async function judgeRelease(release: Repo, question: Question, others?: OtherRepos) {
  return standingsIn(release, question, others);
}

/** The comment already tells of the fault, and the defaults still give verdicts. */
function withoutBrokenConfig(repo: Repo): Repo {
  try {
    loadConfig(repo);
    return repo;
  } catch {
    return overlay(repo, new Map(CONFIG_PATHS.map((path) => [path, undefined])));
  }
}
