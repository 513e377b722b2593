import { existsSync } from "node:fs";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { withUnpacked } from "../../installs/helm/packed.js";
import { InputError } from "../../model/errors.js";
import { isPacked } from "../../model/install.js";
import type { ReadFile } from "../../model/location.js";
import type { Report } from "../../model/report.js";
import { openWithNamed } from "../../pipeline/open-folder.js";
import type { CheckoutOptions } from "../../repo/checkout-options.js";
import { readLimited } from "../../repo/disk.js";
import { tryGit } from "../../repo/git.js";
import { commitOf } from "../../repo/git-ref.js";
import { readGitStatusLater } from "../../repo/git-status.js";
import { type Host, type OtherRepos, readerOf } from "../../repo/others.js";
import { overlay, type Repo, snapshot } from "../../repo/repo.js";
import { type CheckRequest, check } from "./index.js";

export interface FolderOptions extends Omit<CheckRequest, "head" | "base">, CheckoutOptions {
  /** A git ref, whose merge base with `HEAD` to compare with, or the files to compare with. */
  base?: string | Repo;
  /** The ref is the very commit to compare with. */
  isExactBase?: boolean;
  /** Where to download other repositories from. */
  host?: Host;
  /** Keeps each file as it was checked, for a caller that goes on to write. */
  snapshot?: boolean;
}

export interface CheckedFolder {
  report: Report;
  head: Repo;
  /** Reads a file that the report cites, in whichever repository. */
  readFile: ReadFile;
}

export async function checkFolder(dir: string, options: FolderOptions): Promise<CheckedFolder> {
  const opened = await openFolder(dir, options);
  return { head: opened.head, report: await check(opened), readFile: readerOf(opened.head, opened.others) };
}

/** Opens a folder on disk. A path is taken relative to it or, if nothing is there, to the working directory. */
export async function openFolder(dir: string, options: FolderOptions): Promise<CheckRequest & { others: OtherRepos }> {
  const installs = options.installs?.map((path) => installPath(dir, path));
  const values = options.values?.map((path) => locate(dir, path, "values file"));
  const outside = new Map(
    [...(installs ?? []), ...(values ?? [])]
      .filter(isOutside)
      .map((path) => [standIn(path), readLimited(resolve(dir, path), path)]),
  );
  const inside = (paths?: string[]) => paths?.map((path) => (isOutside(path) ? standIn(path) : path));

  const status = await readGitStatusLater(dir);
  const complete = (repo: Repo) =>
    withUnpacked(outside.size > 0 ? overlay(repo, outside) : repo, inside(installs) ?? []);
  const named = [...(installs ?? []), ...(values ?? [])];
  const { tree, others: local, at } = openWithNamed(dir, named, status, options);
  const head = complete(options.snapshot ? snapshot(tree) : tree);
  const base = options.base === undefined ? undefined : complete(at(whereBranchLeft(dir, options.base, options)));
  const others = { ...local, host: options.host };
  return { ...options, others, head, base, installs: inside(installs), values: inside(values) };
}

/** What the base has gained since is no part of the change. */
function whereBranchLeft(dir: string, base: string | Repo, { isExactBase, onProgress }: FolderOptions): string | Repo {
  const commit = typeof base === "string" && !isExactBase && commitOf(dir, base);
  if (!commit) return base;
  const mergeBase = tryGit(dir, ["merge-base", commit, "HEAD"])?.toString().trim();
  if (!mergeBase) onProgress?.(`This clone has no merge base of ${base} and HEAD, so ${base} itself is the base.`);
  return mergeBase ?? base;
}

function installPath(dir: string, given: string): string {
  const path = locate(dir, given, "install");
  if (isOutside(path) && !isPacked(path))
    throw new InputError(
      `The install ${given} is outside ${resolve(dir)}. For a chart in another repository, use --charts.`,
    );
  return path;
}

function locate(dir: string, given: string, what: string): string {
  const found = [resolve(dir, given), resolve(given)].find(existsSync);
  if (!found) throw new InputError(`The ${what} ${given} does not exist in ${resolve(dir)}.`);
  return relative(dir, found).replaceAll(sep, "/") || ".";
}

const isOutside = (path: string) => isAbsolute(path) || path === ".." || path.startsWith("../");

/** Renderers see only the repository, so a file from elsewhere is given a place in it. */
const standIn = (path: string) => posix.join("(outside)", path.replace(/^(\.\.\/|\/|\w:)+/, ""));
