// The words of inline comments.
import type { Finding } from "../model/finding.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import { fence } from "../report/escape.js";
import { footer, type Links, patchBlocks, remedy, sentence, statement } from "../report/markdown-finding.js";
import { dangerousGrants } from "../report/permission-wording.js";
import { followUp, isReady } from "../report/wording.js";
import type { Anchor, Placement } from "./placement.js";
import type { Closing, ReviewThread } from "./threads.js";

export interface CommentDraft extends Anchor {
  finding: Finding;
  text: string;
  /** The fenced block within `text`. */
  suggestion?: string;
}

interface CommentContext extends Links {
  /** The command that applies a patch in a checkout, where `/rolecall fix` cannot commit it. */
  localCommand?: string;
}

/** One comment tells the whole finding. Any further suggestion is bare. */
export function draftComments(finding: Finding, placement: Placement, setting: CommentContext): CommentDraft[] {
  const { suggestions, rest, remark } = placement;
  const { fix, noFix } = finding;
  // A suggestion sits on the role, so it links the line that needs it.
  const whole = (blocks: string[], places: Location[] = []) =>
    [statement(finding), ...blocks, footer(finding, setting, places)].filter(Boolean).join("\n\n");
  const advice = (howTo: string) => sentence([howTo, fix && followUp([fix]), noFix].filter(Boolean).join(" "));

  if (suggestions.length === 0 || rest) {
    const { localCommand } = setting;
    const howTo = localCommand ? `Run ${code(localCommand)} to apply this.` : "Comment `/rolecall fix` to commit this.";
    const blocks = isReady(fix) ? [...patchBlocks(fix.patch), advice(howTo)] : remedy(finding);
    // No comment can sit on a line of another repository.
    const elsewhere = finding.evidence.filter((at) => at.repository).slice(0, 1);
    return remark ? [{ ...remark, finding, text: whole(blocks, elsewhere) }] : [];
  }
  const count = suggestions.length;
  return suggestions.map(({ lines, ...anchor }, index) => {
    const suggestion = fence(lines.map((line) => `${line}\n`).join(""), "suggestion");
    const text =
      index === 0
        ? whole(
            [
              sentence(dangerousGrants([fix])),
              suggestion,
              advice(count > 1 ? `Apply the ${count} suggestions together.` : ""),
            ],
            finding.evidence.slice(0, 1),
          )
        : `Suggestion ${index + 1} of ${count}:\n\n${suggestion}`;
    return { ...anchor, finding, suggestion, text };
  });
}

/** What is left of a comment that no longer holds. Its suggestion goes, so that nobody applies it. */
export function closedText({ state, text }: ReviewThread, closing: Closing, commit: string): string {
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
