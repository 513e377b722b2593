import type { Program } from "../reach/program.js";
import type { Expr, ExprOf } from "../syntax/ir.js";
import type { Typing } from "../types/typing.js";
import { Calls } from "./calls.js";
import { Context } from "./context.js";
import { Heap } from "./heap.js";
import { Uses } from "./uses.js";
import { distinct, passing, type Value } from "./value.js";
import { Variables } from "./variables.js";

const MAX_NESTING = 120;

/** Answers, on demand, which values an expression of a program may have. */
export class Flow {
  readonly typing: Typing;
  readonly uses: Uses;
  readonly calls: Calls = new Calls(this);
  readonly heap: Heap = new Heap(this);
  readonly variables: Variables = new Variables(this);
  /** The context in which every parameter has the values of all its callers. */
  readonly anywhere = new Context(false);
  private nesting = 0;

  constructor(readonly program: Program) {
    this.typing = program.typing;
    this.uses = new Uses(program);
  }

  values(expr: Expr | undefined, context: Context): Value[] {
    if (!expr) return [];
    const known = context.known.get(expr);
    if (known) return known;
    if (this.nesting > MAX_NESTING) return this.unknown(expr, context);
    // A value that depends on itself adds nothing to what it has otherwise.
    context.known.set(expr, []);
    this.nesting++;
    try {
      const values = this.withStaticType(expr, distinct(this.evaluate(expr, context)));
      context.known.set(expr, values);
      return values;
    } catch (thrown) {
      context.known.delete(expr);
      throw thrown;
    } finally {
      this.nesting--;
    }
  }

  /** A literal's values, with what is later done to the variable that it is first put in. */
  heldValues(literal: Expr): Value[] {
    const values = this.values(literal, this.anywhere);
    const definition = literal.fn.definitions.find(({ value }) => value === literal);
    return definition ? passing(values, { context: this.anywhere, holder: definition.variable, definition }) : values;
  }

  unknown(expr: Expr, context: Context): Value[] {
    return [{ kind: "unknown", expr, context, type: this.typing.typeOf(expr) }];
  }

  private evaluate(expr: Expr, context: Context): Value[] {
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
        return [{ kind: "operation", expr, context }];
      case "address":
        return this.values(expr.of, context);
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

  private named(expr: ExprOf<"name" | "select">, context: Context): Value[] {
    const referent = this.typing.names.referent(expr);
    if (referent?.kind === "variable") return this.variables.values(referent, expr, context);
    if (referent?.kind === "external") return [{ ...referent, expr, context }];
    const fn = this.typing.functionOf(expr);
    const functions = fn ? [fn] : this.program.implementationsOf(expr).map(({ method }) => method);
    if (functions.length > 0) return functions.map((each) => ({ kind: "function", fn: each, expr, context }));
    if (referent || expr.kind === "name") return this.unknown(expr, context);
    return this.heap.selection(expr, context);
  }

  private literal(expr: ExprOf<"composite">, context: Context): Value[] {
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

  private cast(expr: ExprOf<"cast">, context: Context): Value[] {
    const { shapes } = this.typing;
    const values = this.values(expr.of, context);
    const target = expr.type.kind === "named" && expr.type.pointer ? shapes.identify(expr.type) : undefined;
    if (!target) return values;
    if (!expr.assertion) return values.map((value) => ({ ...value, type: expr.type }));
    return values.filter((value) => value.kind !== "object" || shapes.identify(value.type)?.name === target.name);
  }

  /** Where the flow is lost, the declared type still says what the value is. A pointer type says more than an interface. */
  private withStaticType(expr: Expr, values: Value[]): Value[] {
    const type = this.typing.typeOf(expr);
    if (type?.kind !== "named") return values;
    const lacksType = (value: Value) =>
      value.kind !== "object" &&
      value.kind !== "constant" &&
      (!value.type || (type.pointer === true && value.type !== type));
    return values.some(lacksType) ? values.map((value) => (lacksType(value) ? { ...value, type } : value)) : values;
  }
}

export function zeroOf(basicType: string): string | number | boolean | null {
  if (basicType === "string") return "";
  if (basicType === "bool") return false;
  return /^(u?int|float|byte|rune)/.test(basicType) ? 0 : null;
}
