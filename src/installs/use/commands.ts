// What a project's commands do with its installs: apply them, copy them, or feed them to a generator.

import { posix } from "node:path";
import picomatch from "picomatch";
import type { Install } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { modulePathOf } from "../../repo/conventions.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { kindsInFiles } from "../files.js";
import { POD_TEMPLATE } from "../objects/manifest.js";
import { pathsOf, type Script, wordsOf } from "./scripts.js";

/** One pipeline of a script. */
export interface ScriptCommand {
  text: string;
  script: Script;
}

const APPLIES = /(kubectl|\b(oc|ko|kapp)\b).*\s(apply|create|replace|resolve|deploy)\s/i;
const BUILDS = /kustomize.*\sbuild\b|kubectl\S* kustomize\s/i;
const RENDERS = /helm.*\stemplate\s/i;
const COPIES = /^[\s@-]*(?:run: +)?(?:cp|rsync) (.*)/;
const REMOTE_BASE = /\?ref=/;
const PACKS_BUNDLE = /\s(bundle validate|run bundle)\s|bundle\.Dockerfile|Dockerfile\.bundle/i;
const OUTPUT = /(?:[^\d&]>+|\s(?:-o|--output(?:-dir)?|tee)[\s=])\s*((?:\$\([^()]*\)|\S)+)/;
const URL = /^(https?:\/\/|git@|github\.com\/)/;

const commandsIn = memoizeWeakly((script: Script) =>
  script.lines
    .flatMap((line) => line.split(/&&|;/))
    .filter((text) => [APPLIES, BUILDS, RENDERS, COPIES, REMOTE_BASE, PACKS_BUNDLE].some((it) => it.test(text)))
    .map((text): ScriptCommand => ({ text, script })),
);

/** Those that may do something with an install. */
export const commandsOf = (scripts: readonly Script[]): ScriptCommand[] => scripts.flatMap(commandsIn);

export const packsBundle = ({ text }: ScriptCommand) => PACKS_BUNDLE.test(text);

/** It builds a kustomization only for another tool to read. */
export const feedsGenerator = ({ text }: ScriptCommand) =>
  BUILDS.test(text) && /[^|]\|[^|]/.test(text) && !OUTPUT.test(text) && !/\|.*(kubectl|\b(oc|ko|kapp)\b)/i.test(text);

/** It applies or builds what it names, or offers that as a remote base. */
export const isUse = (command: ScriptCommand) =>
  [APPLIES, BUILDS, REMOTE_BASE].some((pattern) => pattern.test(command.text)) &&
  !feedsGenerator(command) &&
  !/\sdelete\s/.test(command.text);

/** The file that a kustomization or a chart is rendered into, as it is written. */
export const outputOf = ({ text }: ScriptCommand): string | undefined =>
  BUILDS.test(text) || RENDERS.test(text) ? wordsOf(OUTPUT.exec(text)?.[1] ?? "")[0] : undefined;

/** The names of the files that a command fetches, such as a release's assets. */
export const downloadsOf = ({ text }: ScriptCommand): string[] =>
  wordsOf(text)
    .filter((word) => URL.test(word))
    .map((url) => posix.basename(url));

/** Whether a command reads an install: it names its path, its workload's file, or the folder around plain manifests. */
export function reads(repo: Repo, command: ScriptCommand, { path, kind }: Pick<Install, "path" | "kind">): boolean {
  const { paths, globs } = inputsIn(repo)(command);
  const isIt = (named: string) =>
    named === path ||
    (kind !== "kustomize" && named === posix.dirname(path)) ||
    (isWithin(named, path) && repo.has(named) && kindsInFiles(repo, named).has(POD_TEMPLATE));
  return paths.some(isIt) || globs.some((matches) => matches(path));
}

const inputsIn = memoizeWeakly((repo: Repo) =>
  memoizeWeakly(({ text, script: { folders } }: ScriptCommand) => {
    const reader = text.split("|").find((stage) => BUILDS.test(stage) || RENDERS.test(stage)) ?? text;
    const words = /\sbuild\s*(>|$)/.test(reader) ? ["."] : wordsOf(reader.replace(OUTPUT, " "));
    const local = words.filter((word) => !URL.test(word));
    // A variable after a folder chooses among its overlays.
    const patterns = local.filter((word) => /\w\/[^/]*\*/.test(word)).map((word) => word.replace(/^\*+\/|\/$/g, ""));
    return {
      paths: words.flatMap((word) => (URL.test(word) ? pathAt(repo, word) : pathsOf(repo, word, folders))),
      globs: patterns.map((pattern) => picomatch(folders.map((folder) => posix.join(folder, pattern)))),
    };
  }),
);

/** What a URL names in this repository. Other projects have a `config/default` too. */
function pathAt(repo: Repo, url: string): string[] {
  const project = posix.basename(modulePathOf(repo) ?? "");
  if (!url.toLowerCase().includes(`/${project.toLowerCase()}`)) return [];
  const steps = url.replace(/\?.*/, "").split("/").filter(Boolean);
  return steps.flatMap((_, index) => pathsOf(repo, steps.slice(index).join("/"), ["."])).slice(0, 1);
}

/** Where `cp` or `rsync` takes `path` from. */
export function originsOf(repo: Repo, { text, script }: ScriptCommand, path: string): string[] {
  const [, rest] = COPIES.exec(text) ?? [];
  const words = wordsOf(rest ?? "").filter((word) => !word.startsWith("-"));
  const targets = pathsOf(repo, words.pop() ?? "", script.folders);
  const sources = words.flatMap((word) => pathsOf(repo, word.replace(/\/\*$/, ""), script.folders));
  return sources.flatMap((source) =>
    targets
      .flatMap((target) => [target, posix.join(target, posix.basename(source))])
      .filter((copy) => copy !== "." && isWithin(path, copy))
      .map((copy) => source + path.slice(copy.length)),
  );
}
