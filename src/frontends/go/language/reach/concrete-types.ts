import type { Call, Composite, Expr, Field, Func, Store, Type } from "../../../../analysis/syntax/ir.js";
import { addTo } from "../../../../model/collections.js";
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
export class ConcreteTypes {
  private readonly givenTo = new Map<Field, Expr[]>();
  private indexed = { literals: 0, stores: 0 };

  constructor(private readonly program: Reached) {}

  /** Expressions in `seen` are not followed again, and those that are followed are added to it. */
  behind(start: Expr, seen = new Set<Expr>()): Type[] {
    const { typing } = this.program;
    this.index();
    const types: Type[] = [];
    const pending = [start];
    for (const expr of pending) {
      if (seen.has(expr)) continue;
      seen.add(expr);
      const type = typing.typeOf(expr);
      const shape = typing.shapes.underlying(type);
      const identity = typing.shapes.identify(type);
      if (type && identity?.declaration && shape?.kind === "struct") types.push(type);
      else if (identity?.path !== "") for (const source of this.sourcesOf(expr)) if (source) pending.push(source);
    }
    return types;
  }

  private index(): void {
    const { typing, literals, stores } = this.program;
    for (const { type, entries } of literals.slice(this.indexed.literals)) {
      const shape = typing.shapes.underlying(type);
      for (const { key, value } of shape?.kind === "struct" ? entries : []) {
        const member = key?.kind === "name" ? typing.shapes.member(type, key.name) : undefined;
        if (member?.kind === "field") addTo(this.givenTo, member.field, value);
      }
    }
    for (const { target, value } of stores.slice(this.indexed.stores)) {
      const member = typing.memberOf(target);
      if (member?.kind === "field") addTo(this.givenTo, member.field, value);
    }
    this.indexed = { literals: literals.length, stores: stores.length };
  }

  private sourcesOf(expr: Expr): (Expr | undefined)[] {
    const { program } = this;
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
        return (member?.kind === "field" && this.givenTo.get(member.field)) || [];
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
}
