import type { NotChecked } from "../../model/coverage.js";
import { InputError } from "../../model/errors.js";
import type { Install, Values } from "../../model/install.js";
import { code, codeList } from "../../model/prose.js";
import type { Repo } from "../../repo/repo.js";
import { RenderFailure } from "../failure.js";
import type { Loaded } from "../loading.js";
import { holdsArguments } from "./arguments.js";
import { automaticCandidates, type VariantCandidate } from "./candidates.js";
import type { Chart } from "./chart.js";
import { type RenderRequest, requestOf } from "./command.js";
import { renderNearestToDefaults } from "./defaults.js";
import { combine } from "./given-values.js";
import { mergeAlike } from "./likeness.js";
import { type OpenOptions, openChart } from "./open.js";
import { isFailure } from "./renderer.js";
import { selectVariants } from "./selection.js";
import { pathOf, sizeOfValues, valueAt } from "./values.js";
import { readValuesFile } from "./values-file.js";
import { readTemplates } from "./variants/chart-model.js";

const MAX_CANDIDATES = 150;

export interface ChartOptions extends OpenOptions {
  /** For every variant. */
  values: Values;
  /** Each is one more variant. */
  valuesFiles: string[];
  probe: boolean;
}

export async function loadChart(repo: Repo, path: string, options: ChartOptions): Promise<Loaded> {
  const opened = await openChart(repo, path, options);
  const { chart, renderer, missing } = opened;
  const notChecked: NotChecked[] = [];
  const leaveOut = (part: string, why: string) => notChecked.push({ what: `${path} (${part})`, why, cause: "limit" });

  const model = readTemplates(chart);
  const { reference, fault } = await renderNearestToDefaults(opened, model, options.values);
  if (fault) notChecked.push(fault.asNotChecked(`${path} (defaults)`));
  const base = requestOf(reference);
  const candidates = options.probe
    ? [
        ...options.valuesFiles.map((file) => candidateFrom(repo, file, base)),
        ...ciCandidates(repo, chart, base, notChecked),
        ...automaticCandidates(chart, model, base),
      ]
    : [];
  const { first, others } = await renderer.renderAll(reference, candidates.slice(0, MAX_CANDIDATES));

  for (const refused of candidates.filter(({ file }, index) => file && others[index] === "refused")) {
    const result = await renderer.renderPlain(refused);
    if (isFailure(result)) notChecked.push(opened.explain(result).asNotChecked(`${path} (with ${refused.file})`));
  }
  const cut = candidates.filter(({ matters }, index) => matters && (others[index] ?? "cut") === "cut");
  if (cut.length > 0 && renderer.fault) {
    notChecked.push({ what: `${path} (some values)`, why: `They were not tried: ${renderer.fault}.`, cause: "fault" });
  } else if (cut.length > 0) {
    const examples = codeList([...new Set(cut.map(labelOf))].slice(0, 5));
    leaveOut("some values", `The limit on renders left ${cut.length} sets of values untried, among them ${examples}.`);
  } else if (options.probe && !model.isComplete()) {
    leaveOut("some values", "Its templates are too complex to find every value that they read.");
  }
  if (missing.length > 0) {
    leaveOut(
      "dependencies",
      `It was rendered without ${codeList(missing)}, which the chart does not include. Placeholders were used for their names and defaults.`,
    );
  }

  const trials = others.flatMap((variant, index) => {
    const { file, enclosing } = candidates[index] ?? {};
    if (typeof variant === "string") return [];
    const isMadeUp = !file && !(variant.isUpgrade && variant.values === base.values);
    return { variant: isMadeUp ? { ...variant, isProbe: true } : variant, enclosing };
  });
  const isUsersChoice = sizeOfValues(options.values) > 0 && first.bindings.length === 0;
  const usual = isUsersChoice ? { ...first, leavesRbacToUser: true } : first;
  const isDeclared = (key: string) => key in base.values || valueAt(model.defaults, pathOf(key)) !== undefined;
  const variants = mergeAlike([usual, ...selectVariants(first, trials)]).map((variant) => ({
    ...variant,
    ...(!Object.keys(variant.values).every(isDeclared) && { hasUndeclaredValues: true }),
  }));
  const { destination } = options;
  const leavesArgumentsToUser = holdsArguments(model.defaults, first);
  return { install: { path, kind: "helm", variants, destination, leavesArgumentsToUser }, notChecked };
}

/** Renders the variants of `install` from the files as they are now. */
export async function reloadChart(repo: Repo, install: Install, options: OpenOptions): Promise<Install> {
  const { renderer, explain } = await openChart(repo, install.path, { ...options, destination: install.destination });
  const [defaults = { values: {} }, ...rest] = install.variants;
  const reference = await renderer.renderPlain(defaults);
  if (isFailure(reference)) throw explain(reference);
  const { first, others } = await renderer.renderAll(reference, rest);
  const variants = [first, ...others].map((variant, index) => {
    if (typeof variant === "string") throw new RenderFailure("It no longer renders with all the values that it did.");
    const { alike = [], leavesRbacToUser, hasUndeclaredValues, isProbe } = install.variants[index] ?? {};
    return { ...variant, alike, leavesRbacToUser, hasUndeclaredValues, isProbe };
  });
  return { ...install, variants };
}

function candidateFrom(repo: Repo, file: string, base: RenderRequest): VariantCandidate {
  return { ...base, values: combine(base.values, readValuesFile(repo, file).values), matters: true, file };
}

function ciCandidates(repo: Repo, chart: Chart, base: RenderRequest, notChecked: NotChecked[]): VariantCandidate[] {
  return [...chart.files].flatMap(([path, { origin }]) => {
    if (!origin || !/^ci\/[^/]*values\.ya?ml$/.test(path)) return [];
    try {
      return { ...candidateFrom(repo, origin, base), enclosing: base.values };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notChecked.push({ what: origin, why: `It cannot be read: ${code(error.message)}`, cause: "broken" });
      return [];
    }
  });
}

const labelOf = ({ file, values, apiVersions }: VariantCandidate) =>
  file ?? Object.keys(values).at(-1) ?? apiVersions?.at(-1) ?? "";
