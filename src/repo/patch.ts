import { applyPatch, parsePatch } from "diff";

/** What a unified diff does to one file. */
export interface FilePatch {
  path: string;
  /** The new content. Undefined when the patch does not fit `before`, which is absent for a new file. */
  apply(before: Buffer | undefined): Buffer | undefined;
}

export function filesOfPatch(patch: string): FilePatch[] {
  return parsePatch(patch).map((file) => ({
    path: file.newFileName?.replace(/^b\//, "") ?? "",
    apply(before) {
      if ((file.oldFileName === "/dev/null") !== (before === undefined)) return undefined;
      const after = applyPatch(before?.toString() ?? "", file);
      return after === false ? undefined : Buffer.from(after);
    },
  }));
}

/** A patch for a folder, as one for the repository's root. `prefix` is empty, or ends in a slash. */
export const patchFromRoot = (patch: string, prefix: string) =>
  patch.replace(/^(--- "?a|\+\+\+ "?b)\//gm, (header) => header + prefix);
