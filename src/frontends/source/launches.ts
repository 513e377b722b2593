// From a container's command, through its image and any scripts, to the program that it starts.
import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import type { Container } from "../../model/install.js";
import { memoize } from "../../model/memoize.js";
import { isAmongSamples, isAmongTests } from "../../repo/conventions.js";
import { bytesOrNothing, isWithin, type Repo } from "../../repo/repo.js";
import type { Dockerfile } from "../builds.js";
import { isShell, withoutLaunchers } from "../command-line.js";
import type { ImageFiles, ProgramStart, Workspace } from "./language.js";

/** One way in which a container may start a program. */
export interface Launch {
  start: ProgramStart;
  dockerfile?: Dockerfile;
  /** The container's own command or arguments name it. */
  isCommanded: boolean;
}

const MAX_SCRIPTS = 4;

export class Launches {
  private readonly dockerfiles: Dockerfile[];
  private readonly imageOf = memoize(imageOf);

  constructor(
    private readonly repo: Repo,
    private readonly workspace: Workspace,
    dockerfiles: Dockerfile[],
  ) {
    this.dockerfiles = dockerfiles.filter(({ path }) => !isAmongTests(path) && !isAmongSamples(path));
  }

  of({ command, args }: Pick<Container, "command" | "args">): Launch[] {
    const launch = (words: string[], dockerfile: Dockerfile | undefined, isCommanded: boolean): Launch[] => {
      const start = this.startedBy(words, this.imageOf(dockerfile), 0);
      return start ? [{ start, dockerfile, isCommanded }] : [];
    };
    const own = [...command, ...args];
    const built = this.dockerfiles.flatMap((dockerfile) => {
      const { entrypoint, defaultArgs } = dockerfile;
      if (command.length > 0 || (entrypoint.length === 0 && args.length > 0)) return launch(own, dockerfile, true);
      return launch([...entrypoint, ...(args.length > 0 ? args : defaultArgs)], dockerfile, false);
    });
    const commanded = built.some(({ isCommanded }) => isCommanded) ? [] : launch(own, undefined, true);
    if (command.length > 0 || commanded.length > 0) return [...commanded, ...built];
    const isBuilt = ({ files }: ProgramStart) =>
      built.some(({ start }) => start.files.some((file) => files.includes(file)));
    const others = this.workspace.starts.filter(
      (start) => !isBuilt(start) && !built.some((it) => it.start.name === start.name),
    );
    return [...built, ...others.map((start) => ({ start: { ...start, args }, isCommanded: false }))];
  }

  private startedBy(command: string[], image: ImageFiles, depth: number): ProgramStart | undefined {
    const words = withoutLaunchers(command);
    const [program, ...rest] = words;
    if (program === undefined || depth > MAX_SCRIPTS) return undefined;
    const inline = isShell(program) ? rest.findIndex((word) => /^-\w*c$/.test(word)) : -1;
    if (inline >= 0) return this.inScript(rest[inline + 1] ?? "", rest.slice(inline + 3), image, depth);
    const joint = words.lastIndexOf("&&");
    if (joint >= 0) return this.inScript(words.join(" "), [], image, depth);
    const found = this.workspace.startedBy(words, image);
    if (found) return "script" in found ? this.inScript(found.script, [], found.image, depth) : found;
    const [path = "", ...args] = isShell(program) ? rest.filter((word, at) => at > 0 || !word.startsWith("-")) : words;
    const script = image
      .sourcesOf(path)
      .map((each) => bytesOrNothing(this.repo, each)?.toString())
      .find(Boolean);
    return script && (isShell(program) || /^\uFEFF?#!.*sh\b/.test(script))
      ? this.inScript(script, args, image, depth)
      : undefined;
  }

  /** A script's last command is the one that stays. */
  private inScript(script: string, args: string[], image: ImageFiles, depth: number): ProgramStart | undefined {
    const commands = script
      .replace(/^\s*#.*/gm, "")
      .replace(/\\\r?\n/g, " ")
      .split(/&&|\|\|?|[;\n]/);
    for (const command of commands.reverse()) {
      const words = (command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/["']/g, ""));
      const expanded = words.flatMap((word) => (/^\$\{?[@*]\}?$/.test(word) ? args : word));
      const start = this.startedBy(expanded, image, depth + 1);
      if (start) return start;
    }
    return undefined;
  }
}

function imageOf(dockerfile: Dockerfile | undefined): ImageFiles {
  const { path = "", workdir = "/", copies = [] } = dockerfile ?? {};
  const home = posix.dirname(path);
  const copied = (written: string) => {
    const full = posix.resolve("/", workdir, written);
    return copies.flatMap(({ from, to }) => [
      ...(`${full}/`.startsWith(`${to}/`) ? [posix.join(from, full.slice(to.length)).replace(/(?<=.)\/$/, "")] : []),
      ...(posix.basename(from) === posix.basename(full) ? [from] : []),
    ]);
  };
  const folders = unique([...copied("."), home, ...copies.map(({ from }) => from), "."]).filter((it) =>
    isWithin(it, "."),
  );
  return {
    folders,
    sourcesOf: memoize((written: string) => {
      // Where no `COPY` tells, the image may hold the folder at any depth.
      const parts = written.split("/").filter((part) => part && part !== ".");
      const tails = parts.map((_, index) => parts.slice(index).join("/"));
      return unique([...copied(written), ...tails.flatMap((tail) => [posix.join(home, tail), tail])]);
    }),
  };
}
