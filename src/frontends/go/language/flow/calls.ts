import { type CallFrame, type Context, UnboundParameter } from "../../../../analysis/flow/context.js";
import type { Call, Expr, Func, Type, TypeParameter, Variable } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { Evaluator } from "./evaluator.js";
import { isRuledOut } from "./narrowing.js";
import { type GoValue, isNil, passing, typed } from "./value.js";

const MAX_CALL_DEPTH = 14;

/** Values across calls: results come out of callees, and parameters come from callers. */
export class GoCalls {
  constructor(private readonly flow: Evaluator) {}

  readonly callersOf = memoize(
    (fn: Func): Call[] => {
      const { program } = this.flow;
      if (!program.usedAsValue.has(fn)) return program.directCallers(fn);
      const indirect = program.indirectCalls
        .filter(
          ({ args }) =>
            args.length === fn.params.length || fn.variadic || (fn.receiver && args.length === fn.params.length + 1),
        )
        .filter((call) => this.indirectTargets(call).includes(fn));
      return [...program.directCallers(fn), ...indirect];
    },
    { value: [] },
  );

  private readonly indirectTargets = memoize(
    ({ callee }: Call) =>
      this.flow.values(callee, this.flow.anywhere).flatMap((value) => (value.kind === "function" ? [value.fn] : [])),
    { value: [] },
  );

  results(call: Call, index: number, context: Context): GoValue[] {
    const { flow } = this;
    const passed = index === 0 ? flow.typing.passedThrough(call) : undefined;
    if (passed) {
      const type = flow.typing.conversionType(call);
      const isNewType = type?.kind === "named" && flow.typing.shapes.underlying(type)?.kind !== "interface";
      return flow.values(passed, context).map((value) => (isNewType ? typed(value, type) : value));
    }
    if (this.isAppend(call)) return [...flow.values(call.args[0], context), ...this.appended(call, context)];
    const { entered, unread } = this.targets(call, context);
    if (entered.some(({ binding }) => binding && flow.typing.workspace.library.readsSetting(binding.fn))) {
      return [{ kind: "result", index, expr: call, context }];
    }
    const returned = entered.flatMap((inner) =>
      (inner.binding?.fn.returns ?? [])
        .filter(({ values, at }) => values[index] && !isRuledOut(flow, at, inner))
        .flatMap(({ values, at }) => passing(flow.values(values[index], inner), { context: inner, site: at })),
    );
    return unread ? [...returned, { kind: "result", index, expr: call, context }] : returned;
  }

  isAppend(call: Call): boolean {
    return this.flow.typing.names.externalName(call.callee) === "append";
  }

  appended(call: Call, context: Context): GoValue[] {
    return call.spread ? this.flow.values(call.args[1], context) : [{ kind: "object", expr: call, context }];
  }

  /** The contexts of the functions that a call may run, and whether it may also run code that is not read. */
  targets(call: Call, context: Context): { entered: Context[]; unread: boolean } {
    const { flow } = this;
    const { callee } = call;
    if (context.depth >= MAX_CALL_DEPTH) return { entered: [], unread: true };
    const member = flow.typing.memberOf(callee);
    const referent = flow.typing.names.referent(callee);
    const isLibrary = referent ? referent.kind === "external" : callee.kind === "select" && !member;
    if (isLibrary) return { entered: [], unread: true };
    const values = member?.kind === "abstract" ? this.dispatch(callee, context) : flow.values(callee, context);
    // A recursive call is followed once. With several targets, each further round would multiply the work.
    const entered = values
      .filter((value) => value.kind === "function")
      .filter(({ fn }) => !context.isInside(call, fn))
      .map((value) =>
        context.enter({
          fn: value.fn,
          call,
          captured: value.fn.outer ? value.context : undefined,
          method: value.fn.receiver && value.expr !== callee ? value : undefined,
        }),
      );
    return { entered, unread: entered.length === 0 || entered.length < values.filter((value) => !isNil(value)).length };
  }

  /** An interface method's implementations, less those that the receiver's values rule out. */
  private dispatch(callee: Expr, context: Context): GoValue[] {
    const { flow } = this;
    const { shapes } = flow.typing;
    const all = flow.program.implementationsOf(callee);
    const receivers =
      all.length > 1 && callee.kind === "select"
        ? flow.values(callee.from, context).filter((value) => !isNil(value))
        : [];
    const declarations = receivers.map(({ type }) => shapes.identify(type)?.declaration);
    const isSettled =
      declarations.length > 0 && declarations.every((each) => all.some(({ instance }) => instance === each));
    return all
      .filter(({ instance }) => !isSettled || declarations.includes(instance))
      .map(({ method }) => ({ kind: "function", fn: method, expr: callee, context }));
  }

  parameter(variable: Variable, use: Expr, context: Context): GoValue[] {
    const { flow } = this;
    // All the values of one of the program's structs are summed up by its fields, at much less cost.
    const isSummedUp =
      variable.parameter === "receiver" || flow.typing.shapes.underlying(variable.type)?.kind === "struct";
    const bindings = this.bindingsOf(variable.fn, context, !isSummedUp);
    const values = bindings.flatMap((binding) => this.argument(variable, binding));
    return values.length > 0 || (bindings.length > 0 && variable.fn.variadic) ? values : flow.unknown(use, context);
  }

  /** The concrete types that a type parameter stands for. */
  typeArguments(parameter: TypeParameter, context: Context, depth = 0): Type[] {
    const { flow } = this;
    const { fn } = parameter;
    if (!fn || depth > MAX_CALL_DEPTH) return [];
    const resolve = (type: Type | undefined, where: Context): Type[] => {
      if (type?.kind === "parameter") return this.typeArguments(type, where, depth + 1);
      return type ? [type] : [];
    };
    if (!parameter.ofReceiver) {
      return this.bindingsOf(fn, context, true).flatMap(({ call, caller }) =>
        resolve(flow.typing.typeArgument(parameter, call), caller),
      );
    }
    const { shapes } = flow.typing;
    const declaration = shapes.identify(fn.receiver?.type)?.declaration;
    const isInstance = (type: Type | undefined) => shapes.identify(type)?.declaration === declaration;
    const { receiver } = fn;
    const bound = this.bindingsOf(fn, context, false).flatMap((binding) =>
      receiver ? this.argument(receiver, binding) : [],
    );
    const made = bound.filter(({ kind, type }) => kind === "object" && isInstance(type));
    const instances =
      made.length > 0
        ? made
        : flow.program.literals
            .filter(({ type }) => isInstance(type))
            .map(({ type }) => ({ type, context: flow.anywhere }));
    return instances.flatMap((each) =>
      resolve(shapes.identify(each.type)?.written.args[parameter.index], each.context),
    );
  }

  private bindingsOf(fn: Func, context: Context, pool: boolean): CallFrame[] {
    const bound = context.bindingOf(fn);
    if (bound) return [bound];
    if (this.flow.program.calledBack.has(fn)) return [];
    if (context.strict && this.callersOf(fn).length > 0) throw new UnboundParameter(fn, !pool);
    return pool ? this.callersOf(fn).map((call) => ({ fn, call, caller: this.flow.anywhere })) : [];
  }

  private argument({ parameter, fn, type }: Variable, { call, caller, method }: CallFrame): GoValue[] {
    const { flow } = this;
    // A method expression such as `(*T).Do` takes its receiver as the first argument.
    const shift = Number(fn.receiver !== undefined && !fn.variadic && call.args.length > fn.params.length);
    if (parameter === "receiver" && shift) return flow.values(call.args[0], caller);
    if (parameter === "receiver") {
      const select = method?.expr ?? call.callee;
      const member = flow.typing.memberOf(select);
      if (select.kind !== "select" || !member || member.kind === "field") return [];
      const values = flow.values(flow.typing.through(select, member.via), method?.context ?? caller);
      const wanted = flow.typing.shapes.identify(type)?.declaration;
      return values.filter((value) => flow.typing.shapes.identify(value.type)?.declaration === wanted);
    }
    const index = (parameter ?? 0) + shift;
    if (!fn.variadic || index < fn.params.length - 1 || call.spread) {
      return passing(flow.values(call.args[index], caller), { context: caller, site: call });
    }
    const entries = call.args.slice(index).map((value) => ({ value }));
    return entries.length > 0 && type
      ? [{ kind: "object", expr: { ...call, kind: "composite", type, entries }, context: caller, type }]
      : [];
  }
}
