import {
  ALWAYS,
  all,
  any,
  anyOf,
  type Condition,
  deferred,
  NEVER,
  unproven,
  type Way,
} from "../../../analysis/conditions/condition.js";
import type { Call, Expr, Func, Reachable, TypeDeclaration } from "../../../analysis/syntax/ir.js";
import type { Code } from "../code/code.js";
import type { GoEdge } from "../language/reach/program.js";
import type { Commands } from "./commands.js";
import type { Conditions } from "./conditions.js";
import { Invocations } from "./invocations.js";

/** The conditions on the edges of the call graph. An edge that is not shown to be taken is unproven. */
export class Edges {
  private readonly invocations: Invocations;

  constructor(
    private readonly code: Code,
    private readonly conditions: Conditions,
    private readonly commands: Commands,
  ) {
    this.invocations = new Invocations(code, conditions);
  }

  readonly waysTo = (target: Reachable): Way[] =>
    this.code.program.edgesTo(target).map((edge) => ({ from: edge.from, condition: this.conditionOf(edge, target) }));

  private conditionOf(edge: GoEdge, target: Reachable): Condition {
    const { kind, from, instance } = edge;
    return all([
      instance ? { kind: "reached", target: instance } : ALWAYS,
      from ? this.conditions.at(from, this.code.anywhere) : ALWAYS,
      kind === "direct" || target.kind === "type" ? ALWAYS : deferred(() => this.isTaken(edge, target)),
    ]);
  }

  private isTaken({ kind, from, instance }: GoEdge, fn: Func): Condition {
    const { invocations } = this;
    if (kind === "dispatch" && from?.kind === "call" && instance) return this.dispatches(from, instance);
    if (kind === "value" && from) {
      const called = invocations.ofFunction(from, fn);
      const unseen = unproven("reach", "no call of this function was found", from);
      return all([this.commands.conditionOf(from), called.length > 0 ? any(called) : unseen]);
    }
    if (from) return invocations.byLibrary(from, fn);
    const handed = instance ? invocations.ofMethods(instance, fn) : [];
    const isOnlyWay = this.code.program.edgesTo(fn).every((edge) => !edge.from);
    const unseen = unproven("reach", "no call of this method was found", { fn, pos: fn.pos, guard: undefined });
    return handed.length > 0 ? any(handed) : isOnlyWay ? unseen : NEVER;
  }

  /** A call through an interface runs a type's method if a value of that type gets there, or no other type could. */
  private dispatches(call: Call, instance: TypeDeclaration): Condition {
    const { program } = this.code;
    const { shapes } = program.typing;
    const candidates = program.implementationsOf(call.callee);
    const isSole = candidates.length === 1 && program.typing.memberOf(call.callee) !== undefined;
    const receivers = this.invocations.receiversAt(call);
    const own = receivers.filter(({ value }) => shapes.identify(value.type)?.declaration === instance);
    if (own.length > 0) return anyOf(own, ({ condition }) => condition);
    const queued = receivers.some(({ value }) => this.invocations.isDequeued(value))
      ? this.invocations.queueing(instance)
      : [];
    if (queued.length > 0) return any(queued);
    const isSettled = (type: Parameters<typeof shapes.identify>[0]) =>
      candidates.some((each) => each.instance === shapes.identify(type)?.declaration);
    if (receivers.length > 0 && receivers.every(({ value }) => isSettled(value.type))) return NEVER;
    return isSole ? ALWAYS : unproven("reach", "the type behind this interface is not known", call as Expr);
  }
}
