// Conditions in a canonical form: ordered decision diagrams over setting tests, with outcomes as leaves.
// Equal formulas are one object, so a test that makes no difference, as in `(a && x) || (!a && x)`, drops out.
import { cached } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import { ALWAYS, both, LEVEL, NEVER, type Residual, rankOf, type SettingTest } from "./condition.js";

export interface Leaf {
  id: number;
  order: 0;
  outcome: Residual;
}

export interface Decision {
  id: number;
  /** Tests that were met later come nearer the root, since a callee's formula mostly adds one to its caller's. */
  order: number;
  test: SettingTest;
  fails: Formula;
  holds: Formula;
}

export type Formula = Leaf | Decision;

export const isLeaf = (formula: Formula): formula is Leaf => formula.order === 0;

/** One operation may take this many steps, and all of a program's together that many. Past either, it is unproven. */
const MAX_STEPS = 5000;
const MAX_TOTAL_STEPS = 3_000_000;
const TOO_LARGE = Symbol("too large");
const TOO_MANY_SETTINGS: Residual = {
  ...ALWAYS.outcome,
  unproven: [{ claim: "reach", why: "too many settings decide whether it runs" }],
};

/** Makes and combines the formulas of one program. */
export class Formulas {
  private readonly leaves = new Map<string, Leaf>();
  private readonly decisions = new Map<string, Decision>();
  private readonly tests = new Map<string, Pick<Decision, "order" | "test">>();
  private readonly results = { and: new Map<number, Formula>(), or: new Map<number, Formula>() };
  private count = 0;
  private steps = 0;
  private totalSteps = 0;

  readonly leaf = memoize((outcome: Residual): Leaf => {
    const { level, when, onContent, unproven } = outcome;
    const key = level === LEVEL.never ? "" : JSON.stringify([level, when, onContent ?? false, unproven]);
    return cached(this.leaves, key, (): Leaf => ({ id: this.count++, order: 0, outcome }));
  });

  readonly never = this.leaf(NEVER.outcome);
  readonly always = this.leaf(ALWAYS.outcome);

  literal(test: SettingTest, holds: boolean): Formula {
    const known = cached(this.tests, test.key, () => ({ order: this.tests.size + 1, test }));
    return holds ? this.decision(known, this.never, this.always) : this.decision(known, this.always, this.never);
  }

  and(a: Formula, b: Formula): Formula {
    return this.withBudget("and", a, b) ?? this.leaf(TOO_MANY_SETTINGS);
  }

  /** Returns `a` itself if `b` adds nothing to it. */
  or(a: Formula, b: Formula): Formula {
    const doubt = TOO_MANY_SETTINGS;
    return this.withBudget("or", a, b) ?? this.map(a, (outcome) => (rankOf(outcome) < rankOf(doubt) ? doubt : outcome));
  }

  map(formula: Formula, change: (outcome: Residual) => Residual, done = new Map<Formula, Formula>()): Formula {
    if (isLeaf(formula)) return this.leaf(change(formula.outcome));
    return cached(done, formula, () =>
      this.decision(formula, this.map(formula.fails, change, done), this.map(formula.holds, change, done)),
    );
  }

  private withBudget(operator: "and" | "or", a: Formula, b: Formula): Formula | undefined {
    this.steps = 0;
    try {
      return this.apply(operator, a, b);
    } catch (thrown) {
      if (thrown === TOO_LARGE) return undefined;
      throw thrown;
    }
  }

  private apply(operator: "and" | "or", a: Formula, b: Formula): Formula {
    const neutral = operator === "and" ? this.always : this.never;
    const absorbing = operator === "and" ? this.never : this.always;
    if (a === b || b === neutral || a === absorbing) return a;
    if (a === neutral || b === absorbing) return b;
    return cached(this.results[operator], a.id * 2 ** 26 + b.id, () => {
      if (isLeaf(a) && isLeaf(b)) {
        if (operator === "and") return this.leaf(both(a.outcome, b.outcome));
        return rankOf(b.outcome) > rankOf(a.outcome) ? b : a;
      }
      if (++this.steps > MAX_STEPS || ++this.totalSteps > MAX_TOTAL_STEPS) throw TOO_LARGE;
      const top = (a.order > b.order ? a : b) as Decision;
      const side = (formula: Formula, branch: "fails" | "holds") =>
        formula.order === top.order ? (formula as Decision)[branch] : formula;
      return this.decision(
        top,
        this.apply(operator, side(a, "fails"), side(b, "fails")),
        this.apply(operator, side(a, "holds"), side(b, "holds")),
      );
    });
  }

  private decision({ order, test }: Pick<Decision, "order" | "test">, fails: Formula, holds: Formula): Formula {
    if (fails === holds) return fails;
    const make = () => ({ id: this.count++, order, test, fails, holds });
    return cached(this.decisions, `${order} ${fails.id} ${holds.id}`, make);
  }
}
