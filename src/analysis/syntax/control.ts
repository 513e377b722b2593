// Control dependence for structured code: what follows a statement runs only if no jump left it.

import type { Node } from "./grammar.js";
import type { Expr, Guard, Jump } from "./ir.js";
import type { Lowering } from "./lowering.js";

export function jump(at: Lowering, kind: Jump["kind"], details: Pick<Jump, "label" | "returned"> = {}): void {
  at.jumps.push({ kind, guard: at.guard, ...details });
}

/** Lowers a statement that holds others. `endsHere` picks the jumps that go no further than its end. */
export function compound(at: Lowering, node: Node, lower: () => void, endsHere = (_: Jump) => false): void {
  const earlier = at.jumps.length;
  at.within(node, lower);
  const leaving = new Set(at.jumps.splice(earlier).filter((each) => !endsHere(each)));
  const entry = at.guard;
  for (const each of leaving) {
    at.jumps.push(each);
    // That another of these jumps was avoided gets a guard of its own.
    const [only, ...others] = guardsBetween(each.guard, entry).filter(({ avoids }) => !avoids || !leaving.has(avoids));
    if (only && others.length === 0) at.assume(only.test, !only.holds, each);
    else at.assume(conjunction(at, node, only ? [only, ...others] : []), false, each);
  }
}

/** Lands the `goto`s for a label, so that their guards no longer apply. */
export function land(at: Lowering, node: Node, label: string): void {
  const landing = at.jumps.filter((each) => each.kind === "goto" && each.label === label);
  const guards = guardsBetween(at.guard, undefined);
  const first = guards.findLast(({ avoids }) => avoids && landing.includes(avoids));
  if (!first) return;
  for (const each of landing) each.label = undefined;
  const ways = [at.guard, ...landing.map(({ guard }) => guard)];
  at.guard = first.outer;
  at.assume(anyOf(at, node, ways), true);
}

/** A test that holds when one of several ways was taken from the current point. */
export function anyOf(at: Lowering, node: Node, ways: (Guard | undefined)[]): Expr {
  return at.operation(node, "||", ...ways.map((way) => conjunction(at, node, guardsBetween(way, at.guard))));
}

function guardsBetween(inner: Guard | undefined, outer: Guard | undefined): Guard[] {
  const guards: Guard[] = [];
  for (let guard = inner; guard && guard !== outer; guard = guard.outer) guards.push(guard);
  return guards;
}

const conjunction = (at: Lowering, node: Node, guards: Guard[]): Expr =>
  at.operation(node, "&&", ...guards.map(({ test, holds }) => (holds ? test : at.operation(node, "!", test))));
