// The stand-in reads diffs with code of its own, so that a mistake in Rolecall's cannot hide behind the same mistake.
import { gitBytes } from "./git.js";

const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" };

/** The files of `main...head`, as GitHub lists them. */
export function changedFiles({ remote, limits }, head: string) {
  const diff = (...options) => gitBytes(remote.dir, ["diff", "-M", ...options, `main...${head}`]).toString();
  const fields = diff("--name-status", "-z").split("\0");
  const patches = diff()
    .split(/^diff --git .*\n/m)
    .slice(1);
  return patches.slice(0, limits.files).map((text) => {
    const status = STATUSES[fields.shift()[0]];
    const previous_filename = status === "renamed" ? fields.shift() : undefined;
    const hunks = /^@@ .*/ms.exec(text)?.[0].replace(/\n$/, "");
    const patch = hunks?.split("\n").length <= limits.patchLines ? hunks : undefined;
    return { filename: fields.shift(), previous_filename, status, patch };
  });
}

/** The rows that a comment from `first` to `last` on the right side covers, if one hunk holds both ends. */
export function coveredRows(patch: string | undefined, first: number, last: number) {
  for (const hunk of patch?.split(/^(?=@@ )/m) ?? []) {
    const [header, ...rows] = hunk.split("\n");
    let next = Number(/\+(\d+)/.exec(header)[1]);
    const numbers = rows.map((row) => (/^[ +]/.test(row) ? next++ : undefined));
    if (numbers.includes(first) && numbers.includes(last)) {
      return rows.slice(numbers.indexOf(first), numbers.indexOf(last) + 1);
    }
  }
  return undefined;
}

/** Where a comment's lines are at `head`; undefined once any of them has changed, which makes it outdated. */
export function followLines(remote, comment, head: string) {
  const range = { first: comment.original_start_line ?? comment.original_line, last: comment.original_line };
  const diff = remote.git("diff", "-U0", comment.original_commit_id, head, "--", `:(literal)${comment.path}`);
  let shift = 0;
  for (const [, start, removed = "1", added = "1"] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    const lastTouched = Number(start) + Math.max(Number(removed) - 1, 0);
    const firstTouched = Number(start) + (removed === "0" ? 1 : 0);
    if (lastTouched < range.first) shift += Number(added) - Number(removed);
    else if (firstTouched <= range.last) return undefined;
  }
  return { first: range.first + shift, last: range.last + shift };
}
