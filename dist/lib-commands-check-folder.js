import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readGitStatusLater,
  readLimited
} from "./lib-repo-disk.js";
import {
  overlay,
  snapshot
} from "./lib-repo-repo.js";
import {
  readerOf
} from "./lib-repo-others.js";
import {
  InputError
} from "./lib-model-errors.js";

// src/commands/check/folder.ts
import { existsSync } from "node:fs";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
async function checkFolder(dir, options) {
  const [opened, { check }] = await Promise.all([openFolder(dir, options), import("./load-commands-check.js")]);
  return { head: opened.head, report: await check(opened), readFile: readerOf(opened.head, opened.others) };
}
async function openFolder(dir, options) {
  const installs = options.installs?.map((path) => installPath(dir, path));
  const values = options.values?.map((path) => locate(dir, path, "values file"));
  const outside = new Map(
    values?.filter(isOutside).map((path) => [standIn(path), readLimited(resolve(dir, path), path)])
  );
  const withOutside = (repo) => outside.size > 0 ? overlay(repo, outside) : repo;
  const [status, { openWithNamed }] = await Promise.all([
    readGitStatusLater(dir),
    import("./load-pipeline-open-folder.js")
  ]);
  const named = [...installs ?? [], ...values ?? []];
  const { tree, others: local, at } = openWithNamed(dir, named, status, options);
  const head = withOutside(options.snapshot ? snapshot(tree) : tree);
  const base = options.base === void 0 ? void 0 : withOutside(at(options.base));
  const inside = values?.map((path) => isOutside(path) ? standIn(path) : path);
  return { ...options, others: { ...local, host: options.host }, head, base, installs, values: inside };
}
function installPath(dir, given) {
  const path = locate(dir, given, "install");
  if (isOutside(path))
    throw new InputError(
      `The install ${given} is outside ${resolve(dir)}. For a chart in another repository, use --charts.`
    );
  return path;
}
function locate(dir, given, what) {
  const found = [resolve(dir, given), resolve(given)].find(existsSync);
  if (!found) throw new InputError(`The ${what} ${given} does not exist in ${resolve(dir)}.`);
  return relative(dir, found).replaceAll(sep, "/") || ".";
}
var isOutside = (path) => isAbsolute(path) || path === ".." || path.startsWith("../");
var standIn = (path) => posix.join("(outside)", path.replace(/^(\.\.\/|\/|\w:)+/, ""));

export {
  checkFolder,
  openFolder
};
