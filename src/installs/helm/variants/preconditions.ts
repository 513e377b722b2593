import type { Values } from "../../../model/install.js";
import type { Use } from "../template/interpret.js";
import { call } from "../template/term.js";
import { Settings } from "../values.js";

import type { ChartModel } from "./chart-model.js";

const MAX_ROUNDS = 20;

/**
 * `values`, with what the chart's `required` and `fail` ask for. Undefined when they cannot be satisfied.
 * Helm's `error` settles conditions that cannot be judged from the templates.
 */
export function meetPreconditions(
  { defaults, preconditions, solver }: ChartModel,
  values: Values,
  error = "",
): Values | undefined {
  const isQuoted = ({ term }: Use) => term.type === "literal" && error.includes(`: ${term.value}`);
  let settings = new Settings(defaults, values);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const current = settings;
    const hit = preconditions.find((use) => solver.truthOf(call("and", ...use.guards), current) ?? isQuoted(use));
    if (!hit || solver.exhausted) break;
    // Supplying what the innermost condition asks for keeps the feature around it switched on.
    const ways = hit.guards.toReversed().map((guard) => solver.solve(guard, false, current));
    const way = ways.find((changed) => changed && changed !== current);
    if (!way) return undefined;
    settings = way;
  }
  return settings.changes;
}
