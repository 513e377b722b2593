// The charts that other repositories publish for this repository's code.
import { posix } from "node:path";
import { type Config, defaultConfig } from "../config/schema.js";
import { glanceAt } from "../installs/files.js";
import { discoverCharts } from "../installs/helm/discover.js";
import { loadInstalls } from "../installs/index.js";
import type { OnProgress } from "../installs/loading.js";
import { cached, unique } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import { InputError, Unavailable } from "../model/errors.js";
import type { Install } from "../model/install.js";
import { mountPointOf } from "../model/location.js";
import { memoizeWeakly } from "../model/memoize.js";
import { code } from "../model/prose.js";
import { modulePathOf } from "../repo/conventions.js";
import type { OtherRepos, Snapshot } from "../repo/others.js";
import { createRepo, type Repo } from "../repo/repo.js";
import { factsOf } from "./chart-facts.js";
import { outOfReach } from "./locate.js";

export interface Published {
  installs: Install[];
  notChecked: NotChecked[];
}

interface PublishedOptions {
  others?: OtherRepos;
  fetchDependencies?: boolean;
  onProgress?: OnProgress;
}

type ChartsEntry = Config["charts"][number];

/** A failure in one chart is listed as not checked, and the others go on. */
export async function loadPublished(repo: Repo, config: Config, options: PublishedOptions): Promise<Published> {
  const { charts: checkouts = [], host, aliases = [] } = options.others ?? {};
  const names = unique([
    ...aliases,
    ...[host?.self, modulePathOf(repo)].flatMap((it) => (it ? posix.basename(it) : [])),
  ]);
  const load = (snapshot: Snapshot, path?: string) =>
    cached(loaded(snapshot), path, () =>
      loadFrom(snapshot, path ? [path] : chartsNaming(snapshot.files, names), !path, options),
    );

  const fromCheckout = (snapshot: Snapshot) => {
    const paths = config.charts.flatMap(({ path }) =>
      path && snapshot.files.has(posix.join(path, "Chart.yaml")) ? path : [],
    );
    return (paths.length > 0 ? unique(paths) : [undefined]).map((path) => load(snapshot, path));
  };
  const download = ({ repository, ref, path }: ChartsEntry) =>
    orGap(repository, async () => {
      const snapshot = await host?.snapshotOf(repository, ref);
      return snapshot ? load(snapshot, path) : gap(repository, outOfReach(repository, "--charts"));
    });
  const all = await Promise.all(checkouts.length > 0 ? checkouts.flatMap(fromCheckout) : config.charts.map(download));
  return { installs: unique(all.flatMap((it) => it.installs)), notChecked: all.flatMap((it) => it.notChecked) };
}

/** A snapshot's files where the analysis sees them, so that no path is also one of the checked repository's. */
export const mounted = memoizeWeakly(({ repository, files }: Snapshot): Repo => {
  const prefix = mountPointOf(repository);
  const inside = (path: string) => path.slice(prefix.length);
  return createRepo(
    files.files.map((path) => prefix + path),
    (path) => files.bytes(inside(path)),
    {
      realPath: (path) => (path.startsWith(prefix) ? prefix + files.realPath(inside(path)) : path),
      blobId: (path) => (path.startsWith(prefix) ? files.blobId(inside(path)) : undefined),
    },
  );
});

/** The base and the head are held to the same renders. */
const loaded = memoizeWeakly((_: Snapshot) => new Map<string | undefined, Promise<Published>>());

function loadFrom(
  snapshot: Snapshot,
  paths: string[],
  isTentative: boolean,
  options: PublishedOptions,
): Promise<Published> {
  const { repository } = snapshot;
  const { others, fetchDependencies, onProgress } = options;
  others?.opened.add(snapshot);
  return orGap(repository.name, async () => {
    if (paths.length === 0) {
      return gap(
        repository.name,
        `None of its charts names this repository. Give the chart's ${code("path")} under ${code("charts")} in the config.`,
      );
    }
    const { installs, notChecked } = await loadInstalls(mounted(snapshot), {
      config: defaultConfig(),
      installs: paths.map((path) => mountPointOf(repository) + path),
      fetchDependencies,
      onProgress,
    });
    return {
      // In place, since a proof renders again by the install's identity.
      installs: installs.map((install) => Object.assign(install, { repository, isTentative })),
      notChecked: notChecked.map(({ what, why, at, cause }) => ({
        what,
        why,
        at,
        cause: cause === "fault" ? cause : "limit",
      })),
    };
  });
}

/** The only chart, or those that have one of the names as their own, their source's or an image's. */
function chartsNaming(repo: Repo, names: string[]): string[] {
  const charts = discoverCharts(repo).found.filter(({ why }) => !why);
  const namesIn = (path: string) => {
    const values = glanceAt(repo, posix.join(path, "values.yaml"));
    const images = values.matchAll(/^\s*(?:repository|image): *["']?([^\s"']+)/gm);
    const addresses = [path, ...factsOf(repo, { path }).addresses, ...Array.from(images, ([, image = ""]) => image)];
    return addresses.map((address) => posix.basename(address).replace(/\.git$|[:@].*/, ""));
  };
  return charts
    .map(({ path }) => path)
    .filter((path) => charts.length === 1 || namesIn(path).some((name) => names.includes(name)));
}

const gap = (what: string, why: string, cause: NotChecked["cause"] = "limit"): Published => ({
  installs: [],
  notChecked: [{ what, why, cause }],
});

async function orGap(name: string, load: () => Promise<Published>): Promise<Published> {
  try {
    return await load();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return gap(
      name,
      `Its charts could not be read: ${code(error.message)}`,
      error instanceof Unavailable ? "fault" : "limit",
    );
  }
}
