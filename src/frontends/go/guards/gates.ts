import { memoize } from "../../../model/memoize.js";
import type { Settings } from "../../settings.js";
import type { Code } from "../code/code.js";
import type { Edge, Reachable } from "../language/reach/program.js";
import type { Expr } from "../language/syntax/ir.js";
import type { Commands } from "./commands.js";
import { ALWAYS, all, type Condition, type Reachability } from "./condition.js";
import type { Conditions } from "./conditions.js";
import { Solution } from "./solution.js";
import type { Tables } from "./tables.js";

/** Judges conditions under one container's settings. It holds until the next judge is asked for. */
export interface ConditionEvaluator {
  settings: Settings;
  reachability(condition: Condition): Reachability;
  /** The calls that lead from `main` to a site's function, by its most open way. */
  pathTo(site: Expr): Expr[];
}

/** The conditions on the ways from `main` to each function. */
export class Gates {
  private readonly solutions: Solution[] = [];
  constructor(
    private readonly code: Code,
    private readonly conditions: Conditions,
    private readonly commands: Commands,
    private readonly tables: Tables,
  ) {}

  evaluator(settings: Settings): ConditionEvaluator {
    const adopted = this.solutions.find((each) => each.adopt(settings));
    const solution = adopted ?? new Solution(this, settings);
    if (!adopted) this.solutions.push(solution);
    return {
      settings,
      reachability: (condition) => solution.reachability(condition),
      pathTo: (site) => solution.pathTo(site),
    };
  }

  edgesTo(target: Reachable): Edge[] {
    return this.code.program.edgesTo(target);
  }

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
