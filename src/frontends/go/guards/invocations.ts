import { comparison } from "../../../analysis/conditions/comparison.js";
import { ALWAYS, all, type Condition, deferred, unproven } from "../../../analysis/conditions/condition.js";
import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Call, Expr, Func, Type, TypeDeclaration, Variable } from "../../../analysis/syntax/ir.js";
import { addTo } from "../../../model/collections.js";
import { memoize, once } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { packageOf } from "../code/package-of.js";
import { CALLS_BACK } from "../known-packages.js";
import { type GoValue, isNil, stepsOf } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import { notOverwritten } from "./alternatives.js";
import { type Conditions, contextOfArgument } from "./conditions.js";

/** A value that gets to a call, and when it does. */
interface Arrival {
  value: GoValue;
  condition: Condition;
}

/** Libraries name their types of callbacks alike. */
const CALLBACK_TYPE = /(Func|Fn|Reconciler|Runnable|Handler|Predicate|Source)$/;
const WORK_QUEUE = /client-go\/util\/workqueue$/;
const STEPS = 4 * SETTING_STEPS;
const MAX_ROWS = 100;

/** Where function values are called, and where values are given to libraries that call them. */
export class Invocations {
  constructor(
    private readonly code: Code,
    private readonly conditions: Conditions,
  ) {}

  /** A condition for each place that may call the function which `reference` names. */
  ofFunction(reference: Expr, fn: Func): Condition[] {
    const isIt = ({ value }: Arrival) => value.kind === "function" && value.expr === reference && value.fn === fn;
    const calls = (this.index().called.get(reference) ?? []).flatMap((call) => this.calleesAt(call).filter(isIt));
    return [...calls.map(({ condition }) => condition), ...this.handedOver(reference, fn)];
  }

  /** The same for the methods of a type whose values go to libraries. */
  ofMethods(instance: TypeDeclaration, method: Func): Condition[] {
    return this.handedOver(instance, method);
  }

  readonly receiversAt = memoize((call: Call): Arrival[] => {
    const { typing } = this.code.program;
    const { callee } = call;
    if (callee.kind !== "select") return [];
    return this.arrivals(call, typing.through(callee, typing.memberOf(callee)?.via ?? []));
  });

  /** Whether a value was taken from a work queue, which gives back what was added to it. */
  isDequeued(value: GoValue): boolean {
    const source = this.code.sourceOf(value);
    return source?.name === "Get" && WORK_QUEUE.test(packageOf(this.code, source) ?? "");
  }

  /** A condition for each place that adds a value of a type to a work queue. */
  queueing(instance: TypeDeclaration): Condition[] {
    const { code } = this;
    const isIt = ({ type }: GoValue) => code.program.typing.shapes.identify(type)?.declaration === instance;
    return code
      .methodCalls("Add", "AddAfter", "AddRateLimited")
      .filter((found) => WORK_QUEUE.test(packageOf(code, found) ?? ""))
      .flatMap((found) =>
        code
          .argument(found, 0)
          .flatMap((value) => (isIt(value) ? this.reaching(found.call, value, code.anywhere) : [])),
      );
  }

  /** fx calls what it is told to invoke, and a constructor only if something takes its result. */
  private isInjected(fn: Func, found: GoLibraryCall | undefined): boolean {
    const { shapes } = this.code.program.typing;
    const nameOf = (type: Type | undefined) => shapes.identify(type)?.name;
    const wanted = (type: Type | undefined): (string | undefined)[] => {
      const shape = shapes.underlying(type);
      return [nameOf(type), ...(shape?.kind === "struct" ? shape.fields.map((field) => nameOf(field.type)) : [])];
    };
    const result = nameOf(fn.results[0]);
    const takesIt = (other: Func) => other.params.some(({ type }) => wanted(type).includes(result));
    return found?.name === "Invoke" || result === undefined || [...this.code.program.usedAsValue].some(takesIt);
  }

  /** That the library which is given something at `site` calls `fn`. */
  byLibrary(site: Expr, fn: Func): Condition {
    const { code } = this;
    const { typing } = code.program;
    const found = site.kind === "call" ? code.libraryCall(site, code.anywhere) : undefined;
    if (found && typing.workspace.library.callsAnyMethod(found.name)) return ALWAYS;
    const owner = site.kind === "select" ? site.from : site;
    const path = found ? packageOf(code, found) : this.libraryOf(owner);
    if (path === "go.uber.org/fx" && this.isInjected(fn, found)) return ALWAYS;
    if (path === undefined || !CALLS_BACK.test(path)) {
      return unproven("reach", `${path ? codeSpan(path) : "a library"} may or may not call ${codeSpan(fn.name)}`, site);
    }
    // The function of `flag.Func`, and the `Set` method of `flag.Var`, run only if the flag is given.
    const kind = found?.name.endsWith("Func")
      ? ({ kind: "result", index: 0 } as const)
      : ({ kind: "written" } as const);
    const isOfFlags = found && /(^|\/)p?flag$/.test(path);
    const flag = isOfFlags && this.conditions.resolver.readings.of({ ...kind, expr: site, context: code.anywhere });
    return flag ? comparison(site, { reading: flag }, "!=", { constant: "" }, true) : ALWAYS;
  }

  private libraryOf(expr: Expr): string | undefined {
    const { code } = this;
    const { shapes } = code.program.typing;
    const values = this.valuesOf(expr, code.anywhere);
    const types = [code.program.typing.typeOf(expr), ...values.map(({ type }) => type)];
    const [maker] = values.flatMap((value) => code.sourceOf(value) ?? []);
    const path = types.flatMap((type) => shapes.unread(type))[0]?.identity.path ?? (maker && packageOf(code, maker));
    return path ?? (expr.kind === "select" ? this.libraryOf(expr.from) : undefined);
  }

  private handedOver(key: Expr | TypeDeclaration, fn: Func): Condition[] {
    return (this.index().handed.get(key) ?? []).map(({ site, value }) =>
      deferred(() => all([this.byLibrary(site, fn), this.reaching(site, value, this.code.anywhere)])),
    );
  }

  private readonly calleesAt = memoize((call: Call) => this.arrivals(call, call.callee));

  /** The values of a call's `subject`. Each row of a table is taken alone, so that one row's switch turns on no other's. */
  private arrivals(call: Call, subject: Expr): Arrival[] {
    const { code, conditions } = this;
    const root = selectedFrom(subject);
    const rows = root ? this.valuesOf(root.use, code.anywhere).filter((row) => !isNil(row)) : [];
    if (!root || rows.length < 2 || rows.length > MAX_ROWS) {
      return this.valuesOf(subject, code.anywhere)
        .filter((value) => !isNil(value))
        .map((value) => ({ value, condition: deferred(() => this.reaching(call, value, code.anywhere)) }));
    }
    return rows.flatMap((row) => {
      const context = code.flow.pinning(new Map([[root.variable, [row]], ...this.keyPin(root.variable, row)]));
      const isRow = deferred(() =>
        all([
          conditions.chosen(row),
          notOverwritten(
            conditions,
            root.use,
            row,
            rows.filter((it) => it !== row),
          ),
        ]),
      );
      return this.valuesOf(subject, context)
        .filter((value) => !isNil(value))
        .map((value) => ({ value, condition: deferred(() => all([isRow, this.reaching(call, value, context)])) }));
    });
  }

  /** In `for name, start := range table`, `name` goes with `start`. */
  private keyPin({ definitions: [defined], fn }: Variable, row: GoValue): [Variable, GoValue[]][] {
    const table = defined?.value.kind === "element" ? defined.value.from : undefined;
    const name = table && fn.definitions.find(({ value }) => value.kind === "key" && value.from === table)?.variable;
    const step = stepsOf(row).find(({ entry }) => entry);
    const key = step?.entry?.key;
    return name && key ? [[name, this.valuesOf(key, contextOfArgument(step, key.fn) ?? step.context)]] : [];
  }

  /** That a site runs with this value. If a caller passed it, the site's guards see that caller's other arguments. */
  private reaching(site: Expr, value: GoValue, context: Context): Condition {
    const { conditions } = this;
    const passing = value.trail && contextOfArgument(value.trail, site.fn);
    return all([conditions.chosen(value), conditions.at(site, passing ?? context)]);
  }

  private valuesOf(expr: Expr, context: Context): GoValue[] {
    return this.code.flow.within(STEPS, () => this.code.values(expr, context)) ?? [];
  }

  private readonly index = once(() => {
    const { code } = this;
    const { program, anywhere } = code;
    const { shapes } = program.typing;
    const called = new Map<Expr, Call[]>();
    for (const call of program.indirectCalls) {
      for (const expr of new Set(this.valuesOf(call.callee, anywhere).map((value) => value.expr)))
        addTo(called, expr, call);
    }
    const handed = new Map<Expr | TypeDeclaration, { site: Expr; value: GoValue }[]>();
    for (const [site, given] of this.givenToLibraries()) {
      const values = this.mayBeCallback(given) ? this.valuesOf(given, anywhere) : [];
      for (const value of [...values, ...values.flatMap((each) => this.wrappedBy(each))]) {
        const key = value.kind === "function" ? value.expr : shapes.identify(value.type)?.declaration;
        if (key) addTo(handed, key, { site, value });
      }
    }
    return { called, handed };
  });

  /** A struct that embeds a library's type of callback has the methods of what it holds there. */
  private wrappedBy(value: GoValue): GoValue[] {
    const { code } = this;
    return (this.embedsCallback(value.type) && code.flow.within(STEPS, () => code.embeddedIn(value))) || [];
  }

  private embedsCallback(type: Type | undefined): boolean {
    const embedded = this.code.program.typing.shapes.unread(type);
    return embedded.some(({ identity, via }) => via.length > 0 && CALLBACK_TYPE.test(identity.name));
  }

  /** Arguments of libraries' functions and fields of their structs, each with its call, literal or assignment. */
  private *givenToLibraries(): Generator<[site: Expr, given: Expr]> {
    const { code } = this;
    const { calls, literals, stores, typing } = code.program;
    for (const call of calls) {
      const isLibrary =
        code.libraryCall(call, code.anywhere) && !typing.memberOf(call.callee) && !typing.passedThrough(call);
      if (isLibrary && typing.names.externalName(call.callee) !== "append")
        for (const arg of call.args) yield [call, arg];
    }
    for (const literal of literals) {
      const identity = typing.shapes.identify(literal.type);
      if (identity && !identity.declaration) for (const { value } of literal.entries) yield [literal, value];
    }
    for (const { target, value } of stores) {
      if (target.kind === "select" && !typing.memberOf(target) && !typing.names.referent(target)) yield [target, value];
    }
  }

  /** Goes by the declared type, since every argument of every library call passes through here. */
  private mayBeCallback(expr: Expr): boolean {
    const { typing } = this.code.program;
    const type = typing.typeOf(expr);
    const shape = typing.shapes.underlying(typing.shapes.elementOf(type) ?? type);
    if (shape?.kind === "named") return CALLBACK_TYPE.test(shape.name);
    if (shape?.kind === "interface") return shape.methods.length + shape.embeds.length > 0;
    return shape?.kind === "func" || this.embedsCallback(type);
  }
}

/** The local variable that a chain of selections starts from. */
function selectedFrom(expr: Expr): { variable: Variable; use: Expr } | undefined {
  if (expr.kind === "select") return selectedFrom(expr.from);
  const variable = variableOf(expr);
  return variable && { variable, use: expr };
}
