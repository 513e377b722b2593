import { lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError, messageOf } from "../../model/errors.js";
import { code } from "../../model/prose.js";
import { tryGit } from "../../repo/git.js";
import { forksWorkflow, mainWorkflow, type Setup } from "./workflows.js";

export const UNKNOWN_ACTION = "OWNER/rolecall@REF";

export interface InitOptions extends Partial<Pick<Setup, "action" | "forks" | "codeScanning">> {
  dryRun?: boolean;
}

/** Writes the workflows into the checkout that holds `dir`, unless one of them is there already. */
export function init(dir: string, { action = UNKNOWN_ACTION, dryRun, ...parts }: InitOptions = {}) {
  if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(action)) {
    throw new InputError(`--action ${code(action)}: expected OWNER/REPO@REF, such as acme/rolecall@v1.`);
  }
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${dir} is not a folder.`);
  const ask = (...args: string[]) => tryGit(dir, args)?.toString().trim() ?? "";
  const setup: Setup = {
    ...parts,
    action,
    directory: ask("rev-parse", "--show-prefix").replace(/\/$/, ""),
    defaultBranch:
      ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD").replace("origin/", "") ||
      ask("branch", "--show-current") ||
      "main",
  };
  const pathOf = (name: string) => resolve(dir, ask("rev-parse", "--show-cdup"), ".github/workflows", name);
  const files = [
    { path: pathOf("rolecall.yml"), text: mainWorkflow(setup) },
    ...(setup.forks ? [{ path: pathOf("rolecall-forks.yml"), text: forksWorkflow(setup) }] : []),
  ];
  if (!dryRun) writeNew(files);
  return files;
}

function writeNew(files: { path: string; text: string }[]): void {
  try {
    const taken = files
      .flatMap(({ path }) => [path, path.replace(/yml$/, "yaml")])
      .find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken) throw new InputError(`${taken} exists, so nothing was written. --dry-run prints what would be.`);
    for (const { path, text } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx" });
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`The workflow could not be written: ${messageOf(error)}`);
  }
}
