import { posix } from "node:path";
import { memoize } from "../../../model/memoize.js";
import { isForeign } from "../../../repo/conventions.js";
import { bytesOrNothing, isWithin, type Repo } from "../../../repo/repo.js";

/** A folder with a package.json. */
export interface NpmPackage {
  dir: string;
  name: string;
  main?: string;
  exports?: unknown;
  scripts: Record<string, unknown>;
  dependencies: Record<string, unknown>;
}

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
const BUILT = /(^|\/)(dist|build|lib|out|\.next)\//;

const firstPathIn = (target: unknown): string | undefined =>
  typeof target === "string"
    ? target
    : Object.values(target ?? {})
        .map(firstPathIn)
        .find(Boolean);

/** A repository's packages, and the files that imports name. */
export class Packages {
  /** The deepest first. */
  readonly all: NpmPackage[];
  private readonly files: Set<string>;

  constructor(
    private readonly repo: Repo,
    sources: string[],
  ) {
    this.files = new Set(sources);
    const manifests = repo.files.filter((path) => posix.basename(path) === "package.json" && !isForeign(path));
    this.all = manifests
      .flatMap((path) => this.packageIn(path) ?? [])
      .sort((a, b) => b.dir.replace(/^\.$/, "").length - a.dir.replace(/^\.$/, "").length);
  }

  read = (path: string) =>
    bytesOrNothing(this.repo, path)
      ?.toString()
      .replace(/^\uFEFF/, "") ?? "";
  around = (path: string) => this.all.find(({ dir }) => isWithin(path, dir));
  named = (name: string) => this.all.find((each) => each.name === name);

  resolve(specifier: string, from: string): string | undefined {
    if (specifier.startsWith(".")) return this.fileAt(posix.join(posix.dirname(from), specifier));
    const [, name = "", below] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.*))?/.exec(specifier) ?? [];
    const sibling = this.named(name);
    if (sibling) return this.entryOf(sibling, below);
    const own = this.around(from);
    const aliases = own && !(name in own.dependencies) ? this.aliasesOf(own.dir) : [];
    return aliases
      .filter(({ prefix }) => specifier.startsWith(prefix))
      .map(({ prefix, target }) => this.fileAt(posix.join(target, specifier.slice(prefix.length))))
      .find(Boolean);
  }

  /** The source of a package's main file, or of one of its exports. */
  entryOf({ dir, main, exports }: NpmPackage, below?: string): string | undefined {
    const exported = (exports as Record<string, unknown> | undefined)?.[below ? `./${below}` : "."];
    const written = below
      ? [firstPathIn(exported), below, `src/${below}`]
      : [firstPathIn(exported), main, "index", "src/index", "src/main"];
    return written.map((path) => path && this.sourceOf(posix.join(dir, path))).find(Boolean);
  }

  /** The file itself or, for one that a build writes, the file that it is made from. */
  sourceOf(path: string): string | undefined {
    const dir = this.around(path)?.dir ?? ".";
    const found = this.fileAt(path);
    const below = posix.relative(dir, path);
    if (found || !BUILT.test(below)) return found;
    const stem = `/${below.replace(BUILT, "$1").replace(/\.\w+$/, "")}`;
    const isMadeFrom = (file: string) =>
      this.around(file)?.dir === dir && `/${file}`.replace(/\.\w+$/, "").endsWith(stem);
    return [...this.files]
      .filter(isMadeFrom)
      .sort(
        (a, b) => a.split("/").length - b.split("/").length || Number(b.includes("src/")) - Number(a.includes("src/")),
      )[0];
  }

  private fileAt(written: string): string | undefined {
    const path = written.replace(/\/$/, "");
    const stems = [path, path.replace(/\.[mc]?jsx?$/, ""), posix.join(path, "index")];
    return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))].find((each) =>
      this.files.has(each),
    );
  }

  /** The `paths` and `baseUrl` of a tsconfig, which may hold comments. */
  private readonly aliasesOf = memoize((dir: string) => {
    const text = this.read(posix.join(dir, "tsconfig.json")) || this.read(posix.join(dir, "jsconfig.json"));
    const base = /^\s*"baseUrl"\s*:\s*"(.*?)"/m.exec(text)?.[1];
    const paths = [
      ...(/"paths"\s*:\s*\{([^}]*)\}/.exec(text)?.[1] ?? "").matchAll(/"([^"*]+)\*?"\s*:\s*\[\s*"([^"*]*)/g),
    ];
    return [
      ...paths.map(([, prefix = "", target = ""]) => ({ prefix, target: posix.join(dir, base ?? ".", target) })),
      ...(base === undefined ? [] : [{ prefix: "", target: posix.join(dir, base) }]),
    ];
  });

  private packageIn(path: string): NpmPackage | undefined {
    try {
      const { name, main, exports, scripts, dependencies, devDependencies } = JSON.parse(this.read(path));
      const all = { ...devDependencies, ...dependencies };
      return {
        dir: posix.dirname(path),
        name: String(name ?? ""),
        main: firstPathIn(main),
        exports,
        scripts: { ...scripts },
        dependencies: all,
      };
    } catch {
      // Such a file is a template, or else nothing builds from it.
      return undefined;
    }
  }
}
