import { InputError } from "../../model/errors.js";
import type { Install, Values, Variant } from "../../model/install.js";
import { code, codeList } from "../../model/prose.js";
import type { NotChecked } from "../../model/report.js";
import type { Repo } from "../../repo/repo.js";
import { RenderFailure } from "../failure.js";
import type { Loaded } from "../loading.js";
import type { Request } from "./command.js";
import { combine, readValuesFile } from "./given-values.js";
import { leavesRbacToUser, mergeAlike } from "./likeness.js";
import { isFailure, type OpenChart, type OpenOptions, openChart } from "./open.js";
import { identityOf, Planner } from "./probes/plan.js";

const MAX_PROBES = 150;
const MAX_CAPABILITIES = 6;
const MAX_REQUIRED_ROUNDS = 10;

export interface ChartOptions extends OpenOptions {
  /** For every variant. */
  values: Values;
  /** Each is one more variant. */
  valuesFiles: string[];
  probe: boolean;
}

interface Candidate extends Request {
  /** What it is compared with, to see whether it only leaves RBAC to the user. */
  enclosing?: Values;
  matters: boolean;
  file?: string;
}

export async function loadChart(repo: Repo, path: string, options: ChartOptions): Promise<Loaded> {
  const opened = await openChart(repo, path, options);
  const planner = new Planner(opened.chart);
  const reference = await renderNearestToDefaults(opened, planner, options.values);
  const notChecked: NotChecked[] = [];
  const leaveOut = (part: string, why: string) => notChecked.push({ what: `${path} (${part})`, why, cause: "limit" });

  const base = reference.values;
  const fromFile = (file: string) => ({ values: combine(base, readValuesFile(repo, file)), matters: true, file });
  const candidates: Candidate[] = options.probe
    ? [
        ...options.valuesFiles.map(fromFile),
        ...planner.capabilities
          .slice(0, MAX_CAPABILITIES)
          .map((it) => ({ values: base, apiVersions: [it], matters: true })),
        ...ciFilesOf(opened).flatMap((file) => {
          try {
            return { ...fromFile(file), enclosing: base };
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            notChecked.push({ what: file, why: `It cannot be read: ${code(error.message)}`, cause: "broken" });
            return [];
          }
        }),
        ...planner.probes(base),
      ]
    : [];

  const { first, others } = await opened.renderer.renderAll(reference, candidates.slice(0, MAX_PROBES));
  const rendered = candidates.map((candidate, index) => ({ candidate, result: others[index] ?? "cut" }));

  for (const { candidate, result } of rendered) {
    if (result !== "refused" || !candidate.file) continue;
    const again = await opened.renderer.renderPlain(candidate);
    if (isFailure(again)) notChecked.push(opened.explain(again).asNotChecked(`${path} (with ${candidate.file})`));
  }
  const cut = rendered.filter(({ candidate, result }) => result === "cut" && candidate.matters);
  if (cut.length > 0) {
    const keys = [
      ...new Set(
        cut.map(
          ({ candidate }) => candidate.file ?? candidate.apiVersions?.[0] ?? Object.keys(candidate.values).at(-1) ?? "",
        ),
      ),
    ];
    leaveOut(
      "some values",
      `The limit on renders left ${cut.length} sets of values untried, among them ${codeList(keys.slice(0, 5))}`,
    );
  } else if (options.probe && !planner.complete) {
    leaveOut("some values", "Its templates are too intricate to find every value that they read");
  }
  if (opened.missing.length > 0)
    leaveOut("dependencies", `It was rendered without ${codeList(opened.missing)}, which the repository does not hold`);

  return {
    install: { path, kind: "helm", variants: mergeAlike([first, ...worthChecking(first, rendered)]) },
    notChecked,
  };
}

/** Renders the variants of `install` from the files as they are now. */
export async function reloadChart(repo: Repo, install: Install, options: OpenOptions): Promise<Install> {
  const { renderer, explain } = await openChart(repo, install.path, options);
  const [defaults = { values: {} }, ...rest] = install.variants;
  const reference = await renderer.renderPlain(defaults);
  if (isFailure(reference)) throw explain(reference);
  const { first, others } = await renderer.renderAll(reference, rest);
  const variants = [first, ...others].map((variant, index) => {
    if (typeof variant === "string") throw new RenderFailure("It no longer renders with all the values that it did");
    return { ...variant, alike: install.variants[index]?.alike ?? [] };
  });
  return { ...install, variants };
}

async function renderNearestToDefaults(opened: OpenChart, planner: Planner, given: Values): Promise<Variant> {
  const asGiven = await opened.renderer.renderPlain({ values: given });
  let [values, result] = [given, asGiven];
  for (let round = 0; isFailure(result); round++) {
    const supplied = !result.limit && round < MAX_REQUIRED_ROUNDS && planner.withRequired(values, result.error);
    if (!supplied || identityOf(supplied) === identityOf(values)) throw opened.explain(result);
    [values, result] = [supplied, await opened.renderer.renderPlain({ values: supplied })];
  }
  return result;
}

function ciFilesOf({ chart }: OpenChart): string[] {
  return [...chart.files].flatMap(([path, { origin }]) =>
    origin && /^ci\/[^/]*values\.ya?ml$/.test(path) ? origin : [],
  );
}

function worthChecking(first: Variant, rendered: { candidate: Candidate; result: Variant | string }[]): Variant[] {
  const byValues = new Map([[identityOf(first.values), first]]);
  const leftToUser: Values[] = [];
  const includes = (values: Values, part: Values) =>
    Object.entries(part).every(([key, value]) => values[key] === value);
  const bySize = rendered.toSorted(
    (a, b) => Object.keys(a.candidate.values).length - Object.keys(b.candidate.values).length,
  );
  return bySize.flatMap(({ candidate: { values, enclosing }, result }) => {
    if (typeof result === "string") return [];
    const around = enclosing && (byValues.get(identityOf(enclosing)) ?? first);
    if (around && (leftToUser.some((part) => includes(values, part)) || leavesRbacToUser(result, around))) {
      leftToUser.push(values);
      return [];
    }
    if (!result.apiVersions) byValues.set(identityOf(values), result);
    return result;
  });
}
