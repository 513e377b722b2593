import type { Diagnosis, TriageReport, Verdict } from "../model/diagnosis.js";
import { code } from "../model/prose.js";
import { fence } from "./escape.js";
import { type LinkTo, remedy, sentence } from "./markdown-finding.js";
import { fitSections } from "./markdown-fit.js";
import {
  diagnosisExplanation,
  diagnosisTitle,
  outcomeTitle,
  STOP_GAP_ADVICE,
  timesSeen,
  triageSummary,
} from "./triage-wording.js";
import { describeGap, place } from "./wording.js";

/** GitHub takes 65,536 characters in a comment; the rest is for what the app adds. */
const MAX_BYTES = 55_000;

const folded = (summary: string) => ({
  opening: `<details><summary>${summary}</summary>\n\n`,
  closing: "\n\n</details>",
});

export function formatTriageMarkdown(report: TriageReport, linkTo?: LinkTo): string {
  const { diagnoses, otherErrors, stopGap, notChecked = [], leftOut = [] } = report;
  const blocks = diagnoses.map((diagnosis) => diagnosisBlock(diagnosis, linkTo));
  // One item, so that the manifest is never shown without its warnings.
  const meanwhile = [
    ...(stopGap?.warnings ?? []).map((warning) => `**Warning:** ${sentence(warning)}`),
    ...(stopGap?.manifest ? [STOP_GAP_ADVICE, fence(stopGap.manifest, "yaml")] : []),
  ].join("\n\n");
  return fitSections(
    [
      { items: blocks.length > 0 ? blocks : [sentence(triageSummary(report))], separator: "\n\n", priority: 1 },
      { ...folded("Stop-gap"), items: meanwhile ? [meanwhile] : [], separator: "", priority: 2 },
      {
        ...folded("Other errors in the log"),
        items: otherErrors.map(({ message, count }) => `- ${code(message)}${timesSeen(count)}`),
        separator: "\n",
        priority: 4,
      },
      {
        ...folded("Not checked"),
        items: notChecked.map((gap) => `- ${sentence(describeGap(gap))}`),
        separator: "\n",
        priority: 3,
      },
      { items: leftOut.map(sentence), separator: " ", priority: 0 },
    ],
    MAX_BYTES,
  );
}

function diagnosisBlock(diagnosis: Diagnosis, linkTo?: LinkTo): string {
  const { count, message, verdicts = [] } = diagnosis;
  return [
    `**${sentence(diagnosisTitle(diagnosis))}**${timesSeen(count)}. ${sentence(diagnosisExplanation(diagnosis))}`.trim(),
    ...(message ? [`> ${code(message)}`] : []),
    ...verdicts.flatMap((verdict) => verdictBlocks(verdict, diagnosis, linkTo)),
  ].join("\n\n");
}

function verdictBlocks(verdict: Verdict, diagnosis: Diagnosis, linkTo?: LinkTo): string[] {
  const { explanation, fix, roleAt, neededAt } = verdict;
  const linked = [roleAt, neededAt].reduce(
    (text, at) => (at && linkTo ? text.replace(code(place(at)), (label) => `[${label}](${linkTo(at)})`) : text),
    sentence(explanation),
  );
  const statement = `_${outcomeTitle(verdict, diagnosis)}._ ${linked}`;
  return [statement, ...remedy({ fix })];
}
