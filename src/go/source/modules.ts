import { posix } from "node:path";
import type { Repo } from "../../repo/repo.js";

export interface Module {
  path: string;
  /** `.` for the repository's root. */
  dir: string;
  /** Required modules and their versions, after `replace` lines. */
  versions: Map<string, string>;
  /** Modules that `replace` lines point at folders. */
  replacedByFolder: Map<string, string>;
}

/** Longest module path first, so that the first match for an import is the right one. */
export function findModules(repo: Repo): Module[] {
  return repo.files
    .filter((path) => posix.basename(path) === "go.mod" && !/(^|\/)(vendor|testdata)\//.test(path))
    .flatMap((path) => parseModule(posix.dirname(path), repo.read(path) ?? ""))
    .sort((a, b) => b.path.length - a.path.length);
}

function parseModule(dir: string, text: string): Module[] {
  const path = /^\uFEFF?\s*module\s+"?([^\s"]+)/m.exec(text)?.[1];
  if (!path) return [];
  const module: Module = { path, dir, versions: new Map(), replacedByFolder: new Map() };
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
export function minorVersion(module: Module, library: string): number {
  const minor = Number(/^v0\.(\d+)\./.exec(module.versions.get(library) ?? "")?.[1]);
  return minor > 0 ? minor : Number.POSITIVE_INFINITY;
}
