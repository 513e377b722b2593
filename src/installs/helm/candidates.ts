import type { Values } from "../../model/install.js";
import { fieldsOf, textOf } from "../../yaml/data.js";
import { type Chart, templatesOf, textIn, withSubcharts } from "./chart.js";
import type { RenderRequest } from "./command.js";
import { MAY_BE_WORKLOAD } from "./discover.js";
import { reads } from "./template/term.js";
import { changesFrom, flatten, identityOf, keyOf, nest, pathOf, valueAt } from "./values.js";
import { type ChartModel, capabilitiesIn, readTemplates } from "./variants/chart-model.js";
import { type Probe, planProbes } from "./variants/plan.js";

/** Each takes a run of helm. */
const MAX_COMBINATIONS = 6;

/** A way of rendering a chart that may turn out to be a variant. */
export interface VariantCandidate extends RenderRequest {
  /** What it is compared with, to see whether it only leaves RBAC to the user. Absent for what the user asked for. */
  enclosing?: Values;
  matters: boolean;
  /** The values file that it comes from. */
  file?: string;
}

/** What to try beyond `base`, most telling first. */
export function automaticCandidates(chart: Chart, model: ChartModel, base: RenderRequest): VariantCandidate[] {
  const { values, apiVersions = [] } = base;
  const capabilities = capabilitiesIn(model.uses.filter((use) => use.matters).map((use) => use.term))
    .filter((version) => !apiVersions.includes(version))
    .map((version) => ({ values, apiVersions: [...apiVersions, version], matters: true }));

  const probes = [...dependencySwitches(chart, values), ...planProbes(model, values), ...subchartProbes(chart, values)]
    .filter((probe) => model.schema.allows(changesFrom(values, probe.values)))
    .map((probe) => ({ ...base, ...probe }));
  return [...capabilities, ...switchesWithCapabilities(model, probes), ...upgrades(chart, base, probes), ...probes];
}

/** Templates that ask whether it is an upgrade, by default and with each switch that they read. */
function upgrades(chart: Chart, base: RenderRequest, probes: (RenderRequest & Probe)[]): VariantCandidate[] {
  const asking = withSubcharts(chart)
    .flatMap((each) => templatesOf(each).map((path) => textIn(each, path)))
    .filter((text) => /\.Release\.Is(Upgrade|Install)\b/.test(text));
  if (asking.length === 0) return [];
  const isSwitch = ([key, value]: [string, unknown]) =>
    value === true && asking.some((text) => text.includes(`.Values.${key}`));
  const switched = probes.filter(({ enclosing, values }) =>
    Object.entries(changesFrom(enclosing, values)).some(isSwitch),
  );
  return [{ ...base, matters: true }, ...switched.slice(0, MAX_COMBINATIONS)].map((it) => ({
    ...it,
    enclosing: it.values,
    isUpgrade: true,
  }));
}

/** A rule that waits for both a switch and an API shows under neither alone. */
function switchesWithCapabilities({ uses }: ChartModel, probes: (RenderRequest & Probe)[]): VariantCandidate[] {
  const found = new Map<string, VariantCandidate>();
  for (const { term, guards } of uses.filter(({ type, matters }) => type === "test" && matters)) {
    const wanted = capabilitiesIn([term]);
    const isSwitch = ([key, value]: [string, unknown]) =>
      value === true && [term, ...guards].some((each) => reads(each, { type: "value", path: pathOf(key) }));
    const probe =
      wanted.length > 0 && probes.find((it) => Object.entries(changesFrom(it.enclosing, it.values)).some(isSwitch));
    if (!probe) continue;
    const apiVersions = [...new Set([...(probe.apiVersions ?? []), ...wanted])];
    found.set(`${apiVersions} ${identityOf(probe.values)}`, { ...probe, apiVersions });
  }
  return [...found.values()].slice(0, MAX_COMBINATIONS);
}

function dependencySwitches({ dependencies, subcharts, defaults }: Chart, base: Values): Probe[] {
  return dependencies
    .filter(({ name }) => subcharts.some((subchart) => subchart.name === name))
    .map(({ condition }) => textOf(condition).split(",")[0] ?? "")
    .filter((key) => valueAt(nest(base, defaults), pathOf(key)) === false)
    .map((key) => ({ values: { ...base, [key]: true }, enclosing: base, matters: true }));
}

/** A chart with no workload of its own is a wrapper, and the values that matter are its subcharts'. */
function subchartProbes(chart: Chart, base: Values): Probe[] {
  if (templatesOf(chart).some((path) => MAY_BE_WORKLOAD.test(textIn(chart, path)))) return [];
  return chart.subcharts.flatMap((subchart) => {
    const section = textOf(chart.dependencies.find(({ name }) => name === subchart.name)?.alias) || subchart.name;
    const defaults = nest(flatten(fieldsOf(nest(base, chart.defaults)[section])), subchart.defaults);
    const inParent = (key: string) => (key.startsWith("global.") ? key : `${keyOf([section])}.${key}`);
    const lift = (values: Values) => ({
      ...base,
      ...Object.fromEntries(Object.entries(values).map(([key, value]) => [inParent(key), value])),
    });
    return planProbes(readTemplates(subchart, defaults), {})
      .filter((probe) => probe.matters)
      .map((probe) => ({ values: lift(probe.values), enclosing: lift(probe.enclosing), matters: true }));
  });
}
