import type { Context } from "../../../../analysis/flow/context.js";
import type { Expr, ExprOf, Site, Type, Variable } from "../../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../../analysis/syntax/ir.js";
import type { Evaluator } from "./evaluator.js";
import { type GoValue, hasExactType } from "./value.js";

/** The values that a variable can still have under the type switches and assertions around its use. */
export function narrowed(flow: Evaluator, variable: Variable, use: Site, values: GoValue[]): GoValue[] {
  const { shapes } = flow.typing;
  let kept = values;
  for (const { test, holds } of variable.typeTested ? guardsOf(use) : []) {
    const is = typeTestIn(test);
    if (is?.of.kind !== "name" || is.of.local !== variable) continue;
    if (!is.types.every((type) => type.kind === "named" && type.pointer)) {
      if (holds) kept = kept.filter((value) => is.types.some((type) => maySatisfy(flow, value, type)));
      continue;
    }
    const tested = is.types.map((type) => shapes.identify(type));
    kept = kept.filter((value) => {
      const actual = hasExactType(value) ? shapes.identify(value.type) : undefined;
      return !actual || tested.some((each) => each?.name === actual.name && each.path === actual.path) === holds;
    });
  }
  return kept;
}

/** False only when a value's type is known, and lacks a method that one of the repository's interfaces lists. */
export function maySatisfy({ typing: { shapes, workspace } }: Evaluator, value: GoValue, contract: Type): boolean {
  const { type } = value;
  if (!type || !hasExactType(value) || shapes.underlying(contract)?.kind !== "interface") return true;
  const own = shapes.methodNames(type);
  return shapes
    .methodNames(contract)
    .every((name) => own.includes(name) || (shapes.unread(type).length > 0 && workspace.library.hasMethod(name)));
}

/** A type case, or the `ok` of an assertion. */
function typeTestIn(test: Expr): ExprOf<"is"> | undefined {
  const definitions = test.kind === "name" && test.local?.kind === "variable" ? test.local.definitions : [];
  const expr = definitions.findLast(({ start }) => start <= test.pos)?.value ?? test;
  return expr.kind === "is" ? expr : undefined;
}

/** Whether a site is in a branch for another constant than the one that the function's caller passes. */
export function isRuledOut(flow: Evaluator, site: Site, context: Context): boolean {
  if (!context.strict && !context.binding) return false;
  const constantsOf = (expr: Expr | undefined) => {
    const values = flow.values(expr, context);
    return values.every((value) => value.kind === "constant") ? values.map(({ value }) => value) : [];
  };
  const canBe = (test: Expr, holds: boolean): boolean => {
    if (test.kind !== "operation") return true;
    const [left, right] = test.operands;
    if (test.operator === "||")
      return holds
        ? test.operands.some((each) => canBe(each, true))
        : test.operands.every((each) => canBe(each, false));
    const isParameter =
      left?.kind === "name" && left.local?.kind === "variable" && typeof left.local.parameter === "number";
    const isFixed =
      right?.kind === "constant"
        ? right.value !== null
        : right !== undefined && flow.typing.names.referent(right) !== undefined;
    if (test.operator !== "==" || !isParameter || !isFixed) return true;
    const [wanted, ...others] = constantsOf(right);
    const passed = wanted === undefined || others.length > 0 ? [] : constantsOf(left);
    return passed.length === 0 || passed.some((each) => (each === wanted) === holds);
  };
  return [...guardsOf(site)].some(({ test, holds }) => !canBe(test, holds));
}
