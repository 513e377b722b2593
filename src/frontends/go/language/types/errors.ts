import type { Expr, Func, Type } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import { variableOf } from "../syntax/exits.js";
import type { Typing } from "./typing.js";

const ERRORS_PACKAGE = /(^|\/)x?errors\.\w+$/;
const MAKES_ERROR = /^fmt\.Errorf$|(^|\/)x?errors\.(New\w*|Errorf|Wrapf?)$|grpc\/status\.Errorf?$/;

/** Tells errors from other values by their types and uses. A library's signatures are not read. */
export class Errors {
  constructor(private readonly typing: Typing) {}

  is(expr: Expr): boolean {
    const { typing } = this;
    const type = typing.typeOf(expr);
    if (type) return this.isErrorType(type);
    const variable = variableOf(expr);
    if (!variable) return false;
    // A call that is handed a context does work that can fail.
    const canFail = (value: Expr) =>
      value.kind === "call" && typing.shapes.identify(typing.typeOf(value.args[0]))?.path === "context";
    return variable.actsAsError === true || variable.definitions.some(({ value }) => canFail(value));
  }

  /** The error that a call such as `IsNotFound(err)` asks about. */
  askedAboutBy(test: Expr): Expr | undefined {
    const [first, ...others] = test.kind === "call" ? test.args : [];
    if (test.kind !== "call" || !first) return undefined;
    const name = this.typing.names.externalName(test.callee) ?? "";
    const parameter = this.typing.functionOf(test.callee)?.params[0];
    const takesError =
      ERRORS_PACKAGE.test(name) ||
      name.endsWith("/api/meta.IsNoMatchError") ||
      (others.length === 0 && (this.isErrorType(parameter?.type) || this.is(first)));
    return takesError ? first : undefined;
  }

  /** For what a function returns last: whether that is an error, and not the outcome of other work. */
  isFailure(returned: Expr): boolean {
    if (!this.isErrorType(returned.fn.results.at(-1))) return false;
    if (returned.kind !== "call") return returned.kind !== "constant" && returned.kind !== "result";
    return this.isNew(returned);
  }

  /** Whether an expression is certainly an error: it makes one, or names a package's. */
  isNew(expr: Expr): boolean {
    const { typing } = this;
    if (expr.kind !== "call")
      return expr.kind === "composite" || (!variableOf(expr) && typing.names.referent(expr) !== undefined);
    const callee = typing.functionOf(expr.callee);
    return callee ? this.alwaysFails(callee) : MAKES_ERROR.test(typing.names.externalName(expr.callee) ?? "");
  }

  /** Of a library's type, only the name is known, and by Go's convention an error type's ends in `Error`. */
  private isErrorType(type: Type | undefined): boolean {
    const { shapes } = this.typing;
    const isLibrarys = shapes.unread(type).some(({ identity }) => /^error$|Error$/.test(identity.name));
    return isLibrarys || (shapes.member(type, "Error") !== undefined && shapes.member(type, "Error")?.kind !== "field");
  }

  private readonly alwaysFails = memoize(
    ({ returns }: Func): boolean =>
      returns.every(({ values }) => {
        const last = values.at(-1);
        return last !== undefined && !variableOf(last) && this.isFailure(last);
      }),
    { value: false },
  );
}
