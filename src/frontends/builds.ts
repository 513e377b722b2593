import { posix } from "node:path";
import { joinContinuedLines, variablesIn, withoutComments, withVariables } from "../repo/build-text.js";
import { isOutsideBuild } from "../repo/conventions.js";
import type { Repo } from "../repo/repo.js";

/** A Dockerfile's `COPY`: a folder of the repository, and where the image has it. */
export interface Copy {
  from: string;
  to: string;
}

export interface Dockerfile {
  path: string;
  entrypoint: string[];
  defaultArgs: string[];
  workdir: string;
  /** The variables that it sets. */
  env: Record<string, string>;
  copies: Copy[];
}

/** What a repository's build files say about its binaries and images. */
export interface Builds {
  /** Each with its `expanded` text. */
  files: { path: string; text: string }[];
  dockerfiles: Dockerfile[];
  /** The text of all build files, in which the names of the repository's own images appear. */
  text: string;
}

const DOCKERFILE = /(^|\/)([\w.-]*\.)?(Docker|Container)file([.-][\w.-]+)?$/i;
const BUILD_SCRIPT =
  /(^|\/)(GNUmakefile|Makefile[\w.-]*|[\w.-]+\.mk|Taskfile\.ya?ml|[Jj]ustfile|build[\w-]*\.sh|\.goreleaser\.ya?ml)$/;

export const isDockerfile = (path: string) => DOCKERFILE.test(path);

export const isBuildFile = (path: string) =>
  (isDockerfile(path) || BUILD_SCRIPT.test(path)) && !path.endsWith(".md") && !isOutsideBuild(path);

export function readBuilds(repo: Repo): Builds {
  const files = repo.files.filter(isBuildFile).map((path) => ({ path, text: expanded(repo.read(path) ?? "") }));
  const text = files.map((file) => file.text).join("\n");
  return {
    files,
    dockerfiles: files.filter(({ path }) => isDockerfile(path)).map(({ path, text }) => readDockerfile(path, text)),
    text,
  };
}

/** Without comments and line continuations, and with variables that have a plain default replaced by it. */
export function expanded(saved: string): string {
  const text = joinContinuedLines(withoutComments(saved));
  return withVariables(text, variablesIn(text, /^(?:ARG |ENV )?(\w+) *[?:]?= *"?([\w./-]+)"?[ \t\r]*$/gm));
}

/** A build's context is the file's own folder or the repository's root. */
export const contextsOf = (path: string) => [...new Set([posix.dirname(path), "."])];
export const joined = (...parts: string[]) => posix.join(...parts).replace(/(?<=.)\/$/, "");

function readDockerfile(path: string, text: string): Dockerfile {
  const lastStage = text.split(/^\s*FROM /im).at(-1) ?? "";
  const instruction = (name: string) =>
    wordsOf([...lastStage.matchAll(new RegExp(`^\\s*${name} +(.*)`, "gim"))].at(-1)?.[1] ?? "");
  const workdir = instruction("WORKDIR")[0] ?? "/";
  const copies = [...lastStage.matchAll(/^\s*(?:COPY|ADD) +(.*)/gim)].flatMap(([, line = ""]) => {
    const words = wordsOf(line).filter((word) => !word.startsWith("--"));
    const target = words.pop() ?? "";
    // From an earlier stage, the first folder is usually that stage's copy of the repository.
    const sources = line.includes("--from") ? words.map((word) => word.replace(/^\/[^/]+\//, "")) : words;
    const places = [
      target.startsWith("/") ? target : posix.join(workdir, target),
      ...(target.startsWith("/") ? [] : [posix.join("/", target)]),
    ];
    return sources.flatMap((source) =>
      contextsOf(path).flatMap((context) =>
        places.map((to) => ({ from: joined(context, source), to: joined(to).replace(/^\/$/, "") })),
      ),
    );
  });
  const variables = [...lastStage.matchAll(/^\s*ENV +(.*)/gim)].flatMap(([, line = ""]) =>
    [...line.replace(/^(\w+) +/, "$1=").matchAll(/(\w+)=(?:"([^"]*)"|(\S*))/g)].map(([, name, quoted, plain]) => [
      name,
      quoted ?? plain,
    ]),
  );
  return {
    path,
    entrypoint: instruction("ENTRYPOINT"),
    defaultArgs: instruction("CMD"),
    workdir,
    env: Object.fromEntries(variables),
    copies,
  };
}

function wordsOf(instruction: string): string[] {
  const quoted = [...instruction.matchAll(/"([^"]*)"/g)].map(([, word = ""]) => word);
  return instruction.trim().startsWith("[") ? quoted : instruction.trim().split(/\s+/).filter(Boolean);
}
