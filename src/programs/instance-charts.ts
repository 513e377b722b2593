import { posix } from "node:path";
import type { Install } from "../model/install.js";
import type { Need } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { rbacInTemplate } from "../needs/roles/assets.js";
import type { Repo } from "../repo/repo.js";

interface InstanceChart {
  kinds: Set<string>;
  rules: PolicyRule[];
}

/** The subject of such a binding is in another namespace than the release. */
const BINDS_OUTSIDER = /^subjects:[\s\S]*?^[ -]*namespace: *\{\{.*(manager|controller|operator)/im;

/**
 * Some operators hold few rights of their own: a second chart installs each custom resource, with a Role that it binds to
 * the operator's account. Such a chart looks that account up in the cluster and cannot be rendered, so its text is read.
 */
export function instanceRulesOf(repo: Repo, installs: Install[]): (needs: Need[]) => PolicyRule[] | undefined {
  const charts = repo.files
    .filter((path) => posix.basename(path) === "Chart.yaml" && !/(^|\/)(vendor|testdata|tests?)\//.test(path))
    .map((path) => posix.dirname(path))
    .filter((dir) => !installs.some(({ path }) => path === dir))
    .flatMap((dir) => readChart(repo, dir) ?? []);
  return (needs) => {
    const isServed = ({ kinds }: InstanceChart) =>
      needs.some(
        ({ reason, objectKind = "", group, gate }) =>
          reason === "watch" && group.includes(".") && kinds.has(objectKind) && gate?.state !== "off",
      );
    const served = charts.filter(isServed);
    return served.length > 0 ? served.flatMap(({ rules }) => rules) : undefined;
  };
}

function readChart(repo: Repo, dir: string): InstanceChart | undefined {
  const templates = repo.files
    .filter((path) => path.startsWith(`${dir}/templates/`))
    .map((path) => repo.read(path) ?? "");
  if (!templates.some((text) => BINDS_OUTSIDER.test(text))) return undefined;
  const kinds = templates.flatMap((text) => [...text.matchAll(/^kind: *(\w+)/gm)].map(([, kind = ""]) => kind));
  const rules = templates.flatMap(rbacInTemplate).flatMap(({ what }) => (what.type === "rule" ? [what.rule] : []));
  return { kinds: new Set(kinds.filter((kind) => !/^(Cluster)?Role(Binding)?$/.test(kind))), rules };
}
