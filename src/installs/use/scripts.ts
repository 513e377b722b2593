// The commands that a project's docs and CI run, followed through its recipes and shell scripts.

import { unique } from "../../model/collections.js";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import { joinContinuedLines, variablesIn, withoutComments, withVariables } from "../../repo/build-text.js";
import { isArchived, isForeign, isVendored } from "../../repo/conventions.js";
import { type Recipe, recipesOf } from "../../repo/recipes.js";
import type { Repo } from "../../repo/repo.js";
import { glanceAt } from "../files.js";
import { filesUnder, foldersAbove, resolveInside } from "../places.js";

/** A doc, a workflow, a recipe or a shell script. */
export interface Script {
  /** With continued lines joined. */
  lines: string[];
  /** Where it may be started. */
  homes: string[];
  /** Where its commands may run: there, or in a folder that it enters. */
  folders: string[];
  recipe?: Recipe;
}

export interface Scripts {
  docs: Script[];
  /** Those that a doc, CI or a release runs. */
  run: Script[];
  /** Those, and the recipes that nothing calls. */
  all: Script[];
  /** CI runs it, but never for a pull request. */
  runsAfterMerge(script: Script): boolean;
}

const DOC = /\.(mdx?|rst|adoc)$/i;
/** History, and what is addressed to tools. */
const NO_INSTRUCTIONS = /(^|\/)(change-?log[^/]*|AGENTS\.md|CLAUDE\.md|\.(?!github\/)[^/]+)(\/|$)/i;
/** Kubebuilder's README says `make deploy` until someone writes their own. */
const UNEDITED_SCAFFOLD = /^\/\/ TODO\(user\): Add simple overview/m;
const CI =
  /^\.(github\/(workflows|actions)|circleci|buildkite|tekton|prow)\/|(^|\/)(\.gitlab-ci|\.travis|\.prow|\.goreleaser|cloudbuild|azure-pipelines)[\w.-]*\.ya?ml$|(^|\/)Jenkinsfile$/;
/** CI that is configured elsewhere calls these. */
const RELEASE_RECIPE = /(^|[-_:])(release|publish)($|[-_:])/;
const ON_CHANGE = /^(on:.*|[\s-]*)\bpull_request|merge_request/;
const OF_INTEREST = /make|task|kustomize|kubectl|\boc |\.sh\b|\?ref=/i;

const VARIABLE = /\$\{\{.*?\}\}|\{\{.*?\}\}|\$\([^()]*\)|\$\{[^{}]*\}|\$\w+/g;
const ASSIGNMENT = /^[ \t]*(?:export |readonly |local )?(\w+)(?:=|: +)["']?([^\s"']+)["']?\s*$/gm;
const CHANGES_FOLDER = /(?:\b(?:cd|pushd|working-directory:|dir:)|\s-C) +(\S+)/g;
/** `make` as a command, and not as an English word. */
const CALL = /(?:^[\s>$@-]*|[`;&|(] *|\w[:=]\S* +|then +)(?:make|task:?|\$[({]MAKE[)}]) +([^`;&|#]*)/g;

export const scriptsOf = memoizeWeakly((repo: Repo): Scripts => {
  const recipes = recipesOf(repo).map((recipe) => ({ ...scriptOf(repo, recipe.body, [recipe.folder]), recipe }));
  const fileAt = memoize((path: string) => scriptOf(repo, textOf(repo, path), foldersAbove(path)));
  const calledBy = memoize((script: Script): Script[] => [
    ...recipesCalledBy(repo, script, recipes),
    ...filesRunBy(repo, script).map(fileAt),
  ]);
  const reach = (roots: Script[]) => {
    const reached = new Set(roots);
    for (const script of reached) for (const next of calledBy(script)) reached.add(next);
    return reached;
  };

  const docs = repo.files
    .filter((path) => DOC.test(path) && !NO_INSTRUCTIONS.test(path) && !isForeign(path) && !isArchived(path))
    .flatMap((path) => {
      const text = glanceAt(repo, path);
      const isOfUse = OF_INTEREST.test(text) && !UNEDITED_SCAFFOLD.test(text);
      return isOfUse ? scriptOf(repo, linesOfInterest(text), foldersAbove(path)) : [];
    });
  const workflows = repo.files.filter((path) => CI.test(path) && !isVendored(path)).map(fileAt);
  const releases = recipes.filter(({ recipe }) => RELEASE_RECIPE.test(recipe.name));
  const run = [...reach([...docs, ...workflows, ...releases])];

  const inCi = reach(workflows);
  const beforeMerge = reach(workflows.filter(({ lines }) => lines.some((line) => ON_CHANGE.test(line))));
  return {
    docs,
    run,
    all: [...reach([...run, ...recipes])],
    runsAfterMerge: (script) => inCi.has(script) && !beforeMerge.has(script),
  };
});

const linesOfInterest = (text: string) =>
  joinContinuedLines(text)
    .split("\n")
    .filter((line) => OF_INTEREST.test(line) || /\b(cd|pushd) /.test(line))
    .join("\n");

/** Without comments, and with plain variables filled in. A Go test's `"make", "deploy"` reads as a command. */
function textOf(repo: Repo, path: string): string {
  const text = withoutComments(glanceAt(repo, path));
  if (path.endsWith(".go"))
    return Array.from(text.matchAll(/"(make|kubectl|kustomize)",.*/g), ([call]) => call.replace(/[",]/g, "")).join(
      "\n",
    );
  return withVariables(text, variablesIn(text, ASSIGNMENT));
}

function scriptOf(repo: Repo, text: string, homes: string[]): Script {
  const entered = Array.from(text.matchAll(CHANGES_FOLDER), ([, word = ""]) => word);
  const folders = unique([...homes, ...entered.flatMap((word) => pathsOf(repo, wordsOf(word)[0] ?? "", homes))]);
  return { lines: joinContinuedLines(text).split(/\r?\n/), homes, folders };
}

/** A command's words, with `*` for each variable. */
export const wordsOf = (command: string): string[] =>
  command.replace(VARIABLE, "*").match(/[^\s"'`=<>|;&()[\],]+/g) ?? [];

/** The files and folders that a word names. It may start with a variable or a mount point that stands for the root. */
export function pathsOf(repo: Repo, word: string, folders: readonly string[]): string[] {
  const relative = word.replace(/^(\*+\/|\/[^/]+\/)/, "");
  return unique(folders.flatMap((folder) => resolveInside(folder, relative) ?? [])).filter(
    (path) => repo.has(path) || filesUnder(repo, path).length > 0,
  );
}

function recipesCalledBy(repo: Repo, { lines, homes, folders, recipe }: Script, recipes: Required<Script>[]): Script[] {
  let entered: string[] = [];
  return lines.flatMap((line, index) => {
    const here = Array.from(line.matchAll(CHANGES_FOLDER), ([, word = ""]) => wordsOf(word)[0] ?? "");
    if (here.length > 0) entered = here.flatMap((word) => pathsOf(repo, word, folders));
    const calls = Array.from(line.matchAll(CALL), ([, words = ""]) => words);
    const listsPrerequisites = recipe && (index === 0 || /^\s*deps:/.test(line));
    return [...calls, ...(listsPrerequisites ? [line] : [])].flatMap(wordsOf).flatMap((name) => {
      const named = recipes.filter(({ recipe }) => recipe.name === name && folders.includes(recipe.folder));
      // Of several folders that have the recipe, the script is in the one that it last entered, or where it began.
      if (!named.some(({ recipe }) => entered.includes(recipe.folder))) return named;
      return named.filter(({ recipe }) => entered.includes(recipe.folder) || homes.includes(recipe.folder));
    });
  });
}

function filesRunBy(repo: Repo, { lines, folders }: Script): string[] {
  return lines.flatMap((line) => {
    const named = (pattern: RegExp) =>
      wordsOf(line)
        .filter((word) => pattern.test(word))
        .flatMap((word) => pathsOf(repo, word.replace(/\/\.\.\.$/, ""), folders));
    const suites = /\bgo\W* test\b|ginkgo/i.test(line) ? named(/\w\/\w/) : [];
    const tests = suites.flatMap((folder) => filesUnder(repo, folder)).filter((path) => path.endsWith(".go"));
    return [...named(/\.(sh|bash)$|(hack|scripts)\/[\w-]+$/).filter((path) => repo.has(path)), ...tests];
  });
}
