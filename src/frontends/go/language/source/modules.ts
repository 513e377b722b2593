import { posix } from "node:path";
import { isOutsideBuild, isVendored } from "../../../../repo/conventions.js";
import type { Repo } from "../../../../repo/repo.js";

export interface GoModule {
  path: string;
  /** `.` for the repository's root. */
  dir: string;
  /** Required modules and their versions, after `replace` lines. */
  versions: Map<string, string>;
  /** Modules that `replace` lines point at folders. */
  replacedByFolder: Map<string, string>;
  /** It has no `go.mod`, so its libraries are from before modules. */
  legacy?: boolean;
}

/** Longest module path first, so that the first match for an import is the right one. */
export function findModules(repo: Repo): GoModule[] {
  const modules = repo.files
    .filter((path) => posix.basename(path) === "go.mod" && !isOutsideBuild(path))
    .flatMap((path) => parseModule(posix.dirname(path), repo.read(path) ?? ""))
    .sort((a, b) => b.path.length - a.path.length);
  return modules.length > 0
    ? modules
    : [{ path: legacyPath(repo), dir: ".", versions: new Map(), replacedByFolder: new Map(), legacy: true }];
}

/** Without a `go.mod`, a repository's own imports show its path: they end in its folders. */
function legacyPath(repo: Repo): string {
  const sources = repo.files.filter((path) => path.endsWith(".go") && !isVendored(path));
  const dirs = new Set(sources.map((path) => posix.dirname(path)));
  const votes = new Map<string, number>();
  for (const path of sources.slice(0, 200)) {
    for (const [, root = "", dir = ""] of (repo.read(path) ?? "").matchAll(
      /"(\w+\.\w+\/[\w.-]+\/[\w.-]+)\/([\w./-]+)"/g,
    )) {
      if (dirs.has(dir)) votes.set(root, (votes.get(root) ?? 0) + 1);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

function parseModule(dir: string, text: string): GoModule[] {
  const path = /^\uFEFF?\s*module\s+"?([^\s"]+)/m.exec(text)?.[1];
  if (!path) return [];
  const module: GoModule = { path, dir, versions: new Map(), replacedByFolder: new Map() };
  for (const [, name = "", version = ""] of text.matchAll(/^[ \t]*(?:require )?(\S+) (v\d\S*)[ \t\r]*(?:\/\/.*)?$/gm)) {
    module.versions.set(name, version);
  }
  for (const [, name = "", target = "", version] of text.matchAll(
    /^[ \t]*(?:replace )?([^\s/]\S*)(?: v\S+)? => (\S+)(?: (v\S+))?/gm,
  )) {
    if (version) module.versions.set(name, version);
    else module.replacedByFolder.set(name, posix.join(dir, target));
  }
  return [module];
}

/** The minor version of a `v0.x` library, or `Infinity` when the module does not name one. */
export function minorVersion(module: GoModule, library: string): number {
  if (module.legacy) return 0;
  const minor = Number(/^v0\.(\d+)\./.exec(module.versions.get(library) ?? "")?.[1]);
  return minor > 0 ? minor : Number.POSITIVE_INFINITY;
}
