import { unplaced } from "../access/placeholders.js";
import type { Config } from "../config/schema.js";
import { idleEntries } from "../frontends/declared/index.js";
import { findCrds } from "../installs/crds.js";
import { loadInstalls } from "../installs/index.js";
import type { NotChecked } from "../model/coverage.js";
import type { Crd, Install } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { Analysis } from "../model/report.js";
import { createCatalog } from "../rbac/catalog.js";
import type { OtherRepos } from "../repo/others.js";
import type { Repo } from "../repo/repo.js";
import { runChecks } from "../rules/index.js";
import { unjudged } from "../rules/unjudged.js";
import type { Programs } from "../workloads/index.js";
import { prepareToRead, readWorkloads } from "../workloads/index.js";

export interface AnalyzeOptions {
  /** Check only these installs. */
  installs?: string[];
  /** Helm values as `key=value`, and values files. Either turns probing off. */
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  /** `openWithNamed` gives these for the flags of `addOtherRepoOptions`. */
  others?: OtherRepos;
  /** Told what a user should always hear of, such as a download. */
  onProgress?: (message: string) => void;
  /** Told as each stage begins, which matters only in a long run. */
  onStage?: (stage: string) => void;
}

/** Whether only some installs or values are checked. */
export const isPartial = ({ installs, set, values }: AnalyzeOptions) =>
  [installs, set, values].some((given) => given?.length);

/** An analysis to which no ignore or configured severity has been applied. */
export interface RawAnalysis extends Analysis {
  /** The checks' result for other runs. */
  detect(runs: WorkloadNeeds[]): Analysis["detections"];
}

const NO_INSTALL: NotChecked = {
  what: "installs",
  why: "No Helm chart, kustomization, OLM bundle or manifest with a workload and its RBAC was found. Name one with `--install`, or under `installs` in the config.",
  cause: "limit",
};

/** Renders the installs, reads what their programs need, and compares the two. */
export async function analyze(repo: Repo, config: Config, options: AnalyzeOptions): Promise<RawAnalysis> {
  options.onStage?.("Rendering the installs");
  prepareToRead(repo);
  const { installs, notChecked, passedOver } = await loadInstalls(repo, { ...options, config });
  if (!isPartial(options)) notChecked.push(...idleEntries(repo, config, installs));
  options.onStage?.("Reading the code");
  const raw = await analyzeInstalls(repo, config, installs, findCrds(repo));
  if (raw.installs.length === 0 && notChecked.length === 0) notChecked.push(NO_INSTALL);
  return { ...raw, notChecked: [...notChecked, ...raw.notChecked], passedOver: [...passedOver, ...raw.passedOver] };
}

/** The same for installs that are already rendered. With `known`, the code is not read. */
export async function analyzeInstalls(
  repo: Repo,
  config: Config,
  rendered: Install[],
  crds: Crd[],
  known?: Programs,
): Promise<RawAnalysis> {
  const catalog = createCatalog([...crds, ...config.kinds]);
  const { runs, notChecked, stats, workloads, passedOver } =
    known ?? (await readWorkloads({ repo, config, catalog, installs: rendered }));
  const installs = rendered.filter(({ path }) => !passedOver.some(({ what }) => what === path));
  const detect = (someRuns: WorkloadNeeds[]) => runChecks({ installs, runs: someRuns, crds, catalog });
  const detections = detect(runs);
  return {
    installs,
    crds,
    runs,
    detections,
    notChecked: [...notChecked, ...unjudged(runs, detections), ...unplaced(runs)],
    workloads,
    passedOver,
    stats,
    detect,
  };
}
