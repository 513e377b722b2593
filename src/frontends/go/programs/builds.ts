// Which packages the build files compile, and into which binaries.
import { posix } from "node:path";
import { unique } from "../../../model/collections.js";
import { modulePathOf } from "../../../repo/conventions.js";
import type { Repo } from "../../../repo/repo.js";
import { type Builds, contextsOf, type Dockerfile, expanded, isDockerfile, joined, readBuilds } from "../../builds.js";

/** One `go build`: the folders that its package may be, and the binary's name. */
interface BuildOutput {
  dirs: string[];
  binary: string;
}

export interface GoDockerfile extends Dockerfile {
  /** The folders that the packages which it builds may be. */
  builtDirs: string[];
}

export interface GoBuilds extends Builds {
  dockerfiles: GoDockerfile[];
  outputs: BuildOutput[];
}

const BUILD = /(?:\bbuild|BUILD\w*[)}])(?: .*?)? -o[ =]+(\S+)(.*)/;
const BUILD_ARG = /--build-arg[ =]+"?(\w+)="?([\w./-]+)(?=["\s])/g;

export function readGoBuilds(repo: Repo): GoBuilds {
  const { files, dockerfiles, text } = readBuilds(repo);
  const buildArgs = unique(Array.from(text.matchAll(BUILD_ARG), ([, name, value]) => `${name}=${value}`));
  // One Dockerfile may build several programs, each chosen by an argument.
  const withBuildArgs = files.flatMap((file) => {
    const saved = isDockerfile(file.path) ? (repo.read(file.path) ?? "") : "";
    const taken = buildArgs.filter((arg) => new RegExp(`^ARG ${arg.split("=")[0]}\\b`, "m").test(saved));
    return [file, ...taken.map((arg) => ({ ...file, text: expanded(`${saved}\nARG ${arg}`) }))];
  });
  const builtBy = ({ path }: Dockerfile) =>
    outputsOf(path, files.find((file) => file.path === path)?.text ?? "").flatMap(({ dirs }) => dirs);
  return {
    files,
    text,
    dockerfiles: dockerfiles.map((dockerfile) => ({ ...dockerfile, builtDirs: builtBy(dockerfile) })),
    outputs: withBuildArgs.flatMap(({ path, text }) =>
      path.includes(".goreleaser.") ? releasedOutputs(path, text) : withRenames(outputsOf(path, text), text),
    ),
  };
}

/** By convention an image is named for the module, for a folder of `cmd/`, or for both. */
export function conventionalImageNames(repo: Repo): string[] {
  const programs = repo.files.flatMap((path) => /(?:^|\/)cmd\/([^/]+)\/main\.go$/.exec(path)?.[1] ?? []);
  const module = posix.basename(modulePathOf(repo) ?? "");
  return [module, ...programs.flatMap((program) => [program, `${module}-${program}`])];
}

function outputsOf(path: string, text: string): BuildOutput[] {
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

function releasedOutputs(path: string, text: string): BuildOutput[] {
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
function withRenames(outputs: BuildOutput[], text: string): BuildOutput[] {
  const renamed = [...text.matchAll(/^COPY +--from\S+ +(?:--\S+ +)*(\S+) +(\S*[\w-])[ \t\r]*$/gim)].flatMap(
    ([, from = "", to = ""]) =>
      outputs
        .filter(({ binary }) => binary === posix.basename(from))
        .map(({ dirs }) => ({ dirs, binary: posix.basename(to) })),
  );
  return [...outputs, ...renamed];
}
