import { unplaced } from "../access/placeholders.js";
import type { Config } from "../config/schema.js";
import { idleEntries } from "../frontends/declared/index.js";
import { addOnsOf } from "../installs/add-ons.js";
import { findCrds } from "../installs/crds.js";
import { type FoundInstalls, loadInstalls } from "../installs/index.js";
import type { NotChecked } from "../model/coverage.js";
import type { Crd, Destination, Install } from "../model/install.js";
import { once } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { Analysis } from "../model/report.js";
import type { News } from "../model/unproven.js";
import { createCatalog } from "../rbac/catalog.js";
import { matchInReleases } from "../releases/match.js";
import { crdsOf } from "../releases/programs.js";
import { loadPublished } from "../releases/published.js";
import type { Changes } from "../repo/changes.js";
import type { OtherRepos } from "../repo/others.js";
import type { Repo } from "../repo/repo.js";
import { unjudged } from "../rules/unjudged.js";
import type { Programs } from "../workloads/index.js";
import { readWorkloads } from "../workloads/index.js";
import { detectIn } from "./detect.js";

export interface AnalyzeOptions extends Partial<Destination> {
  /** Check only these installs. */
  installs?: string[];
  /** Helm values as `key=value`, and values files. Either turns probing off. */
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  /** `openWithNamed` gives these for the flags of `addOtherRepoOptions`. */
  others?: OtherRepos;
  /** Charts that a change leaves alone, which are then not rendered. */
  untouched?: string[];
  /** Told what a user should always hear of, such as a download. */
  onProgress?: (message: string) => void;
  /** Told as each stage begins, which matters only in a long run. */
  onStage?: (stage: string) => void;
}

/** Whether only some installs or values are checked. */
export const isPartial = ({ installs, set, values, untouched }: AnalyzeOptions) =>
  [installs, set, values, untouched].some((given) => given?.length);

export interface AnalysisWithOthers extends Analysis {
  /** The other repositories that it read, which a proof reads again. */
  others?: OtherRepos;
  /** Set for the head of a change. */
  news?: News;
}

/** An analysis to which no ignore or configured severity has been applied. */
export interface RawAnalysis extends AnalysisWithOthers {
  /** The repository's own installs, as they were found and rendered. */
  own?: FoundInstalls;
  /** The checks' result for other runs. */
  detect(runs: WorkloadNeeds[], news?: News): Analysis["detections"];
}

/** The analysis of a change's head, in which what is unproven counts for more if it is new. */
export function withNews(raw: RawAnalysis, news: News | undefined): RawAnalysis {
  if (!news?.size) return raw;
  const detect = (runs: WorkloadNeeds[]) => raw.detect(runs, news);
  return { ...raw, news, detect, detections: detect(raw.runs) };
}

const NO_INSTALL: NotChecked = {
  what: "installs",
  why: "No Helm chart, kustomization, OLM bundle or manifest with a workload and its RBAC was found. Name one with `--install`, or under `installs` in the config.",
  cause: "limit",
};

/** What spares one side of a change the work that the other has done. */
export interface Shared {
  changes?: Changes;
  /** Set if they are the same on both. */
  installs?: FoundInstalls;
}

/** Renders the installs, reads what their programs need, and compares the two. */
export async function analyze(
  repo: Repo,
  config: Config,
  options: AnalyzeOptions,
  shared: Shared = {},
): Promise<RawAnalysis> {
  options.onStage?.("Rendering the installs");
  const [own, published] = await Promise.all([
    shared.installs ?? loadInstalls(repo, { ...options, config }),
    loadPublished(repo, options.installs?.length ? { ...config, charts: [] } : config, options),
  ]);
  const installs = [...own.installs, ...published.installs];
  const notChecked = [...own.notChecked, ...published.notChecked];
  options.onStage?.("Reading the code");
  const raw = await analyzeInstalls(repo, config, installs, findCrds(repo), options.others, shared);
  if (!isPartial(options)) notChecked.push(...idleEntries(repo, config, installs, raw.runs));
  if (raw.installs.length === 0 && notChecked.length === 0 && !options.untouched?.length) notChecked.push(NO_INSTALL);
  const passedOver = [...own.passedOver, ...raw.passedOver];
  return { ...raw, own, notChecked: [...notChecked, ...raw.notChecked], passedOver };
}

/** The same for installs that are already rendered. With `programs`, the code is not read. */
export async function analyzeInstalls(
  repo: Repo,
  config: Config,
  rendered: Install[],
  ownCrds: Crd[],
  others?: OtherRepos,
  { programs, changes }: { programs?: Programs; changes?: Changes } = {},
): Promise<RawAnalysis> {
  const project = { repo, config, catalog: createCatalog([...ownCrds, ...config.kinds]), installs: rendered };
  const addOns = once(() => addOnsOf(repo, rendered));
  const matchRest = others && matchInReleases(project, ownCrds, others);
  const { runs, notChecked, stats, workloads, passedOver } =
    programs ?? (await readWorkloads({ ...project, changes }, addOns, matchRest));
  const released = [...(others?.opened ?? [])].filter((it) =>
    runs.some(({ release }) => release?.repository === it.repository),
  );
  const crds = [...ownCrds, ...released.flatMap(crdsOf)];
  const kinds = [...crds, ...config.kinds];
  const catalog = createCatalog(kinds);
  const installs = rendered.filter(({ path }) => !passedOver.some(({ what }) => what === path));
  const detect = (someRuns: WorkloadNeeds[], news?: News) =>
    detectIn({ installs, runs: someRuns, crds, catalog, news });
  const detections = detect(runs);
  return {
    installs,
    crds,
    kinds,
    runs,
    detections,
    notChecked: [...notChecked, ...unjudged(runs, detections), ...unplaced(runs)],
    workloads,
    passedOver,
    stats,
    others,
    detect,
  };
}
