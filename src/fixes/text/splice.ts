import { diffLines } from "diff";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Edit } from "../../model/finding.js";
import type { Repo } from "../../repo/repo.js";
import { type Source, sourceOf } from "./source.js";
import type { Span } from "./template.js";

/** Replaces a span of a `Source`. It is finer than an `Edit`, so that several fixes can change one line. */
export interface Splice extends Span {
  path: string;
  text: string;
  /** Keeps insertions at one offset together. */
  whole?: string;
  /** Orders insertions at one offset, lowest first; their text breaks ties. */
  rank?: number;
  /** It adds a rule for `resource`, which others with the same key may share. `widen` writes it for them all. */
  shared?: { key: string; resource: string; widen(resources: string[]): Splice | undefined };
}

/** The splices that `write` gives for one resource, set to join those for others that have the same `key`. */
export function sharing(key: unknown[], resource: string, write: (resources: string[]) => Splice[]): Splice[] {
  return write([resource]).map((splice, index) => ({
    ...splice,
    shared: { key: JSON.stringify([splice.path, index, ...key]), resource, widen: (all) => write(all)[index] },
  }));
}

function withSharedRules(splices: readonly Splice[]): Splice[] {
  return groupBy(splices, (splice) => splice.shared?.key ?? splice).map((same) => {
    const resources = unique(same.flatMap(({ shared }) => shared?.resource ?? [])).sort();
    const first = same.find(({ shared }) => shared?.resource === resources[0]) ?? same[0];
    return (resources.length > 1 && first.shared?.widen(resources)) || first;
  });
}

export const replace = ({ path }: Source, { start, end }: Span, text: string): Splice => ({ path, start, end, text });

export const insert = (source: Source, at: number, text: string): Splice =>
  replace(source, { start: at, end: at }, text);

/** An insertion whose opening and closing count once, so that several fixes can each put a middle between them. */
export function inParts(source: Source, at: number, parts: [string, string, string]): Splice[] {
  return parts.map((text, rank) => ({ ...insert(source, at, text), whole: parts[0], rank }));
}

const identity = ({ path, start, end, text, whole }: Splice) => JSON.stringify([path, start, end, text, whole]);

export const distinct = (splices: readonly Splice[]): Splice[] => uniqueBy(splices, identity);

/** Whether the two sets change the same text in different ways. */
export function collide(ours: readonly Splice[], theirs: readonly Splice[]): boolean {
  return ours.some((a) =>
    theirs.some((b) => a.path === b.path && a.start < b.end && b.start < a.end && identity(a) !== identity(b)),
  );
}

/** The fewest whole lines that carry out splices which do not collide. Equal splices count once. */
export function toEdits(repo: Repo, splices: readonly Splice[]): Edit[] {
  const byText = (a = "", b = "") => Number(a > b) - Number(a < b);
  const ordered = distinct(withSharedRules(splices)).sort(
    (a, b) =>
      a.start - b.start ||
      a.end - b.end ||
      byText(a.whole, b.whole) ||
      (a.rank ?? 0) - (b.rank ?? 0) ||
      byText(a.text, b.text),
  );
  return groupBy(ordered, ({ path }) => path).flatMap((inFile) => {
    const source = sourceOf(repo, inFile[0].path);
    return runsOfLines(source, inFile).map((run) => toEdit(source, run));
  });
}

/** The splices that turn a file of `before` into that of `after`. */
export function splicesBetween(before: Repo, after: Repo, path: string): Splice[] {
  const source = sourceOf(before, path);
  const splices: Splice[] = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(source.text, sourceOf(after, path).text)) {
    if (added) splices.push(insert(source, at, value));
    else if (removed) splices.push(replace(source, { start: at, end: at + value.length }, ""));
    if (!added) at += value.length;
  }
  return splices;
}

interface SpliceGroup extends Span {
  splices: Splice[];
}

function runsOfLines(source: Source, splices: readonly Splice[]): SpliceGroup[] {
  const runs: SpliceGroup[] = [];
  for (const splice of splices) {
    const start = source.lineStart(splice.start);
    const wholeLines = start === splice.start && source.lead(splice.end) === "" && /(^|\n)$/.test(splice.text);
    const end = wholeLines ? splice.end : source.nextLine(splice.end);
    const last = runs.at(-1);
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
      last.splices.push(splice);
    } else runs.push({ start, end, splices: [splice] });
  }
  return runs;
}

function toEdit(source: Source, run: SpliceGroup): Edit {
  let text = "";
  let at = run.start;
  for (const splice of run.splices) {
    text += source.text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  text += source.text.slice(at, run.end);
  const linesOf = (lines: string) => lines.split("\n").slice(0, -1);
  return {
    path: source.path,
    line: source.lineOf(run.start),
    remove: linesOf(source.slice(run)).length,
    insert: linesOf(text),
  };
}
