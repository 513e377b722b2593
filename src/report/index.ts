import type { Report } from "../model/report.js";
import { formatConcise } from "./concise.js";
import { terminalText } from "./escape.js";
import { formatJson } from "./json.js";
import { formatMarkdown } from "./markdown.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";

export const REPORT_FORMATS = ["text", "concise", "json", "markdown", "sarif"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

interface ReportOptions extends TextOptions {
  /** For `concise`: the way from the working directory to the folder that was checked. */
  root?: string;
}

/** The whole report, ending in a newline and safe to print on a terminal or in a workflow's log. */
export function formatReport(report: Report, format: ReportFormat, options: ReportOptions = {}): string {
  switch (format) {
    case "text":
      return formatText(report, options);
    case "concise":
      return formatConcise(report, options.root);
    case "json":
      return formatJson(report);
    case "markdown":
      return terminalText(formatMarkdown(report, options));
    case "sarif":
      return formatSarif(report);
  }
}
