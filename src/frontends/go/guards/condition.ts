import type { Settings } from "../../settings.js";
import type { Reachable } from "../language/reach/program.js";

/** How surely code runs, from least to most. `never` is dead code, or code of another subcommand. */
export const LEVEL = { never: 0, off: 1, unknown: 2, crd: 3, on: 4, always: 5 } as const;

export interface Reachability {
  level: number;
  /** The deciding conditions, each completing "when …". */
  when: string[];
  explicit?: boolean;
}

export type Condition =
  | { kind: "fixed"; reachability: Reachability }
  | { kind: "test"; evaluator(settings: Settings): Reachability }
  | { kind: "all" | "any"; parts: Condition[] }
  | { kind: "presumed"; part: Condition }
  | { kind: "reached"; target: Reachable };

export const fixed = (level: number, ...when: string[]): Condition & { kind: "fixed" } => ({
  kind: "fixed",
  reachability: { level, when },
});
export const ALWAYS = fixed(LEVEL.always);
export const NEVER = fixed(LEVEL.never);

export const all = (parts: Condition[]) => join("all", parts, ALWAYS, NEVER);
export const any = (parts: Condition[]) => join("any", parts, NEVER, ALWAYS);

/** A check of the settings that fails the program otherwise. It passes unless the render shows that it does not. */
export const presumed = (part: Condition): Condition => (part.kind === "fixed" ? part : { kind: "presumed", part });

function join(kind: "all" | "any", parts: Condition[], neutral: Condition, decisive: Condition): Condition {
  const kept = [...new Set(parts)].filter((part) => part !== neutral);
  if (kept.includes(decisive)) return decisive;
  return kept.length > 1 ? { kind, parts: kept } : (kept[0] ?? neutral);
}

export function weaker(a: Reachability, b: Reachability): Reachability {
  if (a.level !== b.level || a === b) return a.level < b.level ? a : b;
  if (b.when.length === 0 || a.level === LEVEL.crd) return a;
  // That something is switched on says more to a reader than what else is not.
  const both = [...new Set([...a.when, ...b.when])];
  const saysLess = (each: string) => each.endsWith(" is set") && both.includes(each.replace(/set$/, "on"));
  const telling = both.filter((each) => !/ is (not|off)\b/.test(each) && !saysLess(each));
  return { level: a.level, when: (telling.length > 0 ? telling : both).slice(-2), explicit: a.explicit || b.explicit };
}

export const stronger = (a: Reachability, b: Reachability): Reachability => (b.level > a.level ? b : a);
