import { posix } from "node:path";
import { indexBy } from "../../../model/collections.js";
import { memoize } from "../../../model/memoize.js";

const INIT = "__init__.py";

const ancestorsOf = (folder: string): string[] =>
  folder === "." ? ["."] : [folder, ...ancestorsOf(posix.dirname(folder))];

/** Finds the files that imports name. A folder without an `__init__.py` is a package all the same. */
export class Modules {
  private readonly files: Set<string>;
  private readonly folders: Set<string>;
  /** The packages whose parent is none, by name. */
  private readonly packagesNamed: (name: string) => readonly string[];

  constructor(
    sources: string[],
    private readonly isInstalled: (name: string) => boolean,
  ) {
    this.files = new Set(sources);
    this.folders = new Set(sources.flatMap((path) => ancestorsOf(posix.dirname(path))));
    const tops = [...this.folders].filter((folder) => this.isPackage(folder) && !this.isPackage(posix.dirname(folder)));
    this.packagesNamed = indexBy(tops, (folder) => posix.basename(folder));
  }

  has = (path: string) => this.files.has(path);
  private isPackage = (folder: string) => this.files.has(posix.join(folder, INIT));

  /** The module at a path without its extension. */
  at(base: string): string | undefined {
    const found = [posix.join(base, INIT), `${base}.py`].find(this.has);
    return found ?? (this.folders.has(base) ? posix.join(base, INIT) : undefined);
  }

  /** The nearest folder above a file that is no package. */
  readonly rootOf = memoize(
    (path: string) => ancestorsOf(posix.dirname(path)).find((it) => !this.isPackage(it)) ?? ".",
  );

  /** Python looks beside the script that was started, and in the folders that the image puts on its path. */
  resolve(specifier: string, from: string, scripts: string[]): string | undefined {
    const [, dots = "", dotted = ""] = /^(\.*)(.*)/.exec(specifier) ?? [];
    const parts = dotted.split(".");
    if (dots)
      return this.at(posix.join(posix.dirname(from), "../".repeat(dots.length - 1), ...parts).replace(/(?<=.)\/$/, ""));
    const [top = ""] = parts;
    const beside = scripts.filter((path) => !/__(main|init)__\.py$/.test(path)).map((path) => posix.dirname(path));
    const [only, other] = this.packagesNamed(top);
    const roots = [
      ...[...scripts, from].flatMap((path) => ancestorsOf(this.rootOf(path))),
      ...beside,
      ...(only && !other ? [posix.dirname(only)] : []),
    ];
    // An installed package wins over a folder that only bears its name.
    const isReal = (path: string | undefined) =>
      path !== undefined && path !== from && (this.has(path) || !this.isInstalled(top));
    return roots.map((root) => this.at(posix.join(root, ...parts))).find(isReal);
  }

  submodule(path: string, name: string): string | undefined {
    return posix.basename(path) === INIT && /^\w+$/.test(name)
      ? this.at(posix.join(posix.dirname(path), name))
      : undefined;
  }

  parentsOf(path: string): string[] {
    const folder = posix.dirname(posix.basename(path) === INIT ? posix.dirname(path) : path);
    return this.isPackage(folder) && posix.join(folder, INIT) !== path ? [posix.join(folder, INIT)] : [];
  }
}
