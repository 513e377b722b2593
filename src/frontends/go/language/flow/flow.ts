import { Context } from "../../../../analysis/flow/context.js";
import type { Expr, ExprOf, Variable } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { GoProgram } from "../reach/program.js";
import type { Typing } from "../types/typing.js";
import { GoCalls } from "./calls.js";
import type { Evaluator } from "./evaluator.js";
import { Heap } from "./heap.js";
import { Mutations } from "./mutations.js";
import { maySatisfy } from "./narrowing.js";
import { Uses } from "./uses.js";
import { distinct, type GoValue, passing, typed } from "./value.js";
import { Variables } from "./variables.js";

const OVER_ALLOWANCE = Symbol("over allowance");
const MAX_NESTING = 120;
/** One question may take this many steps. Past that, values are unknown, so that no code takes long. */
const MAX_STEPS = 20_000;
/** One call site leads to many questions. Together they may handle this many values, which bounds time and memory. */
const MAX_VALUES_FOR_SITE = 500_000;

/** Answers, on demand, which values an expression of a program may have. */
export class GoFlow implements Evaluator {
  readonly typing: Typing;
  readonly uses: Uses;
  readonly mutations: Mutations;
  readonly calls = new GoCalls(this);
  private readonly variables = new Variables(this, this.calls);
  readonly heap = new Heap(this, this.variables);
  readonly anywhere = new Context(false);
  private readonly answersIn = memoize((_: Context) => new Map<Expr, GoValue[]>());
  private nesting = 0;
  private steps = 0;
  private allowance = Number.POSITIVE_INFINITY;
  /** What all questions with an allowance may still spend together. */
  private budget = Number.POSITIVE_INFINITY;
  private room = Number.POSITIVE_INFINITY;

  constructor(readonly program: GoProgram) {
    this.typing = program.typing;
    this.uses = new Uses(program);
    this.mutations = new Mutations(this.typing, this.uses);
  }

  values(expr: Expr | undefined, context: Context): GoValue[] {
    if (!expr) return [];
    const answers = this.answersIn(context);
    const known = answers.get(expr);
    this.spend(known?.length ?? 1);
    this.room -= known?.length ?? 1;
    if (this.room < 0) return this.unknown(expr, context);
    if (known) return known;
    this.steps = this.nesting === 0 ? 0 : this.steps + 1;
    if (this.nesting > MAX_NESTING || this.steps > MAX_STEPS) return this.unknown(expr, context);
    // A value that depends on itself adds nothing to what it has otherwise.
    answers.set(expr, []);
    this.nesting++;
    try {
      const values = this.withStaticType(expr, distinct(this.evaluate(expr, context)));
      answers.set(expr, values);
      this.allowance -= values.length;
      this.room -= values.length;
      return values;
    } catch (thrown) {
      answers.delete(expr);
      throw thrown;
    } finally {
      this.nesting--;
    }
  }

  /** The answer to a question that is only worth so many steps, or undefined if it takes more. */
  within<T>(steps: number, question: () => T): T | undefined {
    if (Number.isFinite(this.allowance)) {
      this.spend(1);
      return question();
    }
    const granted = Math.min(steps, this.budget);
    if (granted <= 0) return undefined;
    this.allowance = granted;
    try {
      return question();
    } catch (thrown) {
      if (thrown === OVER_ALLOWANCE) return undefined;
      throw thrown;
    } finally {
      this.budget -= granted - this.allowance;
      this.allowance = Number.POSITIVE_INFINITY;
    }
  }

  private spend(steps: number): void {
    this.allowance -= steps;
    if (this.allowance < 0) throw OVER_ALLOWANCE;
  }

  /** Runs work that asks any number of questions with `within`. Those past `steps` in all get no answer. */
  sharing<T>(steps: number, work: () => T): { result: T; spent: number } {
    this.budget = steps;
    try {
      return { result: work(), spent: steps - this.budget };
    } finally {
      this.budget = Number.POSITIVE_INFINITY;
    }
  }

  /** Runs the questions about one call site. Once they have used up their room, further values are unknown. */
  forSite<T>(questions: () => T): T {
    this.room = MAX_VALUES_FOR_SITE;
    try {
      return questions();
    } finally {
      this.room = Number.POSITIVE_INFINITY;
    }
  }

  /** A literal's values, with what is later done to the variable that it is first put in. */
  heldValues(literal: Expr): GoValue[] {
    const values = this.values(literal, this.anywhere);
    const definition = literal.fn.definitions.find(({ value }) => value === literal);
    return definition ? passing(values, { context: this.anywhere, holder: definition.variable, definition }) : values;
  }

  /** A context in which variables have just the given values, as for one row of a table that a loop runs over. */
  pinning(pins: ReadonlyMap<Variable, GoValue[]>): Context {
    const context = new Context(false, undefined, true);
    this.variables.pins.set(context, pins);
    return context;
  }

  unknown(expr: Expr, context: Context): GoValue[] {
    return [{ kind: "unknown", expr, context, type: this.typing.typeOf(expr) }];
  }

  private evaluate(expr: Expr, context: Context): GoValue[] {
    switch (expr.kind) {
      case "constant":
        return [{ kind: "constant", value: expr.value, expr, context }];
      case "name":
      case "select":
        return this.named(expr, context);
      case "call":
        return this.calls.results(expr, 0, context);
      case "result":
        return expr.of.kind === "call" ? this.calls.results(expr.of, expr.index, context) : this.unknown(expr, context);
      case "composite":
        return this.literal(expr, context);
      case "closure":
        return [{ kind: "function", fn: expr.closure, expr, context }];
      case "operation":
      case "is":
      case "has":
        return [{ kind: "operation", expr, context }];
      case "address":
        // A pointer stands for what it points at. The trail tells that one to an empty field is not nil.
        return this.values(expr.of, context).flatMap((value) =>
          value.kind === "unset" ? passing([value], { context, site: expr }) : value,
        );
      case "slice":
        // A part of a list holds what the list may hold. A part of a string is another string.
        return this.values(expr.of, context).flatMap((value) =>
          this.mayBeString(value) ? this.unknown(expr, context) : value,
        );
      case "element":
        return this.values(expr.from, context).flatMap((container) =>
          this.heap.elements(container, expr.index, context),
        );
      case "key":
        return this.values(expr.from, context).flatMap((container) => this.heap.keys(container));
      case "cast":
        return this.cast(expr, context);
      case "opaque":
        return this.unknown(expr, context);
    }
  }

  private mayBeString({ kind, type, expr }: GoValue): boolean {
    const shape = this.typing.shapes.underlying(type);
    if (shape) return this.typing.shapes.identify(shape)?.name === "string";
    return kind === "operation" || kind === "result" || (expr.kind === "constant" && expr.value !== null);
  }

  private named(expr: ExprOf<"name" | "select">, context: Context): GoValue[] {
    const referent = this.typing.names.referent(expr);
    if (referent?.kind === "variable") return this.variables.values(referent, expr, context);
    if (referent?.kind === "external") return [{ ...referent, expr, context }];
    const fn = this.typing.functionOf(expr);
    const functions = fn ? [fn] : this.program.implementationsOf(expr).map(({ method }) => method);
    if (functions.length > 0) return functions.map((each) => ({ kind: "function", fn: each, expr, context }));
    if (referent || expr.kind === "name") return this.unknown(expr, context);
    return this.heap.selection(expr, context);
  }

  private literal(expr: ExprOf<"composite">, context: Context): GoValue[] {
    const { shapes } = this.typing;
    const type = this.typing.typeOf(expr);
    if (type?.kind === "parameter") {
      return this.calls.typeArguments(type, context).map((each) => ({ kind: "object", expr, context, type: each }));
    }
    const shape = shapes.underlying(type);
    const basic = shapes.identify(shape);
    if (basic?.path === "") return [{ kind: "constant", value: zeroOf(basic.name), expr, context }];
    if (shape?.kind === "interface" || shape?.kind === "func")
      return [{ kind: "constant", value: null, expr, context }];
    return [{ kind: "object", expr, context, type }];
  }

  private cast(expr: ExprOf<"cast">, context: Context): GoValue[] {
    const { shapes } = this.typing;
    const values = this.values(expr.of, context);
    const target = expr.type.kind === "named" && expr.type.pointer ? shapes.identify(expr.type) : undefined;
    if (!target) return expr.assertion ? values.filter((value) => maySatisfy(this, value, expr.type)) : values;
    if (!expr.assertion) return values.map((value) => typed(value, expr.type));
    return values.filter((value) => value.kind !== "object" || shapes.identify(value.type)?.name === target.name);
  }

  /** Where the flow is lost, the declared type still says what the value is. A pointer type says more than an interface. */
  private withStaticType(expr: Expr, values: GoValue[]): GoValue[] {
    const type = this.typing.typeOf(expr);
    if (type?.kind !== "named" && type?.kind !== "list") return values;
    const isPointer = type.kind === "named" && type.pointer === true;
    const lacksType = (value: GoValue) =>
      value.kind !== "object" && value.kind !== "constant" && (!value.type || (isPointer && value.type !== type));
    return values.some(lacksType) ? values.map((value) => (lacksType(value) ? typed(value, type) : value)) : values;
  }
}

export function zeroOf(basicType: string): string | number | boolean | null {
  if (basicType === "string") return "";
  if (basicType === "bool") return false;
  return /^(u?int|float|byte|rune)/.test(basicType) ? 0 : null;
}
