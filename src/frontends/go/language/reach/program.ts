import { addTo } from "../../../../model/collections.js";
import type { GoPackage } from "../source/package.js";
import type { Call, Composite, Expr, Func, Site, Store, Type, TypeDeclaration, Variable } from "../syntax/ir.js";
import type { Typing } from "../types/typing.js";
import { concreteTypes } from "./concrete-types.js";
import { Dispatch, typeOfDeclaration } from "./dispatch.js";

/** A function that may run, or a type that values are made of. */
export type Reachable = Func | TypeDeclaration;

/** One way of reaching something. It is open when all its parts are. */
export interface Edge {
  /** Absent for `main` and for package initialisers. */
  from?: Expr;
  /** For a function that is passed to another: where that one calls it. */
  calledAt?: Site;
  /** For a method behind an interface: the type that must have been made. */
  instance?: TypeDeclaration;
}

/** Everything that can run from one `main`. A function that is used as a value counts as called. */
export class Program {
  readonly functions: Func[] = [];
  readonly calls: Call[] = [];
  readonly literals: Composite[] = [];
  readonly stores: Store[] = [];
  readonly references: Expr[] = [];
  readonly packages: GoPackage[];
  /** Calls of function values, whose targets only the flow of values tells. */
  readonly indirectCalls: Call[] = [];
  readonly usedAsValue = new Set<Func>();
  /** Methods that code which is not read may call, with arguments of its own. */
  readonly calledBack = new Set<Func>();
  private readonly edges = new Map<Reachable, Edge[]>();
  private readonly callers = new Map<Func, Call[]>();
  private readonly implementations = new Map<Expr, { method: Func; instance: TypeDeclaration }[]>();
  private readonly callOfCallee = new Map<Expr, Call>();
  private readonly pending: Reachable[] = [];
  /** The arguments of calls that register a service or a webhook, with the types that they are known to have. */
  private readonly registered = new Map<Expr, { call: Call; types: Set<TypeDeclaration> }>();
  private readonly dispatch: Dispatch;

  constructor(
    readonly typing: Typing,
    readonly main: GoPackage,
  ) {
    const { library } = typing.workspace;
    this.dispatch = new Dispatch(typing.shapes, library.isCallback, ({ site }, method, instance) => {
      addTo(this.implementations, site, { method, instance });
      this.use(method, site, { instance });
    });
    this.packages = typing.workspace.closureOf(main);
    const entry = main.member("main");
    if (entry?.kind === "func") this.reach(entry, {});
    for (const initialiser of this.packages.flatMap((each) => each.initialisers())) this.reach(initialiser, {});
    do this.drain();
    while (this.reachRegistered() || this.reachStrayCallbacks());
  }

  edgesTo(target: Reachable): Edge[] {
    return this.edges.get(target) ?? [];
  }

  /** Calls that name the function or may dispatch to it. */
  directCallers(fn: Func): Call[] {
    return this.callers.get(fn) ?? [];
  }

  implementationsOf(select: Expr): { method: Func; instance: TypeDeclaration }[] {
    return this.implementations.get(select) ?? [];
  }

  private reach(target: Reachable, edge: Edge): void {
    if (!this.edges.has(target)) this.pending.push(target);
    addTo(this.edges, target, edge);
  }

  private drain(): void {
    for (const next of this.pending) {
      if (next.kind === "type") this.dispatch.addType(next);
      else this.visit(next);
    }
    this.pending.length = 0;
  }

  private visit(fn: Func): void {
    this.functions.push(fn);
    this.stores.push(...fn.stores);
    const calledAt = new Map<Expr, Site | undefined>();
    for (const call of fn.calls) {
      this.calls.push(call);
      this.callOfCallee.set(call.callee, call);
      this.visitCall(call, calledAt);
    }
    for (const reference of fn.references) {
      this.references.push(reference);
      this.visitName(reference, { calledAt: calledAt.get(reference) });
    }
    for (const literal of fn.literals) {
      this.literals.push(literal);
      const identity = this.typing.shapes.identify(literal.type);
      this.make(literal.type, literal);
      if (identity && !identity.declaration) for (const { value } of literal.entries) this.handOver(value, literal);
    }
  }

  private visitCall(call: Call, calledAt: Map<Expr, Site | undefined>): void {
    const { typing } = this;
    const converted = typing.conversionType(call);
    if (converted) this.make(converted, call);
    if (converted || typing.passedThrough(call)) return;
    this.visitName(call.callee, {});
    const callee = typing.functionOf(call.callee);
    const member = typing.memberOf(call.callee);
    const referent = typing.names.referent(call.callee);
    const isIndirect = member?.kind === "field" || referent?.kind === "variable" || !("name" in call.callee);
    if (callee) this.visitArguments(call, callee, calledAt);
    else if (isIndirect) this.indirectCalls.push(call);
    else if (!member && typing.names.externalName(call.callee) !== "append") {
      const isRegistration = this.callsAnyMethod(call) || typing.workspace.library.registers(call);
      for (const arg of call.args) {
        if (isRegistration) this.registered.set(arg, { call, types: new Set() });
        else this.handOver(arg, call);
      }
    }
  }

  private visitArguments(call: Call, callee: Func, calledAt: Map<Expr, Site | undefined>): void {
    // A function that takes a library's interface and returns one is a decorator, and may return what it was given.
    const mayDecorate = callee.results.some((type) => this.isLibraryInterface(type));
    for (const [index, arg] of call.args.entries()) {
      if (arg.kind === "closure" || arg.kind === "name" || arg.kind === "select")
        calledAt.set(arg, soleCallOfParameter(callee.params[index]));
      if (mayDecorate && this.isLibraryInterface(callee.params[index]?.type)) this.handOver(arg, call);
    }
  }

  private visitName(expr: Expr, edge: Edge): void {
    const { typing } = this;
    const fn = typing.functionOf(expr);
    const referent = typing.names.referent(expr);
    if (fn) this.use(fn, expr, edge);
    else if (referent?.kind === "variable" && referent.global) this.reach(referent.fn, { from: expr });
    else if (expr.kind === "select" && !referent) {
      const member = typing.memberOf(expr);
      if (member?.kind === "abstract") this.dispatch.addUse({ site: expr, name: expr.name, of: member.of });
      else if (!member && typing.workspace.library.callbackNames.includes(expr.name) && typing.typeOf(expr.from)) {
        this.dispatch.addUse({ site: expr, name: expr.name, arity: this.callOfCallee.get(expr)?.args.length });
      }
    }
  }

  private use(fn: Func, site: Expr, edge: Edge): void {
    const call = this.callOfCallee.get(site);
    if (call) addTo(this.callers, fn, call);
    else this.usedAsValue.add(fn);
    this.reach(fn, { ...edge, from: call ?? site });
  }

  private make(type: Type, from: Expr): void {
    const declaration = this.typing.shapes.identify(type)?.declaration;
    if (declaration && this.typing.shapes.underlying(type)?.kind !== "interface") this.reach(declaration, { from });
  }

  /** A value goes to code that is not read, which may call it back. */
  private handOver(value: Expr, from: Expr): void {
    const type = this.typing.typeOf(value);
    if (value.kind === "name" && value.local?.kind === "variable" && this.isLibraryInterface(type)) {
      for (const definition of value.local.definitions) this.handOverAs(this.typing.typeOf(definition.value), from);
    } else this.handOverAs(type, from);
  }

  private handOverAs(type: Type | undefined, from: Expr): void {
    if (!type || !this.typing.shapes.identify(type)?.declaration) return;
    for (const method of this.callbacksOf(type)) this.callBack(method, { from });
  }

  private callBack(method: Func, edge: Edge): void {
    this.calledBack.add(method);
    this.reach(method, edge);
  }

  private callsAnyMethod({ callee }: Call): boolean {
    return "name" in callee && this.typing.workspace.library.callsAnyMethod(callee.name);
  }

  private reachRegistered(): boolean {
    for (const [arg, { call, types }] of this.registered) {
      for (const type of concreteTypes(this, arg)) {
        const instance = this.typing.shapes.identify(type)?.declaration;
        if (!instance || types.has(instance)) continue;
        types.add(instance);
        const edge = { from: call, instance: this.edges.has(instance) ? instance : undefined };
        for (const method of this.callbacksOf(type, call)) this.callBack(method, edge);
      }
    }
    return this.pending.length > 0;
  }

  private isLibraryInterface(type: Type | undefined): boolean {
    const identity = type?.kind === "named" && !type.pointer ? this.typing.shapes.identify(type) : undefined;
    return identity !== undefined && identity.path !== "" && !identity.declaration;
  }

  private callbacksOf(type: Type, registration?: Call): Func[] {
    const { library } = this.typing.workspace;
    const anyExported = registration !== undefined && this.callsAnyMethod(registration);
    const isCalled = (name: string) =>
      library.callbackNames.includes(name) && (registration !== undefined || !library.needsRegistering(name));
    return this.typing.shapes
      .methodNames(type)
      .filter((name) => (anyExported ? /^[A-Z]/.test(name) : isCalled(name)))
      .map((name) => this.typing.shapes.member(type, name))
      .flatMap((member) =>
        member?.kind === "method" && (anyExported || library.isCallback(member.fn)) ? [member.fn] : [],
      );
  }

  /** A value may reach the library inside an interface. Then its callbacks run wherever it is made. */
  private reachStrayCallbacks(): boolean {
    const types = [...this.edges.keys()].filter((each) => each.kind === "type");
    for (const instance of types) {
      const stray = this.callbacksOf(typeOfDeclaration(instance)).filter((method) => !this.edges.has(method));
      for (const method of stray) this.reach(method, { instance });
    }
    return this.pending.length > 0;
  }
}

function soleCallOfParameter(parameter: Variable | undefined): Call | undefined {
  const calls = parameter?.fn.calls.filter(({ callee }) => callee.kind === "name" && callee.local === parameter) ?? [];
  return calls.length === 1 ? calls[0] : undefined;
}
