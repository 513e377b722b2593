import { LEVEL, locationOf } from "../../analysis/conditions/condition.js";
import type { ConditionEvaluator, Reachability } from "../../analysis/conditions/evaluator.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import type { Gate, NeedContext } from "../../model/need.js";
import type { RequestOrigin } from "./request.js";

export function needContextOf(
  { site, callers, namedAt }: RequestOrigin,
  reachability: Reachability,
  evaluator: ConditionEvaluator,
): Omit<NeedContext, "scope"> {
  const chain: Expr[] = [...callers.toReversed(), site];
  const lines = chain.slice(namedAt ? chain.indexOf(namedAt) : 0);
  const callPath = evaluator.pathTo(lines[0] ?? site).map((step) => ({ ...locationOf(step), function: step.fn.name }));
  const { onContent, unproven } = reachability;
  return {
    gate: gateOf(reachability),
    ...(onContent && { onContent }),
    ...(unproven.length > 0 && { unproven }),
    evidence: lines.map(locationOf),
    callPath,
  };
}

function gateOf({ level, when, setting, explicit, unknownAt }: Reachability): Gate | undefined {
  // What runs when nothing is set, such as everything after `if *version { return }`, has no condition worth stating.
  if (!when) return undefined;
  const state = level >= LEVEL.on ? "on" : level === LEVEL.off ? "off" : "unknown";
  return { kind: level === LEVEL.crd ? "crd" : "setting", state, when, setting, explicit, at: unknownAt };
}
