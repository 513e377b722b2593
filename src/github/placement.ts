// Decides where in a pull request's diff each finding can be told. Nothing here talks to GitHub.
import type { Edit, Finding } from "../model/finding.js";
import { isLocal } from "../model/location.js";
import { namingLine } from "../model/naming-line.js";
import type { Repo } from "../repo/repo.js";
import type { PullDiff } from "./pull-diff.js";

/** Lines of the head commit, both ends included. */
export interface Anchor {
  path: string;
  first: number;
  last: number;
}

export interface Suggestion extends Anchor {
  /** Replaces the whole anchor. */
  lines: string[];
}

export interface Placement {
  /** The finding's id. */
  finding: string;
  /** The whole fix, or all of it but generated files. */
  suggestions: Suggestion[];
  /** Only in the saved reports of earlier releases: the patch for what their suggestions leave out. */
  rest?: string;
  /** The line that created the need, when there are no suggestions and it is in the diff. */
  remark?: Anchor;
}

const MAX_SUGGESTION_LENGTH = 12_000;

/** Findings come in order of importance and in the lines of `head`. Earlier ones win a line that two would edit. */
export function placeFindings(findings: Finding[], diff: PullDiff, head: Repo): Placement[] {
  const taken: SuggestedEdit[] = [];
  return findings.map((finding) => {
    const { id, fix, evidence } = finding;
    const edits =
      fix?.verified && isLocal(fix) ? fix.edits.map((edit) => ({ ...edit, path: head.realPath(edit.path) })) : [];
    const byHand = edits.filter(({ isGenerated }) => !isGenerated);
    const offers = offersFor(edits, diff, taken) ?? offersFor(byHand, diff, taken) ?? [];
    taken.push(...offers);
    if (offers.length > 0) return { finding: id, suggestions: offers.map(({ suggestion }) => suggestion) };

    const shown = evidence
      .filter(isLocal)
      .flatMap((at) => (diff.has(at.path) ? [{ ...at, line: namingLine(finding, at, head.read(at.path)) }, at] : []))
      .filter(({ path, line }) => diff.get(path)?.has(line));
    const at = shown.find(({ path, line }) => diff.get(path)?.get(line)?.added) ?? shown[0];
    return { finding: id, suggestions: [], remark: at && { path: at.path, first: at.line, last: at.line } };
  });
}

interface SuggestedEdit {
  edit: Edit;
  suggestion: Suggestion;
}

/** A suggestion for each of the edits, or none: whoever accepts half a fix believes that it is whole. */
function offersFor(edits: Edit[], diff: PullDiff, taken: readonly SuggestedEdit[]): SuggestedEdit[] | undefined {
  const offers: SuggestedEdit[] = [];
  for (const edit of inReadingOrder(edits)) {
    const isFree = (candidate: Suggestion) =>
      ![...taken, ...offers].some((other) => keyOf(other.edit) === keyOf(edit) || overlap(candidate, other.suggestion));
    const suggestion = candidates(edit, diff).find(isFree);
    if (!suggestion) return undefined;
    offers.push({ edit, suggestion });
  }
  return offers;
}

const keyOf = ({ path, line, remove, insert }: Edit) => JSON.stringify([path, line, remove, insert]);

/** Each once, in the order in which GitHub shows files and lines. */
function inReadingOrder(edits: Edit[]): Edit[] {
  const distinct = new Map(edits.map((edit) => [keyOf(edit), edit]));
  return [...distinct.values()].sort((a, b) => a.path.localeCompare(b.path, "en") || a.line - b.line);
}

function overlap(a: Anchor, b: Anchor): boolean {
  return a.path === b.path && a.first <= b.last && b.first <= a.last;
}

/** The suggestions that would make this edit, best first. */
function candidates({ path, line, remove, insert }: Edit, diff: PullDiff): Suggestion[] {
  const shown = (number: number) => diff.get(path)?.get(number);
  if (insert.join("\n").length > MAX_SUGGESTION_LENGTH) return [];
  if (remove > 0) {
    const last = line + remove - 1;
    return shown(line) && shown(line)?.run === shown(last)?.run ? [{ path, first: line, last, lines: insert }] : [];
  }
  // An insertion has to replace a neighbouring line, and repeat it.
  const [above, below] = [shown(line - 1), shown(line)];
  const options = [
    above && { path, first: line - 1, last: line - 1, lines: [above.text, ...insert] },
    below && { path, first: line, last: line, lines: [...insert, below.text] },
  ].filter((option) => option !== undefined);
  return below?.added && !above?.added ? options.reverse() : options;
}
