import { uniqueBy } from "../../../model/collections.js";
import type { Guard } from "../../../model/need.js";
import type { Settings } from "../../settings.js";
import type { Reachable } from "../language/reach/program.js";

/** How surely code runs, from least to most. `never` is dead code, or code of another subcommand. */
export const LEVEL = { never: 0, off: 1, unknown: 2, crd: 3, on: 4, always: 5 } as const;

/** One deciding condition. */
export interface Clause {
  /** Completes "when …". */
  text: string;
  /** The label of the setting that it is about. */
  setting?: string;
  /** How much it tells a reader: that the setting is off or is not something, that it has a value, or which. */
  says: "not" | "some" | "which";
}

export interface Reachability {
  level: number;
  when: Clause[];
  explicit?: boolean;
  /** What else is tested on the way. */
  guard?: Guard;
}

export type Condition =
  | { kind: "fixed"; reachability: Reachability }
  | { kind: "test"; evaluator(settings: Settings): Reachability }
  | { kind: "all" | "any"; parts: Condition[] }
  | { kind: "presumed"; part: Condition }
  | { kind: "reached"; target: Reachable };

type Fixed = Condition & { kind: "fixed" };

export const fixed = (level: number, ...when: string[]): Fixed => ({
  kind: "fixed",
  reachability: { level, when: when.map((text) => ({ text, says: "which" })) },
});
export const ALWAYS = fixed(LEVEL.always);
export const NEVER = fixed(LEVEL.never);

const guardedBy = (guard: Guard): Fixed => ({ kind: "fixed", reachability: { ...ALWAYS.reachability, guard } });
/** A test of an object's content, which any user can make pass. */
export const ON_CONTENT = guardedBy("content");
/** A test that may come out either way, for all that is known. */
export const UNFOLLOWED = guardedBy("unfollowed");

/** Whether no setting is known to stand in the way. */
export const isOpen = (condition: Condition): condition is Fixed =>
  condition.kind === "fixed" && condition.reachability.level === LEVEL.always;

const DOUBT = { content: 1, unfollowed: 2 };
const doubtOf = ({ guard }: Reachability) => (guard ? DOUBT[guard] : 0);

/** Orders by level and, within one, by how much is in doubt. */
export const rankOf = (reachability: Reachability) => reachability.level * 3 - doubtOf(reachability);
const byRank = (a: Fixed, b: Fixed) => rankOf(a.reachability) - rankOf(b.reachability);

export function all(parts: Condition[]): Condition {
  if (parts.includes(NEVER)) return NEVER;
  const [weakest = ALWAYS] = parts.filter(isOpen).sort(byRank);
  return join("all", [...parts.filter((part) => !isOpen(part)), weakest], ALWAYS);
}

/** One open way settles it, which spares following the others. */
export const any = (parts: Condition[]): Condition =>
  parts.filter(isOpen).sort(byRank).at(-1) ?? join("any", parts, NEVER);

/** A check of the settings that fails the program otherwise. It passes unless the render shows that it does not. */
export function presumed(part: Condition): Condition {
  if (part.kind !== "fixed") return { kind: "presumed", part };
  return part.reachability.level === LEVEL.always ? ALWAYS : part;
}

function join(kind: "all" | "any", parts: Condition[], neutral: Condition): Condition {
  const kept = [...new Set(parts)].filter((part) => part !== neutral);

  return kept.length > 1 ? { kind, parts: kept } : (kept[0] ?? neutral);
}

export function weaker(a: Reachability, b: Reachability): Reachability {
  const lower = lowerLevel(a, b);
  const { guard } = doubtOf(a) > doubtOf(b) ? a : b;
  return lower.level === LEVEL.never || lower.guard === guard ? lower : { ...lower, guard };
}

function lowerLevel(a: Reachability, b: Reachability): Reachability {
  if (a.level !== b.level || a === b) return a.level < b.level ? a : b;
  if (b.when.length === 0 || a.level === LEVEL.crd) return a;
  // That something is switched on says more to a reader than what else is not.
  const both = uniqueBy([...a.when, ...b.when], ({ text }) => text);
  const isSpelledOut = ({ setting }: Clause) => both.some((each) => each.setting === setting && each.says === "which");
  const telling = both.filter((each) => each.says === "which" || (each.says === "some" && !isSpelledOut(each)));
  return { level: a.level, when: (telling.length > 0 ? telling : both).slice(-2), explicit: a.explicit || b.explicit };
}

export const stronger = (a: Reachability, b: Reachability): Reachability => (rankOf(b) > rankOf(a) ? b : a);

export const wordingOf = ({ when }: Reachability) => when.map(({ text }) => text).join(" and ");
