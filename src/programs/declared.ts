import picomatch from "picomatch";
import { CONFIG_PATH, CONFIG_PATHS } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { Workload } from "../model/install.js";
import type { Need, Reach } from "../model/need.js";
import { ALL_NAMESPACES, CLUSTER_SCOPED, SOMEWHERE } from "../needs/request.js";
import type { Catalog } from "../rbac/catalog.js";
import type { Repo } from "../repo/repo.js";

export type Entry = Config["workloads"][number];

/** A chart puts the release's name before a workload's, so an entry also matches the end of a name. */
export function entryFor(config: Config, { name }: Workload): Entry | undefined {
  return (
    config.workloads.find((entry) => picomatch.isMatch(name, entry.name)) ??
    config.workloads.find((entry) => name.endsWith(`-${entry.name}`))
  );
}

/** The needs that the config declares for a workload. */
export function declaredNeeds(repo: Repo, entry: Entry, { account }: Workload, catalog: Catalog): Need[] {
  const path = CONFIG_PATHS.find(repo.has) ?? CONFIG_PATH;
  const lines = (repo.read(path) ?? "").split("\n");
  const entryAt = Math.max(
    0,
    lines.findIndex((line) => /\bname"?:/.test(line) && line.includes(entry.name)),
  );
  const reaches: Record<Entry["needs"][number]["scope"], Reach> = {
    cluster: ALL_NAMESPACES,
    "own-namespace": { in: "namespaces", names: [account.namespace] },
    any: SOMEWHERE,
  };
  return entry.needs.map(({ group, resource, verbs, scope }) => {
    const needAt = lines.findIndex(
      (line, index) => index >= entryAt && /\bresource"?:/.test(line) && line.includes(resource),
    );
    const isClusterScoped = catalog.byResource(group, resource)?.namespaced === false;
    const reach: Reach = isClusterScoped ? CLUSTER_SCOPED : reaches[scope];
    return {
      group,
      resource,
      verbs,
      reach,
      reason: "declared",
      evidence: [{ path, line: Math.max(needAt, entryAt) + 1 }],
      callPath: [],
    };
  });
}
