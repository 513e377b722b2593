import { type FileChange, writeAll } from "../../fixes/write.js";
import { type Finding, idsOf, isToFix } from "../../model/finding.js";
import type { Report } from "../../model/report.js";
import { filesOfPatch } from "../../repo/patch.js";
import type { Repo } from "../../repo/repo.js";
import { type Checked, checkFolder, type FolderOptions } from "../check/folder.js";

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
export async function fixFolder(dir: string, options: FolderOptions = {}): Promise<FixResult> {
  const check = () => checkFolder(dir, { ...options, snapshot: true });
  const fixed: Finding[] = [];
  const changed = new Set<string>();
  let current = await check();
  for (let pass = 0; current.report.patch && pass < MOST_PASSES; pass++) {
    const { report, head } = current;
    const changes = changesOf(head, current.report.patch);
    writeAll(dir, changes);
    for (const { path } of changes) changed.add(path);

    current = await check();
    const left = new Set(current.report.findings.filter(isToFix).flatMap(idsOf));
    fixed.push(...report.findings.filter((finding) => isToFix(finding) && !idsOf(finding).some((id) => left.has(id))));
  }
  return { fixed, changed: [...changed].sort(), ...current };
}

/** Goes by the patch, so that what is written is exactly what a dry run shows. */
export function changesOf(repo: Repo, patch: string): FileChange[] {
  return filesOfPatch(patch).map(({ path, apply }) => {
    const before = repo.bytes(path);
    const after = apply(before);
    if (!after) throw new Error(`The patch for ${path} does not apply to the text that it was made from.`);
    return { path, before, after };
  });
}
