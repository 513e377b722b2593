import type { Expr } from "../../../analysis/syntax/ir.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { Code } from "./code.js";

/** A library's struct type: its name and a pattern for its package. */
export type Struct = [name: string, path: RegExp];

/**
 * Every expression that the program gives to one field of a library's options, in a literal or by assignment.
 * Options travel through too many helpers to follow, and each expression's own conditions say when it applies.
 */
export function optionWrites(code: Code, structs: Struct[], field: string): Expr[] {
  const literals = structs.flatMap(([name, path]) => code.literals(name, path));
  const isOptions = (expr: Expr): boolean => {
    const identity = code.program.typing.shapes.identify(code.program.typing.typeOf(expr));
    if (identity) return structs.some(([name, path]) => identity.name === name && path.test(identity.path));
    return expr.kind === "select" && isOptions(expr.from);
  };
  const assigned = code.program.stores.flatMap(({ target, value }) => {
    if (target.kind === "select" && target.name === field && isOptions(target.from)) return [value];
    // `options.Field[key] = value` reads the field, whose values include what is stored under it.
    const container = target.kind === "element" ? target.from : undefined;
    return container?.kind === "select" && container.name === field && isOptions(container.from) ? [container] : [];
  });
  return [...literals.flatMap((literal) => entryNamed(literal, field) ?? []), ...assigned];
}
