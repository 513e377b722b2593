import type { Expr } from "../go/syntax/ir.js";
import type { Location } from "../model/location.js";
import type { Circumstances, Gate } from "../model/need.js";
import type { Origin } from "./request.js";
import { LEVEL, type Verdict } from "./settings/condition.js";
import type { Judge } from "./settings/gates.js";

export const locationOf = ({ fn: { file }, pos }: Expr): Location => ({ path: file.path, line: file.lineAt(pos) });

export function circumstancesOf(
  { site, callers, namedAt }: Origin,
  verdict: Verdict,
  judge: Judge,
): Omit<Circumstances, "reach"> {
  const chain: Expr[] = [...callers.toReversed(), site];
  const lines = chain.slice(namedAt ? chain.indexOf(namedAt) : 0);
  const callPath = judge.pathTo(lines[0] ?? site).map((step) => ({ ...locationOf(step), function: step.fn.name }));
  return { gate: gateOf(verdict), evidence: lines.map(locationOf), callPath };
}

function gateOf({ level, when, explicit }: Verdict): Gate | undefined {
  // What runs when nothing is set, such as everything after `if *version { return }`, has no condition worth stating.
  if (level === LEVEL.always || (level === LEVEL.on && !explicit)) return undefined;
  const state = level === LEVEL.on ? "on" : level === LEVEL.off ? "off" : "unknown";
  return { kind: level === LEVEL.crd ? "crd" : "setting", state, when: when.join(" and "), explicit };
}
