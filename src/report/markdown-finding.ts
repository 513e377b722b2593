import { posix } from "node:path";
import type { Finding } from "../model/finding.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import { clip, fence, markdownProse } from "./escape.js";
import { shortened } from "./short-patch.js";
import { explanationOf, place, remedyNotes, summaryLine, whereabouts } from "./wording.js";

/** The address of a line of source. */
export type LinkTo = (at: Location) => string;

// Escaping can make prose ten times longer; with these caps one finding always fits in a comment.
const MAX_PROSE = 1500;
const MAX_PATCH = 12_000;
const MAX_PLACES = 3;

const LABELS = { error: "Error", warning: "Warning", note: "Note" };

/** Prose as one line of Markdown of bounded length. */
export function sentence(prose: string): string {
  return markdownProse(clip(prose, MAX_PROSE));
}

export function placeLink(at: Location, linkTo?: LinkTo): string {
  const label = (path: string) => code(clip(place({ ...at, path }), 300));
  return linkTo ? `[${label(posix.basename(at.path))}](${linkTo(at)})` : label(at.path);
}

function headline(finding: Finding): string {
  return `**${sentence(finding.title).trim()}**${sentence(whereabouts(finding))}`;
}

/** The consequence, then the reason. */
export function statement(finding: Finding): string {
  return `${headline(finding)}\n${sentence(explanationOf(finding))}`;
}

export function patchBlocks(whole: string): string[] {
  const { patch, alike } = shortened(whole);
  if (patch.length > MAX_PATCH) return ["The patch is too long to show: `rolecall fix` applies it."];
  return [patch && fence(patch, "diff"), sentence(alike)].filter(Boolean);
}

export interface Links {
  linkTo?: LinkTo;
  /** The address of Rolecall's `docs` folder. */
  docs?: string;
}

/** `places` are lines to link, for a finding that is not told at its own. */
export function footer({ severity, rule }: Finding, { linkTo, docs }: Links, places: readonly Location[] = []): string {
  const help = docs
    ? [`[${rule}](${docs}/rules.md#${rule})`, `[not a problem?](${docs}/configuration.md#ignores)`]
    : [code(rule), `to ignore: ${code(`rolecall:ignore ${rule} -- REASON`)}`];
  const lines = places.slice(0, MAX_PLACES).map((at) => placeLink(at, linkTo));
  return `<sub>${[severity, ...help, ...lines].join(" · ")}</sub>`;
}

export function briefFinding(finding: Finding, linkTo?: LinkTo, isExplained = false): string {
  const summary = sentence(summaryLine(finding));
  // Its evidence is in the lines of the base.
  if (finding.status === "fixed") return `- Was: ${summary}`;
  const [at] = finding.evidence;
  const line = `- ${LABELS[finding.severity]}: ${summary}${at ? ` (${placeLink(at, linkTo)})` : ""}`;
  return isExplained ? `${line}\n  ${sentence(finding.explanation)}` : line;
}

/** The patch and how far it can be trusted, as blocks. */
export function remedy(finding: Partial<Finding>): string[] {
  return [...patchBlocks(finding.fix?.patch ?? ""), sentence(remedyNotes(finding))].filter(Boolean);
}

export function fullFinding(finding: Finding, links: Links): string {
  return [statement(finding), ...remedy(finding), footer(finding, links, finding.evidence)].join("\n\n");
}
