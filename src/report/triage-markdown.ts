import { groupBy, unique } from "../model/collections.js";
import type { Diagnosis, TriageReport } from "../model/diagnosis.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import { sentences } from "../rules/shared/wording.js";
import { fence } from "./escape.js";
import { type LinkTo, remedy, sentence } from "./markdown-finding.js";
import { fitSections, foldedUnder } from "./markdown-fit.js";
import type { Advice } from "./triage-advice.js";
import { type AdviceGroup, answersOf, HINTS, isToldAbove, patchesOf } from "./triage-answers.js";
import {
  diagnosisExplanation,
  diagnosisTitle,
  outcomeTitle,
  placesOf,
  STOP_GAP_ADVICE,
  targetOf,
  timesSeen,
  triageSummary,
} from "./triage-wording.js";
import { describeGap, place } from "./wording.js";

/** GitHub takes 65,536 characters in a comment; the rest is for what the app adds. */
const MAX_BYTES = 55_000;

/** Keeps one answer small enough to fit. */
const MAX_LISTED = 25;

export function formatTriageMarkdown(report: TriageReport, linkTo?: LinkTo): string {
  const { diagnoses, hints, otherErrors, stopGap, notChecked = [], leftOut = [] } = report;
  const answers = answersOf(diagnoses, stopGap?.manifest !== undefined);
  const blocks = [
    ...answers.map((answer) => answerBlock(answer, answers)),
    ...hints.map(({ kind, message }) => `${adviceLine(HINTS[kind])}\n\n> ${code(message)}`),
  ];
  // One item, so that the manifest is never shown without its warnings.
  const meanwhile = [
    ...(stopGap?.warnings ?? []).map((warning) => `**Warning:** ${sentence(warning)}`),
    ...(stopGap?.manifest ? [STOP_GAP_ADVICE, fence(stopGap.manifest, "yaml")] : []),
  ].join("\n\n");
  return fitSections(
    [
      { items: blocks.length > 0 ? blocks : [sentence(triageSummary(report))], separator: "\n\n", priority: 1 },
      { ...foldedUnder("Workaround"), items: meanwhile ? [meanwhile] : [], separator: "", priority: 2 },
      {
        ...foldedUnder("For maintainers"),
        items: [
          ...maintainersLines(diagnoses, linkTo),
          ...patchesOf(report).flatMap((fix) => remedy({ fix }).join("\n\n")),
        ],
        separator: "\n\n",
        priority: 2,
      },
      {
        ...foldedUnder("Other errors in the log"),
        items: otherErrors.map(({ message, count }) => `- ${code(message)}${timesSeen(count)}`),
        separator: "\n",
        priority: 4,
      },
      {
        ...foldedUnder("Not checked"),
        items: notChecked.map((gap) => `- ${sentence(describeGap(gap))}`),
        separator: "\n",
        priority: 3,
      },
      { items: leftOut.map(sentence), separator: " ", priority: 0 },
    ],
    MAX_BYTES,
  );
}

const adviceLine = ({ action, reason = "" }: Advice) => `**${sentence(action)}** ${sentence(reason)}`.trim();

function answerBlock({ advice, diagnoses, siblings }: AdviceGroup, answers: AdviceGroup[]): string {
  const inOrder = answers.flatMap((answer) => answer.diagnoses);
  const shown = diagnoses.slice(0, MAX_LISTED);
  const titles = shown.map((diagnosis) => {
    const { kind, user, count } = diagnosis;
    const previous = inOrder[inOrder.indexOf(diagnosis) - 1];
    const isSame = kind !== "missing-crd" && user !== undefined && previous?.user === user;
    return sentence(diagnosisTitle(diagnosis, isSame ? "It" : undefined)) + timesSeen(count);
  });
  if (diagnoses.length > shown.length) titles.push(`And ${diagnoses.length - shown.length} more`);
  return [
    advice && adviceLine(advice),
    titles.length > 1
      ? titles.map((title) => `- ${title}.`).join("\n")
      : advice
        ? `${titles[0]}.`
        : `**${titles[0]}.**`,
    ...unique(shown.flatMap(({ message }) => (message ? `> ${code(message)}` : []))),
    sentence([...unique(shown.map(diagnosisExplanation)), siblings].filter(Boolean).join(" ")),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A line for each cause in the reporter's install, and for each that the patch mends in another. */
export function maintainersLines(diagnoses: Diagnosis[], linkTo?: LinkTo): string[] {
  const all = diagnoses.flatMap((diagnosis) =>
    (diagnosis.verdicts ?? [])
      .map((verdict, index) => ({ verdict, diagnosis, isOwn: index === 0 }))
      .filter(({ verdict, isOwn }) => (isOwn ? !isToldAbove(verdict) : verdict.fix)),
  );
  // A binding that misses is one cause, whichever lines of code run into it.
  const causeOf = ({ verdict }: (typeof all)[number]) =>
    verdict.binding && verdict.finding
      ? verdict.finding
      : JSON.stringify([verdict.explanation, verdict.roleAt, verdict.neededAt]);
  const label = (at: Location) => sentence(code(place(at)));
  const link = (at: Location) => (linkTo ? `[${label(at)}](${linkTo(at)})` : label(at));
  return groupBy(
    all.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn)),
    causeOf,
  ).map((same) => {
    const [{ verdict, diagnosis, isOwn }] = same;
    const linked = sentences(sentence(verdict.explanation), placesOf(verdict, diagnosis, link));
    const targets = diagnoses.length > 1 ? unique(same.flatMap((it) => targetOf(it.diagnosis) ?? [])) : [];
    const about = targets.length > 0 ? ` (${sentence(targets.join(", "))})` : "";
    return `_${isOwn ? outcomeTitle(verdict, diagnosis) : "In another install"}_${about}. ${linked} ${sentence(verdict.noFix ?? "")}`.trim();
  });
}
