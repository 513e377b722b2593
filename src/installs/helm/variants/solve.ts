import { listOf } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";
import { call, sizeOf, type Term } from "../template/term.js";
import { type ChartValues, sizeOfValues, valueAt } from "../values.js";
import { evaluate, OPAQUE, truthOf } from "./evaluate.js";
import { plausibleValue } from "./plausible.js";
import type { ValueShape } from "./shapes.js";

const MAX_STEPS = 10_000_000;

/** Finds few changes to a chart's values that make a condition true or false. */
export class ValuesSolver {
  private steps = 0;

  constructor(private readonly shapeOf: (path: NodePath) => ValueShape) {}

  get exhausted(): boolean {
    return this.steps > MAX_STEPS;
  }

  /** Undefined when it cannot be told, or when the chart has used up its share of work. */
  truthOf(term: Term, settings: ChartValues): boolean | undefined {
    this.steps += sizeOf(term);
    return this.exhausted ? undefined : truthOf(term, settings);
  }

  /** Undefined when there is no way. A condition that cannot be judged is assumed to go along. */
  solve(term: Term, wanted: boolean, from: ChartValues): ChartValues | undefined {
    const truth = this.truthOf(term, from);
    if (this.exhausted) return undefined;
    if (truth === wanted) return from;
    switch (term.type) {
      case "value":
        if (!wanted) return change(from, term.path, emptied(from.get(term.path)));
        // A map comes into being when one of its fields is probed.
        return this.replace(term.path, from) ?? (this.shapeOf(term.path) === "map" ? from : undefined);
      case "either":
        return this.throughEither(term, (branch) => branch, wanted, from);
      case "call":
        return this.solveCall(term.name, term.args, wanted, from) ?? (truth === undefined ? from : undefined);
      default:
        return undefined;
    }
  }

  solveAll(terms: Term[], wanted: boolean, from: ChartValues): ChartValues | undefined {
    return terms.reduce((at: ChartValues | undefined, term) => at && this.solve(term, wanted, at), from);
  }

  /** Sets a value to something that a user might. */
  replace(path: NodePath, from: ChartValues): ChartValues | undefined {
    return change(from, path, plausibleValue(path, from.get(path), this.shapeOf(path)));
  }

  private solveCall(name: string, args: Term[], wanted: boolean, from: ChartValues): ChartValues | undefined {
    const [first, second] = args;
    if (!first) return undefined;
    if (name === "not") return this.solve(first, !wanted, from);
    if (name === "hasKey" || name === "len") return this.solve(first, wanted, from);
    if (name === "and" || name === "or" || name === "print" || name === "concat") {
      if (wanted === (name === "and")) return this.solveAll(args, wanted, from);
      return fewest(args.map((argument) => this.solve(argument, wanted, from)));
    }
    if (!second) return undefined;
    if (name === "join") return this.solve(second, wanted, from);
    if (first.type === "either") return this.throughEither(first, (it) => call(name, it, second), wanted, from);
    if (second.type === "either") return this.throughEither(second, (it) => call(name, first, it), wanted, from);
    const [variable, other] = second.type === "value" ? [second, first] : [first, second];
    const constant = evaluate(other, from);
    if (variable.type !== "value" || constant === OPAQUE) return undefined;
    const current = from.get(variable.path);
    const satisfying = (value: unknown) => change(from, variable.path, value);
    switch (name) {
      case "eq":
      case "contains":
        if (wanted) return satisfying(typeof current === "boolean" ? String(constant) === "true" : constant);
        if (typeof current === "boolean") return satisfying(!current);
        return constant ? undefined : this.replace(variable.path, from);
      case "has":
        return satisfying(wanted ? [...listOf(current), constant] : listOf(current).filter((it) => it !== constant));
      case "gt":
        return satisfying(Number(constant) + (wanted ? (variable === first ? 1 : -1) : 0));
      default:
        return undefined;
    }
  }

  private throughEither(
    term: Term & { type: "either" },
    test: (branch: Term) => Term,
    wanted: boolean,
    from: ChartValues,
  ) {
    const viaBranch = (taken: boolean) => {
      const branch = test(taken ? term.ifTrue : term.ifFalse);
      const satisfied = this.solve(branch, wanted, from);
      return satisfied && this.solve(term.when, taken, satisfied);
    };
    return fewest([viaBranch(true), viaBranch(false)]);
  }
}

/** Undefined where the value cannot be set, or has been set already. */
export function change(settings: ChartValues, path: NodePath, value: unknown): ChartValues | undefined {
  if (value === undefined || path.length === 0 || settings.isChanged(path)) return undefined;
  const isInsideText = path.some((_, depth) => typeof settings.get(path.slice(0, depth)) === "string");
  if (isInsideText) return undefined;
  const listAt = path.findIndex((step) => typeof step === "number");
  if (listAt !== -1 && typeof value !== "boolean") {
    // A list's entries are told apart by their text: one can be added, but not renamed or repeated.
    const entries = listOf(settings.get(path.slice(0, listAt)));
    const isRepeat = entries.some((entry) => valueAt(entry, path.slice(listAt + 1)) === value);
    if (isRepeat || settings.get(path) !== undefined) return undefined;
  }
  return settings.with(path, value);
}

/** Maps are merged with their defaults, so one cannot be emptied. */
function emptied(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  return typeof value === "boolean" ? false : typeof value === "string" ? "" : undefined;
}

function fewest(options: (ChartValues | undefined)[]): ChartValues | undefined {
  return options
    .filter((option) => option !== undefined)
    .sort((a, b) => sizeOfValues(a.changes) - sizeOfValues(b.changes))[0];
}
