import { type FileChange, writeAll } from "../../fixes/write.js";
import { type Finding, idsOf, isToFix } from "../../model/finding.js";
import type { Report } from "../../model/report.js";
import { readerOf } from "../../repo/others.js";
import { filesOfPatch } from "../../repo/patch.js";
import { overlay, type Repo } from "../../repo/repo.js";
import { type CheckedFolder, type FolderOptions, openFolder } from "../check/folder.js";
import { check } from "../check/index.js";

export interface FixResult extends Pick<CheckedFolder, "readFile"> {
  fixed: Finding[];
  changed: string[];
  /** A check of the folder as it is now. */
  report: Report;
  head: Repo;
}

const MOST_PASSES = 5;

/**
 * Applies the verified fixes of a folder, all together or not at all. A finding may become fixable once the others are
 * fixed, so it goes on until a check has nothing more to offer. Files are written last, so an interrupt changes none.
 */
export async function fixFolder(dir: string, options: FolderOptions = {}): Promise<FixResult> {
  const opened = await openFolder(dir, { ...options, snapshot: true });
  const fixed: Finding[] = [];
  const contents = new Map<string, Buffer>();
  let { head } = opened;
  let report = await check(opened);
  for (let pass = 0; report.patch && pass < MOST_PASSES; pass++) {
    const toFix = report.findings.filter(isToFix);
    for (const { path, after } of changesOf(head, report.patch)) contents.set(path, after);
    head = overlay(opened.head, contents);
    report = await check({ ...opened, head });
    const left = new Set(report.findings.filter(isToFix).flatMap(idsOf));
    fixed.push(...toFix.filter((finding) => !idsOf(finding).some((id) => left.has(id))));
  }
  writeAll(
    dir,
    [...contents].map(([path, after]) => ({ path, before: opened.head.bytes(path), after })),
  );
  return { fixed, changed: [...contents.keys()].sort(), report, head, readFile: readerOf(head, opened.others) };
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
