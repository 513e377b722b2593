import { existsSync } from "node:fs";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { InputError } from "../../model/errors.js";
import type { Report } from "../../model/report.js";
import type { AnalyzeOptions } from "../../pipeline/analyze.js";
import type { CheckoutOptions } from "../../repo/checkouts.js";
import { readLimited } from "../../repo/disk.js";
import { openGitRef } from "../../repo/git-ref.js";
import { readGitStatusLater } from "../../repo/git-status.js";
import { overlay, type Repo } from "../../repo/repo.js";

export interface FolderOptions extends AnalyzeOptions, CheckoutOptions {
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

  // Git looks at the files while the analysis is being loaded.
  const [status, { check }, { openWithNamed }] = await Promise.all([
    readGitStatusLater(dir),
    import("./index.js"),
    import("../../pipeline/open-folder.js"),
  ]);
  const named = [...(installs ?? []), ...(values ?? [])];
  const { tree, include, others: local, withoutOthers } = openWithNamed(dir, named, status, options);
  const head = withOutside(tree);
  const base =
    options.base === undefined ? undefined : withOutside(withoutOthers(openGitRef(dir, options.base, include, status)));
  const inside = values?.map((path) => (isOutside(path) ? standIn(path) : path));
  const others = { ...local, ...options.others };
  return { head, report: await check({ ...options, others, head, base, installs, values: inside }) };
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
