// When code runs, as a formula over start-up settings, served APIs, the content of objects and what was not followed.
import { uniqueBy } from "../../model/collections.js";
import type { Location } from "../../model/location.js";
import type { Unproven } from "../../model/unproven.js";
import type { Expr, Reachable, Site } from "../syntax/ir.js";
import type { Settings } from "./settings.js";

/** How surely code runs, from least to most. `never` is dead code, or code of another subcommand. */
export const LEVEL = { never: 0, off: 1, unknown: 2, crd: 3, on: 4, always: 5 } as const;

/** One deciding condition. */
export interface Clause {
  /** Completes "when …". */
  text: string;
  /** The flag or variable that it is about, without dashes. */
  setting?: string;
  /** How much it tells a reader: that the setting is off or is not something, that it has a value, or which. */
  says: "not" | "some" | "which";
  /** Set if it only compares the setting with one value. The empty one stands for unset and off. */
  compares?: { to: string; isEqual: boolean };
}

/** What stands in the way of some code, besides the settings that a render can show. */
export interface Residual {
  level: number;
  when: Clause[];
  /** Only some objects lead there. */
  onContent?: boolean;
  /** At most one for each claim. */
  unproven: Unproven[];
}

/** A yes-or-no question about how a container is started. */
export interface SettingTest {
  /** Equal for tests that always agree. */
  key: string;
  /** How to say that it fails and that it holds. Absent when it picks the program, so that no user can change it. */
  clauses?: [fails: Clause, holds: Clause];
  at?: Location;
  /** `holds` is undefined when the render does not tell. `explicit`: the render sets it, rather than leaving the default. */
  decide(settings: Settings): { holds: boolean | undefined; explicit?: boolean };
}

/** One way in which a function or a type is reached. `from` is the call that it goes through. */
export interface Way {
  condition: Condition;
  from?: Expr;
}

/** A condition that is worked out when the solver gets to it, and only once. It may refer to itself. */
export interface Deferred {
  kind: "deferred";
  compute(): Condition;
}

export type Condition =
  | Fixed
  | Deferred
  | { kind: "test"; test: SettingTest; holds: boolean }
  | { kind: "all" | "any"; parts: Condition[] }
  /** Its part's outcomes count as passed, unless they show that it fails. */
  | { kind: "presumed"; part: Condition }
  | { kind: "reached"; target: Reachable };

interface Fixed {
  kind: "fixed";
  outcome: Residual;
}

export const locationOf = ({ fn: { file }, pos }: Site): Location => ({ path: file.path, line: file.lineAt(pos) });

export const fixed = (level: number, ...when: string[]): Fixed => ({
  kind: "fixed",
  outcome: { level, when: when.map((text) => ({ text, says: "which" })), unproven: [] },
});
export const ALWAYS = fixed(LEVEL.always);
export const NEVER = fixed(LEVEL.never);

/** A test of an object's content, which any user can make pass. */
export const ON_CONTENT: Fixed = { kind: "fixed", outcome: { ...ALWAYS.outcome, onContent: true } };

/** It may hold or not, for all that is known. */
export const unproven = (claim: Unproven["claim"], why: string, site?: Site): Fixed => ({
  kind: "fixed",
  outcome: { ...ALWAYS.outcome, unproven: [{ claim, why, ...(site && { at: locationOf(site) }) }] },
});

export const unfollowed = (test: Site) => unproven("reach", "this test was not followed", test);

export const deferred = (compute: () => Condition): Deferred => ({ kind: "deferred", compute });

/** Whether it is shown to hold, at least for some objects, whatever the settings. */
export const isShown = ({ level, unproven }: Residual) => level === LEVEL.always && unproven.length === 0;

export const all = (parts: Condition[]): Condition => (parts.includes(NEVER) ? NEVER : join("all", parts, ALWAYS));

export const any = (parts: Condition[]): Condition => anyOf(parts, (part) => part);

/** `any` over items, which works out each one's condition only if those before it leave the matter open. */
export function anyOf<T>(items: Iterable<T>, conditionOf: (item: T) => Condition): Condition {
  const kept: Condition[] = [];
  for (const item of items) {
    const part = conditionOf(item);
    if (part.kind === "fixed" && isShown(part.outcome)) return part;
    kept.push(part);
  }
  return join("any", kept, NEVER);
}

function join(kind: "all" | "any", parts: Condition[], neutral: Condition): Condition {
  const telling = parts.filter((part) => part !== neutral);
  const kept = telling.length > 1 ? [...new Set(telling)] : telling;
  return kept.length > 1 ? { kind, parts: kept } : (kept[0] ?? neutral);
}

/** A check that makes the function fail otherwise. It counts as an error check, unless the render shows that it fails. */
export function presumed(condition: Condition): Condition {
  switch (condition.kind) {
    case "fixed":
      return { kind: "fixed", outcome: passed(condition.outcome) };
    case "all":
      return all(condition.parts.map(presumed));
    case "any":
      return anyOf(condition.parts, presumed);
    case "test": {
      const { test, holds } = condition;
      const decide = (settings: Settings) => {
        const answer = test.decide(settings);
        return answer.holds === !holds ? answer : { holds };
      };
      return { kind: "test", holds, test: { ...test, key: `presumed ${holds} ${test.key}`, decide } };
    }
    default:
      return { kind: "presumed", part: condition };
  }
}

export const passed = (outcome: Residual): Residual =>
  outcome.level === LEVEL.never || outcome.level === LEVEL.crd ? { ...outcome, unproven: [] } : ALWAYS.outcome;

/** A proof that code runs, if only where some API is served, outranks any doubt. Then the level decides. */
export function rankOf({ level, onContent, unproven }: Residual): number {
  const isProven = unproven.length === 0;
  return (isProven && level >= LEVEL.crd ? 100 : 0) + level * 4 + (isProven ? 2 : 0) + (onContent ? 0 : 1);
}

const MAX_CLAUSES = 3;

/** The outcome of two conditions together. Of two doubts about one claim, the first is kept. */
export const both = (a: Residual, b: Residual): Residual => ({
  level: Math.min(a.level, b.level),
  when: uniqueBy([...a.when, ...b.when], ({ text }) => text).slice(0, MAX_CLAUSES),
  onContent: a.onContent || b.onContent,
  unproven: uniqueBy([...a.unproven, ...b.unproven], ({ claim }) => claim),
});
