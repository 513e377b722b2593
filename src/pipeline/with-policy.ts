import { isDeepStrictEqual } from "node:util";
import { loadConfigFile } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { renderAgain } from "../installs/index.js";
import type { Container, Crd, Install } from "../model/install.js";
import type { Analysis } from "../model/report.js";
import { findIgnores, type Ignore } from "../policy/ignores.js";
import { applyIgnores } from "../policy/index.js";
import { applySeverities } from "../policy/severities.js";
import { exists, type Repo } from "../repo/repo.js";
import type { Programs } from "../workloads/index.js";
import {
  type AnalysisWithOthers,
  type AnalyzeOptions,
  analyze,
  analyzeInstalls,
  type RawAnalysis,
  withNews,
} from "./analyze.js";

/** Everything that is known of one state of a repository, with its config and ignores applied. */
export async function analyzeWithPolicy(repo: Repo, options: AnalyzeOptions = {}): Promise<Analysis> {
  const file = loadConfigFile(repo);
  const ignores = findIgnores(repo, file);
  return withPolicy(await analyze(repo, file.config, options), file.config, ignores);
}

/** `analyzeAgain`, with the config and ignores applied. */
export async function recheck(analysis: AnalysisWithOthers, edited: Repo): Promise<Analysis> {
  const file = loadConfigFile(edited);
  const ignores = analysis.hasIgnored ? findIgnores(edited, file) : [];
  return withPolicy(await analyzeAgain(analysis, edited), file.config, ignores);
}

/** The analysis after edits to manifests and comments: the same installs and variants, rendered and checked again. */
export async function analyzeAgain(analysis: AnalysisWithOthers, edited: Repo): Promise<RawAnalysis> {
  const file = loadConfigFile(edited);
  const isOutOfReach = ({ repository, path }: Install) => repository && !exists(edited, path);
  const installs = await Promise.all(
    analysis.installs.map((install) => (isOutOfReach(install) ? install : renderAgain(edited, install))),
  );
  // Ignore comments go by line numbers, which an edit may have shifted.
  const programs =
    analysis.hasIgnored || editsCreatedRole(analysis, edited) ? undefined : carryOver(analysis, installs);
  const raw = await analyzeInstalls(edited, file.config, installs, analysis.crds.filter(isOwn), analysis.others, {
    programs,
  });
  return { ...withNews(raw, analysis.news), notChecked: analysis.notChecked };
}

export function withPolicy(raw: RawAnalysis, config: Config, ignores: readonly Ignore[]): Analysis {
  const { detect, own, ...analysis } = raw;
  const { detections, uses } = applyIgnores(ignores, analysis.detections, raw);
  const hasIgnored = [...uses.values()].some((hidden) => hidden.length > 0);
  return { ...analysis, detections: applySeverities(config, detections), hasIgnored };
}

/** The same runs in the new renders, unless a workload is now set up differently. */
function carryOver(analysis: Analysis, installs: Install[]): Programs | undefined {
  const setUp = ({ variants }: Install) =>
    variants.map(({ values, workloads }) => [
      values,
      workloads.map((w) => [w.name, w.account, w.containers.map(unplaced)]),
    ]);
  if (!isDeepStrictEqual(installs.map(setUp), analysis.installs.map(setUp))) return undefined;
  const runs = analysis.runs.flatMap((run) => {
    const install = installs[analysis.installs.indexOf(run.install)];
    const variant = install?.variants[run.install.variants.indexOf(run.variant)];
    const workload = run.workload.operand
      ? run.workload
      : variant?.workloads[run.variant.workloads.indexOf(run.workload)];
    return install && variant && workload ? [{ ...run, install, variant, workload }] : [];
  });
  return runs.length === analysis.runs.length ? { ...analysis, runs } : undefined;
}

const isOwn = ({ source }: Crd) => !source?.repository;

const unplaced = (container: Container) => ({ ...container, source: undefined, mounts: undefined });

const editsCreatedRole = ({ runs }: Analysis, edited: Repo) =>
  runs.some(({ workload }) =>
    Object.entries(workload.operand?.files ?? {}).some(([path, text]) => edited.read(path) !== text),
  );
