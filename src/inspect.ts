import { unplaced } from "./checks/bindings/placeholders.js";
import { runChecks } from "./checks/index.js";
import { unjudged } from "./checks/unjudged.js";
import type { Config } from "./config/schema.js";
import { findCrds } from "./installs/crds.js";
import { loadInstalls } from "./installs/index.js";
import type { Crd, Install } from "./model/install.js";
import type { Run } from "./model/need.js";
import type { Analysis, NotChecked } from "./model/report.js";
import { idleEntries } from "./programs/declared.js";
import { findRuns, prepareToRead } from "./programs/index.js";
import { createCatalog } from "./rbac/catalog.js";
import type { Repo } from "./repo/repo.js";

export interface InspectOptions {
  /** Check only these installs. */
  installs?: string[];
  /** Helm values as `key=value`, and values files. Either turns probing off. */
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  /** Told what a user should always hear of, such as a download. */
  onProgress?: (message: string) => void;
  /** Told as each stage begins, which matters only in a long run. */
  onStage?: (stage: string) => void;
}

/** Whether only some installs or values are checked. */
export const isPartial = ({ installs, set, values }: InspectOptions) =>
  [installs, set, values].some((given) => given?.length);

/** An analysis to which no ignore or configured severity has been applied. */
export interface Inspection extends Analysis {
  /** The checks' result for other runs. */
  detect(runs: Run[]): Analysis["detections"];
}

const NO_INSTALL: NotChecked = {
  what: "installs",
  why: "No Helm chart, kustomization, OLM bundle or manifest with a workload and its RBAC was found. Name one with `--install`, or under `installs` in the config.",
  cause: "limit",
};

export type Programs = Pick<Analysis, "runs" | "notChecked" | "stats">;

/** Renders the installs, reads what their programs need, and compares the two. */
export async function inspect(repo: Repo, config: Config, options: InspectOptions): Promise<Inspection> {
  options.onStage?.("Rendering the installs");
  prepareToRead(repo);
  const { installs, notChecked } = await loadInstalls(repo, { ...options, config });
  if (installs.length === 0 && notChecked.length === 0) notChecked.push(NO_INSTALL);
  if (!isPartial(options)) notChecked.push(...idleEntries(repo, config, installs));
  options.onStage?.("Reading the code");
  const inspection = await inspectInstalls(repo, config, installs, findCrds(repo));
  return { ...inspection, notChecked: [...notChecked, ...inspection.notChecked] };
}

/** The same for installs that are already rendered. With `known`, the code is not read. */
export async function inspectInstalls(
  repo: Repo,
  config: Config,
  installs: Install[],
  crds: Crd[],
  known?: Programs,
): Promise<Inspection> {
  const catalog = createCatalog([...crds, ...config.kinds]);
  const { runs, notChecked, stats } = known ?? (await findRuns(repo, installs, { config, catalog }));
  const detect = (someRuns: Run[]) => runChecks({ installs, runs: someRuns, crds, catalog });
  const detections = detect(runs);
  return {
    installs,
    crds,
    runs,
    detections,
    notChecked: [...notChecked, ...unjudged(runs, detections), ...unplaced(runs)],
    stats,
    detect,
  };
}
