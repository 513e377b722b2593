import type { Expr, Func, Type, Variable } from "../../../analysis/syntax/ir.js";
import { memoize } from "../../../model/memoize.js";
import type { Code } from "../code/code.js";
import { LOGGERS, PURE } from "../known-packages.js";
import { variableOf } from "../language/syntax/exits.js";

/** Tells the functions whose results follow from their arguments alone, so that no setting can be behind them. */
export class Purity {
  constructor(private readonly code: Code) {}

  /** It calls only such functions, and reads no variable that something may change. */
  readonly isPure = memoize(
    (fn: Func): boolean =>
      fn.references.every((expr) => this.isFixed(expr)) &&
      fn.calls.every(({ callee }) => this.isFixed(callee) && this.isStatic(callee)),
    { value: false },
  );

  /** Whether a method does more with its receiver than call other methods that do not. */
  readonly readsReceiver = memoize(
    ({ receiver, references, calls, definitions, returns, literals }: Func): boolean => {
      const { typing } = this.code.program;
      const isIt = (expr: Expr | undefined) => expr !== undefined && variableOf(expr) === receiver;
      const handedOn = [
        ...calls.flatMap(({ args }) => args),
        ...definitions.map(({ value }) => value),
        ...returns.flatMap(({ values }) => values),
        ...literals.flatMap(({ entries }) => entries.map(({ value }) => value)),
      ];
      const readsThrough = (callee: Expr) => {
        const method = typing.functionOf(callee);
        return !method || this.readsReceiver(method);
      };
      return (
        handedOn.some(isIt) ||
        references.some((expr) => expr.kind === "closure" || (expr.kind === "select" && isIt(expr.from))) ||
        calls.some(({ callee }) => callee.kind === "select" && isIt(callee.from) && readsThrough(callee))
      );
    },
    { value: true },
  );

  private isFixed(expr: Expr): boolean {
    const { typing } = this.code.program;
    const fn = typing.functionOf(expr);
    if (fn) return this.isPure(fn);
    const referent = typing.names.referent(expr);
    if (referent?.kind === "variable") return !referent.global || this.isConstant(referent);
    return referent?.kind !== "external" || PURE.test(referent.path) || LOGGERS.test(referent.path);
  }

  /** A function value or one of the program's interfaces may stand for anything. */
  private isStatic(callee: Expr): boolean {
    const { typing } = this.code.program;
    if (typing.functionOf(callee)) return true;
    const referent = typing.names.referent(callee);
    return referent ? referent.kind !== "variable" : callee.kind === "select" && !typing.memberOf(callee);
  }

  private isConstant(variable: Variable): boolean {
    const { uses, typing } = this.code.flow;
    // A struct's fields are changed without any mention of the variable.
    if (this.holdsStruct(typing.variableType(variable))) return false;
    const isChanged = uses
      .of(variable)
      .some((use) => use.kind !== "argument" || use.call.args[use.index]?.kind === "address");
    return !isChanged && !uses.escapeOf(variable) && !uses.literalsFilling(variable).length && this.isPure(variable.fn);
  }

  private readonly holdsStruct = memoize(
    (type: Type | undefined): boolean => {
      const shape = this.code.program.typing.shapes.underlying(type);
      return shape?.kind === "struct" || (shape !== undefined && "element" in shape && this.holdsStruct(shape.element));
    },
    { value: true },
  );
}
