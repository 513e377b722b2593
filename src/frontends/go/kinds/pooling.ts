import { ALWAYS, type Condition, unproven } from "../../../analysis/conditions/condition.js";
import type { Call, Expr, Variable } from "../../../analysis/syntax/ir.js";

/** The variable that a chain of selections and method calls starts from. */
function variableBehind(expr: Expr | undefined): Variable | undefined {
  if (expr?.kind === "name") return expr.local?.kind === "variable" ? expr.local : undefined;
  if (expr?.kind === "operation") return variableBehind(expr.operands[0]);
  if (expr?.kind === "select") return variableBehind(expr.from);
  return expr?.kind === "call" ? variableBehind(expr.callee) : undefined;
}

/**
 * A field stands for that field of all its struct's values. When it holds several kinds, and the struct's methods or
 * its other fields decide what is done to each, no one kind is proven to get to the call.
 */
export function whenPooled(call: Call, object: Expr | undefined, kinds: () => number): Condition {
  const root = object?.kind === "name" ? undefined : variableBehind(object);
  const isDecidedByStruct =
    root && (root.parameter === "receiver" || (call.guard && variableBehind(call.guard.test) === root));
  if (!isDecidedByStruct || kinds() < 2) return ALWAYS;
  return unproven("request", "the object's field holds several kinds, and which of them get here is not known", call);
}
