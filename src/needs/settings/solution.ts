import type { Edge, Reachable } from "../../go/reach/program.js";
import type { Expr } from "../../go/syntax/ir.js";
import { ALWAYS, type Condition, LEVEL, NEVER, stronger, type Verdict, weaker } from "./condition.js";
import type { Settings } from "./settings.js";

interface Graph {
  edgesTo(target: Reachable): Edge[];
  conditionOf(edge: Edge): Condition;
}

type Test = Condition & { kind: "test" };

/** The verdicts that follow from the outcomes of some tests. A function is as open as the most open way to it. */
export class Solution {
  private readonly best = new Map<Reachable, { verdict: Verdict; edge?: Edge }>();
  /** Functions whose verdicts may still rise, callers before callees. */
  private unsettled: Reachable[] = [];
  private readonly outcomes = new Map<Test, Verdict>();
  /** Conditions share their parts. These hold until some function's verdict rises. */
  private evaluated = new Map<Condition, Verdict>();

  constructor(
    private readonly graph: Graph,
    private settings: Settings,
  ) {}

  /** Carries on under other settings, if every test so far comes out the same under them. Most variants' do. */
  adopt(settings: Settings): boolean {
    const agrees = [...this.outcomes].every(([test, { level, explicit }]) => {
      const outcome = test.judge(settings);
      return outcome.level === level && outcome.explicit === explicit;
    });
    if (agrees) this.settings = settings;
    return agrees;
  }

  verdict(condition: Condition): Verdict {
    let verdict = this.evaluate(condition);
    while (this.unsettled.length > 0) {
      this.settle();
      verdict = this.evaluate(condition);
    }
    return verdict;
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
    const before = this.current(target).level;
    for (const edge of this.graph.edgesTo(target)) {
      const { level } = this.current(target);
      if (level === LEVEL.always) break;
      if (edge.from && this.current(edge.from.fn).level <= level) continue;
      const verdict = this.evaluate(this.graph.conditionOf(edge));
      if (verdict.level <= level) continue;
      this.best.set(target, { verdict, edge });
      this.evaluated = new Map();
    }
    return this.current(target).level > before;
  }

  private current(target: Reachable): Verdict {
    const known = this.best.get(target);
    if (known) return known.verdict;
    this.best.set(target, { verdict: NEVER.verdict });
    const first = this.graph.edgesTo(target)[0]?.from;
    if (first) this.current(first.fn);
    this.unsettled.push(target);
    return NEVER.verdict;
  }

  private tested(test: Test): Verdict {
    const outcome = this.outcomes.get(test) ?? test.judge(this.settings);
    this.outcomes.set(test, outcome);
    return outcome;
  }

  private evaluate(condition: Condition): Verdict {
    if (condition.kind === "fixed") return condition.verdict;
    if (condition.kind === "test") return this.tested(condition);
    if (condition.kind === "reached") return this.current(condition.target);
    if (condition.kind === "presumed") {
      const own = this.evaluate(condition.part);
      return own.level === LEVEL.unknown || own.level === LEVEL.on ? ALWAYS.verdict : own;
    }
    let verdict = this.evaluated.get(condition);
    if (verdict) return verdict;
    const isAll = condition.kind === "all";
    verdict = (isAll ? ALWAYS : NEVER).verdict;
    for (const part of condition.parts) {
      verdict = (isAll ? weaker : stronger)(verdict, this.evaluate(part));
      if (verdict.level === (isAll ? LEVEL.never : LEVEL.always)) break;
    }
    this.evaluated.set(condition, verdict);
    return verdict;
  }
}
