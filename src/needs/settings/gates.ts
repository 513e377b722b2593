import { memoize } from "../../go/memoize.js";
import type { Edge, Reachable } from "../../go/reach/program.js";
import type { Expr } from "../../go/syntax/ir.js";
import type { Code } from "../code/code.js";
import type { Commands } from "./commands.js";
import { ALWAYS, all, type Condition, LEVEL, NEVER, stronger, type Verdict, weaker } from "./condition.js";
import type { Conditions } from "./conditions.js";
import type { Settings } from "./settings.js";
import type { Tables } from "./tables.js";

/** The conditions on the ways from `main` to each function. */
export class Gates {
  constructor(
    readonly code: Code,
    private readonly conditions: Conditions,
    private readonly commands: Commands,
    private readonly tables: Tables,
  ) {}

  readonly conditionOf = memoize(({ from, calledAt, instance }: Edge): Condition => {
    const { anywhere } = this.code;
    return all([
      ...(from
        ? [this.conditions.at(from, anywhere), this.commands.conditionOf(from), this.tables.conditionOf(from)]
        : []),
      calledAt ? this.conditions.guards(calledAt, anywhere) : ALWAYS,
      instance ? { kind: "reached", target: instance } : ALWAYS,
    ]);
  });
}

/** Judges conditions under one container's settings. A function is as open as the most open way to it. */
export class Judge {
  private readonly best = new Map<Reachable, { verdict: Verdict; edge?: Edge }>();
  /** Functions whose verdicts may still rise, callers before callees. */
  private unsettled: Reachable[] = [];
  private readonly tested = memoize((test: Condition & { kind: "test" }) => test.judge(this.settings));
  /** Conditions share their parts. These hold until some function's verdict rises. */
  private evaluated = new Map<Condition, Verdict>();

  constructor(
    private readonly gates: Gates,
    readonly settings: Settings,
  ) {}

  verdict(condition: Condition): Verdict {
    let verdict = this.evaluate(condition);
    while (this.unsettled.length > 0) {
      this.settle();
      verdict = this.evaluate(condition);
    }
    return verdict;
  }

  /** The calls that lead from `main` to a site's function, by its most open way. */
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
    for (const edge of this.gates.code.program.edgesTo(target)) {
      const { level } = this.current(target);
      if (level === LEVEL.always) break;
      if (edge.from && this.current(edge.from.fn).level <= level) continue;
      const verdict = this.evaluate(this.gates.conditionOf(edge));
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
    const first = this.gates.code.program.edgesTo(target)[0]?.from;
    if (first) this.current(first.fn);
    this.unsettled.push(target);
    return NEVER.verdict;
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
    const [start, end, combine] = condition.kind === "all" ? [ALWAYS, NEVER, weaker] : [NEVER, ALWAYS, stronger];
    verdict = start.verdict;
    for (const part of condition.parts) {
      if (verdict.level !== end.verdict.level) verdict = combine(verdict, this.evaluate(part));
    }
    this.evaluated.set(condition, verdict);
    return verdict;
  }
}
