import type { NotChecked, PassedOver } from "../model/coverage.js";
import { InputError, messageOf } from "../model/errors.js";
import { CHOSEN, type Destination, type Install } from "../model/install.js";
import { code } from "../model/prose.js";
import type { Repo } from "../repo/repo.js";
import { RenderFailure } from "./failure.js";
import { isChart } from "./helm/chart.js";
import { withDoubts } from "./helm/doubts.js";
import { combine, parseSet } from "./helm/given-values.js";
import { type ChartOptions, loadChart, reloadChart } from "./helm/load.js";
import { readValuesFile } from "./helm/values-file.js";
import { kustomizationIn } from "./kustomize/kustomization.js";
import { loadKustomization } from "./kustomize/load.js";
import type { Loaded, OnProgress } from "./loading.js";
import { loadPlain } from "./plain.js";
import { type InstallTarget, type Selection, targetsOf } from "./targets.js";
import { byUse } from "./use/index.js";

const MAX_INSTALLS = 100;

interface LoadOptions extends Selection, Partial<Destination> {
  /** As Helm's `--set`. This and `values` turn probing off. */
  set?: string[];
  values?: string[];
  fetchDependencies?: boolean;
  onProgress?: OnProgress;
}

export interface FoundInstalls {
  installs: Install[];
  notChecked: NotChecked[];
  passedOver: PassedOver[];
}

const withFetchedDependencies = new WeakSet<Install>();

/** Finds and renders a repository's installs. One that cannot be rendered is listed under `notChecked`. */
export async function loadInstalls(repo: Repo, options: LoadOptions): Promise<FoundInstalls> {
  const { set = [], values = [], namespace, release, fetchDependencies, onProgress } = options;
  const { targets: all, passedOver } = targetsOf(repo, options);
  const targets = all.toSorted((a, b) => Number(a.isTentative) - Number(b.isTentative));
  const assigned = set.map(parseSet);
  const hasValues = set.length + values.length > 0;
  const hasDestination = (namespace ?? release) !== undefined;
  if ((hasValues || hasDestination) && targets.length > 0 && !targets.some(({ path }) => isChart(repo, path))) {
    const flags = hasValues ? "--set and --values" : "--namespace and --release";
    throw new InputError(`${flags} apply to Helm charts, and none is being checked.`);
  }

  const results = await Promise.all(
    targets.slice(0, MAX_INSTALLS).map(async (target): Promise<LoadResult> => {
      const given = isChart(repo, target.path) ? values : [];
      const files = given.map((path) => ({ path, ...readValuesFile(repo, path, target.path) }));
      const result = await loadTarget(repo, target, {
        fetchDependencies,
        onProgress,
        destination: destinationOf([...files, options]),
        values: combine(...target.set, ...files.map((file) => file.values), ...assigned),
        valuesFiles: target.valuesFiles,
        probe: !hasValues,
      });
      const leftOut = files
        .filter(({ unread }) => result.install && unread.length > 0)
        .map(
          ({ path, unread }): NotChecked => ({
            what: `${target.path} (with ${path})`,
            why: `It was rendered without ${unread.join(", ")}. Give what matters with another ${code("--values")}.`,
            cause: "limit",
          }),
        );
      return { ...result, notChecked: [...(result.notChecked ?? []), ...leftOut] };
    }),
  );
  for (const target of targets.slice(MAX_INSTALLS)) {
    results.push(failed(target, new RenderFailure(`One check takes ${MAX_INSTALLS} installs at most.`, "limit")));
  }
  const loaded = results.flatMap((result) => result.install ?? []);
  const notChecked = results.flatMap((result) => result.notChecked ?? []);
  const { installs, ...unused } = byUse(repo, loaded, {
    named: targets.filter(({ isNamed }) => isNamed).map(({ path }) => path),
    hasOtherChart:
      Boolean(options.untouched?.length) || notChecked.some(({ what, isInstall }) => isInstall && isChart(repo, what)),
  });
  const isKept = ({ install }: LoadResult) => !install || installs.some(({ path }) => path === install.path);
  if (fetchDependencies) for (const install of installs) withFetchedDependencies.add(install);
  return {
    installs,
    notChecked: results.filter(isKept).flatMap((result) => result.notChecked ?? []),
    passedOver: [...passedOver, ...results.flatMap((result) => result.passedOver ?? []), ...unused.passedOver],
  };
}

/** Helm's and Kubernetes' own rules for these names. They also keep one from being read as a flag. */
const NAMES = { release: /^[a-z\d]([a-z\d.-]{0,51}[a-z\d])?$/, namespace: /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/ };

/** The last that gives a name wins. Undefined if none gives any. */
function destinationOf(sources: Partial<Destination>[]): Destination | undefined {
  const [release, namespace] = (["release", "namespace"] as const).map((field) => {
    const name = sources.findLast((source) => source[field] !== undefined)?.[field];
    if (name === undefined || NAMES[field].test(name)) return name;
    throw new InputError(`${code(name)} is not a valid name for a ${field}. Give one with --${field}.`);
  });
  if (!release && !namespace) return undefined;
  return { release: release ?? CHOSEN.release, namespace: namespace ?? CHOSEN.namespace };
}

/** The same variants from edited files. Rejects when one of them no longer renders. */
export async function renderAgain(repo: Repo, install: Install): Promise<Install> {
  const { kind, path, unproven } = install;
  const fetchDependencies = withFetchedDependencies.has(install);
  if (kind === "helm") return withDoubts(repo, await reloadChart(repo, install, { fetchDependencies }));
  const loaded = kind === "kustomize" ? await loadKustomization(repo, path) : loadPlain(repo, path);
  return { ...loaded.install, ...(unproven && { unproven }) };
}

type LoadResult = Partial<Loaded> & { passedOver?: PassedOver };

async function loadTarget(repo: Repo, target: InstallTarget, options: ChartOptions): Promise<LoadResult> {
  const { path, isNamed, isTentative } = target;
  try {
    const { install, notChecked } = await load(repo, path, options);
    if (install.variants.some(({ workloads }) => workloads.length > 0)) {
      return isTentative ? { install: { ...install, isTentative } } : { install, notChecked };
    }
    if (isNamed) throw new RenderFailure("It holds no workload.");
    // Its workload may lie in the very part that was left out.
    return { notChecked: isTentative ? [] : notChecked, passedOver: { what: path, why: "It renders no workload." } };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const crash = () => new RenderFailure(`Rolecall failed to read it: ${code(messageOf(error))}`, "fault");
    return failed(target, error instanceof RenderFailure ? error : crash());
  }
}

function failed({ path, isTentative }: InstallTarget, failure: RenderFailure): LoadResult {
  if (isTentative && failure.fault !== "fault")
    return { passedOver: { what: path, why: `It does not look like an operator with RBAC. ${failure.message}` } };
  return { notChecked: [{ ...failure.asNotChecked(path), isInstall: true }] };
}

async function load(repo: Repo, path: string, options: ChartOptions): Promise<Loaded> {
  if (kustomizationIn(repo, path) && !isChart(repo, path)) return loadKustomization(repo, path, options.onProgress);
  if (!isChart(repo, path)) return loadPlain(repo, path);
  const { install, notChecked } = await loadChart(repo, path, options);
  return { install: withDoubts(repo, install), notChecked };
}
