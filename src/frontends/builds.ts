import { posix } from "node:path";
import { unique } from "../model/collections.js";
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
  /** The folders that the packages which it builds may be. */
  builtDirs: string[];
}

/** What a repository's build files say about its binaries and images. */
export interface Builds {
  dockerfiles: Dockerfile[];
  /** Each `go build`: the folders that its package may be, and the binary's name. */
  outputs: { dirs: string[]; binary: string }[];
  /** The text of all build files, in which the names of the repository's own images appear. */
  text: string;
}

const DOCKERFILE = /(^|\/)([\w.-]*\.)?(Docker|Container)file([.-][\w.-]+)?$/i;
const BUILD_SCRIPT =
  /(^|\/)(GNUmakefile|Makefile[\w.-]*|[\w.-]+\.mk|Taskfile\.ya?ml|[Jj]ustfile|build[\w-]*\.sh|\.goreleaser\.ya?ml)$/;
const BUILD = /(?:\bbuild|BUILD\w*[)}])(?: .*?)? -o[ =]+(\S+)(.*)/;
const BUILD_ARG = /--build-arg[ =]+"?(\w+)="?([\w./-]+)(?=["\s])/g;

export const isBuildFile = (path: string) =>
  (DOCKERFILE.test(path) || BUILD_SCRIPT.test(path)) && !path.endsWith(".md") && !isOutsideBuild(path);

export function readBuilds(repo: Repo): Builds {
  const files = repo.files.filter(isBuildFile).map((path) => ({ path, text: expanded(repo.read(path) ?? "") }));
  const text = files.map((file) => file.text).join("\n");
  const buildArgs = unique(Array.from(text.matchAll(BUILD_ARG), ([, name, value]) => `${name}=${value}`));
  // One Dockerfile may build several programs, each chosen by an argument.
  const withBuildArgs = files.flatMap((file) => {
    const saved = DOCKERFILE.test(file.path) ? (repo.read(file.path) ?? "") : "";
    const taken = buildArgs.filter((arg) => new RegExp(`^ARG ${arg.split("=")[0]}\\b`, "m").test(saved));
    return [file, ...taken.map((arg) => ({ ...file, text: expanded(`${saved}\nARG ${arg}`) }))];
  });
  return {
    dockerfiles: files.filter(({ path }) => DOCKERFILE.test(path)).map(({ path, text }) => readDockerfile(path, text)),
    outputs: withBuildArgs.flatMap(({ path, text }) =>
      path.includes(".goreleaser.") ? releasedOutputs(path, text) : withRenames(outputsOf(path, text), text),
    ),
    text,
  };
}

/** Without comments and line continuations, and with variables that have a plain default replaced by it. */
function expanded(saved: string): string {
  const text = saved.replace(/^[ \t]*#.*/gm, "").replace(/\\\r?\n/g, " ");
  const defaults = new Map(
    [...text.matchAll(/^(?:ARG |ENV )?(\w+) *[?:]?= *"?([\w./-]+)"?[ \t\r]*$/gm)].map(([, name, value]) => [
      name,
      value,
    ]),
  );
  return text.replace(/\$[({]?(\w+)[)}]?/g, (reference, name) => defaults.get(name) ?? reference);
}

/** A build's context is the file's own folder or the repository's root. */
const contextsOf = (path: string) => [...new Set([posix.dirname(path), "."])];
const joined = (...parts: string[]) => posix.join(...parts).replace(/(?<=.)\/$/, "");

function outputsOf(path: string, text: string): Builds["outputs"] {
  return text.split("\n").flatMap((line) => {
    let folder = ".";
    return line.split(/&&|;|\|/).flatMap((command) => {
      folder = /(?:\bcd|\bgo(?: build)? -C) +(\S+)/.exec(command)?.[1] ?? folder;
      const [, output, rest = ""] = BUILD.exec(command) ?? [];
      const dir = output && packageIn(rest);
      if (!dir) return [];
      // An absolute path starts with the image's copy of the repository.
      const below = posix.join(folder.replace(/^\/[^/]*\/?|^\$[({]\w+[)}]\/?/, ""), dir);
      return {
        binary: posix.basename(output.replace(/["']/g, "")),
        dirs: contextsOf(path).map((context) => joined(context, below)),
      };
    });
  });
}

/** The folder that the words after a build's output name, unless a variable does. */
function packageIn(rest: string): string | undefined {
  const words = rest
    .replace(/"[^"]* [^"]*"|'[^']*'/g, "")
    .trim()
    .split(/\s+/);
  const written = words.findLast((word) => /^[\w./][\w./*-]*$/.test(word)) ?? (words.at(-1) ? undefined : ".");
  return written?.endsWith(".go") ? posix.dirname(written) : written;
}

function releasedOutputs(path: string, text: string): Builds["outputs"] {
  return text.split(/^ *- (?=\w+:)/m).flatMap((build) => {
    const [main, binary] = ["main", "binary"].map(
      (key) => new RegExp(`^ *${key}: *["']?([\\w./-]+)`, "m").exec(build)?.[1],
    );
    return main && binary
      ? [{ binary: posix.basename(binary), dirs: [joined(posix.dirname(path), main.replace(/\w+\.go$/, ""))] }]
      : [];
  });
}

/** `COPY --from=builder /workspace/agent /manager` gives a binary another name. */
function withRenames(outputs: Builds["outputs"], text: string): Builds["outputs"] {
  const renamed = [...text.matchAll(/^COPY +--from\S+ +(?:--\S+ +)*(\S+) +(\S*[\w-])[ \t\r]*$/gim)].flatMap(
    ([, from = "", to = ""]) =>
      outputs
        .filter(({ binary }) => binary === posix.basename(from))
        .map(({ dirs }) => ({ dirs, binary: posix.basename(to) })),
  );
  return [...outputs, ...renamed];
}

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
    builtDirs: outputsOf(path, text).flatMap(({ dirs }) => dirs),
  };
}

function wordsOf(instruction: string): string[] {
  const quoted = [...instruction.matchAll(/"([^"]*)"/g)].map(([, word = ""]) => word);
  return instruction.trim().startsWith("[") ? quoted : instruction.trim().split(/\s+/).filter(Boolean);
}
