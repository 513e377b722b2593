import {
  ALWAYS,
  all,
  anyOf,
  type Condition,
  NEVER,
  ON_CONTENT,
  unproven,
} from "../../../analysis/conditions/condition.js";
import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { ExprOf, Type } from "../../../analysis/syntax/ir.js";
import { maySatisfy } from "../language/flow/narrowing.js";
import { type GoValue, hasExactType, isNil } from "../language/flow/value.js";
import type { GoSites, GuardResolver } from "./guard-resolver.js";

/** The condition that a type switch or an assertion comes out as `holds`: some caller makes a value for which it does. */
export function typeTest(
  { code, content, errors }: GuardResolver,
  sites: GoSites,
  test: ExprOf<"is">,
  holds: boolean,
  context: Context,
): Condition {
  const { of, types } = test;
  if (errors.is(of)) return ALWAYS;
  const { flow, program } = code;
  const { shapes } = program.typing;
  const unsettled = unproven("reach", "the type of the value that it tests is not known", test);
  const values = flow.within(SETTING_STEPS, () => code.values(of, context))?.filter((value) => !isNil(value)) ?? [];
  if (values.length === 0) return unsettled;
  // `var x lib.T` may declare an interface, which something else fills.
  const isBare = ({ expr, type }: GoValue) =>
    expr.kind === "composite" &&
    expr.implicit === true &&
    shapes.underlying(type)?.kind === "named" &&
    !/\/v\d\w*$|\/unstructured$/.test(shapes.identify(type)?.path ?? "");

  /** Undefined when it may be either. */
  const has = (value: GoValue, type: Type): boolean | undefined => {
    const [wanted, actual] = [shapes.identify(type), shapes.identify(value.type)];
    if (shapes.underlying(type)?.kind === "interface") return maySatisfy(flow, value, type) && undefined;
    const isConcrete = wanted?.declaration !== undefined || (type.kind === "named" && type.pointer === true);
    if (!wanted || !actual || !isConcrete) return undefined;
    // Library packages alias each other's types, so one name in two packages settles nothing.
    return wanted.name === actual.name && (wanted.path === actual.path || undefined);
  };
  const conditions = values.map((value) => {
    if (!hasExactType(value) || isBare(value)) return isFromCluster(value) ? ON_CONTENT : unsettled;
    const fails = holds ? types.every((type) => has(value, type) === false) : types.some((type) => has(value, type));
    return fails ? NEVER : ALWAYS;
  });
  if (conditions.every((condition) => condition === ALWAYS)) return ALWAYS;
  return anyOf(values.entries(), ([index, value]) =>
    conditions[index] === NEVER ? NEVER : all([conditions[index] ?? NEVER, sites.chosen(value)]),
  );

  /** A library hands it over, as the object of an event or an item of a queue. The program's own callers tell nothing so. */
  function isFromCluster(value: GoValue): boolean {
    const origin = value.kind === "member" ? value.of : value;
    const { fn } = origin.expr;
    const isFromLibrary =
      origin.kind !== "unknown" || program.usedAsValue.has(fn) || program.directCallers(fn).length === 0;
    return isFromLibrary && content.isIn(value);
  }
}
