import { posix } from "node:path";
import { memoize } from "../go/memoize.js";
import type { GoPackage } from "../go/source/package.js";
import type { Workspace } from "../go/source/workspace.js";
import type { Container } from "../model/install.js";
import { usesKubernetes } from "../needs/library.js";
import type { Builds, Dockerfile } from "./builds.js";
import { commandLineOf } from "./command-line.js";

/** The main packages that fit equally well, if any does. */
export type Match = GoPackage[] | undefined;

const GENERIC_WORD =
  /^(operator|controller|manager|server|k8s|kube|kubernetes|sigs|github|com|io|cmd|go|v\d+|latest|image|img|main|example|app)$/;
const NOT_SHIPPED = /(^|\/)(tests?|e2e|hack|tools?|examples?|samples?|scripts|docs?|benchmarks?)(\/|$)/;
const LIBRARY_FLAG =
  /^(zap-.*|v|vmodule|logtostderr|alsologtostderr|stderrthreshold|kubeconfig|feature-gates|logging-format|log-level)$/;
const ENOUGH = 2;
const FLAG_DEPTH = 3;

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word && !GENERIC_WORD.test(word));

/** Works out which main package a container runs: by its command, its image's name, and the flags that it is given. */
export class Matcher {
  readonly mains: GoPackage[];

  constructor(
    private readonly workspace: Workspace,
    private readonly builds: Builds,
  ) {
    this.mains = workspace.mainPackages();
  }

  /** Undefined when it runs none of them. `isAlone` says that the install has no other workload to be the operator. */
  match(container: Container, isAlone: boolean): Match {
    const { binary, args } = commandLineOf(container.command, container.args);
    const image = container.image.replace(/@.*|:[^/]*$/g, "");
    const built = this.mains.find(({ importPath, dir }) => image === `ko://${importPath}` || image === `ko://./${dir}`);
    if (built) return [built];
    const isOwn = this.isOwnImage(image);
    const named = this.mains.map((main) => ({ main, score: this.nameScore(main, binary, posix.basename(image)) }));
    const bestName = Math.max(...named.map(({ score }) => score));
    const flags = [...new Set(args.flatMap((arg) => /^--?([a-z][\w.-]*)/i.exec(arg)?.[1] ?? []))].filter(
      (flag) => !LIBRARY_FLAG.test(flag),
    );
    const isCandidate = (main: GoPackage, fits: boolean) => {
      const isNamed =
        binary === undefined
          ? this.isImageOf(main, posix.basename(image))
          : this.isBinary(main, binary) || this.answersTo(main, binary);
      return isOwn
        ? isNamed || fits
        : isAlone && (fits || (flags.length === 0 && binary !== undefined && !GENERIC_WORD.test(binary) && isNamed));
    };
    const scored = named
      .filter(({ score }) => score > bestName - 3)
      .map(({ main, score }) => ({ main, ...this.settingsScore(main, flags, Object.keys(container.env)), name: score }))
      .filter(({ main, fits }) => isCandidate(main, fits))
      .map(({ main, name, score }) => ({ main, score: name + score }))
      .filter(({ score }) => score >= ENOUGH)
      .sort((a, b) => b.score - a.score);
    const best = scored.filter(({ score }) => score === scored[0]?.score).map(({ main }) => main);
    return best.length > 0 ? best : undefined;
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

  /** A placeholder such as `controller`, or a name that the repository's modules, programs or build files share. */
  isOwnImage(image: string): boolean {
    const path = image.replace(/@.*|:[^/]*$/g, "").replace(/^[^/]*[.:][^/]*\//, "");
    const own = new Set(
      this.mains.flatMap(({ module, dir }) =>
        wordsOf(
          `${posix.basename(module.path.replace(/\/v\d+$/, ""))} ${module.path} ${NOT_SHIPPED.test(dir) ? "" : posix.basename(dir)}`,
        ),
      ),
    );
    const name = wordsOf(posix.basename(path));
    const words = name.length > 0 ? name : wordsOf(path);
    return (
      words.length === 0 ||
      words.some((word) => own.has(word)) ||
      new RegExp(`IM(A?GE?)\\w* *[?:]?=.*${path.replace(/\W/g, ".")}`).test(this.builds.text)
    );
  }

  private nameScore(main: GoPackage, binary: string | undefined, image: string): number {
    const folder = main.dir.split("/").findLast((name) => name !== "cmd" && name !== ".") ?? "";
    const moduleName = posix.basename(main.module.path.replace(/\/v\d+$/, ""));
    const isModulesProgram = [main.module.dir, posix.join(main.module.dir, "cmd")].includes(main.dir);
    const shared = wordsOf(folder).filter((word) => wordsOf(image).includes(word)).length;
    const isNamedAfter = image === folder || (isModulesProgram && image === moduleName);
    const byImage =
      image === folder && !GENERIC_WORD.test(image)
        ? 5
        : isNamedAfter
          ? 3
          : folder && image.endsWith(`-${folder}`)
            ? 2.5
            : shared > 0
              ? 1.5 + shared / wordsOf(folder).length
              : 0;
    const byCommand =
      binary === undefined ? (this.imagesOf(main).length > 0 ? 2 : 0) : this.isBinary(main, binary) ? 4 : 0;
    const isMainImage = this.imagesOf(main).some(
      ({ path, builtDirs }) => /^(Docker|Container)file$/.test(path) && builtDirs.includes(main.dir),
    );
    return (
      byCommand +
      byImage +
      (isMainImage ? 0.25 : 0) +
      (isModulesProgram ? 0.5 : 0) -
      (NOT_SHIPPED.test(main.dir) ? 2 : 0)
    );
  }

  /** Nothing in the image's name points at another program. */
  private isImageOf({ importPath }: GoPackage, image: string): boolean {
    const path = importPath.toLowerCase().replace(/[^a-z0-9/]/g, "");
    const words = wordsOf(image);
    return (
      words.every((word) => path.includes(word)) || wordsOf(posix.basename(importPath)).includes(words.at(-1) ?? "")
    );
  }

  /** One binary under several names, which it tells apart by its first argument. */
  private answersTo({ files }: GoPackage, binary: string): boolean {
    return files.some(({ text }) => text.includes("os.Args[0]") && text.includes(`"${binary}"`));
  }

  private isBinary(main: GoPackage, binary: string): boolean {
    const isBuilt = this.builds.outputs.some(
      (output) => output.binary === binary && (output.dirs.includes(main.dir) || output.dirs.includes(main.importPath)),
    );
    return isBuilt || posix.basename(main.importPath.replace(/\/v\d+$/, "")) === binary;
  }

  /** `fits` when the program declares every flag that it is given, or with no flags, some of the variables. */
  private settingsScore(main: GoPackage, flags: string[], variables: string[]): { score: number; fits: boolean } {
    const nearby = this.nearby(main);
    const declares = (name: string) => nearby.some(({ files }) => files.some(({ text }) => text.includes(`"${name}"`)));
    const [knownFlags, knownVariables] = [flags.filter(declares).length, variables.filter(declares).length];
    const score =
      Math.min(knownFlags, 4) -
      Math.min(flags.length - knownFlags, 3) +
      Math.min(knownVariables, 4) / 2 +
      (nearby.some(usesKubernetes) ? 1.5 : 0);
    return { score, fits: flags.length > 0 ? knownFlags >= flags.length * 0.8 : knownVariables > variables.length / 2 };
  }

  private readonly nearby = memoize((main: GoPackage) => this.workspace.closureOf(main, FLAG_DEPTH));
}
