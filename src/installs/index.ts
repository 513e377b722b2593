import { posix } from "node:path";
import picomatch from "picomatch";
import type { Config } from "../config/schema.js";
import { InputError } from "../model/errors.js";
import type { Install } from "../model/install.js";
import type { NotChecked } from "../model/report.js";
import type { Repo } from "../repo/repo.js";
import { discoverInstalls } from "./discover.js";
import { RenderFailure } from "./failure.js";
import { combine, parseSet, readValuesFile } from "./helm/given-values.js";
import { type ChartOptions, loadChart, reloadChart } from "./helm/load.js";
import { isKustomization, kustomizationIn } from "./kustomize/kustomization.js";
import { loadKustomization } from "./kustomize/load.js";
import type { Loaded, OnProgress } from "./loading.js";
import { filesUnder, resolveInside } from "./places.js";
import { loadPlain } from "./plain.js";

export interface LoadOptions {
  config: Config;
  /** Turns discovery off. */
  installs?: string[];
  /** As Helm's `--set`. This and `values` turn probing off. */
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  onProgress?: OnProgress;
}

const withFetchedDependencies = new WeakSet<Install>();

/** Finds and renders a repository's installs. One that cannot be rendered is listed under `notChecked`. */
export async function loadInstalls(
  repo: Repo,
  options: LoadOptions,
): Promise<{ installs: Install[]; notChecked: NotChecked[] }> {
  const { config, installs = [], set = [], values = [] } = options;
  const named = (installs.length > 0 ? installs : config.installs.map(({ path }) => path)).map((it) =>
    installAt(repo, it),
  );
  const isExcluded = picomatch(
    config.exclude.flatMap((glob) => [glob, posix.join(glob, "**")]),
    { dot: true },
  );
  const discovered =
    installs.length === 0 && config.discover ? discoverInstalls(repo).filter((it) => !isExcluded(it)) : [];
  const paths = [...new Set([...named, ...discovered])];

  const given = [...values.map((file) => readValuesFile(repo, file)), ...set.map(parseSet)];
  if (given.length > 0 && paths.length > 0 && !paths.some((path) => isChart(repo, path))) {
    throw new InputError("--set and --values apply to Helm charts, and none is being checked.");
  }

  const results = await Promise.all(
    paths.map(async (path) => {
      const entries = config.installs.filter((entry) => normalise(entry.path) === path);
      try {
        const loaded = await load(repo, path, {
          ...options,
          values: combine(...entries.map((entry) => entry.set), ...given),
          valuesFiles: entries.flatMap((entry) => entry.values),
          probe: given.length === 0,
        });
        if (options.fetchDependencies) withFetchedDependencies.add(loaded.install);
        if (hasWorkload(loaded.install)) return loaded;
        if (named.includes(path)) throw new RenderFailure("It holds no workload.");
        return { notChecked: [] };
      } catch (error) {
        if (error instanceof RenderFailure) return { notChecked: [error.asNotChecked(path)] };
        throw error;
      }
    }),
  );
  return {
    installs: results.flatMap((result) => ("install" in result ? result.install : [])),
    notChecked: results.flatMap((result) => result.notChecked),
  };
}

/** The same variants from edited files. Rejects when one of them no longer renders. */
export async function renderAgain(repo: Repo, install: Install): Promise<Install> {
  if (install.kind === "helm")
    return reloadChart(repo, install, { fetchDependencies: withFetchedDependencies.has(install) });
  return (install.kind === "kustomize" ? await loadKustomization(repo, install.path) : loadPlain(repo, install.path))
    .install;
}

async function load(repo: Repo, path: string, options: ChartOptions): Promise<Loaded> {
  if (isChart(repo, path)) return loadChart(repo, path, options);
  return kustomizationIn(repo, path) ? loadKustomization(repo, path, options.onProgress) : loadPlain(repo, path);
}

const isChart = (repo: Repo, path: string) => repo.has(posix.join(path, "Chart.yaml"));

const hasWorkload = ({ variants }: Install) => variants.some(({ workloads }) => workloads.length > 0);

/** Naming a chart's or kustomization's own file means its folder. */
function normalise(written: string): string | undefined {
  const path = resolveInside(".", written.replaceAll("\\", "/"));
  return path && (isKustomization(path) || posix.basename(path) === "Chart.yaml") ? posix.dirname(path) : path;
}

function installAt(repo: Repo, written: string): string {
  const path = normalise(written);
  if (!path) throw new InputError(`${written}: an install's path must be relative to the repository, and inside it.`);
  if (!repo.has(path) && filesUnder(repo, path).length === 0) {
    throw new InputError(`${written}: there is no such chart, kustomization, bundle or manifest in the repository.`);
  }
  return path;
}
