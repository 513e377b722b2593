import picomatch from "picomatch";
import { CONFIG_PATH, CONFIG_PATHS } from "../../config/load.js";
import type { Config } from "../../config/schema.js";
import { unique, uniqueBy } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import type { Install, RenderedWorkload, Workload } from "../../model/install.js";
import { declaredLabel } from "../../model/labels.js";
import type { Need, Scope } from "../../model/need.js";
import { ALL_NAMESPACES, CLUSTER_SCOPED, SOMEWHERE } from "../../model/need.js";
import { codeList } from "../../model/prose.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { Repo } from "../../repo/repo.js";
import type { FrontEnd } from "../front-end.js";
import { programNeeds } from "../front-end.js";

type WorkloadEntry = Config["workloads"][number];

const MAX_NAMES = 8;

/** The needs that the config declares for a workload, in any language. */
export const declaredFrontEnd: FrontEnd = {
  owns: (path) => CONFIG_PATHS.includes(path),
  open:
    ({ repo, config, catalog }) =>
    (container, { workload }) => {
      const entry = entryFor(config, workload);
      if (!entry?.needs.length || container !== workload.containers[0]) return [];
      const name = declaredLabel(CONFIG_PATH, entry.name);
      const read = () => programNeeds(name, { needs: declaredNeeds(repo, entry, workload, catalog) });
      return [{ name, has: (evidence) => evidence === "config", isAdditional: true, read }];
    },
};

/** A chart puts the release's name before a workload's, so an entry also matches the end of a name. */
export function entryFor(config: Config, { name }: Workload): WorkloadEntry | undefined {
  return (
    config.workloads.find((entry) => picomatch.isMatch(name, entry.name)) ??
    config.workloads.find((entry) => name.endsWith(`-${entry.name}`))
  );
}

/** Entries that say what a workload runs or needs, and match none. A slip in a name must not pass for a clean result. */
export function idleEntries(
  repo: Repo,
  config: Config,
  installs: Install[],
  runs: readonly RenderedWorkload[],
): NotChecked[] {
  const workloads = installs
    .flatMap(({ variants }) => variants.flatMap((variant) => variant.workloads))
    .concat(runs.map(({ workload }) => workload));
  const used = new Set(uniqueBy(workloads, ({ name }) => name).map((workload) => entryFor(config, workload)));
  const names = unique(installs.flatMap(({ variants }) => variants[0]?.workloads.map(({ name }) => name) ?? []));
  return config.workloads
    .filter((entry) => workloads.length > 0 && !entry.skip && !used.has(entry))
    .map((entry) => {
      const { path, entryAt } = placeOf(repo, entry);
      const why = `No workload matches this entry, so it has no effect. The installs have ${codeList(names.slice(0, MAX_NAMES))}.`;
      return { what: `${path}: ${entry.name}`, why, cause: "limit", at: { path, line: entryAt + 1 } };
    });
}

function placeOf(repo: Repo, entry: WorkloadEntry) {
  const path = CONFIG_PATHS.find(repo.has) ?? CONFIG_PATH;
  const lines = (repo.read(path) ?? "").split("\n");
  const entryAt = lines.findIndex((line) => /\bname"?:/.test(line) && line.includes(entry.name));
  return { path, lines, entryAt: Math.max(0, entryAt) };
}

function declaredNeeds(repo: Repo, entry: WorkloadEntry, { account }: Workload, catalog: Catalog): Need[] {
  const { path, lines, entryAt } = placeOf(repo, entry);
  const reaches: Record<WorkloadEntry["needs"][number]["scope"], Scope> = {
    cluster: ALL_NAMESPACES,
    "own-namespace": { in: "namespaces", names: [account.namespace] },
    any: SOMEWHERE,
  };
  return entry.needs.map(({ group, resource, verbs, scope: where }) => {
    const needAt = lines.findIndex(
      (line, index) => index >= entryAt && /\bresource"?:/.test(line) && line.includes(resource),
    );
    const isClusterScoped = catalog.byResource(group, resource)?.namespaced === false;
    const scope: Scope = isClusterScoped ? CLUSTER_SCOPED : reaches[where];
    return {
      group,
      resource,
      verbs,
      scope,
      reason: "declared",
      evidence: [{ path, line: Math.max(needAt, entryAt) + 1 }],
      callPath: [],
    };
  });
}
