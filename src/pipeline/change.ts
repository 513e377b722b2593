// The part of a check that needs a base.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Comparison, compare, newsOf } from "../compare/index.js";
import { isRelevant } from "../compare/relevance.js";
import { adaptConfig } from "../config/adapt.js";
import { type ConfigFile, loadConfigFile } from "../config/load.js";
import { type Config, defaultConfig } from "../config/schema.js";
import { isProgramSource } from "../frontends/index.js";
import { chartsUntouchedBy, mayAffectInstalls } from "../installs/relevance.js";
import { InputError } from "../model/errors.js";
import type { IgnoreUse } from "../model/report.js";
import { addedIgnores, narrowedScope, quietedRules, SCOPE_SETTINGS } from "../policy/disclosure.js";
import { findIgnores, type Ignore } from "../policy/ignores.js";
import { applyIgnores } from "../policy/index.js";
import type { Changes } from "../repo/changes.js";
import { isAmongTests, isForeign } from "../repo/conventions.js";
import { isTestFile } from "../repo/languages.js";
import { exists, isWithin, type Repo } from "../repo/repo.js";
import { type AnalyzeOptions, analyze, type RawAnalysis, type Shared, withNews } from "./analyze.js";

export interface Change {
  base: Repo;
  head: Repo;
  changes: Changes;
  /** The head's config, by which both sides are judged. */
  file: ConfigFile;
  options: AnalyzeOptions;
}

export interface ChangeReview extends Comparison {
  /** The head, judged in the light of what is new. */
  found: RawAnalysis;
  addedIgnores: Ignore[];
  addedExcludes: string[];
  /** Other settings by which the change hides findings. */
  silencers: IgnoreUse[];
}

export const touchesAnything = (change: Change): boolean => relevantPaths(change).length > 0;

/** In a repository without programs, nothing ties one chart's findings to another's files. */
export function untouchedCharts(change: Change): string[] {
  const { base, head, file, options } = change;
  const isShipped = (path: string) => !isForeign(path) && !isAmongTests(path) && !isTestFile(path);
  if ([head, base].some(({ files }) => files.some((path) => isProgramSource(path) && isShipped(path)))) return [];
  const paths = relevantPaths(change);
  const valuesFiles = [...file.config.installs.flatMap(({ values }) => values), ...(options.values ?? [])];
  const isShared = valuesFiles.some((path) => paths.includes(posix.normalize(path)));
  return isShared ? [] : chartsUntouchedBy(paths, [head, base]);
}

function relevantPaths({ base, head, changes, file, options }: Change): string[] {
  const configured = file.config.installs.flatMap(({ path, values }) => [path, ...values]);
  const named = [...configured, ...(options.installs ?? []), ...(options.values ?? [])];
  return changes.paths.filter((path) => isRelevant(path, [head, base], named));
}

/** Inspects the base, and compares it with what was found at the head. */
export async function reviewChange(change: Change, atHead: RawAnalysis, ignores: Ignore[]): Promise<ChangeReview> {
  const { base, head, changes, file, options } = change;
  const oldFile = (await leniently(() => loadConfigFile(base))) ?? { ...file, config: defaultConfig() };
  const oldIgnores = (await leniently(() => findIgnores(base, oldFile, mayHoldIgnores(changes, ignores)))) ?? [];
  const [now, then] = [
    { repo: head, config: file.config },
    { repo: base, config: oldFile.config },
  ];

  options.onStage?.("Checking the base");
  const adapted = adaptConfig(now, then);
  const shared = { changes, installs: changesOnlyCode(change) ? atHead.own : undefined };
  const before =
    (await leniently(() => analyzeBase(change, adapted, shared))) ??
    (await analyzeBase(change, { ...adapted, installs: [], workloads: [] }));
  const found = withNews(atHead, newsOf(before, atHead, changes));
  const comparison = compare(before, found, changes);

  const rescoped = SCOPE_SETTINGS.filter((key) => !isDeepStrictEqual(now.config[key], then.config[key]));
  const wider = rescoped.length > 0 ? await leniently(() => analyze(head, adaptConfig(then, now), options)) : undefined;
  return {
    ...comparison,
    found,
    former: applyIgnores(oldIgnores, comparison.former, before).detections,
    addedIgnores: addedIgnores(oldIgnores, ignores),
    addedExcludes: now.config.exclude.filter((glob) => !then.config.exclude.includes(glob)),
    silencers: [
      ...quietedRules(then.config, file, found.detections),
      ...narrowedScope(wider ?? found, found, rescoped, file),
    ],
  };
}

/** A fault in the base's config or comments is nothing that the change has to answer for. */
async function leniently<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Both sides then have the same installs. Even a doc may decide which are found, by applying one. */
const changesOnlyCode = ({ base, head, changes }: Change) =>
  changes.paths.every((path) => isProgramSource(path) && ![base, head].some((repo) => mayAffectInstalls(repo, path)));

function mayHoldIgnores({ paths }: Changes, atHead: Ignore[]): string[] {
  return [...new Set([...paths, ...atHead.map(({ at }) => at.path)])];
}

/** Paths from the command line are the head's. At the base they may lie elsewhere, or nowhere. */
function analyzeBase({ base, changes, options }: Change, config: Config, shared?: Shared): Promise<RawAnalysis> {
  const atBase = (path: string) => {
    if (exists(base, path)) return [path];
    const moves = [...changes.renames].filter(([, to]) => isWithin(to, path));
    const origins = moves.flatMap(([from, to]) => {
      const tail = to.slice(path.length);
      return from.endsWith(tail) ? [from.slice(0, from.length - tail.length)] : [];
    });
    return origins.slice(0, 1);
  };
  const installs = options.installs?.flatMap(atBase);
  const areAllNew = installs?.length === 0 && options.installs?.length !== 0;
  const hasChart = base.files.some((path) => posix.basename(path) === "Chart.yaml");
  const values = hasChart
    ? { values: options.values?.flatMap(atBase) }
    : { values: [], set: [], namespace: undefined, release: undefined };
  const scope = areAllNew ? { discover: false, installs: [] } : {};
  return analyze(base, { ...config, ...scope }, { ...options, ...values, installs, onStage: undefined }, shared);
}
