import { memoizeWeakly } from "../../../model/memoize.js";
import type { NodePath } from "../../../yaml/parse.js";

/** What a template expression is, in terms of the chart's values. */
export type Term =
  | { type: "literal"; value: unknown }
  | { type: "value"; path: NodePath }
  | { type: "dict"; entries: Map<string, Term> }
  | { type: "call"; name: string; args: Term[] }
  /** A variable or a helper's output that depends on conditions. */
  | { type: "either"; when: Term; ifTrue: Term; ifFalse: Term };

export const literal = (value: unknown): Term => ({ type: "literal", value });
export const call = (name: string, ...args: Term[]): Term => ({ type: "call", name, args });
export const either = (when: Term, ifTrue: Term, ifFalse: Term): Term => ({ type: "either", when, ifTrue, ifFalse });
export const UNKNOWN = call("unknown");

export function partsOf(term: Term): Term[] {
  if (term.type === "call") return term.args;
  if (term.type === "either") return [term.when, term.ifTrue, term.ifFalse];
  return term.type === "dict" ? [...term.entries.values()] : [];
}

/** The number of nodes, counting shared ones each time that a walk would meet them. */
export const sizeOf = memoizeWeakly((term: Term): number => partsOf(term).reduce((sum, part) => sum + sizeOf(part), 1));

/** Whether a term depends on a value, or on anything below it. */
export function reads(term: Term, value: Term): boolean {
  if (term.type !== "value") return partsOf(term).some((part) => reads(part, value));
  return value.type === "value" && value.path.every((step, depth) => term.path[depth] === step);
}

export function fieldOf(term: Term, name: string | number): Term {
  if (term.type === "value") return { type: "value", path: [...term.path, name] };
  if (term.type === "dict") return term.entries.get(String(name)) ?? UNKNOWN;
  if (term.type !== "either") return UNKNOWN;
  const [ifTrue, ifFalse] = [fieldOf(term.ifTrue, name), fieldOf(term.ifFalse, name)];
  // `(.Values.a | default dict).b` reads `a.b` and nothing else.
  return ifFalse === UNKNOWN ? ifTrue : either(term.when, ifTrue, ifFalse);
}

/** The arguments of every call to a function within a term. */
export function argumentsOf(name: string, term: Term): Term[] {
  const own = term.type === "call" && term.name === name ? term.args : [];
  return [...own, ...partsOf(term).flatMap((part) => argumentsOf(name, part))];
}
