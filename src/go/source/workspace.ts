import { posix } from "node:path";
import type { Repo } from "../../repo/repo.js";
import type { Library } from "../library.js";
import { memoize } from "../memoize.js";
import type { SourceFile } from "../syntax/ir.js";
import { GoParser } from "../syntax/parser.js";
import { isBuilt, isBuiltName } from "./build-constraints.js";
import { GoFile, packageNameOf } from "./file.js";
import { findModules, type Module } from "./modules.js";
import { GoPackage } from "./package.js";

export const VENDORED = /(^|\/)vendor\//;
const MAX_CACHED_FILES = 20_000;
/** Base and head share most files, and so does every proof of a fix. */
const fileCache = new Map<string, GoFile>();

/** The Go code of a repository. Packages are read when something imports them. */
export class Workspace {
  private readonly modules: Module[];
  private readonly pathsByDir = new Map<string, string[]>();
  private readonly packageOfFile = new Map<SourceFile, GoPackage>();

  private constructor(
    readonly repo: Repo,
    readonly library: Library,
    private readonly parser: GoParser,
  ) {
    this.modules = findModules(repo);
    for (const path of repo.files.filter(isBuiltName)) {
      const dir = posix.dirname(path);
      const paths = this.pathsByDir.get(dir);
      if (paths) paths.push(path);
      else this.pathsByDir.set(dir, [path]);
    }
  }

  static async open(repo: Repo, library: Library): Promise<Workspace> {
    return new Workspace(repo, library, await GoParser.load());
  }

  mainPackages(): GoPackage[] {
    return [...this.pathsByDir]
      .filter(([dir, paths]) => !/(^|\/)(vendor|testdata)(\/|$)/.test(dir) && this.looksLikeMain(paths))
      .flatMap(([dir]) => this.packageAt(dir) ?? [])
      .filter((found) => found.name === "main" && found.files.some(({ text }) => /\bfunc main\(/.test(text)));
  }

  readonly packageAt = memoize((dir: string): GoPackage | undefined => {
    const module = this.modules
      .filter((each) => each.dir === "." || `${dir}/`.startsWith(`${each.dir}/`))
      .sort((a, b) => b.dir.length - a.dir.length)[0];
    const files = (this.pathsByDir.get(dir) ?? []).flatMap((path) => this.load(path) ?? []);
    if (!module || files.length === 0) return undefined;
    const inside = posix.relative(module.dir, dir);
    const importPath = inside.startsWith("vendor/") ? inside.slice("vendor/".length) : posix.join(module.path, inside);
    const loaded = new GoPackage(importPath, dir, module, files);
    for (const file of files) this.packageOfFile.set(file, loaded);
    return loaded;
  });

  packageOf(file: SourceFile): GoPackage | undefined {
    return this.packageOfFile.get(file);
  }

  /** The folder that holds an import's source, in one of the repository's modules or under `vendor/`. */
  dirOf(importPath: string, from: Module): string | undefined {
    const roots = [...from.replacedByFolder, ...this.modules.map(({ path, dir }) => [path, dir] as const)];
    const own = roots
      .filter(([path]) => `${importPath}/`.startsWith(`${path}/`))
      .map(([path, dir]) => posix.join(dir, importPath.slice(path.length)).replace(/\/$/, ""));
    return [...own, posix.join(from.dir, "vendor", importPath)].find((dir) => this.pathsByDir.has(dir));
  }

  /** An imported package whose code is followed. The library describes the others. */
  followed(importPath: string, from: Module): GoPackage | undefined {
    return this.followedFrom(from)(importPath);
  }

  private readonly followedFrom = memoize((from: Module) =>
    memoize((importPath: string) => {
      const dir = this.library.describes(importPath) ? undefined : this.dirOf(importPath, from);
      const found = dir === undefined ? undefined : this.packageAt(dir);
      return found && this.library.follows(found) ? found : undefined;
    }),
  );

  /** `start` and the followed packages that it imports, nearest first. */
  closureOf(start: GoPackage, maxDepth = Number.POSITIVE_INFINITY): GoPackage[] {
    const depths = new Map([[start, 0]]);
    for (const [current, depth] of depths) {
      if (depth >= maxDepth) continue;
      for (const { path } of current.files.flatMap((file) => file.imports)) {
        const imported = this.followed(path, current.module);
        if (imported && !depths.has(imported)) depths.set(imported, depth + 1);
      }
    }
    return [...depths.keys()];
  }

  private looksLikeMain(paths: string[]): boolean {
    const sample = paths.find((path) => posix.basename(path) === "main.go") ?? paths[0] ?? "";
    return packageNameOf(this.repo.read(sample) ?? "") === "main";
  }

  private load(path: string): GoFile | undefined {
    const saved = this.repo.read(path);
    if (saved === undefined || !isBuilt(saved)) return undefined;
    const cached = fileCache.get(path);
    if (cached?.saved === saved) return cached;
    if (fileCache.size >= MAX_CACHED_FILES) fileCache.clear();
    const file = new GoFile(path, saved, this.parser);
    fileCache.set(path, file);
    return file;
  }
}
