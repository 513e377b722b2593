// The words of inline comments.
import type { Finding } from "../model/finding.js";
import { fence } from "../report/inert.js";
import {
  footer,
  fullFinding,
  headline,
  type LinkTo,
  restOfFix,
  sentence,
  statement,
} from "../report/markdown-finding.js";
import { fixAssurance } from "../report/wording.js";
import type { Anchor, Placement } from "./placement.js";

export interface Draft extends Anchor {
  finding: Finding;
  text: string;
  /** The fenced block within `text`. */
  suggestion?: string;
}

/** The first comment tells the whole finding; any others only name it. */
export function draftComments(finding: Finding, placement: Placement, linkTo: LinkTo): Draft[] {
  const { suggestions, rest, remark } = placement;
  const assurance = finding.fix ? sentence(fixAssurance(finding, finding.fix)) : "";

  const drafts = suggestions.map(({ lines, ...anchor }, index): Draft => {
    const suggestion = fence(lines.map((line) => `${line}\n`).join(""), "suggestion");
    const share = describeShare(index, placement);
    const blocks =
      index === 0
        ? [statement(finding), suggestion, `${share} ${assurance}`.trim(), footer(finding, linkTo)]
        : [headline(finding), suggestion, share];
    return { ...anchor, finding, suggestion, text: blocks.join("\n\n") };
  });
  if (!remark) return drafts;

  const text = rest ? restOfFix(finding, rest) : fullFinding(finding, linkTo);
  return [...drafts, { ...remark, finding, text }];
}

function describeShare(index: number, { suggestions, rest, remark }: Placement): string {
  const sentences = [
    suggestions.length > 1 && `Suggestion ${index + 1} of ${suggestions.length} for this finding.`,
    rest &&
      `This is only part of the fix: the rest is a patch ${remark ? "on the line that needs it" : "in Rolecall's summary"}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export type Closing = "fixed" | "withdrawn" | "superseded";

/** What is left of a comment that no longer holds. Its suggestion goes, so that nobody applies it. */
export function closedText(text: string, closing: Closing, commit: string): string {
  const lead = { fixed: "✅ **Fixed**", withdrawn: "**No longer reported**", superseded: "**Out of date**" }[closing];
  const outlook = closing === "superseded" ? " Rolecall's summary has what is left of this finding." : "";
  return `${lead} as of ${commit.slice(0, 7)}.${outlook}\n\n~~${text.split(/\r?\n/)[0]}~~`;
}
