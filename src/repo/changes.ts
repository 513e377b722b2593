import { posix } from "node:path";
import { addTo } from "../model/collections.js";
import { bytesOrNothing, exists, type Repo } from "./repo.js";

export interface Changes {
  /** Added, changed and deleted files. */
  paths: string[];
  /** The new path of each file that moved, by its old one. */
  renames: Map<string, string>;
  /** Whether the head still has a file or folder. */
  keeps(path: string): boolean;
}

/** Git's own threshold for a rename. */
const MIN_LIKENESS = 0.5;
const MAX_PAIRS_COMPARED = 2_500;

export function changesBetween(base: Repo, head: Repo): Changes {
  const added = head.files.filter((path) => !base.has(path));
  const deleted = base.files.filter((path) => !head.has(path));
  const changed = head.files.filter((path) => base.has(path) && !isSame(base, head, path));
  let renames: Map<string, string> | undefined;
  return {
    paths: [...added, ...changed, ...deleted].sort(),
    keeps: (path) => exists(head, path),
    get renames() {
      renames ??= findRenames(base, head, deleted, added);
      return renames;
    },
  };
}

function isSame(base: Repo, head: Repo, path: string): boolean {
  const [before, after] = [base.blobId(path), head.blobId(path)];
  if (before && after) return before === after;
  const content = bytesOrNothing(base, path);
  return content !== undefined && bytesOrNothing(head, path)?.equals(content) === true;
}

/** Pairs files of equal content, then the most alike of the rest. Past a bound, only namesakes are compared. */
function findRenames(base: Repo, head: Repo, deleted: string[], added: string[]): Map<string, string> {
  const renames = new Map<string, string>();
  const taken = new Set<string>();
  const pair = (from: string, to: string | undefined) => {
    if (to === undefined || renames.has(from) || taken.has(to)) return;
    renames.set(from, to);
    taken.add(to);
  };

  const byContent = indexBy(added, (path) => head.blobId(path));
  for (const from of deleted) pair(from, byContent.get(base.blobId(from))?.shift());

  const sources = deleted.filter((path) => !renames.has(path));
  const targets = added.filter((path) => !taken.has(path));
  const keyOf = sources.length * targets.length <= MAX_PAIRS_COMPARED ? posix.extname : posix.basename;
  const candidates = indexBy(targets, (path) => keyOf(path));
  const [linesBefore, linesAfter] = [lineSets(base), lineSets(head)];
  const scored = sources
    .flatMap((from) => (candidates.get(keyOf(from)) ?? []).slice(0, MAX_PAIRS_COMPARED).map((to) => ({ from, to })))
    .slice(0, MAX_PAIRS_COMPARED)
    .map(({ from, to }) => ({ from, to, score: likeness(linesBefore(from), linesAfter(to)) }))
    .filter(({ score }) => score >= MIN_LIKENESS)
    .sort((a, b) => b.score - a.score);
  for (const { from, to } of scored) pair(from, to);
  return renames;
}

function likeness(before: Set<string>, after: Set<string>): number {
  return [...before].filter((line) => after.has(line)).length / Math.max(before.size, after.size, 1);
}

function lineSets(repo: Repo): (path: string) => Set<string> {
  const known = new Map<string, Set<string>>();
  return (path) => {
    const lines = known.get(path) ?? new Set(bytesOrNothing(repo, path)?.toString().match(/\S.*/g));
    known.set(path, lines);
    return lines;
  };
}

function indexBy(paths: string[], keyOf: (path: string) => string | undefined): Map<string | undefined, string[]> {
  const groups = new Map<string | undefined, string[]>();
  for (const path of paths) {
    const key = keyOf(path);
    if (key !== undefined) addTo(groups, key, path);
  }
  return groups;
}
