import type { TriageReport } from "../model/diagnosis.js";
import { escapedJson, terminalText } from "./escape.js";
import type { LinkTo } from "./markdown-finding.js";
import { formatTriageMarkdown } from "./triage-markdown.js";
import { formatTriageText } from "./triage-text.js";

export type TriageFormat = "text" | "json" | "markdown";

/** The whole report, ending in a newline and safe to print on a terminal or to post on GitHub. */
export function formatTriage(
  report: TriageReport,
  format: TriageFormat,
  { colour = false, linkTo }: { colour?: boolean; linkTo?: LinkTo } = {},
): string {
  switch (format) {
    case "text":
      return formatTriageText(report, colour);
    case "json":
      return escapedJson(report);
    case "markdown":
      return terminalText(formatTriageMarkdown(report, linkTo));
  }
}
