import { posix } from "node:path";
import ignore from "ignore";
import { bytesOrNothing, type Repo } from "./repo.js";

/** More stars in one rule could make matching take for ever. */
const MAX_STARS = 5;

/** Whether the repository's `.gitignore` files keep a path out of its commits. The nearest one with a say decides. */
export function isGitIgnored(repo: Repo, path: string): boolean {
  for (let folder = path; folder !== "."; ) {
    folder = posix.dirname(folder);
    const lines = bytesOrNothing(repo, posix.join(folder, ".gitignore"))?.toString().split(/\r?\n/) ?? [];
    const rules = lines.filter((line) => line.split("*").length <= MAX_STARS + 1);
    const { ignored, unignored } = ignore({ ignorecase: false, allowRelativePaths: true })
      .add(rules)
      .test(posix.relative(folder, path));
    if (ignored || unignored) return ignored;
  }
  return false;
}
