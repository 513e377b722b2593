import type { Node } from "../../../../analysis/syntax/grammar.js";
import type { Expr, Func, Variable } from "../../../../analysis/syntax/ir.js";
import type { Lowering } from "../../../../analysis/syntax/lowering.js";

export const statementsOf = (block: Node | undefined): Node[] =>
  block?.children.find(({ type }) => type === "statement_list")?.children ?? [];

export const variableOf = (expr: Expr | undefined): Variable | undefined =>
  expr?.kind === "name" && expr.local?.kind === "variable" ? expr.local : undefined;

const isNil = (expr: Expr | undefined) => expr?.kind === "constant" && expr.value === null;

function canFail({ results }: Func): boolean {
  const last = results.at(-1);
  return last?.kind === "named" && last.name === "error" && !last.qualifier;
}

/** The `x` of `x != nil`. */
function testedForNil(test: Expr | undefined): Variable | undefined {
  return test?.kind === "operation" && test.operator === "!=" && isNil(test.operands[1])
    ? variableOf(test.operands[0])
    : undefined;
}

/** By convention, a call's last result that can be nil is its error. */
export function noteComparison(left: Expr, right: Expr): void {
  const variable = isNil(right) ? variableOf(left) : undefined;
  if (variable?.definitions.some(({ value }) => value.kind === "result" && value.isLast)) variable.actsAsError = true;
}

/** `x.Error()`, and a logger's `Error(x, …)`. */
export function noteCall(callee: Expr, args: Expr[]): void {
  const variable = callee.kind === "select" && callee.name === "Error" ? variableOf(args[0] ?? callee.from) : undefined;
  if (variable) variable.actsAsError = true;
}

/**
 * Notes what a return hands back as its error. True if that is certainly one: it is new, or was just found not to be nil.
 */
export function noteReturn(at: Lowering, last: Expr | undefined): boolean {
  if (!last || !canFail(at.fn)) return false;
  const returned = variableOf(last);
  if (returned) returned.actsAsError = true;
  const tested = at.guard?.holds ? testedForNil(at.guard.test) : undefined;
  if (last.kind !== "call") return returned !== undefined && returned === tested;
  const { callee, args } = last;
  if (callee.kind !== "select" || callee.from.kind !== "name" || callee.from.local) return false;
  if (tested && args.some((arg) => variableOf(arg) === tested)) tested.actsAsError = true;
  return /^(fmt\.Errorf|errors\.(New|Errorf))$/.test(`${callee.from.name}.${callee.name}`);
}

/** Whether a return at this point hands on an error that was just found. What follows it is the normal course. */
export function givesUp({ guard }: Lowering, last: Expr | undefined): boolean {
  return guard?.holds === true && testedForNil(guard.test)?.actsAsError === true && last !== undefined && !isNil(last);
}
