import { posix } from "node:path";
import { cached } from "../../../model/collections.js";
import type { Evidence } from "../../../model/coverage.js";
import type { Container, Install, RenderedWorkload } from "../../../model/install.js";
import { renderedWorkloadsOf } from "../../../model/install.js";
import { memoize } from "../../../model/memoize.js";
import { isWithin } from "../../../repo/repo.js";
import { commandLineOf, isShell } from "../../command-line.js";
import { type Candidate, isAlone } from "../../front-end.js";
import { isGeneric, untagged } from "../../image-names.js";
import type { GoFile } from "../language/source/file.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import { usesKubernetes } from "../library.js";
import type { GoBuilds, GoDockerfile } from "./builds.js";
import {
  isModulesName,
  isModulesProgram,
  isNamesake,
  isOwnImage,
  isPartOfName,
  isShipped,
  lastNameOf,
  mayBeImageOf,
  mentionsModule,
  spellsProgram,
} from "./image-names.js";

const LIBRARY_FLAG =
  /^(zap-.*|v|vmodule|logtostderr|alsologtostderr|stderrthreshold|kubeconfig|feature-gates|logging-format|log-level)$/;
const INTERPRETER = /^(python[\d.]*|uv|uvicorn|gunicorn|node|npm|npx|bun|deno|java|dotnet|ruby|bundle|perl|php)$/;
const NAMING: Evidence[] = ["build output", "command", "image", "part of the image's name"];
const FLAG_DEPTH = 3;
/** Libraries declare a few flags that the program's own text does not show. */
const NEARLY_ALL = 0.8;

/** What a container shows of the program that it runs. */
interface ContainerClues {
  /** The container's. */
  name: string;
  image: string;
  binary: string | undefined;
  /** The first argument, unless it is a flag. */
  subcommand: string | undefined;
  flags: string[];
  variables: string[];
}

export interface Support extends Pick<Candidate, "has" | "isNamed" | "isProjectsImage"> {
  main: GoPackage;
}

/** What a container is to its install: the own container of its only workload, of one of several, or something else. */
type Part = "lone" | "main" | "operand" | "other";

/** What speaks for each main package being the one that a container runs. */
export class GoEvidence {
  private readonly mains: GoPackage[];
  /** Then an image of another name is another project's, and no mirror or private build of this one. */
  private readonly showsOwnImage: boolean;
  private readonly known = new Map<string, Support[]>();

  constructor(
    private readonly workspace: GoWorkspace,
    private readonly builds: GoBuilds,
    installs: readonly Install[],
  ) {
    this.mains = workspace.mainPackages();
    const containers = installs.flatMap(renderedWorkloadsOf).flatMap(({ workload }) => workload.containers);
    this.showsOwnImage = containers.some(({ image }) => untagged(image) !== "" && this.isOwnImage(image));
  }

  about(container: Container, rendered: RenderedWorkload): Support[] {
    const clues = cluesOf(this.asStarted(container));
    const part = this.partOf(container, rendered);
    const key = JSON.stringify([container.image, clues, part]);
    const supports = cached(this.known, key, () => this.weigh(untagged(container.image), clues, part)).filter(
      ({ main }) =>
        !this.isNeighbours(main, container, rendered) && !this.isAnotherModules(main, clues, rendered.install),
    );
    // Where other installs name the project's image, one that leaves it to the user shows its program only by its command.
    const isUnnamed = untagged(container.image) === "" && this.showsOwnImage;
    if (part !== "operand" && !isUnnamed) return supports;
    // Most operands are other projects' programs, and their flags and variables are seen only in part.
    const telling = untagged(container.image) ? NAMING : NAMING.slice(0, 2);
    return supports.map((it) => ({ ...it, has: (evidence) => telling.includes(evidence) && it.has(evidence) }));
  }

  /** An image with no entry point, or with one that only launches, takes its command from the arguments. */
  asStarted(container: Container): Container {
    const [first] = container.args;
    if (container.command.length > 0 || first === undefined) return container;
    const isProgram =
      /^\.?\/[\w/-]+(\.sh)?$/.test(first) ||
      isShell(first) ||
      (this.mains.some((main) => this.builtAs(main, first) || this.answersTo(main, first)) &&
        !this.mains.some((main) => this.declaresCommand(main, first)));
    return isProgram ? { ...container, command: [first], args: container.args.slice(1) } : container;
  }

  /** Each of several operators in one repository has a `controller` image, and its install lies in its own module. */
  private isAnotherModules({ module }: GoPackage, { image }: ContainerClues, { path }: Install): boolean {
    const homes = this.mains.filter(
      (main) => isShipped(main) && main.module.dir !== "." && isWithin(path, main.module.dir),
    );
    return isGeneric(image) && homes.length > 0 && !homes.some((main) => main.module === module);
  }

  private partOf(container: Container, rendered: RenderedWorkload): Part {
    if (rendered.workload.operand) return "operand";
    if (rendered.workload.hook || container !== this.ownContainerOf(rendered)) return "other";
    return isAlone(rendered) ? "lone" : "main";
  }

  /** Another container of the pod starts that program by name, and this one starts something else from another image. */
  private isNeighbours(main: GoPackage, container: Container, { workload }: RenderedWorkload): boolean {
    const binaryOf = ({ command, args }: Container) => commandLineOf(command, args).binary;
    const starts = (each: Container) => this.builtAs(main, binaryOf(each)) || this.answersTo(main, binaryOf(each));
    const others = workload.containers.filter(({ image }) => image !== container.image);
    return others.length > 0 && binaryOf(container) !== undefined && !starts(container) && others.some(starts);
  }

  /** The container that runs this repository's code, if one of the pod's does. */
  ownContainerOf({ workload: { containers } }: RenderedWorkload): Container | undefined {
    const isBuilt = (container: Container) => this.mains.some((main) => this.builtAs(main, cluesOf(container).binary));
    return containers.find(({ image }) => this.isOwnImage(image)) ?? containers.find(isBuilt) ?? containers[0];
  }

  /** Among programs with the same evidence, the one that knows most of the settings comes first, then an operator that ships. */
  rankOf(main: GoPackage, container: Container): number {
    const { flags, variables } = cluesOf(container);
    const unknown = [...flags, ...variables].filter((name) => !this.quotesIn(main)(name)).length;
    const isBuiltAtRoot = this.imagesOf(main).some(
      ({ path, builtDirs }) => /^(Docker|Container)file$/.test(path) && builtDirs.includes(main.dir),
    );
    const merits = [isShipped(main), this.nearby(main).some(usesKubernetes), isModulesProgram(main), isBuiltAtRoot];
    return merits.reduce((rank: number, merit) => rank * 2 + Number(!merit), unknown);
  }

  /** The Dockerfiles whose image starts a main package. */
  readonly imagesOf = memoize((main: GoPackage): GoDockerfile[] =>
    this.builds.dockerfiles.filter(({ entrypoint, defaultArgs, builtDirs }) => {
      const built = this.mains.filter(({ dir }) => builtDirs.includes(dir));
      if (built.length > 0 && !built.includes(main)) return false;
      const { binary } = commandLineOf(entrypoint.length > 0 ? entrypoint : defaultArgs, []);
      return binary !== undefined && (this.builtAs(main, binary) || lastNameOf(main.importPath) === binary);
    }),
  );

  private readonly isOwnImage = memoize((image: string) => isOwnImage(image, this.mains, this.builds.text));

  private weigh(image: string, clues: ContainerClues, part: Part): Support[] {
    const built = this.mains.find(({ importPath, dir }) => image === `ko://${importPath}` || image === `ko://./${dir}`);
    if (built) return [{ main: built, has: (evidence) => evidence === "build output", isNamed: () => true }];
    const { binary, flags, variables } = clues;
    const isOwn = this.isOwnImage(image);
    if (INTERPRETER.test(binary ?? "") || (!isOwn && part === "other")) return [];
    const isOperand = part === "operand";

    const takesFlags = (main: GoPackage) => flags.length > 0 && this.shareDeclared(main, flags) >= NEARLY_ALL;
    // A Go program exits on a flag that it does not know, so a name counts for nothing against the flags.
    const isRefuted = (main: GoPackage) =>
      !isOperand && this.shareDeclared(main, flags) < 0.5 && this.mains.some(takesFlags);
    // In another project's image, `/manager` says nothing, unless an operator has copied its own binary there.
    const commandTells = (main: GoPackage) =>
      isOwn ||
      takesFlags(main) ||
      (isOperand ? this.declaresCommand(main, clues.subcommand) : flags.length === 0 && !isGeneric(binary ?? ""));
    const isCommand = (main: GoPackage) => this.builtAs(main, binary) || this.answersTo(main, binary);
    const mayRun = (main: GoPackage) => binary === undefined || isCommand(main) || takesFlags(main);
    // An argument that is no command of the program may choose another one.
    const takesWord = (main: GoPackage) =>
      clues.subcommand === undefined || this.declaresCommand(main, clues.subcommand);
    const nameTells = (main: GoPackage) => isOwn && isShipped(main) && mayRun(main) && !isRefuted(main);
    const tests: Partial<Record<Evidence, (main: GoPackage) => boolean>> = {
      "build output": (main) => this.builtAs(main, binary) && commandTells(main),
      command: (main) => this.answersTo(main, binary) && commandTells(main),
      image: (main) => isNamesake(clues.image, main) && nameTells(main),
      flags: (main) => isOwn && takesFlags(main) && (binary === undefined || isShipped(main)),
      "container name": (main) => !isGeneric(clues.name) && clues.name === posix.basename(main.dir) && nameTells(main),
      "part of the image's name": (main) => isPartOfName(clues.image, main) && nameTells(main),
      environment: (main) => variables.length > 0 && this.shareDeclared(main, variables) > 0.5 && nameTells(main),
      "entry point": (main) => this.imagesOf(main).length > 0 && mayBeImageOf(clues.image, main) && nameTells(main),
      guess: (main) =>
        (part === "lone" ||
          (part === "main" && takesWord(main) && (takesFlags(main) || this.declaresCommand(main, clues.subcommand)))) &&
        (isOwn || !this.showsOwnImage || takesFlags(main)) &&
        isShipped(main) &&
        this.nearby(main).some(usesKubernetes) &&
        (mayRun(main) || isGeneric(binary ?? "")) &&
        (flags.length === 0 || takesFlags(main)),
    };
    return this.mains.map((main) => {
      const has = memoize((evidence: Evidence) => tests[evidence]?.(main) ?? false);
      const isCopied = () => isOperand && this.declaresCommand(main, clues.subcommand);
      const isStarted = () =>
        (has("build output") || has("command")) && (isProjectsCommand(image, binary ?? "", main) || isCopied());
      const isNamed = () =>
        isShipped(main) && (binary === undefined ? this.isImageOf(image, main, has) && takesWord(main) : isStarted());
      return { main, has, isNamed, isProjectsImage: mentionsModule(image, main) };
    });
  }

  /** An image with the module's name starts what the module's Dockerfile does, which need not be the module's own program. */
  private isImageOf(image: string, main: GoPackage, has: Support["has"]): boolean {
    if (!isModulesName(posix.basename(image), main))
      return (has("image") || has("part of the image's name")) && spellsProgram(image, main);
    const started = this.mains.filter((each) => each.module === main.module && this.isStartedAtRoot(each));
    if (started.length > 0) return started.includes(main) && (has("image") || has("entry point"));
    return has("image") || has("flags");
  }

  private isStartedAtRoot(main: GoPackage): boolean {
    const paths = ["Dockerfile", "Containerfile"].map((name) => posix.join(main.module.dir, name));
    return this.imagesOf(main).some(({ path }) => paths.includes(path));
  }

  private builtAs({ dir, importPath }: GoPackage, binary: string | undefined): boolean {
    return this.builds.outputs.some(
      (output) => output.binary === binary && (output.dirs.includes(dir) || output.dirs.includes(importPath)),
    );
  }

  /** One binary may have several names, which it tells apart by its first argument. */
  private answersTo({ importPath, files }: GoPackage, binary: string | undefined): boolean {
    const testsForIt = ({ text }: GoFile) => text.includes("os.Args[0]") && text.includes(`"${binary}"`);
    return binary !== undefined && (lastNameOf(importPath) === binary || files.some(testsForIt));
  }

  private declaresCommand(main: GoPackage, word: string | undefined): boolean {
    const declaration = new RegExp(`\\b(Use|Name): +"${word}[ "]`);
    return (
      word !== undefined && this.nearby(main).some(({ files }) => files.some(({ text }) => declaration.test(text)))
    );
  }

  private shareDeclared(main: GoPackage, names: string[]): number {
    return names.length === 0 ? 1 : names.filter(this.quotesIn(main)).length / names.length;
  }

  private readonly quotesIn = memoize((main: GoPackage) =>
    memoize((name: string) =>
      this.nearby(main).some(({ files }) => files.some(({ text }) => text.includes(`"${name}"`))),
    ),
  );

  private readonly nearby = memoize((main: GoPackage) => this.workspace.closureOf(main, FLAG_DEPTH));
}

/** Many projects have a `/manager` or an `/exporter`, so the image or the name itself must point at this one. */
function isProjectsCommand(image: string, binary: string, main: GoPackage): boolean {
  return (
    spellsProgram(image, main) || (!isGeneric(binary) && [image, binary].some((name) => mentionsModule(name, main)))
  );
}

function cluesOf({ name, image, command, args, env }: Container): ContainerClues {
  const started = commandLineOf(command, args);
  const flags = new Set(started.args.flatMap((arg) => /^--?([a-z][\w.-]*)/i.exec(arg)?.[1] ?? []));
  return {
    name,
    image: posix.basename(untagged(image)),
    binary: started.binary,
    subcommand: started.args[0]?.match(/^\w[\w-]*$/)?.[0],
    flags: [...flags].filter((flag) => !LIBRARY_FLAG.test(flag)),
    variables: Object.keys(env),
  };
}
