import { isToFix } from "../../model/finding.js";
import { code } from "../../model/prose.js";
import type { Report } from "../../model/report.js";
import { sentence } from "../../report/markdown-finding.js";
import { pasteBlock } from "../../report/paste-block.js";
import { counted, followUpOf, news, remedyNotes } from "../../report/wording.js";
import { WORKFLOW_LOGIN } from "../identity.js";
import type { SlashCommand } from "./event.js";

const MAX_LISTED = 5;

export const REFUSALS = {
  "no-access": "only people with write access to this repository can ask for that.",
  closed: "this pull request is closed.",
  fork: "the branch is in a fork, and Rolecall writes only to this repository.",
  protected: "the branch is protected.",
  moved:
    "the branch has moved, or its review has changed, since you asked. Read the review of its head, and ask again.",
  unoffered: "the patch has a fix that the review did not offer. Give this job the same inputs as the check.",
  behind: "what this change needs has changed on the base branch. Merge the base into this branch, and ask again.",
  "github-folder": "the patch edits `.github/`, which Rolecall never commits to.",
  misfit: "the patch does not fit the files as git stores them.",
  "read-only": "Rolecall's token may not write here. That takes the permission `contents: write`.",
};

export type FixRefusal = keyof typeof REFUSALS;

export type FixOutcome =
  | { is: "committed"; sha: string; report?: Report }
  | { is: "nothing"; report: Report }
  | { is: "refused"; why: FixRefusal; report?: Report; fixArguments?: string[] };

/** Static but for the request: text from the repository could close an issue or skip the checks. */
export const commitMessage = ({ login, comment }: SlashCommand) =>
  `Fix the RBAC that this change needs\n\nApplies the fixes that Rolecall verified, as ${login} asked in comment ${comment}.`;

/** Markdown. `self` is the login that made the commit. */
export function replyTo(outcome: FixOutcome, self: string): string {
  return blocksOf(outcome, self).filter(Boolean).join("\n\n");
}

function blocksOf(outcome: FixOutcome, self: string): (string | false | undefined)[] {
  switch (outcome.is) {
    case "refused":
      return [
        `**Nothing was committed:** ${REFUSALS[outcome.why]}`,
        outcome.report && pasteBlock(outcome.report, outcome.fixArguments),
      ];
    case "nothing":
      return [
        `**Nothing was committed:** there is no verified fix to apply. ${sentence(news(outcome.report))}`,
        whatIsLeft(outcome.report),
      ];
    case "committed": {
      const { sha, report } = outcome;
      const fixed = report?.findings.filter(({ fix }) => fix?.verified && !fix.repository);
      const effect = fixed ? `, which fixes ${counted(fixed.length, "finding")}` : "";
      return [
        `**Committed** ${sha}${effect}. ${sentence(report ? followUpOf(report) : "")}`.trim(),
        self === WORKFLOW_LOGIN &&
          `Checks do not run by themselves on a commit by ${code("GITHUB_TOKEN")}. Approve the waiting runs, or push again.`,
        report && whatIsLeft(report),
      ];
    }
  }
}

function whatIsLeft({ findings }: Report): string | false {
  const left = findings.filter((finding) => isToFix(finding) && (!finding.fix?.verified || finding.noFix));
  const lines = left
    .slice(0, MAX_LISTED)
    .map((finding) => `- ${sentence(`${finding.title}. ${remedyNotes(finding)}`)}`);
  return left.length > 0 && `${counted(left.length, "finding")} left to fix by hand:\n\n${lines.join("\n")}`;
}
