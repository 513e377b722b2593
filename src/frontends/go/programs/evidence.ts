import { posix } from "node:path";
import type { Container } from "../../../model/install.js";
import { memoize } from "../../../model/memoize.js";
import type { Builds, Dockerfile } from "../../builds.js";
import { commandLineOf } from "../../command-line.js";
import type { GoPackage } from "../language/source/package.js";
import type { Workspace } from "../language/source/workspace.js";
import { usesKubernetes } from "../library.js";
import {
  imageScore,
  isGeneric,
  isModulesProgram,
  isOwnImage,
  isShipped,
  lastNameOf,
  mayBeImageOf,
  untagged,
} from "./image-names.js";

const LIBRARY_FLAG =
  /^(zap-.*|v|vmodule|logtostderr|alsologtostderr|stderrthreshold|kubeconfig|feature-gates|logging-format|log-level)$/;
const POINTS = {
  command: 4,
  entrypoint: 2,
  containerName: 2.5,
  usesKubernetes: 1.5,
  modulesProgram: 0.5,
  rootDockerfile: 0.25,
  notShipped: -2,
};
const ENOUGH = 2;
/** Settings cannot make up for a name that is this far behind, and comparing them means reading a program's imports. */
const OUT_OF_REACH = 3;
const FLAG_DEPTH = 3;

/** What a container shows of the program that it runs. */
interface Clues {
  /** The container's. */
  name: string;
  image: string;
  binary: string | undefined;
  flags: string[];
  variables: string[];
}

/** Works out which main package a container runs: by its command, its image's name, and the flags that it is given. */
export class Matcher {
  readonly mains: GoPackage[];

  constructor(
    private readonly workspace: Workspace,
    private readonly builds: Builds,
  ) {
    this.mains = workspace.mainPackages();
  }

  /** Those that fit best. `isAlone` says that the install has no other workload to be the operator. */
  match(container: Container, isAlone: boolean): GoPackage[] {
    const image = untagged(container.image);
    const built = this.mains.find(({ importPath, dir }) => image === `ko://${importPath}` || image === `ko://./${dir}`);
    if (built) return [built];
    const isOwn = this.isOwnImage(image);
    if (!isOwn && !isAlone) return [];
    const clues = cluesOf(container);
    const named = this.mains.map((main) => ({ main, score: this.nameScore(main, clues) }));
    const bestName = Math.max(...named.map(({ score }) => score));
    const scored = named
      .filter(({ score }) => score > bestName - OUT_OF_REACH)
      .flatMap(({ main, score }) => {
        const settings = this.settingsScore(main, clues);
        return settings.fits || this.isNamed(main, clues, isOwn) ? [{ main, score: score + settings.score }] : [];
      });
    const best = Math.max(ENOUGH, ...scored.map(({ score }) => score));
    return scored.filter(({ score }) => score === best).map(({ main }) => main);
  }

  /** The repository's only operator, for the only workload of an install, when nothing speaks against it. */
  byElimination(container: Container): GoPackage[] {
    const operators = this.mains.filter((main) => isShipped(main) && this.nearby(main).some(usesKubernetes));
    const [main, ...others] = operators;
    if (!main || others.length > 0) return [];
    const clues = cluesOf(container);
    const mayBeIt = clues.binary === undefined || isGeneric(clues.binary) || this.isBinary(main, clues.binary);
    return mayBeIt && (clues.flags.length === 0 || this.settingsScore(main, clues).fits) ? [main] : [];
  }

  /** The Dockerfiles whose image starts a main package. */
  readonly imagesOf = memoize((main: GoPackage): Dockerfile[] =>
    this.builds.dockerfiles.filter(({ entrypoint, defaultArgs, builtDirs }) => {
      const built = this.mains.filter(({ dir }) => builtDirs.includes(dir));
      if (built.length > 0 && !built.includes(main)) return false;
      const { binary } = commandLineOf(entrypoint.length > 0 ? entrypoint : defaultArgs, []);
      return binary !== undefined && this.isBinary(main, binary);
    }),
  );

  isOwnImage(image: string): boolean {
    return isOwnImage(image, this.mains, this.builds.text);
  }

  private nameScore(main: GoPackage, { name, image, binary }: Clues): number {
    const images = this.imagesOf(main);
    const holds: Partial<Record<keyof typeof POINTS, boolean>> = {
      command: binary !== undefined && this.isBinary(main, binary),
      entrypoint: binary === undefined && images.length > 0,
      containerName: binary === undefined && !isGeneric(name) && name === posix.basename(main.dir),
      rootDockerfile: images.some(
        ({ path, builtDirs }) => /^(Docker|Container)file$/.test(path) && builtDirs.includes(main.dir),
      ),
      modulesProgram: isModulesProgram(main),
      notShipped: !isShipped(main),
    };
    return Object.entries(POINTS).reduce(
      (sum, [clue, points]) => sum + (holds[clue as keyof typeof POINTS] ? points : 0),
      imageScore(image, main),
    );
  }

  /** In another project's image, `/manager` says nothing. */
  private isNamed(main: GoPackage, { image, binary, flags }: Clues, isOwnImage: boolean): boolean {
    if (binary === undefined) return isOwnImage && mayBeImageOf(image, main);
    // One binary may have several names, which it tells apart by its first argument.
    const answersTo = main.files.some(({ text }) => text.includes("os.Args[0]") && text.includes(`"${binary}"`));
    return (answersTo || this.isBinary(main, binary)) && (isOwnImage || (flags.length === 0 && !isGeneric(binary)));
  }

  private isBinary({ dir, importPath }: GoPackage, binary: string): boolean {
    const isBuilt = this.builds.outputs.some(
      (output) => output.binary === binary && (output.dirs.includes(dir) || output.dirs.includes(importPath)),
    );
    return isBuilt || lastNameOf(importPath) === binary;
  }

  /** `fits` when the program declares nearly every flag that it is given or, with no flags, most of the variables. */
  private settingsScore(main: GoPackage, { flags, variables }: Clues): { score: number; fits: boolean } {
    const nearby = this.nearby(main);
    const declares = this.quotesIn(main);
    const [knownFlags, knownVariables] = [flags.filter(declares).length, variables.filter(declares).length];
    const score =
      Math.min(knownFlags, 4) -
      Math.min(flags.length - knownFlags, 3) +
      Math.min(knownVariables, 4) / 2 +
      (nearby.some(usesKubernetes) ? POINTS.usesKubernetes : 0);
    return { score, fits: flags.length > 0 ? knownFlags >= flags.length * 0.8 : knownVariables > variables.length / 2 };
  }

  private readonly quotesIn = memoize((main: GoPackage) =>
    memoize((name: string) =>
      this.nearby(main).some(({ files }) => files.some(({ text }) => text.includes(`"${name}"`))),
    ),
  );

  private readonly nearby = memoize((main: GoPackage) => this.workspace.closureOf(main, FLAG_DEPTH));
}

function cluesOf({ name, image, command, args, env }: Container): Clues {
  const started = commandLineOf(command, args);
  const flags = new Set(started.args.flatMap((arg) => /^--?([a-z][\w.-]*)/i.exec(arg)?.[1] ?? []));
  return {
    name,
    image: posix.basename(untagged(image)),
    binary: started.binary,
    flags: [...flags].filter((flag) => !LIBRARY_FLAG.test(flag)),
    variables: Object.keys(env),
  };
}
