import picocolors from "picocolors";
import type { Diagnosis, TriageReport } from "../model/diagnosis.js";
import { code } from "../model/prose.js";
import { sentences } from "../rules/shared/wording.js";
import { terminalLine, terminalText } from "./escape.js";
import { type Colours, painted } from "./text-finding.js";
import type { Advice } from "./triage-advice.js";
import { answersOf, HINTS, isToldAbove, patchesOf } from "./triage-answers.js";
import {
  diagnosisExplanation,
  diagnosisTitle,
  outcomeTitle,
  placesOf,
  STOP_GAP_ADVICE,
  timesSeen,
  triageSummary,
} from "./triage-wording.js";
import { describeGap, fixAssurance, place } from "./wording.js";

const indented = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const block = (text: string) => indented(terminalText(text).replace(/\n$/, "").split("\n"));

export function formatTriageText(report: TriageReport, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const paint = (prose: string) => painted(prose, colours);
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? [colours.bold(heading), ...indented(lines)] : [];
  const adviceLine = ({ action, reason = "" }: Advice) => `${colours.bold(paint(action))} ${paint(reason)}`.trim();
  const { manifest, warnings = [] } = report.stopGap ?? {};

  const blocks = [
    ...answersOf(report.diagnoses, manifest !== undefined).map(({ advice, diagnoses, siblings }) => [
      ...(advice ? [adviceLine(advice)] : []),
      ...diagnoses.flatMap((diagnosis) => diagnosisLines(diagnosis, colours)),
      ...(siblings ? [paint(siblings)] : []),
    ]),
    ...report.hints.map(({ kind, message }) => [adviceLine(HINTS[kind]), colours.dim(`  > ${terminalLine(message)}`)]),
    ...patchesOf(report).map((fix) => section("Fix", [paint(fixAssurance(fix)), ...block(fix.patch)])),
    section("Workaround", [
      ...warnings.map((warning) => `${colours.yellow("Warning:")} ${paint(warning)}`),
      ...(manifest ? [STOP_GAP_ADVICE, "", ...block(manifest)] : []),
    ]),
    section(
      "Other errors",
      report.otherErrors.map(({ message, count }) => terminalLine(message) + colours.dim(timesSeen(count))),
    ),
    section(
      "Not checked",
      (report.notChecked ?? []).map((gap) => paint(describeGap(gap))),
    ),
    [...(report.leftOut ?? []), colours.bold(paint(triageSummary(report)))],
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function diagnosisLines(diagnosis: Diagnosis, colours: Colours): string[] {
  const { kind, count, message, verdicts: [verdict] = [] } = diagnosis;
  const explanation = diagnosisExplanation(diagnosis);
  return [
    `${colours.bold(colours.red(`[${kind}]`))} ${painted(diagnosisTitle(diagnosis), colours)}${timesSeen(count)}`,
    ...indented([
      ...(message ? [colours.dim(`> ${terminalLine(message)}`)] : []),
      ...(explanation ? [painted(explanation, colours)] : []),
      ...(verdict && !isToldAbove(verdict)
        ? [
            `${colours.bold(`${outcomeTitle(verdict, diagnosis)}.`)} ${painted(
              sentences(
                verdict.explanation,
                placesOf(verdict, diagnosis, (at) => code(place(at))),
                verdict.noFix,
              ),
              colours,
            )}`,
          ]
        : []),
    ]),
  ];
}
