// The words of inline comments.
import type { Finding } from "../model/finding.js";
import { isLocal } from "../model/location.js";
import { fence } from "../report/escape.js";
import {
  footer,
  fullFinding,
  headline,
  type LinkTo,
  restOfFix,
  sentence,
  statement,
} from "../report/markdown-finding.js";
import { fixProof, regeneration } from "../report/wording.js";
import type { Anchor, Placement } from "./placement.js";
import type { Closing, Thread } from "./threads.js";

export interface Draft extends Anchor {
  finding: Finding;
  text: string;
  /** The fenced block within `text`. */
  suggestion?: string;
}

const HOW_TO_APPLY =
  "To apply it, paste the block from Rolecall's summary into a shell, or comment `/rolecall fix` if this repository has set that up.";

/** The first comment tells the whole finding; any others only name it. */
export function draftComments(finding: Finding, placement: Placement, linkTo: LinkTo): Draft[] {
  const { suggestions, rest, remark } = placement;
  const drafts = suggestions.map(({ lines, ...anchor }, index): Draft => {
    const suggestion = fence(lines.map((line) => `${line}\n`).join(""), "suggestion");
    const opening = index === 0 ? statement(finding) : headline(finding);
    const blocks = [opening, suggestion, sentence(advice(finding, placement, index)), footer(finding, linkTo)];
    return { ...anchor, finding, suggestion, text: blocks.join("\n\n") };
  });
  if (!remark) return drafts;
  const howTo = finding.fix?.verified && isLocal(finding.fix) ? [HOW_TO_APPLY] : [];
  const text = rest ? restOfFix(finding, rest, ...howTo) : fullFinding(finding, linkTo, ...howTo);
  return [...drafts, { ...remark, finding, text }];
}

function advice(finding: Finding, { suggestions, rest, remark }: Placement, index: number): string {
  const { fix } = finding;
  const count = suggestions.length;
  const sentences = [
    count > 1 && `Suggestion ${index + 1} of ${count}${rest ? "" : ": apply them together"}.`,
    rest &&
      `This is only part of the fix: the rest is a patch ${remark ? "on the line that needs it" : "in Rolecall's summary"}.`,
    fix && index === 0 && fixProof(finding, fix),
    fix && index === count - 1 && regeneration(fix),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What is left of a comment that no longer holds. Its suggestion goes, so that nobody applies it. */
export function closedText({ state, text }: Thread, closing: Closing, commit: string): string {
  const lines = text.trim().split(/\r?\n/);
  const struckHeadline = state.closed ? lines.at(-1) : `~~${lines[0]}~~`;
  const since = `as of ${commit.slice(0, 7)}.`;
  const notices = {
    fixed: `✅ **Fixed** ${since}`,
    withdrawn: `**No longer reported** ${since}`,
    superseded: `**No longer applies here** ${since} Rolecall's summary has what is left of this finding.`,
  };
  return `${notices[closing]}\n\n${struckHeadline}`;
}
