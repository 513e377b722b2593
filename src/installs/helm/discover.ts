import { posix } from "node:path";
import { isWithin, type Repo } from "../../repo/repo.js";
import { glanceAt } from "../files.js";
import { filesUnder, NEVER, pathCategory } from "../places.js";

export const MAY_BE_WORKLOAD = /\bkind["']?:\s*["']?(Deployment|StatefulSet|DaemonSet|\{\{)/;
const RBAC = /rbac\.authorization\.k8s\.io/;

/** Top-level charts that may hold a workload and its RBAC, and the paths that any chart claims. */
export function discoverCharts(repo: Repo): { folders: string[]; claimed: string[] } {
  const all = repo.files.filter((path) => /(^|\/)Chart\.yaml$/.test(path)).map((path) => posix.dirname(path));
  const isSubchart = (folder: string) => all.some((parent) => isWithin(folder, posix.join(parent, "charts")));
  return {
    folders: all.filter(
      (folder) => pathCategory(folder) !== NEVER && !isSubchart(folder) && mayHoldOperator(repo, folder),
    ),
    claimed: all.flatMap((folder) => (folder === "." ? ["templates", "crds", "charts"] : folder)),
  };
}

function mayHoldOperator(repo: Repo, folder: string): boolean {
  if (/^type: *["']?library/m.test(glanceAt(repo, posix.join(folder, "Chart.yaml")))) return false;
  const texts = filesUnder(repo, folder)
    .filter((path) => /\.(ya?ml|tpl|json)$/.test(path) && !/(^|\/)(crds|tests)\//.test(path.slice(folder.length)))
    .map((path) => glanceAt(repo, path));
  return [MAY_BE_WORKLOAD, RBAC].every((pattern) => texts.some((text) => pattern.test(text)));
}
