import type { Location } from "../../model/location.js";
import type { Gate, NeedContext } from "../../model/need.js";
import { LEVEL, type Reachability, wordingOf } from "./guards/condition.js";
import type { ConditionEvaluator } from "./guards/gates.js";
import type { Expr } from "./language/syntax/ir.js";
import type { Origin } from "./request.js";

export const locationOf = ({ fn: { file }, pos }: Expr): Location => ({ path: file.path, line: file.lineAt(pos) });

export function needContextOf(
  { site, callers, namedAt }: Origin,
  reachability: Reachability,
  evaluator: ConditionEvaluator,
): Omit<NeedContext, "scope"> {
  const chain: Expr[] = [...callers.toReversed(), site];
  const lines = chain.slice(namedAt ? chain.indexOf(namedAt) : 0);
  const callPath = evaluator.pathTo(lines[0] ?? site).map((step) => ({ ...locationOf(step), function: step.fn.name }));
  return { gate: gateOf(reachability), guard: reachability.guard, evidence: lines.map(locationOf), callPath };
}

function gateOf(reachability: Reachability): Gate | undefined {
  const { level, explicit } = reachability;
  // What runs when nothing is set, such as everything after `if *version { return }`, has no condition worth stating.
  if (level === LEVEL.always || (level === LEVEL.on && !explicit)) return undefined;
  const state = level === LEVEL.on ? "on" : level === LEVEL.off ? "off" : "unknown";
  return { kind: level === LEVEL.crd ? "crd" : "setting", state, when: wordingOf(reachability), explicit };
}
