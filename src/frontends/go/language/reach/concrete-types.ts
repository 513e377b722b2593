import { entryNamed } from "../syntax/entries.js";
import type { Call, Composite, Expr, Func, Store, Type } from "../syntax/ir.js";
import type { Typing } from "../types/typing.js";

/** The part of a program that has been reached so far. */
interface Reached {
  typing: Typing;
  literals: Composite[];
  stores: Store[];
  directCallers(fn: Func): Call[];
}

/**
 * The repository's own types that may stand behind an interface, going back through variables, parameters, fields and
 * results. Reachability needs this before the flow of values can be worked out.
 */
export function concreteTypes(program: Reached, start: Expr): Type[] {
  const { typing } = program;
  const types: Type[] = [];
  const exprs = new Set([start]);
  for (const expr of exprs) {
    const type = typing.typeOf(expr);
    const shape = typing.shapes.underlying(type);
    const isOwn = type && typing.shapes.identify(type)?.declaration;
    if (isOwn && shape?.kind === "struct") types.push(type);
    else for (const source of sourcesOf(program, expr)) if (source) exprs.add(source);
  }
  return types;
}

function sourcesOf(program: Reached, expr: Expr): (Expr | undefined)[] {
  const { typing } = program;
  const returned = (call: Expr, index: number) =>
    call.kind === "call" ? (typing.functionOf(call.callee)?.returns ?? []).map(({ values }) => values[index]) : [];
  const referent = typing.names.referent(expr);
  if (referent?.kind === "variable") {
    const { parameter, fn, definitions } = referent;
    const isRest = fn.variadic && parameter === fn.params.length - 1;
    const passed =
      typeof parameter === "number"
        ? program.directCallers(fn).flatMap(({ args }) => args.slice(parameter, isRest ? undefined : parameter + 1))
        : [];
    return [...definitions.map(({ value }) => value), ...passed];
  }
  switch (expr.kind) {
    case "select": {
      const member = typing.memberOf(expr);
      if (member?.kind !== "field") return [];
      const owner = typing.shapes.underlying(member.owner);
      const isField = (target: Expr) => {
        const stored = target.kind === "select" && target.name === expr.name ? typing.memberOf(target) : undefined;
        return stored?.kind === "field" && stored.field === member.field;
      };
      return [
        ...program.literals
          .filter(({ type }) => typing.shapes.underlying(type) === owner)
          .map((each) => entryNamed(each, expr.name)),
        ...program.stores.filter(({ target }) => isField(target)).map(({ value }) => value),
      ];
    }
    case "call":
      return typing.names.externalName(expr.callee) === "append"
        ? expr.args
        : [typing.passedThrough(expr), ...returned(expr, 0)];
    case "result":
      return returned(expr.of, expr.index);
    case "composite":
      return "element" in expr.type ? expr.entries.map(({ value }) => value) : [];
    case "element":
      return [expr.from];
    default:
      return "of" in expr ? [expr.of] : [];
  }
}
