import type { Func, Type, TypeParameter } from "../../../../analysis/syntax/ir.js";

export function substitute(type: Type, argumentFor: (parameter: TypeParameter) => Type | undefined): Type {
  const inner = (each: Type) => substitute(each, argumentFor);
  switch (type.kind) {
    case "parameter":
      return argumentFor(type) ?? type;
    case "named":
      return type.args.length > 0 ? { ...type, args: type.args.map(inner) } : type;
    case "list":
    case "map":
      return { ...type, element: inner(type.element) };
    case "func":
      return { ...type, results: type.results.map(inner) };
    default:
      return type;
  }
}

/** Puts a generic type's arguments in place of its parameters, in a field or in one of its methods. */
export function instantiate(type: Type, args: Type[]): Type {
  return args.length === 0
    ? type
    : substitute(type, (each) => (each.fn && !each.ofReceiver ? undefined : args[each.index]));
}

/** Infers a function's type argument from the types of the values passed. */
export function infer(
  parameter: TypeParameter,
  fn: Func,
  argumentType: (index: number) => Type | undefined,
): Type | undefined {
  // In `[T any, P interface{ *T }]`, what is passed as a `P` tells `T` too, since pointers are folded.
  const stands = (type: Type): boolean =>
    type === parameter ||
    (type.kind === "parameter" && type.constraint !== undefined && stands(type.constraint)) ||
    (type.kind === "interface" && type.embeds.some((embed) => embed === parameter));
  const match = (declared: Type | undefined, actual: Type | undefined): Type | undefined => {
    if (!declared || !actual) return undefined;
    if (stands(declared)) return actual;
    if ("element" in declared) return match(declared.element, "element" in actual ? actual.element : undefined);
    if (declared.kind === "func" && actual.kind === "func") {
      const actuals = [...actual.params, ...actual.results];
      return [...declared.params, ...declared.results].map((each, index) => match(each, actuals[index])).find(Boolean);
    }
    if (declared.kind !== "named" || actual.kind !== "named") return undefined;
    return declared.args.map((each, index) => match(each, actual.args[index])).find(Boolean);
  };
  return fn.params.map(({ type }, index) => match(type, argumentType(index))).find(Boolean);
}
