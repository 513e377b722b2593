import { applyPatch, parsePatch } from "diff";
import { type FileChange, writeAll } from "../../fixes/write.js";
import type { Finding } from "../../model/finding.js";
import type { Report } from "../../model/report.js";
import type { AnalyzeOptions } from "../../pipeline/analyze.js";
import type { Repo } from "../../repo/repo.js";
import { type Checked, checkFolder } from "../check/folder.js";

export interface FixResult extends Pick<Checked, "readFile"> {
  fixed: Finding[];
  changed: string[];
  /** A check of the folder as it is now. */
  report: Report;
  head: Repo;
}

const MOST_PASSES = 5;

/**
 * Applies the verified fixes of a folder, all together or not at all. A finding may become fixable once the others are
 * fixed, so it goes on until a check has nothing more to offer.
 */
export async function fixFolder(dir: string, options: AnalyzeOptions = {}): Promise<FixResult> {
  const fixed: Finding[] = [];
  const changed = new Set<string>();
  let current = await checkFolder(dir, options);
  for (let pass = 0; current.report.patch && pass < MOST_PASSES; pass++) {
    const { report, head } = current;
    const changes = changesOf(head, current.report.patch);
    writeAll(dir, changes);
    for (const { path } of changes) changed.add(path);

    current = await checkFolder(dir, options);
    const left = new Set(current.report.findings.map(({ id }) => id));
    fixed.push(...report.findings.filter(({ id, severity }) => severity !== "note" && !left.has(id)));
  }
  return { fixed, changed: [...changed].sort(), ...current };
}

/** Goes by the patch, so that what is written is exactly what a dry run shows. */
function changesOf(repo: Repo, patch: string): FileChange[] {
  return parsePatch(patch).map((file) => {
    const path = file.newFileName?.replace(/^b\//, "") ?? "";
    const before = repo.bytes(path);
    const after = applyPatch(before?.toString() ?? "", file, { autoConvertLineEndings: false });
    if (after === false) throw new Error(`The patch for ${path} does not apply to the text that it was made from.`);
    return { path, before, after: Buffer.from(after) };
  });
}
