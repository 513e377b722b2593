import { posix } from "node:path";
import type { Repo } from "../../repo/repo.js";
import { readText } from "../../yaml/text.js";
import { filesUnder, isWithin, NEVER, standingOf } from "../places.js";

const WORKLOAD = /\bkind["']?:\s*["']?(Deployment|StatefulSet|DaemonSet|\{\{)/;
const RBAC = /rbac\.authorization\.k8s\.io/;

/** Top-level charts that may hold a workload and its RBAC, and the paths that any chart claims. */
export function discoverCharts(repo: Repo): { folders: string[]; claimed: string[] } {
  const all = repo.files.filter((path) => /(^|\/)Chart\.yaml$/.test(path)).map((path) => posix.dirname(path));
  const isSubchart = (folder: string) => all.some((parent) => isWithin(folder, posix.join(parent, "charts")));
  return {
    folders: all.filter(
      (folder) => standingOf(folder) !== NEVER && !isSubchart(folder) && mayHoldOperator(repo, folder),
    ),
    claimed: all.flatMap((folder) => (folder === "." ? ["templates", "crds", "charts"] : folder)),
  };
}

function mayHoldOperator(repo: Repo, folder: string): boolean {
  if (/^type: *["']?library/m.test(readText(repo, posix.join(folder, "Chart.yaml")) ?? "")) return false;
  const texts = filesUnder(repo, folder)
    .filter((path) => /\.(ya?ml|tpl|json)$/.test(path) && !/(^|\/)(crds|tests)\//.test(path.slice(folder.length)))
    .map((path) => readText(repo, path) ?? "");
  return [WORKLOAD, RBAC].every((pattern) => texts.some((text) => pattern.test(text)));
}
