import { quoted } from "./wording.js";

/** What chooses the installs and their values, under the names of the command's flags. */
type FlagValues = Record<string, string | boolean | readonly string[] | undefined>;

/** The arguments with which `rolecall fix` sees what a check saw. */
export function fixArguments(dir: string | undefined, flags: FlagValues): string[] {
  const words = Object.entries(flags).flatMap(([name, given]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [given || []].flat().flatMap((value) => (value === true ? flag : [flag, value]));
  });
  return dir === undefined ? words : [dir, ...words];
}

/** A local branch of that name may be missing, or behind. */
export const againstBranch = (branch: string) => ["--base", `origin/${branch}`];

/** Ready for a shell. */
export const fixCommand = (words: readonly string[] = []) => ["rolecall", "fix", ...words].map(quoted).join(" ");
