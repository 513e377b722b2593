import { posix } from "node:path";
import picomatch from "picomatch";
import { CONFIG_PATH } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { unique, uniqueBy } from "../model/collections.js";
import type { PassedOver } from "../model/coverage.js";
import { InputError } from "../model/errors.js";
import type { Values } from "../model/install.js";
import type { Repo } from "../repo/repo.js";
import { discoverInstalls } from "./discover.js";
import { isKustomization } from "./kustomize/kustomization.js";
import type { FoundInstall } from "./loading.js";
import { filesUnder, resolveInside } from "./places.js";

export interface Selection {
  config: Config;
  /** Turns discovery off. */
  installs?: string[];
  /** Charts to leave out, since a change does not touch them. */
  untouched?: string[];
}

/** An install to load, with what the config file says about it. */
export interface InstallTarget {
  path: string;
  isNamed: boolean;
  isTentative: boolean;
  set: Values[];
  valuesFiles: string[];
}

const EXCLUDED = "The config excludes it.";

const matcherOf = (globs: string[]) =>
  picomatch(
    globs.flatMap((glob) => [glob, posix.join(glob, "**")]),
    { dot: true },
  );

/** Whether a glob under `exclude` is why one of these was passed over. */
export function excludesAny(glob: string, passedOver: readonly PassedOver[]): boolean {
  const matches = matcherOf([glob]);
  return passedOver.some(({ what, why }) => why === EXCLUDED && matches(what));
}

export function targetsOf(
  repo: Repo,
  { config, installs = [], untouched = [] }: Selection,
): { targets: InstallTarget[]; passedOver: PassedOver[] } {
  const written = installs.length > 0 ? installs : config.installs.map(({ path }) => path);
  const named = written.map((path) =>
    installAt(repo, path, installs.length > 0 ? path : `${CONFIG_PATH}: the install ${path}`),
  );
  const discovered = installs.length === 0 && config.discover ? discoverInstalls(repo) : [];
  const isExcluded = matcherOf(config.exclude);
  const found = discovered
    .filter(({ path }) => !named.includes(path))
    .map((each) => (isExcluded(each.path) ? { ...each, why: EXCLUDED } : each));
  const chosen: FoundInstall[] = [...unique(named).map((path) => ({ path })), ...found.filter(({ why }) => !why)];
  const targets = uniqueBy(chosen, ({ path }) => path)
    .filter(({ path }) => !untouched.includes(path))
    .map(({ path, isTentative = false }) => {
      const entries = config.installs.filter((entry) => normalise(entry.path) === path);
      return {
        path,
        isNamed: named.includes(path),
        isTentative,
        set: entries.map(({ set }) => set),
        valuesFiles: entries.flatMap(({ values }) => values),
      };
    });
  const isChecked = (path: string) => targets.some((target) => target.path === path);
  const passedOver = found.flatMap(({ path, why }) => (why && !isChecked(path) ? { what: path, why } : []));
  return { targets, passedOver: uniqueBy(passedOver, ({ what }) => what) };
}

/** Naming a chart's or kustomization's own file means its folder. */
function normalise(written: string): string | undefined {
  const path = resolveInside(".", written.replaceAll("\\", "/"));
  return path && (isKustomization(path) || posix.basename(path) === "Chart.yaml") ? posix.dirname(path) : path;
}

function installAt(repo: Repo, written: string, label: string): string {
  const path = normalise(written);
  if (!path) throw new InputError(`${label}: an install's path must be relative to the repository, and inside it.`);
  if (!repo.has(path) && filesUnder(repo, path).length === 0) {
    throw new InputError(`${label}: there is no such chart, kustomization, bundle or manifest in the repository.`);
  }
  return path;
}
