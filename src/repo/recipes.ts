import { posix } from "node:path";
import { memoizeWeakly } from "../model/memoize.js";
import { joinContinuedLines, variablesIn, withoutComments, withVariables } from "./build-text.js";
import { isOutsideBuild } from "./conventions.js";
import type { Repo } from "./repo.js";
import { bytesOrNothing } from "./repo.js";

/** A target of a Makefile or a task of a Taskfile. */
export interface Recipe {
  name: string;
  /** How to run it from the repository's root. */
  command: string;
  /** Where it runs. */
  folder: string;
  /** Its prerequisites and commands, one a line, with simple variables filled in. */
  body: string;
}

const MAKEFILE = /(^|\/)((GNUm|M|m)akefile[\w.-]*|[^/]+\.mk)$/;
const TASKFILE = /(^|\/)[Tt]askfile(\.dist)?\.ya?ml$/;

export const isRecipeFile = (path: string): boolean =>
  (MAKEFILE.test(path) || TASKFILE.test(path)) && !isOutsideBuild(path);

export const recipesOf = memoizeWeakly((repo: Repo): Recipe[] => {
  const files = repo.files.filter(isRecipeFile).map((path) => ({
    path,
    text: joinContinuedLines(`${bytesOrNothing(repo, path) ?? ""}`.replaceAll("\r\n", "\n")),
    folder: TASKFILE.test(path) ? posix.dirname(path) : makeFolder(repo, path),
  }));
  return files.flatMap(({ path, text, folder }) => {
    if (TASKFILE.test(path)) return tasksOf(text, folder);
    const included = files.filter((other) => other.folder === folder).map((other) => other.text);
    return targetsOf(text, folder, [...included, text].join("\n"));
  });
});

/** An included file runs from the nearest Makefile at or above it. */
function makeFolder(repo: Repo, path: string): string {
  const folder = posix.dirname(path);
  return folder === "." || repo.has(`${folder}/Makefile`) ? folder : makeFolder(repo, folder);
}

function targetsOf(text: string, folder: string, definitions: string): Recipe[] {
  const variables = variablesIn(definitions, /^(\w+)[ \t]*[:?]?=(.*)$/gm);
  const fill = (body: string) => withVariables(body, variables);
  return Array.from(
    text.matchAll(/^(\w[\w./-]*)[ \t]*:(?!=)(.*(?:\n(?:\t.*|#.*|$))*)/gm),
    ([, name = "", body = ""]) => ({
      name,
      command: commandOf("make", "-C", folder, name),
      folder,
      body: fill(fill(withoutComments(body))),
    }),
  );
}

function tasksOf(text: string, folder: string): Recipe[] {
  const tasks = text.slice(text.search(/^tasks:/m));
  return Array.from(tasks.matchAll(/^ {2}(\w[\w:-]*):(.*(?:\n(?: {3}.*|$))*)/gm), ([, name = "", body = ""]) => ({
    name,
    command: commandOf("task", "-d", folder, name),
    folder,
    body,
  }));
}

/** Someone will paste this into a shell, so a folder's name must stay a name. */
function commandOf(tool: string, folderFlag: string, folder: string, name: string): string {
  const word = /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  return folder === "." ? `${tool} ${name}` : `${tool} ${folderFlag} ${word} ${name}`;
}
