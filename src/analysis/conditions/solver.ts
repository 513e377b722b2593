import { cached } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import type { Expr, Reachable } from "../syntax/ir.js";
import { type Condition, isShown, passed, type Way } from "./condition.js";
import { type Formula, Formulas, isLeaf } from "./formula.js";

/** A function, type or deferred condition, with its formula so far. */
interface Unknown {
  formula: Formula;
  /** The ways that added to the formula, in that order. */
  taken: { from?: Expr; formula: Formula }[];
  /** Those to work out again when the formula grows. */
  readers: Equation[];
}

/** One way in which an unknown may hold. */
interface Equation extends Way {
  of: Unknown;
}

/** Deeper unknowns wait in the queue, which keeps the stack small. */
const MAX_DEPTH = 120;

/** Turns conditions into formulas, as the least fixed point over the call graph. It depends on no container's settings. */
export class Solver {
  private readonly formulas = new Formulas();
  private readonly unknowns = new Map<Reachable | Condition, Unknown>();
  private readonly queue = new Set<Equation>();
  /** Where each compound condition was first met. */
  private readonly firstMet = new Map<Condition, { by: Equation; round: number }>();
  private rounds = 0;
  private depth = 0;

  constructor(private readonly waysTo: (target: Reachable) => Way[]) {}

  readonly solve = memoize((condition: Condition): Formula => {
    const root = this.unknown();
    this.queue.add({ condition, of: root });
    for (const next of this.queue) {
      this.queue.delete(next);
      this.update(next);
    }
    return root.formula;
  });

  /** The ways by which a function is reached. */
  takenTo(target: Reachable): Unknown["taken"] {
    if (!this.unknowns.has(target)) this.solve({ kind: "reached", target });
    return this.unknowns.get(target)?.taken ?? [];
  }

  private unknown(): Unknown {
    return { formula: this.formulas.never, taken: [], readers: [] };
  }

  private update(equation: Equation): void {
    const { formulas } = this;
    const { condition, from, of: unknown } = equation;
    if (unknown.formula === formulas.always) return;
    this.depth++;
    const formula = this.evaluate(condition, equation, unknown.formula, this.rounds++);
    this.depth--;
    const grown = formulas.or(unknown.formula, formula);
    if (grown === unknown.formula) return;
    unknown.formula = grown;
    unknown.taken.push({ from, formula });
    for (const reader of unknown.readers.splice(0)) this.queue.add(reader);
  }

  /** `floor` is what is known already. A conjunction that cannot add to it is not followed to its end. */
  private evaluate(condition: Condition, reader: Equation, floor: Formula, round: number): Formula {
    const { formulas } = this;
    // Conditions share their parts, so walking each as a tree can take exponential time.
    if ("parts" in condition && condition !== reader.condition) {
      const met = cached(this.firstMet, condition, () => ({ by: reader, round: -1 }));
      if (met.by !== reader || met.round === round) return this.read(condition, reader);
      met.round = round;
    }
    switch (condition.kind) {
      case "fixed":
        return formulas.leaf(condition.outcome);
      case "test":
        return formulas.literal(condition.test, condition.holds);
      case "presumed":
        return formulas.map(this.evaluate(condition.part, reader, formulas.never, round), passed);
      case "reached":
        return this.read(condition.target, reader);
      case "deferred":
        return this.read(condition, reader);
      case "all": {
        let formula: Formula = formulas.always;
        for (const part of condition.parts) {
          formula = formulas.and(formula, this.evaluate(part, reader, floor, round));
          if (formulas.or(floor, formula) === floor) return formulas.never;
        }
        return formula;
      }
      case "any": {
        let formula: Formula = formulas.never;
        for (const part of condition.parts) {
          formula = formulas.or(formula, this.evaluate(part, reader, formulas.or(floor, formula), round));
          if (isLeaf(formula) && isShown(formula.outcome)) break;
        }
        return formula;
      }
    }
  }

  private read(key: Reachable | Condition, reader: Equation): Formula {
    let unknown = this.unknowns.get(key);
    if (!unknown) {
      unknown = this.unknown();
      this.unknowns.set(key, unknown);
      for (const { condition, from } of this.waysOf(key)) {
        const equation = { condition, from, of: unknown };
        if (this.depth < MAX_DEPTH) this.update(equation);
        else this.queue.add(equation);
      }
    }
    if (unknown.formula !== this.formulas.always && unknown.readers.at(-1) !== reader) unknown.readers.push(reader);
    return unknown.formula;
  }

  private waysOf(key: Reachable | Condition): Way[] {
    if (key.kind === "func" || key.kind === "type") return this.waysTo(key);
    return [{ condition: key.kind === "deferred" ? key.compute() : key }];
  }
}
