import { CONFIG_PATHS } from "../../config/load.js";
import { type Config, defaultConfig } from "../../config/schema.js";
import { isLookAlike, labelsOf, statusLabel } from "../../logs/labels.js";
import { faultsIn } from "../../model/coverage.js";
import { decodeText } from "../../model/decode.js";
import { TRIAGE_STATUSES, type TriageReport } from "../../model/diagnosis.js";
import { InputError, messageOf } from "../../model/errors.js";
import { statusOf, unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import { type AttachmentSource, fetchAttachments, type Unread } from "./attachments.js";
import type { Examiner, IssueContent, ParsedIssue } from "./examiner.js";

export interface IssueSources extends AttachmentSource {
  repository: Repository;
  examiner: Examiner;
  /** The operator's folder from the repository's root: empty, or ending in a slash. */
  prefix: string;
  /** Writes to the log, which only whoever runs Rolecall needs to read. */
  warn(prose: string): void;
}

/** What an issue's logs say, and what stood in the way. */
export interface Examination {
  report: TriageReport;
  commentOnLookAlikes: boolean;
  /** The label for the report's status, and those that any status has. */
  statusLabels?: { wanted: string[]; all: string[] };
  /** The commit that the verdicts are about. */
  commit?: string;
  unread: Unread[];
  configFault?: string;
  repositoryFault?: string;
}

/** Goes as far as it can: a part that fails is recorded, and the rest is given. */
export async function examine(texts: string[], branch: string, sources: IssueSources): Promise<Examination> {
  const downloads = await fetchAttachments(texts, sources);
  const { log, report, ...reading } = await read({ texts, attachments: downloads.attachments }, sources);
  const unread = [...downloads.unread, ...reading.unread];
  if (report.diagnoses.length + report.hints.length === 0) return { report, unread, commentOnLookAlikes: false };

  const { config, configFault } = await readConfig(sources);
  const isOperatorsFault = report.diagnoses.some(({ kind }) => !isLookAlike(kind));
  const judged = isOperatorsFault ? await judge(log, branch, sources) : {};
  const { labels } = config.triage;
  const status = judged.report?.status;
  return {
    ...judged,
    statusLabels: {
      wanted: status ? statusLabel(status, labels) : [],
      all: TRIAGE_STATUSES.flatMap((any) => statusLabel(any, labels)),
    },
    report: { ...(judged.report ?? report), labels: labelsOf(report.diagnoses, labels) },
    commentOnLookAlikes: config.triage.commentOnLookAlikes,
    unread,
    configFault,
  };
}

/** Attachments that take the reader past its limits must not cost the text that was pasted. */
async function read({ texts, attachments }: IssueContent, sources: IssueSources): Promise<ParsedIssue> {
  try {
    return await sources.examiner.read({ texts, attachments });
  } catch (error) {
    if (attachments.length === 0) throw error;
    const why = causeOf(error, sources);
    const unread = attachments.map(({ name }) => ({ name, why, temporary: true }));
    return { ...(await sources.examiner.read({ texts, attachments: [] })), unread };
  }
}

async function readConfig(sources: IssueSources): Promise<{ config: Config; configFault?: string }> {
  const { repository, examiner, prefix } = sources;
  try {
    const file = await fetchConfigFile(repository, prefix);
    return { config: file ? await examiner.parseConfig(file) : defaultConfig() };
  } catch (error) {
    return { config: defaultConfig(), configFault: causeOf(error, sources) };
  }
}

async function judge(log: string, branch: string, sources: IssueSources): Promise<Partial<Examination>> {
  try {
    const commit = await latestCommit(sources.repository, branch);
    const onReleaseFault = (error: unknown) => sources.warn(`A release could not be checked: ${messageOf(error)}`);
    return { commit, report: await sources.examiner.judge(log, commit, onReleaseFault) };
  } catch (error) {
    return { repositoryFault: causeOf(error, sources) };
  }
}

/** For the public comment. An unexpected error may name the server's own files, so it goes only to the log. */
function causeOf(error: unknown, { warn }: IssueSources): string {
  const status = statusOf(error);
  if (status !== undefined) return `GitHub answered ${status}`;
  if (error instanceof InputError) return error.message;
  warn(`Unexpected error: ${messageOf(error)}`);
  return "Rolecall ran into an error, which its log tells of";
}

/** What kept the repository from being checked in full, if anything did. */
export const faultOf = ({ repositoryFault, report }: Examination): string | undefined =>
  repositoryFault ?? faultsIn(report)[0]?.why;

async function latestCommit({ octokit, name }: Repository, branch: string): Promise<string> {
  // The answer also lists the files that the commit changed.
  return (await octokit.rest.repos.getCommit({ ...name, ref: branch, per_page: 1 })).data.sha;
}

/** Fetched by itself, since labels need it even when the whole repository is not needed or cannot be read. */
async function fetchConfigFile({ octokit, name }: Repository, prefix: string) {
  for (const path of CONFIG_PATHS.map((path) => prefix + path)) {
    const data = (await octokit.rest.repos.getContent({ ...name, path }).catch(unlessGone))?.data;
    if (!data) continue;
    if (!("encoding" in data) || data.encoding !== "base64") throw new InputError(`${path} is not a small text file.`);
    return { path, text: decodeText(Buffer.from(data.content, "base64")) };
  }
  return undefined;
}
