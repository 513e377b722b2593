// A repository's Java programs, the commands that start them, and the files that their imports name.
import { posix } from "node:path";
import { indexBy } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import { isAmongSamples, isAmongTests } from "../../repo/conventions.js";
import { bytesOrNothing, isWithin, type Repo } from "../../repo/repo.js";
import type { ImageFiles, ProgramStart, Workspace } from "../source/language.js";
import { type BuildModule, JavaBuilds } from "./builds.js";
import { ANY_PACKAGE } from "./language/names.js";
import { JavaPrograms, qualifiedNameOf } from "./programs.js";

const CLIENT = /^import\s+(static\s+)?io\.(fabric8\.\w+\.client|javaoperatorsdk|kubernetes\.client)\b/m;
const RUNS_JAVA = /^(java|run-java\.sh)$/;

export function openWorkspace(repo: Repo, sources: string[]): Workspace | undefined {
  const read = memoize(
    (path: string) =>
      bytesOrNothing(repo, path)
        ?.toString()
        .replace(/^\uFEFF/, "") ?? "",
  );
  const builds = new JavaBuilds(repo.files, sources, read);
  const usesClient = memoize((module: BuildModule) => module.sources.some((path) => CLIENT.test(read(path))));
  const shipped = builds.modules.filter(({ folder }) => !isAmongTests(folder) && !isAmongSamples(folder));
  const users = shipped.filter((module) => builds.classPathOf(module).some(usesClient));
  return users.length > 0 ? new JavaWorkspace(repo, read, builds, users) : undefined;
}

class JavaWorkspace implements Workspace {
  readonly starts: ProgramStart[];
  /** Also those whose `main` no build file names, which only a command can choose. */
  private readonly all: ProgramStart[];
  private readonly programs: JavaPrograms;
  private readonly filesOf: (className: string) => readonly string[];

  constructor(
    private readonly repo: Repo,
    private readonly read: (path: string) => string,
    private readonly builds: JavaBuilds,
    users: BuildModule[],
  ) {
    this.programs = new JavaPrograms(builds, repo.files, read);
    this.filesOf = indexBy(
      builds.modules.flatMap(({ sources }) => sources),
      qualifiedNameOf,
    );
    const found = users.map((module) => ({ module, starts: this.programs.of(module) }));
    this.all = found.flatMap(({ starts }) => starts);
    this.starts = found.flatMap(({ module, starts }) => {
      const named = this.namedIn(module.text, starts);
      return named.length > 0 ? named : starts;
    });
  }

  resolve(specifier: string, from: string, start: ProgramStart): string | undefined {
    const names = specifier.startsWith(ANY_PACKAGE)
      ? this.packagesSeenBy(from).map((each) => each + specifier.slice(ANY_PACKAGE.length))
      : [specifier];
    const files = names.flatMap((name) => this.filesOf(name));
    if (files.length < 2) return files[0];
    const module = this.builds.moduleOf(start.name);
    const classPath = module ? this.builds.classPathOf(module) : [];
    return classPath.flatMap(({ sources }) => files.filter((path) => sources.includes(path)))[0] ?? files[0];
  }

  private readonly packagesSeenBy = memoize((path: string) =>
    [...this.read(path).matchAll(/^\s*(?:package\s+([\w.]+)|import\s+([\w.]+)\.\*)\s*;/gm)].map(
      ([, own, other]) => own ?? other ?? "",
    ),
  );

  versionOf(artifact: string, { name }: ProgramStart): string | undefined {
    const module = this.builds.moduleOf(name);
    return module && this.builds.versionOf(artifact, module);
  }

  startAt(path: string): ProgramStart | undefined {
    const module = this.builds.moduleOf(path);
    const named = [...this.starts, ...this.all].find(({ name }) => name === path);
    if (named || !module) return named;
    if (module.sources.includes(path)) return this.programs.start(module, path, [path], false);
    return sole(this.starts.filter(({ name }) => isWithin(name, path)));
  }

  startedBy(command: string[], image: ImageFiles): ProgramStart | undefined {
    const [program = ""] = command;
    const at = command.findIndex((word) => this.namedIn(word, this.all).length > 0);
    const [named] = this.namedIn(command[at] ?? "", this.all);
    if (named) return { ...named, args: command.slice(at + 1) };
    const name = posix.basename(program);
    // A build copies a start script into the image from a folder that no Dockerfile names.
    const scripts = name.endsWith(".sh") ? this.repo.files.filter((path) => posix.basename(path) === name) : [];
    const scripted = sole(
      this.namedIn(scripts.map((path) => this.read(path).replace(/^\s*#.*/gm, "")).join("\n"), this.all),
    );
    if (scripted) return { ...scripted, args: command.slice(1) };
    if (!RUNS_JAVA.test(name)) return undefined;
    const jarAt = command.indexOf("-jar") + 1;
    const jar = jarAt > 0 ? (command[jarAt] ?? "") : "";
    const builtIn = (paths: string[]) =>
      this.starts.filter((start) =>
        paths.some((path) => this.builds.moduleOf(path) === this.builds.moduleOf(start.name)),
      );
    const isNamesake = ({ aliases }: ProgramStart) =>
      aliases.includes(posix.basename(jar).replace(/(-(\d|\$|runner|all).*)?\.jar$/, ""));
    const start =
      sole(this.starts.filter(isNamesake)) ?? sole(builtIn(image.sourcesOf(jar))) ?? sole(builtIn(image.folders));
    return start && { ...start, args: jarAt > 0 ? command.slice(jarAt + 1) : [] };
  }

  /** The programs whose main class the text names. */
  private namedIn(text: string, starts: ProgramStart[]): ProgramStart[] {
    const words = new Set(text.split(/[^\w.]+/));
    return starts.filter(({ files: [main] }) => main !== undefined && words.has(qualifiedNameOf(main)));
  }
}

const sole = (starts: ProgramStart[]) => (starts.length === 1 ? starts[0] : undefined);
