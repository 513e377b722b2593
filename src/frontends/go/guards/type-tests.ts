import type { Context } from "../language/flow/context.js";
import { maySatisfy } from "../language/flow/narrowing.js";
import { hasExactType, isNil, type Value } from "../language/flow/value.js";
import type { ExprOf, Type } from "../language/syntax/ir.js";
import { ALWAYS, any, type Condition } from "./condition.js";
import type { GuardResolver, Sites } from "./guard-resolver.js";
import { SETTING_STEPS } from "./setting-refs.js";

/** The condition that a type switch or an assertion comes out as `holds`: some caller makes a value for which it does. */
export function typeTest(
  { code }: GuardResolver,
  sites: Sites,
  { of, types, fn }: ExprOf<"is">,
  holds: boolean,
  context: Context,
): Condition {
  const { flow, program } = code;
  const { shapes } = program.typing;
  // A library may call it too, with values of its own.
  if (!context.binding && program.usedAsValue.has(fn)) return ALWAYS;
  const values = flow.within(SETTING_STEPS, () => code.values(of, context))?.filter((value) => !isNil(value)) ?? [];
  // `var x lib.T` may declare an interface, which something else fills.
  const isBare = ({ expr, type }: Value) =>
    expr.kind === "composite" &&
    expr.implicit === true &&
    shapes.underlying(type)?.kind === "named" &&
    !/\/v\d\w*$|\/unstructured$/.test(shapes.identify(type)?.path ?? "");
  if (values.length === 0 || !values.every((value) => hasExactType(value) && !isBare(value))) return ALWAYS;

  /** Undefined when it may be either. */
  const has = (value: Value, type: Type): boolean | undefined => {
    const [wanted, actual] = [shapes.identify(type), shapes.identify(value.type)];
    if (shapes.underlying(type)?.kind === "interface") return maySatisfy(flow, value, type) && undefined;
    const isConcrete = wanted?.declaration !== undefined || (type.kind === "named" && type.pointer === true);
    if (!wanted || !actual || !isConcrete) return undefined;
    // Library packages alias each other's types, so one name in two packages settles nothing.
    return wanted.name === actual.name && (wanted.path === actual.path || undefined);
  };
  const passing = values.filter((value) =>
    holds ? types.some((type) => has(value, type) !== false) : !types.some((type) => has(value, type)),
  );
  if (passing.length === values.length) return ALWAYS;
  return any(passing.map((value) => sites.chosen(value)));
}
