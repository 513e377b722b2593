import type { Report } from "../model/report.js";
import { terminalText } from "./escape.js";
import { formatJson } from "./json.js";
import { formatMarkdown } from "./markdown.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";

export const REPORT_FORMATS = ["text", "json", "markdown", "sarif"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** The whole report, ending in a newline and safe to print on a terminal or in a workflow's log. */
export function formatReport(report: Report, format: ReportFormat, options: TextOptions = {}): string {
  switch (format) {
    case "text":
      return formatText(report, options);
    case "json":
      return formatJson(report);
    case "markdown":
      return terminalText(formatMarkdown(report));
    case "sarif":
      return formatSarif(report);
  }
}
