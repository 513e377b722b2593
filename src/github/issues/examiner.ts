import type { Config } from "../../config/schema.js";
import type { TriageReport } from "../../model/diagnosis.js";
import type { Attachment, Unread } from "./attachments.js";

export interface IssueContent {
  /** What people wrote. */
  texts: string[];
  attachments: Attachment[];
}

export interface ParsedIssue {
  /** All that could be read, as one log. */
  log: string;
  /** What the log says by itself. */
  report: TriageReport;
  unread: Unread[];
}

/** The heavy work on untrusted input. The Action does it in its own process, and the app in worker threads. */
export interface Examiner {
  read(content: IssueContent): Promise<ParsedIssue>;
  parseConfig(file: { text: string; path: string }): Promise<Config>;
  /** The report with the repository's verdicts at this commit. A release that cannot be read is skipped. */
  judge(log: string, commit: string, onReleaseFault: (error: unknown) => void): Promise<TriageReport>;
}
