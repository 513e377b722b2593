import picocolors from "picocolors";
import type { Diagnosis, TriageReport, Verdict } from "../model/diagnosis.js";
import { terminalLine, terminalText } from "./escape.js";
import { type Colours, painted } from "./text-finding.js";
import {
  diagnosisExplanation,
  diagnosisTitle,
  outcomeTitle,
  STOP_GAP_ADVICE,
  timesSeen,
  triageSummary,
} from "./triage-wording.js";
import { describeGap, fixAssurance } from "./wording.js";

const indented = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const block = (text: string) => indented(terminalText(text).replace(/\n$/, "").split("\n"));

export function formatTriageText(report: TriageReport, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const paint = (prose: string) => painted(prose, colours);
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? [colours.bold(heading), ...indented(lines)] : [];
  const { manifest, warnings = [] } = report.stopGap ?? {};

  const blocks = [
    ...report.diagnoses.map((diagnosis) => diagnosisLines(diagnosis, colours)),
    section("Stop-gap", [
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
  const { kind, count, message, verdicts = [] } = diagnosis;
  const explanation = diagnosisExplanation(diagnosis);
  return [
    `${colours.bold(colours.red(`[${kind}]`))} ${painted(diagnosisTitle(diagnosis), colours)}${timesSeen(count)}`,
    ...indented([
      ...(message ? [colours.dim(`> ${terminalLine(message)}`)] : []),
      ...(explanation ? [painted(explanation, colours)] : []),
      ...verdicts.flatMap((verdict) => verdictLines(verdict, diagnosis, colours)),
    ]),
  ];
}

function verdictLines(verdict: Verdict, diagnosis: Diagnosis, colours: Colours): string[] {
  const { explanation, fix } = verdict;
  const statement = `${colours.bold(`${outcomeTitle(verdict, diagnosis)}.`)} ${painted(explanation, colours)}`;
  return fix ? [statement, `Fix. ${painted(fixAssurance({}, fix), colours)}`, ...block(fix.patch)] : [statement];
}
