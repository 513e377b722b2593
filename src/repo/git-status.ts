import { git, gitLater, records, splitRecord, tryGit } from "./git.js";

/** What git knows of a checkout. */
export interface GitStatus {
  /** Empty where git tracks nothing. */
  index: { fields: string[]; path: string }[];
  /** Modified, deleted or untracked. */
  changed: string[];
}

const INDEX = ["ls-files", "-z", "--stage", "-v"];
const CHANGED = ["ls-files", "-z", "--modified", "--others", "--exclude-standard"];

export function readGitStatus(dir: string): GitStatus {
  const index = records(tryGit(dir, INDEX) ?? Buffer.alloc(0)).map(splitRecord);
  return { index, changed: index.length > 0 ? records(git(dir, CHANGED)) : [] };
}

/**
 * The same in the background: in a checkout that was just made, git reads every file to be sure that it is unchanged.
 * Undefined when git fails, and then `readGitStatus` tells whether that matters.
 */
export async function readGitStatusLater(dir: string): Promise<GitStatus | undefined> {
  const [index, changed] = await Promise.all([gitLater(dir, INDEX), gitLater(dir, CHANGED)]);
  return index && changed && { index: records(index).map(splitRecord), changed: records(changed) };
}
