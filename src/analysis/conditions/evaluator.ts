import { unique, uniqueBy } from "../../model/collections.js";
import type { Location } from "../../model/location.js";
import { memoize } from "../../model/memoize.js";
import type { Expr } from "../syntax/ir.js";
import { type Clause, type Condition, LEVEL, NEVER, type Residual, rankOf, type SettingTest } from "./condition.js";
import { type Decision, type Formula, isLeaf } from "./formula.js";
import type { Settings } from "./settings.js";
import type { Solver } from "./solver.js";

/** A condition under one container's settings. */
export interface Reachability extends Omit<Residual, "when"> {
  /** The whole of what decides it, completing "when …". Empty if it holds with nothing set. */
  when: string;
  /** The flag or variable, if one alone turns it on. */
  setting?: string;
  /** The render itself sets what decides it, rather than leaving the default. */
  explicit?: boolean;
  /** A test whose answer the render does not show. */
  unknownAt?: Location;
}

export interface ConditionEvaluator {
  settings: Settings;
  reachability(condition: Condition): Reachability;
  /** The calls that lead from `main` to a site's function, by its most open way. */
  pathTo(site: Expr): Expr[];
}

/** A setting that is worth stating: it is off, unknown, or on because the render sets it. */
interface Literal {
  clause: Clause;
  level: number;
  explicit?: boolean;
  at?: Location;
}

/** One path through a formula. */
interface Path {
  leaf: Residual;
  literals: Literal[];
  /** The leaf's outcome, lowered to the level of the weakest literal. */
  outcome: Residual;
}

const MAX_PATHS = 4;

/** Evaluates formulas for one container. */
export class SettingsEvaluator implements ConditionEvaluator {
  constructor(
    private readonly solver: Solver,
    readonly settings: Settings,
  ) {}

  reachability(condition: Condition): Reachability {
    return this.summary(this.solver.solve(condition));
  }

  pathTo(site: Expr): Expr[] {
    const path = [site];
    for (let from = this.bestCaller(site); from && !path.includes(from); from = this.bestCaller(from))
      path.unshift(from);
    return path;
  }

  private bestCaller({ fn }: Expr): Expr | undefined {
    const ways = this.solver.takenTo(fn).flatMap(({ from, formula }) => {
      const [best] = this.paths(formula);
      return best ? { from, best } : [];
    });
    return ways.sort((a, b) => byMerit(a.best, b.best))[0]?.from;
  }

  private readonly summary = memoize((formula: Formula): Reachability => {
    const paths = this.paths(formula);
    const [best] = paths;
    if (!best) return { ...NEVER.outcome, when: "" };
    const ways = isConditional(best) ? withoutRepeats(paths.filter(isConditional).map(clausesOf)) : [];
    const stated = ways.map((clauses) => clauses.map(({ text }) => text).join(" and "));
    const [setting, other] = unique(ways.flat().map((clause) => clause.setting));
    const deciding = best.literals.filter(({ level }) => level === best.outcome.level);
    return {
      ...best.outcome,
      when: (stated.length < MAX_PATHS ? stated : [...stated.slice(0, -1), "other settings call for it"]).join(", or "),
      setting: other === undefined ? setting : undefined,
      explicit: deciding.some(({ explicit }) => explicit),
      unknownAt: deciding.find(({ level }) => level === LEVEL.unknown)?.at,
    };
  });

  /** The best few paths that no other makes needless, best first. */
  private readonly paths = memoize((formula: Formula): Path[] => {
    if (isLeaf(formula)) {
      const { outcome } = formula;
      return outcome.level === LEVEL.never ? [] : [{ leaf: outcome, literals: [], outcome }];
    }
    if (!formula.test.clauses) return this.paths(this.answer(formula.test).holds ? formula.holds : formula.fails);
    const sorted = [...this.pathsWhere(formula, true), ...this.pathsWhere(formula, false)].sort(byMerit);
    return sorted.filter((path, index) => !sorted.slice(0, index).some(covers(path))).slice(0, MAX_PATHS);
  });

  private pathsWhere({ test, holds, fails }: Decision, branch: boolean): Path[] {
    const [own, others] = (branch ? [holds, fails] : [fails, holds]).map(this.paths) as [Path[], Path[]];
    const literal = this.literals(test)[Number(branch)];
    return own.map((path) => {
      if (!literal || others.some(covers(path))) return path;
      const outcome = { ...path.outcome, level: Math.min(path.outcome.level, literal.level) };
      return { leaf: path.leaf, literals: [...path.literals, literal], outcome };
    });
  }

  private readonly answer = memoize((test: SettingTest) => test.decide(this.settings));

  /** For the test failing and for it holding. What is so by default goes without saying. */
  private readonly literals = memoize((test: SettingTest) => {
    const { holds, explicit } = this.answer(test);
    return (test.clauses ?? []).map((clause, index): Literal | undefined => {
      const level = holds === undefined ? LEVEL.unknown : holds === (index === 1) ? LEVEL.on : LEVEL.off;
      return level === LEVEL.on && !explicit ? undefined : { clause, level, explicit, at: test.at };
    });
  });
}

const isConditional = ({ leaf, literals }: Path) => literals.length + leaf.when.length > 0;

const byMerit = (a: Path, b: Path) => rankOf(b.outcome) - rankOf(a.outcome) || a.literals.length - b.literals.length;

/** Whether another path is open whenever this one is, and as well proven. */
const covers = (path: Path) => (other: Path) =>
  rankOf({ ...other.leaf, onContent: false }) >= rankOf({ ...path.leaf, onContent: false }) &&
  other.literals.every((literal) => path.literals.includes(literal));

/** That something is switched on says more to a reader than what else is not, unless the latter is what is in the way. */
function clausesOf({ leaf, literals, outcome }: Path): Clause[] {
  const deciding = literals.filter(({ level }) => level === outcome.level).map(({ clause }) => clause);
  const all = uniqueBy([...literals.map(({ clause }) => clause), ...leaf.when], ({ text }) => text);
  const isSpelledOut = ({ setting }: Clause) => all.some((each) => each.setting === setting && each.says === "which");
  const isTelling = (clause: Clause) => clause.says === "which" || (clause.says === "some" && !isSpelledOut(clause));
  const telling = all.filter((clause) => isTelling(clause) || (!deciding.some(isTelling) && deciding.includes(clause)));
  return telling.length > 0 ? telling : all;
}

function implies(a: Clause, b: Clause): boolean {
  if (a.text === b.text) return true;
  if (a.setting !== b.setting || !a.compares || !b.compares) return false;
  const isSameValue = a.compares.to === b.compares.to;
  return a.compares.isEqual === b.compares.isEqual ? isSameValue : a.compares.isEqual && !isSameValue;
}

/** Drops each alternative that another includes, as "is set" includes "is `x`". Of two that say the same, the first stays. */
function withoutRepeats(ways: Clause[][]): Clause[][] {
  const includes = (wide: Clause[], narrow: Clause[]) => wide.every((b) => narrow.some((a) => implies(a, b)));
  return ways.filter(
    (way, index) => !ways.some((other, at) => includes(other, way) && (at < index || !includes(way, other))),
  );
}

/** For an upper bound: every condition may hold, and none is known to. */
export const ignoringConditions = (settings: Settings): ConditionEvaluator => ({
  settings,
  reachability: () => ({ level: LEVEL.unknown, when: "", unproven: [] }),
  pathTo: (site) => [site],
});
