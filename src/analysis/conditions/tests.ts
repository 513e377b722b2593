import { memoize, memoizeWeakly } from "../../model/memoize.js";
import { code } from "../../model/prose.js";
import type { CallGraph } from "../flow/call-graph.js";
import type { Context } from "../flow/context.js";
import type { Flow } from "../flow/flow.js";
import { INPUT, isCall, isNull, pairs, type Trail, textOf, type Value } from "../flow/value.js";
import { argumentsOf, type Expr, type ExprOf, type Scalar } from "../syntax/ir.js";
import { type ComparisonSide, comparison, isComparison } from "./comparison.js";
import { ALWAYS, all, any, anyOf, type Condition, deferred, NEVER, ON_CONTENT, unfollowed } from "./condition.js";
import { derived, type SettingRef } from "./setting-ref.js";

const MAX_PAIRS = 64;
const MAX_DEPTH = 12;
const TRUE = { constant: true };

const outcome = (holds: boolean) => (holds ? ALWAYS : NEVER);

const isContested: (trail: Trail) => boolean = memoizeWeakly((trail: Trail) =>
  trail.kind === "step" ? trail.isContested === true : trail.kind !== "made" && trail.parts.some(isContested),
);

/** Reads a test as a condition on settings or on content. Whatever is neither is unproven. */
export class Tests {
  private readonly flow: Flow;

  constructor(
    private readonly graph: CallGraph,
    private readonly along: (trail: Trail | undefined) => Condition,
  ) {
    this.flow = graph.flow;
  }

  /** That a test can come out as `holds`. */
  holds(test: Expr, holds: boolean, context: Context): Condition {
    return this.known(context)(holds)(test);
  }

  /** One condition for each test, so that tests which depend on each other form a cycle that the solver can close. */
  private readonly known = memoize((context: Context) =>
    memoize((holds: boolean) => memoize((test: Expr): Condition => deferred(() => this.read(test, holds, context)))),
  );

  /** Whether it comes from an object that was read, an event or a request. */
  isContent(value: Value, seen = new Set<Expr>(), depth = 0): boolean {
    const { flow } = this;
    const inPart = (part: Value) => this.isContent(part, seen, depth + 1);
    const inAny = (exprs: Expr[]) =>
      depth < MAX_DEPTH &&
      exprs.some((expr) => !seen.has(expr) && seen.add(expr) && flow.values(expr, value.context).some(inPart));
    if (value.kind === "operation") return inAny(value.expr.operands);
    if (value.kind === "collection")
      return inAny([...value.expr.entries, ...flow.facts.storesTo(value.expr)].map((entry) => entry.value));
    if (value.kind === "instance") return depth > 0 && value.made !== undefined && inAny(argumentsOf(value.made));
    if (value.kind !== "external") return false;
    if (value.path.startsWith(INPUT) || flow.semantics.isInput(value)) return true;
    return (
      (value.from !== undefined && this.isContent(value.from, seen, depth || 1)) ||
      (isCall(value) && inAny(argumentsOf(value.call)))
    );
  }

  private read(test: Expr, holds: boolean, context: Context): Condition {
    const of = (expr: Expr) => this.flow.values(expr, context);
    if (test.kind !== "operation") return this.truth(test, of(test), holds);
    const { operator, operands } = test;
    const [left, right] = operands;
    if (operator === "fails") return ALWAYS;
    if (operator === "main") {
      const { modules, isImported } = this.graph.roots;
      return outcome((!isImported && modules.some(({ file }) => file === test.fn.file)) === holds);
    }
    if (operator === "&&" || operator === "||") {
      const parts = operands.map((operand) => this.holds(operand, holds, context));
      return (operator === "&&") === holds ? all(parts) : any(parts);
    }
    if (operator === "!" && left) return this.holds(left, !holds, context);
    if (operator === "range" && left) return this.truth(test, of(left), holds, true);
    if (operator === "in" && left && right) return this.contains(test, of(left), of(right), holds);
    if (isComparison(operator) && left && right) return this.compare(test, of(left), of(right), holds);
    const values = of(test);
    return values.some(({ expr }) => expr === test) ? this.undecided(test, values) : this.truth(test, values, holds);
  }

  private undecided(test: Expr, values: Value[]): Condition {
    return values.some((value) => this.isContent(value)) ? ON_CONTENT : unfollowed(test);
  }

  /** Joins what each of a test's alternatives gives. A default does not show that a test fails, nor outvote a setting. */
  private ofAlternatives(test: Expr, values: Value[], cases: { own: Condition; trail?: Trail }[]): Condition {
    const hasSetting = values.some(({ kind }) => kind === "setting" || kind === "operation");
    if (!hasSetting && cases.some(({ own }) => own === ON_CONTENT)) return ON_CONTENT;
    if (cases.every(({ own }) => own === NEVER))
      return cases.length === 0 || values.some(({ isMutable }) => isMutable) ? unfollowed(test) : NEVER;
    if (cases.every(({ own }) => own === ALWAYS)) return ALWAYS;
    return anyOf(cases, ({ own, trail }) => {
      const mayBeReplaced =
        own === ALWAYS &&
        trail !== undefined &&
        isContested(trail) &&
        (hasSetting || cases.some((it) => it.own !== ALWAYS && it.own !== NEVER));
      return all([mayBeReplaced ? unfollowed(test) : own, cases.length > 1 ? this.along(trail) : ALWAYS]);
    });
  }

  private truth(test: Expr, values: Value[], holds: boolean, isRange = false): Condition {
    const own = (value: Value): Condition => {
      switch (value.kind) {
        case "constant":
          return outcome(Boolean(value.value) === holds);
        case "setting":
          return comparison(test, { reading: asTruth(value.reading) }, "==", TRUE, holds);
        case "operation":
          return this.holds(value.expr, holds, value.context);
        case "collection":
          return this.hasElements(test, value, holds);
        case "external":
          return !isRange && this.flow.semantics.isObject(value) ? outcome(holds) : this.undecided(test, [value]);
        default:
          return isRange ? this.undecided(test, [value]) : outcome(holds);
      }
    };
    return this.ofAlternatives(
      test,
      values,
      values.map((value) => ({ own: own(value), trail: value.trail })),
    );
  }

  private hasElements(test: Expr, collection: Value, holds: boolean): Condition {
    const elements = this.flow.elements([{ ...collection, trail: undefined }]);
    if (elements.some((element) => this.isContent(element))) return ON_CONTENT;
    return holds && elements.length > 0 ? anyOf(elements, ({ trail }) => this.along(trail)) : unfollowed(test);
  }

  private compare(
    test: ExprOf<"operation">,
    lefts: Value[],
    rights: Value[],
    holds: boolean,
    operator = test.operator,
  ): Condition {
    const values = [...lefts, ...rights];
    if (lefts.length * rights.length > MAX_PAIRS) return this.undecided(test, values);
    const isEqual = operator === "==" ? holds : operator === "!=" ? !holds : undefined;
    const own = (a: Value, b: Value): Condition => {
      if (isEqual !== undefined && (isNull(a) || isNull(b))) return this.isAbsent(test, isNull(a) ? b : a, isEqual);
      if (isEqual !== undefined && a.kind === "operation" && b.kind === "constant" && typeof b.value === "boolean")
        return this.holds(a.expr, b.value === isEqual, a.context);
      if (isEqual !== undefined && a.kind === "class" && b.kind === "class")
        return outcome((a.of === b.of) === isEqual);
      const [left, right] = [operandOf(a), operandOf(b)];
      return left && right ? comparison(test, left, operator, right, holds) : this.undecided(test, [a, b]);
    };
    return this.ofAlternatives(
      test,
      values,
      pairs(lefts, rights, (a, b, trail) => ({ own: own(a, b), trail })),
    );
  }

  private isAbsent(test: Expr, value: Value, holds: boolean): Condition {
    if (value.kind === "setting") {
      const reading = { ...derived(value.reading, (given) => given !== null), isTest: true };
      return comparison(test, { reading }, "==", TRUE, !holds);
    }
    const isOpen = value.kind === "external" && !this.flow.semantics.isObject(value);
    return isOpen ? this.undecided(test, [value]) : outcome(isNull(value) === holds);
  }

  private contains(test: ExprOf<"operation">, items: Value[], containers: Value[], holds: boolean): Condition {
    const { flow } = this;
    const own = (item: Value, container: Value): Condition => {
      const text = textOf(item);
      if (container.kind === "setting" && text !== undefined)
        return comparison(test, { reading: holding(container.reading, text) }, "==", TRUE, holds);
      const isMap = container.expr.kind === "composite" && container.expr.type.kind === "map";
      const bare = { ...container, trail: undefined };
      const held = isMap ? flow.members.keys(bare, bare) : flow.elements([bare]);
      const left = operandOf(item);
      const rights = held.flatMap((value) => (value.kind === "constant" ? { constant: value.value } : []));
      const isFixed = container.kind === "collection" && flow.facts.storesTo(container.expr).length === 0;
      if (!left || !isFixed || held.length === 0 || rights.length < held.length)
        return this.undecided(test, [item, container]);
      if ("constant" in left) return outcome(rights.some(({ constant }) => constant === left.constant) === holds);
      const choices = rights.map(({ constant }) => constant);
      const label = `${left.reading.label} is one of ${choices.map((each) => code(String(each))).join(", ")}`;
      const isAmong = derived(left.reading, (given) => choices.some((each) => String(each) === String(given)));
      return comparison(test, { reading: { ...isAmong, claim: label } }, "==", TRUE, holds);
    };
    if (items.length * containers.length > MAX_PAIRS) return this.undecided(test, [...items, ...containers]);
    const cases = pairs(items, containers, (item, container, trail) => ({ own: own(item, container), trail }));
    return this.ofAlternatives(test, containers, cases);
  }
}

function operandOf(value: Value): ComparisonSide | undefined {
  if (value.kind === "setting") return { reading: value.reading };
  return value.kind === "constant" && !String(value.value).includes("\0") ? { constant: value.value } : undefined;
}

const asTruth = (reading: SettingRef): SettingRef =>
  reading.isSwitch ? reading : { ...derived(reading, Boolean), isTest: true };

function holding(reading: SettingRef, text: string): SettingRef {
  const has = (given: Scalar) => (reading.isList ? String(given).split(/\s*,\s*/) : String(given)).includes(text);
  return { ...derived(reading, has), claim: `${reading.label} has ${code(text)}` };
}
