import { memoize } from "../../model/memoize.js";
import {
  accepts,
  type Call,
  CONSTRUCTOR,
  DEFAULT_EXPORT,
  type Entry,
  type Expr,
  type Func,
  type Variable,
} from "../syntax/ir.js";
import { LIST, MAP, SPREAD, SPREAD_KEYWORDS } from "../syntax/lowerer.js";
import type { Context } from "./context.js";
import type { Flow } from "./flow.js";
import { along, constant, isNull, type LibraryCall, step, unknown, type Value, type ValueOf } from "./value.js";

const MAX_CALL_DEPTH = 6;

type CalledFunction = ValueOf<"function">;

export const spreadIn = (expr: Expr | undefined) =>
  expr?.kind === "operation" && expr.operator === SPREAD ? expr.operands[0] : undefined;

/** Values across calls: results come out of callees, and parameters come from callers. */
export class Calls {
  private readonly receivers = new Map<Context, Value>();

  constructor(private readonly flow: Flow) {}

  /** What a call may call. A module stands for its default export. */
  callees(call: Call, context: Context): Value[] {
    return this.flow
      .values(call.callee, context)
      .filter((value) => !isNull(value) && (value.kind !== "function" || accepts(value.fn, call)))
      .flatMap((value) => (value.kind === "module" ? this.flow.member([value], DEFAULT_EXPORT) : value));
  }

  /** The program's own functions that it may run, constructors among them. */
  targets(call: Call, context: Context): CalledFunction[] {
    return this.callees(call, context)
      .flatMap((value) =>
        value.kind === "class" ? this.flow.member([instanceOf(value, call, context)], CONSTRUCTOR) : value,
      )
      .filter((value) => value.kind === "function")
      .filter(({ fn }) => accepts(fn, call));
  }

  /** Its callees that are a library's, or are not known. */
  intoLibraries(call: Call, context = this.flow.anywhere): LibraryCall[] {
    return this.callees(call, context).flatMap((from) => (from.kind === "external" ? called(from, call, context) : []));
  }

  results(call: Call, context: Context): Value[] {
    return this.callees(call, context).flatMap((callee) => this.resultsOf(callee, call, context));
  }

  resultsOf(callee: Value, call: Call, context: Context): Value[] {
    const { flow } = this;
    if (callee.kind === "class") return [instanceOf(callee, call, context)];
    if (callee.kind === "external") return flow.link(called(callee, call, context));
    if (callee.kind !== "function") return unknown({ expr: call, context });
    const { fn } = callee;
    if (context.isInside(call, fn)) return [];
    const inner = context.depth < MAX_CALL_DEPTH ? this.enter(callee, call, context) : undefined;
    const returned = fn.returns.flatMap(({ values: [value], at }) =>
      inner ? along(flow.values(value, inner), fn.returns.length > 1 ? step(at, inner) : undefined) : [],
    );
    const values = inner && fn.returns.length > 0 ? returned : unknown({ expr: call, context });
    return along(flow.typed(values, fn.declared, inner ?? flow.anywhere), callee.trail);
  }

  enter({ fn, receiver, context: captured }: CalledFunction, call: Call, context: Context): Context {
    const inner = context.enter({ fn, call, captured, method: receiver });
    if (receiver) this.receivers.set(inner, { ...receiver, trail: undefined });
    return inner;
  }

  argument(call: Call, context: Context, position: number | undefined, keywords: string[]): Value[] {
    const { flow } = this;
    const byKeyword = keywords.map((keyword) => call.keywords?.get(keyword)).find(Boolean);
    if (byKeyword) return flow.values(byKeyword, context);
    const spreadAt = call.args.findIndex(spreadIn);
    const isPlain = position !== undefined && (spreadAt < 0 || position < spreadAt);
    if (isPlain && call.args[position]) return flow.values(call.args[position], context);
    const inList = (list: Value) =>
      list.kind === "collection" ? flow.field([list], String(Number(position) - spreadAt)) : unknown(list);
    const inMap = (map: Value) => (map.kind === "collection" ? flow.field([map], ...keywords) : unknown(map));
    return [
      ...(position === undefined || isPlain ? [] : flow.values(spreadIn(call.args[spreadAt]), context).flatMap(inList)),
      ...(keywords.length === 0 ? [] : flow.values(call.keywords?.get(SPREAD_KEYWORDS), context).flatMap(inMap)),
    ];
  }

  parameter(variable: Variable, context: Context): Value[] {
    const { fn } = variable;
    for (let inner: Context | undefined = context; inner?.binding; inner = inner.binding.captured) {
      const { binding } = inner;
      if (binding.fn === fn) return this.passed(variable, binding.call, binding.caller, this.receivers.get(inner));
    }
    return this.pooled(variable);
  }

  private readonly pooled = memoize(
    (variable: Variable): Value[] => {
      const { flow } = this;
      const { facts, anywhere } = flow;
      const { fn } = variable;
      const passed = facts.callersOf(fn).flatMap((call) =>
        this.targets(call, anywhere)
          .filter((target) => target.fn === fn)
          .flatMap(({ receiver }) => this.passed(variable, call, anywhere, receiver))
          .flatMap((value) => along([value], step(call, anywhere, { choice: fn }))),
      );
      const values = [...passed, ...(facts.handOversOf(fn).length > 0 ? this.given(variable) : [])];
      return facts.open.has(fn) || values.length === 0 ? [...values, ...this.unseen(variable)] : values;
    },
    { value: [] },
  );

  /** What the libraries that call a function pass for a parameter. */
  private given(variable: Variable): Value[] {
    const { flow } = this;
    const { fn, parameter } = variable;
    const values = flow.facts
      .handOversOf(fn)
      .flatMap((call) =>
        parameter === "receiver"
          ? this.receiversGiven(call, fn)
          : this.intoLibraries(call).flatMap((it) => flow.semantics.callbackOf(it)?.gives?.(variable, it, flow) ?? []),
      );
    return values.length > 0 ? values : this.unseen(variable);
  }

  /** A method that is selected from a class and handed over is called on an instance of that class. */
  private receiversGiven(call: Call, fn: Func): Value[] {
    const { flow } = this;
    return call.args
      .flatMap((argument) => flow.values(argument))
      .flatMap((value) => (value.kind === "function" && value.fn === fn && value.receiver) || [])
      .filter((receiver) => receiver.kind === "class" && fn.role !== "static")
      .flatMap((type) => along([{ ...type, kind: "instance" } as Value], step(call, flow.anywhere, { choice: fn })));
  }

  private unseen({ fn, parameter }: Variable): Value[] {
    const place = { expr: entryOf(fn), context: this.flow.anywhere };
    if (parameter !== "receiver" || !fn.owner) return unknown(place);
    const [extended] = this.flow.values(fn.owner.addsTo);
    if (extended && extended.kind !== "class") return unknown(place);
    return [{ kind: fn.role === "static" ? "class" : "instance", of: extended?.of ?? fn.owner, ...place }];
  }

  private passed(variable: Variable, call: Call, context: Context, receiver: Value | undefined): Value[] {
    const { flow } = this;
    const { fn, parameter, name, gathers, fallback } = variable;
    // A method that is selected from its class takes its receiver as the first argument.
    const shift = Number(fn.receiver !== undefined && fn.role !== "static" && receiver?.kind === "class");
    if (parameter === "receiver") {
      if (shift) return this.argument(call, context, 0, []);
      return receiver
        ? [receiver.kind === "instance" ? { ...receiver, above: undefined } : receiver]
        : this.unseen(variable);
    }
    const position = (parameter ?? 0) + shift;
    if (gathers) return [{ kind: "collection", expr: this.gathered(variable)(call)(position), context }];
    const isAfterRest = fn.params.slice(0, parameter).some((each) => each.gathers);
    const values = this.argument(call, context, isAfterRest ? undefined : position, [name]);
    if (values.length > 0) return values;
    // An argument that depends on itself has no values of its own, and is still given.
    if (call.keywords?.has(name) || (!isAfterRest && call.args[position] && !spreadIn(call.args[position]))) return [];
    // A decorator may fill in what the call leaves out.
    if (flow.facts.handOversOf(fn).length > 0 && !fallback) return this.given(variable);
    return fallback ? flow.values(fallback) : [constant({ expr: call, context }, null)];
  }

  private readonly gathered = memoize(({ gathers, fn }: Variable) =>
    memoize((call: Call) =>
      memoize((position: number) => {
        const keywords = [...(call.keywords ?? [])].filter(([key]) => !fn.params.some(({ name }) => name === key));
        const entryOf = ([key, value]: [string, Expr]): Entry =>
          key === SPREAD_KEYWORDS
            ? { value: { ...value, kind: "operation", operator: SPREAD, operands: [value] } }
            : { key: { ...value, kind: "constant", value: key }, value };
        const isList = gathers === "positional";
        const entries = isList ? call.args.slice(position).map((value) => ({ value })) : keywords.map(entryOf);
        return {
          fn: call.fn,
          pos: call.pos,
          guard: call.guard,
          kind: "composite" as const,
          type: isList ? LIST : MAP,
          entries,
        };
      }),
    ),
  );
}

export const entryOf = (fn: Func): Expr => ({ kind: "opaque", fn, pos: fn.pos, guard: undefined });

const instanceOf = ({ of, trail, typeArgs }: ValueOf<"class">, made: Call, context: Context): Value => ({
  ...{ kind: "instance", of, made, expr: made, context, trail, typeArgs },
});

const called = (from: ValueOf<"external">, call: Call, context: Context): LibraryCall => ({
  ...{ kind: "external", path: `${from.path}()`, from, call, expr: call, context, trail: from.trail },
});
