import type { Values } from "../../../model/install.js";
import type { NodePath } from "../../../yaml/parse.js";
import type { TemplateUse } from "../template/interpret.js";
import { call, partsOf, type Term } from "../template/term.js";
import { ChartValues } from "../values.js";
import type { ChartModel } from "./chart-model.js";
import { ANY_TEXT } from "./plausible.js";
import { change } from "./solve.js";

const MAX_ROUNDS = 20;

/** The key of an entry that Rolecall adds to a map. */
export const MADE_UP_KEY = "made-up";

/**
 * `values`, with what the chart's `required` and `fail` ask for. Undefined when they cannot be satisfied.
 * Helm's `error` settles conditions that cannot be judged from the templates.
 */
export function meetPreconditions(
  { defaults, preconditions, solver }: ChartModel,
  values: Values,
  error = "",
): Values | undefined {
  const isQuoted = ({ term }: TemplateUse) => term.type === "literal" && error.includes(`: ${term.value}`);
  let settings = new ChartValues(defaults, values);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const current = settings;
    const hit = preconditions.find((use) => solver.truthOf(call("and", ...use.guards), current) ?? isQuoted(use));
    if (!hit || solver.exhausted) break;
    // Supplying what the innermost condition asks for keeps the feature around it switched on.
    const ways = hit.guards.toReversed().map((guard) => solver.solve(guard, false, current));
    const way = ways.find((changed) => changed && changed !== current) ?? (error ? withEntry(hit, current) : undefined);
    if (!way) return undefined;
    settings = way;
  }
  return settings.changes;
}

/** What a list or a map holds is not known, so an entry is made up only for a chart that does not render without one. */
function withEntry({ guards }: TemplateUse, settings: ChartValues): ChartValues | undefined {
  const paths = (term: Term): NodePath[] => (term.type === "value" ? [term.path] : partsOf(term).flatMap(paths));
  const isEmpty = (value: unknown) => typeof value === "object" && value !== null && Object.keys(value).length === 0;
  const empty = guards.flatMap(paths).findLast((path) => isEmpty(settings.get(path)));
  if (!empty) return undefined;
  return Array.isArray(settings.get(empty))
    ? change(settings, empty, [ANY_TEXT])
    : settings.with([...empty, MADE_UP_KEY], { enabled: true });
}
