import type { createColors } from "picocolors";
import type { Finding } from "../model/finding.js";
import type { Location, ReadFile } from "../model/location.js";
import { namingLine } from "../model/naming-line.js";
import { code } from "../model/prose.js";
import { clip, terminalLine, terminalProse, terminalText } from "./escape.js";
import { shortened } from "./short-patch.js";
import { explanationOf, place, remedyNotes, summaryLine, whereabouts } from "./wording.js";

export type Colours = ReturnType<typeof createColors>;

const MAX_EXCERPTS = 3;
const MAX_EXCERPT_WIDTH = 160;
const LEVEL_COLOURS = { error: "red", warning: "yellow", note: "blue", fixed: "green" } as const;

export function painted(prose: string, colours: Colours): string {
  return terminalProse(prose, colours.isColorSupported ? colours.cyan : code);
}

function headline(finding: Finding, colours: Colours, prose: string): string {
  const level = finding.status === "fixed" ? "fixed" : finding.severity;
  const label = colours[LEVEL_COLOURS[level]](`${level}[${finding.rule}]`);
  return `${colours.bold(label)} ${painted(prose, colours)}`;
}

export function briefFinding(finding: Finding, colours: Colours): string {
  const [at] = finding.evidence;
  return headline(finding, colours, summaryLine(finding)) + (at ? colours.dim(` ${terminalLine(place(at))}`) : "");
}

/** A patch that one of the `earlier` findings has shown is not repeated. */
export function fullFinding(
  finding: Finding,
  colours: Colours,
  readFile: ReadFile | undefined,
  earlier: readonly Finding[],
): string {
  const { evidence, fix } = finding;
  const lines = [
    headline(finding, colours, finding.title + whereabouts(finding)),
    `  ${painted(explanationOf(finding), colours)}`,
    "",
    ...evidence.slice(0, MAX_EXCERPTS).flatMap((at) => excerpt(finding, at, colours, readFile)),
  ];
  if (evidence.length > MAX_EXCERPTS) lines.push(colours.dim(`  and ${evidence.length - MAX_EXCERPTS} more`));
  if (fix?.patch && earlier.some((other) => other.fix?.patch === fix.patch))
    lines.push("", "  Fix. The same patch as above.");
  else if (fix) {
    const { patch, alike } = shortened(fix.patch);
    lines.push("", `  Fix. ${painted(remedyNotes(finding), colours)}`, ...patchLines(patch, colours));
    if (alike) lines.push(`  ${painted(alike, colours)}`);
  } else if (finding.noFix) lines.push("", `  No patch. ${painted(finding.noFix, colours)}`);
  return lines.join("\n").trimEnd();
}

function excerpt(finding: Finding, at: Location, colours: Colours, readFile?: ReadFile): string[] {
  const text = readFile?.(at.path, at.repository);
  const line = namingLine(finding, at, text);
  const [first, ...rest] = text?.split("\n").slice(line - 1) ?? [];
  const next = rest.filter((other) => !other.trim().startsWith("//")).slice(0, 2);
  // A literal that opens with a lone brace shows nothing without its first fields.
  const source = first?.trim() === "{" ? `${[first, ...next].join(" ").replace(/\s+/g, " ").trim()} …` : first?.trim();
  const heading = `  ${colours.underline(terminalLine(place(at)))}`;
  if (!source) return [heading];
  const quote = (number: number, written: string) =>
    `    ${colours.dim(`${String(number).padStart(String(line).length)} |`)} ${terminalLine(clip(written, MAX_EXCERPT_WIDTH))}`;
  // The heading's own line comes first, or it would seem to be wrong.
  const opening = line === at.line ? [] : [quote(at.line, text?.split("\n")[at.line - 1]?.trim() ?? "")];
  return [heading, ...opening, quote(line, source)];
}

function patchLines(patch: string, colours: Colours): string[] {
  const paint = (line: string) => {
    if (/^(diff |--- |\+\+\+ |@@ )/.test(line)) return colours.dim(line);
    if (line.startsWith("+")) return colours.green(line);
    return line.startsWith("-") ? colours.red(line) : line;
  };
  return terminalText(patch)
    .split("\n")
    .filter(Boolean)
    .map((line) => `    ${paint(line)}`);
}
