import type { Repository } from "./repository.js";

/** A line of the head commit that a pull request's diff shows, and that can therefore take a comment. */
interface DiffLine {
  text: string;
  added: boolean;
  /** Equal for lines with no deleted line or hunk boundary between them. A suggestion cannot span either. */
  run: number;
}

/** By path, then by line number. */
export type PullDiff = ReadonlyMap<string, ReadonlyMap<number, DiffLine>>;

/** A file that GitHub lists without a patch, or past its 3,000 files, has no lines here. */
export async function fetchPullDiff({ octokit, name }: Repository, pull: number): Promise<PullDiff> {
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...name, pull_number: pull, per_page: 100 });
  return new Map(files.map(({ filename, patch }) => [filename, diffLines(patch ?? "")]));
}

export function diffLines(patch: string): Map<number, DiffLine> {
  const lines = new Map<number, DiffLine>();
  let next: number | undefined;
  let run = 0;
  for (const row of patch.split(/\r?\n|\r$/)) {
    const start = /^@@ -\S+ \+(\d+)/.exec(row)?.[1];
    if (start) next = Number(start);
    if (start || row.startsWith("-")) run++;
    else if (next !== undefined && /^[ +]/.test(row))
      lines.set(next++, { text: row.slice(1), added: row[0] === "+", run });
  }
  return lines;
}
