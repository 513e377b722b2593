import { posix } from "node:path";
import { exists, type Repo } from "../repo/repo.js";
import type { Config } from "./schema.js";

interface ConfiguredRepo {
  repo: Repo;
  config: Config;
}

/**
 * The config of `from` for use on the files of `to`, so that two commits are judged alike. Paths that `to` lacks give
 * way to its own settings, and it keeps its own declared needs, which stand for its code.
 */
export function adaptConfig(from: ConfiguredRepo, to: ConfiguredRepo): Config {
  const shared = from.config.installs
    .filter(({ path }) => exists(to.repo, path))
    .map((install) => ({ ...install, values: install.values.filter((file) => to.repo.has(posix.normalize(file))) }));
  const own = to.config.installs.filter(({ path }) => !exists(from.repo, path));
  const matches = from.config.workloads
    .filter((workload) => workload.skip || (workload.package !== undefined && exists(to.repo, workload.package)))
    .map((workload) => ({ ...workload, needs: to.config.workloads.find(sameName(workload))?.needs ?? [] }));
  const declared = to.config.workloads
    .filter((workload) => !matches.some(sameName(workload)))
    .map((workload) => ({ ...workload, skip: false }));
  return { ...from.config, installs: [...shared, ...own], workloads: [...matches, ...declared] };
}

const sameName = (a: { name: string }) => (b: { name: string }) => a.name === b.name;
