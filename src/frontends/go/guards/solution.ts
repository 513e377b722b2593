import type { Settings } from "../../settings.js";
import type { Edge, Reachable } from "../language/reach/program.js";
import type { Expr } from "../language/syntax/ir.js";
import { ALWAYS, type Condition, LEVEL, NEVER, type Reachability, rankOf, stronger, weaker } from "./condition.js";

interface Graph {
  edgesTo(target: Reachable): Edge[];
  conditionOf(edge: Edge): Condition;
}

type Test = Condition & { kind: "test" };

/** The verdicts that follow from the outcomes of some tests. A function is as open as the most open way to it. */
export class Solution {
  private readonly best = new Map<Reachable, { reachability: Reachability; edge?: Edge }>();
  /** Functions whose verdicts may still rise, callers before callees. */
  private unsettled: Reachable[] = [];
  private readonly outcomes = new Map<Test, Reachability>();
  /** Conditions share their parts. These hold until some function's verdict rises. */
  private evaluated = new Map<Condition, Reachability>();

  constructor(
    private readonly graph: Graph,
    private settings: Settings,
  ) {}

  /** Carries on under other settings, if every test so far comes out the same under them. Most variants' do. */
  adopt(settings: Settings): boolean {
    const agrees = [...this.outcomes].every(([test, { level, explicit }]) => {
      const outcome = test.evaluator(settings);
      return outcome.level === level && outcome.explicit === explicit;
    });
    if (agrees) this.settings = settings;
    return agrees;
  }

  reachability(condition: Condition): Reachability {
    let reachability = this.evaluate(condition);
    while (this.unsettled.length > 0) {
      this.settle();
      reachability = this.evaluate(condition);
    }
    return reachability;
  }

  pathTo(site: Expr): Expr[] {
    const path = [site];
    for (
      let from = this.best.get(site.fn)?.edge?.from;
      from && !path.includes(from);
      from = this.best.get(from.fn)?.edge?.from
    )
      path.unshift(from);
    return path;
  }

  private settle(): void {
    for (let changed = true; changed; ) {
      const count = this.unsettled.length;
      changed = false;
      for (const target of this.unsettled) changed = this.improve(target) || changed;
      changed ||= this.unsettled.length > count;
    }
    this.unsettled = [];
  }

  private improve(target: Reachable): boolean {
    const before = rankOf(this.current(target));
    for (const edge of this.graph.edgesTo(target)) {
      const rank = rankOf(this.current(target));
      if (rank === rankOf(ALWAYS.reachability)) break;
      if (edge.from && rankOf(this.current(edge.from.fn)) <= rank) continue;
      const reachability = this.evaluate(this.graph.conditionOf(edge));
      if (rankOf(reachability) <= rank) continue;
      this.best.set(target, { reachability, edge });
      this.evaluated = new Map();
    }
    return rankOf(this.current(target)) > before;
  }

  private current(target: Reachable): Reachability {
    const known = this.best.get(target);
    if (known) return known.reachability;
    this.best.set(target, { reachability: NEVER.reachability });
    const first = this.graph.edgesTo(target)[0]?.from;
    if (first) this.current(first.fn);
    this.unsettled.push(target);
    return NEVER.reachability;
  }

  private resolver(test: Test): Reachability {
    const outcome = this.outcomes.get(test) ?? test.evaluator(this.settings);
    this.outcomes.set(test, outcome);
    return outcome;
  }

  private evaluate(condition: Condition): Reachability {
    if (condition.kind === "fixed") return condition.reachability;
    if (condition.kind === "test") return this.resolver(condition);
    if (condition.kind === "reached") return this.current(condition.target);
    if (condition.kind === "presumed") {
      const own = this.evaluate(condition.part);
      return own.level === LEVEL.unknown || own.level >= LEVEL.on ? ALWAYS.reachability : own;
    }
    let reachability = this.evaluated.get(condition);
    if (reachability) return reachability;
    const isAll = condition.kind === "all";
    reachability = (isAll ? ALWAYS : NEVER).reachability;
    for (const part of condition.parts) {
      reachability = (isAll ? weaker : stronger)(reachability, this.evaluate(part));
      if (rankOf(reachability) === rankOf((isAll ? NEVER : ALWAYS).reachability)) break;
    }
    this.evaluated.set(condition, reachability);
    return reachability;
  }
}
