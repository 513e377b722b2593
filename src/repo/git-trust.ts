// In a container job the workspace belongs to the runner's user, and git refuses a repository of another owner.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";

let trusted: { folders: string[]; env: NodeJS.ProcessEnv } | undefined;

/** From now on, this process's git accepts the repositories in `folder`, whoever owns them. */
export function trustRepositoriesIn(folder: string): void {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  const usual = [join(XDG_CONFIG_HOME || join(homedir(), ".config"), "git/config"), join(homedir(), ".gitconfig")];
  const includes = (GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : usual).map((path) => `path = ${JSON.stringify(path)}`);

  // Before 2.38, git takes `safe.directory` only from a global file. The user's own is not ours to change.
  const config = join(mkdtempSync(join(tmpdir(), "rolecall-git-")), "config");
  writeFileSync(config, ["[include]", ...includes, "[safe]", "directory = *", ""].join("\n"));
  process.once("exit", () => rmSync(dirname(config), { recursive: true, force: true }));
  // The ceiling keeps git from climbing to a repository outside the folder.
  trusted = {
    folders: [folder, realpathSync(folder)],
    env: { GIT_CONFIG_GLOBAL: config, GIT_CEILING_DIRECTORIES: dirname(folder) },
  };
}

/** What to add to the environment of a git that runs in `dir`. */
export function trustFor(dir: string): NodeJS.ProcessEnv {
  return trusted?.folders.some((folder) => (dir + sep).startsWith(folder + sep)) ? trusted.env : {};
}
