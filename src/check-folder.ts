import { existsSync } from "node:fs";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { check } from "./check.js";
import { loadConfig } from "./config/load.js";
import type { InspectOptions } from "./inspect.js";
import { InputError } from "./model/errors.js";
import type { Report } from "./model/report.js";
import { readLimited } from "./repo/disk.js";
import { openGitRef } from "./repo/git-ref.js";
import { exists, overlay, type Repo } from "./repo/repo.js";
import { openWorkTree } from "./repo/work-tree.js";

export interface FolderOptions extends InspectOptions {
  /** A git ref to compare with. */
  base?: string;
}

/** Checks a folder on disk. A path is taken relative to it or, if nothing is there, to the working directory. */
export async function checkFolder(dir: string, options: FolderOptions): Promise<{ report: Report; head: Repo }> {
  const installs = options.installs?.map((path) => installPath(dir, path));
  const values = options.values?.map((path) => locate(dir, path, "values file"));
  const outside = new Map(
    values?.filter(isOutside).map((path) => [standIn(path), readLimited(resolve(dir, path), path)]),
  );
  const withOutside = (repo: Repo) => (outside.size > 0 ? overlay(repo, outside) : repo);

  const { tree, include } = openWithNamed(dir, [...(installs ?? []), ...(values ?? [])]);
  const head = withOutside(tree);
  const base = options.base === undefined ? undefined : withOutside(openGitRef(dir, options.base, include));
  const inside = values?.map((path) => (isOutside(path) ? standIn(path) : path));
  return { head, report: await check({ ...options, head, base, installs, values: inside }) };
}

/** What the user or the config names is read even where git ignores it. */
export function openWithNamed(dir: string, named: string[]): { tree: Repo; include: string[] } {
  const tree = openWorkTree(dir);
  const configured = loadConfig(tree).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(tree, path));
  return { tree: include.length > 0 ? openWorkTree(dir, include) : tree, include };
}

function installPath(dir: string, given: string): string {
  const path = locate(dir, given, "install");
  if (isOutside(path)) throw new InputError(`The install ${given} is outside ${dir}. Copy or check it out inside.`);
  return path;
}

function locate(dir: string, given: string, what: string): string {
  const found = [resolve(dir, given), resolve(given)].find(existsSync);
  if (!found) throw new InputError(`The ${what} ${given} does not exist in ${dir}.`);
  return relative(dir, found).replaceAll(sep, "/") || ".";
}

const isOutside = (path: string) => isAbsolute(path) || path === ".." || path.startsWith("../");

/** Renderers see only the repository, so a values file from elsewhere is given a place in it. */
const standIn = (path: string) => posix.join("(outside)", path.replace(/^(\.\.\/|\/|\w:)+/, ""));
