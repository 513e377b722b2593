import { posix } from "node:path";
import type { Finding } from "../model/finding.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import { clip, fence, markdownProse } from "./escape.js";
import { place, remedyNotes, whereabouts } from "./wording.js";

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

function placeLink(at: Location, linkTo?: LinkTo): string {
  const label = (path: string) => code(clip(place({ ...at, path }), 300));
  return linkTo ? `[${label(posix.basename(at.path))}](${linkTo(at)})` : label(at.path);
}

export function headline(finding: Finding): string {
  return `**${sentence(finding.title).trim()}**${sentence(whereabouts(finding))}`;
}

/** The consequence, then the reason. */
export function statement(finding: Finding): string {
  return `${headline(finding)}\n${sentence(finding.explanation)}`;
}

function patchBlock(patch: string): string {
  return patch.length <= MAX_PATCH ? fence(patch, "diff") : "The patch is too long to show: `rolecall fix` applies it.";
}

export function footer({ severity, rule, evidence }: Finding, linkTo?: LinkTo): string {
  const places = evidence.slice(0, MAX_PLACES).map((at) => placeLink(at, linkTo));
  return `<sub>${[severity, code(rule), ...places].join(" · ")}</sub>`;
}

export function briefFinding(finding: Finding, linkTo?: LinkTo): string {
  const summary = sentence(finding.title + whereabouts(finding));
  // Its evidence is in the lines of the base.
  if (finding.status === "fixed") return `- Was: ${summary}`;
  const [at] = finding.evidence;
  return `- ${LABELS[finding.severity]}: ${summary}${at ? ` (${placeLink(at, linkTo)})` : ""}`;
}

/** The patch and how far it can be trusted, as blocks. */
export function remedy(finding: Partial<Finding>): string[] {
  return [finding.fix?.patch && patchBlock(finding.fix.patch), sentence(remedyNotes(finding))].filter(
    (block): block is string => !!block,
  );
}

/** `advice` is Markdown that follows the fix. */
export function fullFinding(finding: Finding, linkTo?: LinkTo, ...advice: string[]): string {
  return [statement(finding), ...remedy(finding), ...advice, footer(finding, linkTo)].join("\n\n");
}

export function restOfFix(finding: Finding, patch: string, ...advice: string[]): string {
  const lead = "The suggestions in the review are only part of the fix. This is the rest:";
  return [headline(finding), lead, patchBlock(patch), ...advice].join("\n\n");
}
