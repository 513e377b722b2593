import { cached } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import type { Expr, Reachable } from "../syntax/ir.js";
import { type Condition, isShown, passed, type Way } from "./condition.js";
import { type Formula, Formulas, isLeaf } from "./formula.js";

/** A function, type or deferred condition, with its formula so far. */
interface Unknown {
  findWays(): Way[];
  ways?: Way[];
  formula: Formula;
  /** The ways that added to the formula, in that order. */
  taken: { from?: Expr; formula: Formula }[];
  /** Those to work out again when the formula grows. */
  readers: Set<Unknown>;
  /** The compound conditions met while it is being worked out. */
  met?: Set<Condition>;
}

/** Deeper unknowns wait in the queue, which keeps the stack small. */
const MAX_DEPTH = 120;

/** Turns conditions into formulas, as the least fixed point over the call graph. It depends on no container's settings. */
export class Solver {
  private readonly formulas = new Formulas();
  private readonly unknowns = new Map<Reachable | Condition, Unknown>();
  private readonly queue = new Set<Unknown>();
  private depth = 0;

  constructor(private readonly waysTo: (target: Reachable) => Way[]) {}

  readonly solve = memoize((condition: Condition): Formula => {
    const root = this.unknown(() => [{ condition }]);
    this.queue.add(root);
    for (const next of this.queue) {
      this.queue.delete(next);
      this.update(next);
    }
    return root.formula;
  });

  /** The ways by which a function that some solved condition mentions is reached. */
  takenTo(target: Reachable): Unknown["taken"] {
    return this.unknowns.get(target)?.taken ?? [];
  }

  private unknown(findWays: () => Way[]): Unknown {
    return { findWays, formula: this.formulas.never, taken: [], readers: new Set() };
  }

  private update(unknown: Unknown): void {
    const { formulas } = this;
    this.depth++;
    unknown.ways ??= unknown.findWays();
    unknown.met = new Set();
    for (const { condition, from } of unknown.ways) {
      if (unknown.formula === formulas.always) break;
      const formula = this.evaluate(condition, unknown, unknown.formula);
      const grown = formulas.or(unknown.formula, formula);
      if (grown === unknown.formula) continue;
      unknown.formula = grown;
      unknown.taken.push({ from, formula });
      for (const reader of unknown.readers) this.queue.add(reader);
    }
    unknown.met = undefined;
    this.depth--;
  }

  /** `floor` is what is known already. A conjunction that cannot add to it is not followed to its end. */
  private evaluate(condition: Condition, reader: Unknown, floor: Formula): Formula {
    const { formulas } = this;
    // Conditions share their parts, so walking each as a tree can take exponential time.
    if ("parts" in condition && reader.met?.size === reader.met?.add(condition).size) {
      return this.read(condition, () => [{ condition }], reader);
    }
    switch (condition.kind) {
      case "fixed":
        return formulas.leaf(condition.outcome);
      case "test":
        return formulas.literal(condition.test, condition.holds);
      case "presumed":
        return formulas.map(this.evaluate(condition.part, reader, formulas.never), passed);
      case "reached":
        return this.read(condition.target, () => this.waysTo(condition.target), reader);
      case "deferred":
        return this.read(condition, condition.ways, reader);
      case "all": {
        let formula: Formula = formulas.always;
        for (const part of condition.parts) {
          formula = formulas.and(formula, this.evaluate(part, reader, floor));
          if (formulas.or(floor, formula) === floor) return formulas.never;
        }
        return formula;
      }
      case "any": {
        let formula: Formula = formulas.never;
        for (const part of condition.parts) {
          formula = formulas.or(formula, this.evaluate(part, reader, formulas.or(floor, formula)));
          if (isLeaf(formula) && isShown(formula.outcome)) break;
        }
        return formula;
      }
    }
  }

  private read(key: Reachable | Condition, findWays: () => Way[], reader: Unknown): Formula {
    const isNew = !this.unknowns.has(key);
    const unknown = cached(this.unknowns, key, () => this.unknown(findWays));
    if (isNew && this.depth < MAX_DEPTH) this.update(unknown);
    else if (isNew) this.queue.add(unknown);
    unknown.readers.add(reader);
    return unknown.formula;
  }
}
