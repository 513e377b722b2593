import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import { isForeign } from "../../repo/conventions.js";
import type { Repo } from "../../repo/repo.js";
import { isWithin } from "../../repo/repo.js";
import { glanceAt } from "../files.js";
import type { FoundInstall } from "../loading.js";
import { filesUnder, relativeTo } from "../places.js";
import { isChart } from "./chart.js";

export const MAY_BE_WORKLOAD = /\bkind["']?:\s*["']?(Deployment|StatefulSet|DaemonSet|\{\{)/;
const POD_SPEC = /^\s+containers:/m;
const RBAC = /rbac\.authorization\.k8s\.io|^kind: *["']?(Cluster)?Role/m;

/** Top-level charts that may hold a workload, and the paths that any chart claims. */
export function discoverCharts(repo: Repo): { found: FoundInstall[]; claimed: string[] } {
  const all = unique(
    repo.files.filter((path) => /(^|\/)Chart\b[^/]*$/.test(path)).map((path) => posix.dirname(path)),
  ).filter((folder) => isChart(repo, folder));
  const isSubchart = (folder: string) => all.some((parent) => isWithin(folder, posix.join(parent, "charts")));
  const charts = all
    .filter((path) => !isSubchart(path) && !isForeign(posix.dirname(path)))
    .map((path) => ({ path, ...partsOf(repo, path) }));
  const shipsRbacApart = charts.some(({ hasRbac, hasWorkload }) => hasRbac && !hasWorkload);

  const found = charts
    .filter(({ hasWorkload }) => hasWorkload)
    .map(({ path, hasRbac }): FoundInstall => {
      if (hasRbac) return { path };
      return shipsRbacApart
        ? { path, why: "Its RBAC seems to come from a separate chart." }
        : { path, isTentative: true };
    });
  return { found, claimed: all.flatMap((folder) => (folder === "." ? ["templates", "crds", "charts"] : folder)) };
}

function partsOf(repo: Repo, folder: string): { hasWorkload: boolean; hasRbac: boolean } {
  const isLibrary = /^type: *["']?library/m.test(glanceAt(repo, posix.join(folder, "Chart.yaml")));
  const texts = (isLibrary ? [] : filesUnder(repo, folder))
    .filter((path) => /\.(ya?ml|tpl|json)$/.test(path) && !/(^|\/)(crds|tests)\//.test(relativeTo(folder, path)))
    .map((path) => glanceAt(repo, path));
  return {
    hasWorkload: texts.some(
      (text) => MAY_BE_WORKLOAD.test(text) || (POD_SPEC.test(text) && !text.includes("openAPIV3Schema")),
    ),
    hasRbac: texts.some((text) => RBAC.test(text)),
  };
}
