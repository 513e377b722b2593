import { posix } from "node:path";
import { unique } from "../model/collections.js";
import { isOutsideBuild } from "../repo/conventions.js";
import { isWithin, type Repo } from "../repo/repo.js";
import { glanceAt } from "./files.js";
import { isChart } from "./helm/chart.js";
import { isKustomization } from "./kustomize/kustomization.js";
import { foldersAbove, isManifestFile, resolveInside } from "./places.js";

const PROSE_OR_CODE = /\.(md|rst|adoc|png|jpe?g|gif|svg|go)$|(^|\/)(go\.(mod|sum)|OWNERS|LICENSE)$/i;

export const isProseOrCode = (path: string) => PROSE_OR_CODE.test(path);

/** Whether changing this file could change what an install renders. It errs towards yes, and renders nothing. */
export function mayAffectInstalls(repo: Repo, path: string): boolean {
  if (isProseOrCode(path)) return false;
  const isListed = () =>
    repo.files.some((file) => isKustomization(file) && glanceAt(repo, file).includes(posix.basename(path)));
  if (isKustomization(path) || foldersAbove(path).some((folder) => isChart(repo, folder))) return true;
  const isManifest = isManifestFile(path) && !isOutsideBuild(path) && /\b(kind|op)["']?\s*:/.test(glanceAt(repo, path));
  return isManifest || isListed();
}

/** The charts that hold none of the paths, and depend on none that does. None, if a path outside all charts may matter. */
export function chartsUntouchedBy(paths: readonly string[], sides: readonly Repo[]): string[] {
  const charts = unique(sides.flatMap(({ files }) => files.filter(isChartFile))).map((file) => posix.dirname(file));
  const holds = (folder: string) => paths.some((path) => isWithin(path, folder));
  if (!paths.every((path) => charts.some((chart) => isWithin(path, chart)))) return [];

  const touched = new Set(charts.filter(holds));
  const uses = new Map(charts.map((chart) => [chart, sides.flatMap((repo) => localDependenciesOf(repo, chart))]));
  // A set visits what is added to it on the way.
  for (const changed of touched) {
    for (const chart of charts) if (uses.get(chart)?.includes(changed) || isWithin(changed, chart)) touched.add(chart);
  }
  return charts.filter((chart) => !touched.has(chart));
}

const isChartFile = (path: string) => posix.basename(path) === "Chart.yaml";

function localDependenciesOf(repo: Repo, chart: string): string[] {
  const text = ["Chart.yaml", "requirements.yaml"].map((name) => glanceAt(repo, posix.join(chart, name))).join("\n");
  return [...text.matchAll(/file:\/\/([^\s"',}]+)/g)].flatMap(([, path = ""]) => resolveInside(chart, path) ?? []);
}
