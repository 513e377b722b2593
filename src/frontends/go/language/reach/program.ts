import type {
  Call,
  Composite,
  Expr,
  Func,
  Reachable,
  Store,
  Type,
  TypeDeclaration,
} from "../../../../analysis/syntax/ir.js";
import { addTo } from "../../../../model/collections.js";
import type { GoPackage } from "../source/package.js";
import type { Typing } from "../types/typing.js";
import { ConcreteTypes } from "./concrete-types.js";
import { Dispatch, typeOfDeclaration } from "./dispatch.js";

/** One way in which something may be reached. `guards/edges.ts` tells when it is. */
export interface GoEdge {
  /**
   * `direct`: `main`, an initialiser, a call that names the function, or the making of a type.
   * `dispatch`: a call through an interface. `value`: the function is used as a value, which someone may call.
   * `callback`: a method of a value that a library is given, or may be given where that is not seen.
   */
  kind: "direct" | "dispatch" | "value" | "callback";
  /** Absent for `main`, for package initialisers, and where the hand-over to a library is not seen. */
  from?: Expr;
  /** For a method: the type that must have been made. */
  instance?: TypeDeclaration;
}

/** All that may run from one `main`, by Rapid Type Analysis. */
export class GoProgram {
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
  private readonly edges = new Map<Reachable, GoEdge[]>();
  private readonly callers = new Map<Func, Call[]>();
  private readonly implementations = new Map<Expr, { method: Func; instance: TypeDeclaration }[]>();
  private readonly callOfCallee = new Map<Expr, Call>();
  private readonly pending: Reachable[] = [];
  /** The types whose stray callbacks are still to be reached. */
  private readonly made: TypeDeclaration[] = [];
  /** The arguments of calls that register a service or a webhook, with the types that they are known to have. */
  private readonly registered = new Map<Expr, { call: Call; types: Set<TypeDeclaration> }>();
  /** Values that go to a library whose use of them is not known, each with the place where they do. */
  private readonly plugins = new Map<Expr, Expr>();
  private readonly dispatch: Dispatch;
  private readonly concreteTypes = new ConcreteTypes(this);

  /** With `isUpperBound`, every exported method of every type that is made counts as called. */
  constructor(
    readonly typing: Typing,
    readonly main: GoPackage,
    private readonly isUpperBound = false,
  ) {
    const { library } = typing.workspace;
    this.dispatch = new Dispatch(typing.shapes, library.isCallback, ({ site }, method, instance) => {
      addTo(this.implementations, site, { method, instance });
      this.use(method, site, instance);
    });
    this.packages = typing.workspace.closureOf(main);
    const entry = main.member("main");
    if (entry?.kind === "func") this.reach(entry, { kind: "direct" });
    for (const initialiser of this.packages.flatMap((each) => each.initialisers()))
      this.reach(initialiser, { kind: "direct" });
    do this.drain();
    while (this.reachRegistered() || this.reachStrayCallbacks() || this.reachPlugins());
  }

  edgesTo(target: Reachable): GoEdge[] {
    return this.edges.get(target) ?? [];
  }

  /** Calls that name the function or may dispatch to it. */
  directCallers(fn: Func): Call[] {
    return this.callers.get(fn) ?? [];
  }

  implementationsOf(select: Expr): { method: Func; instance: TypeDeclaration }[] {
    return this.implementations.get(select) ?? [];
  }

  private reach(target: Reachable, edge: GoEdge): void {
    if (!this.edges.has(target)) this.pending.push(target);
    addTo(this.edges, target, edge);
  }

  private drain(): void {
    for (const next of this.pending) {
      if (next.kind === "func") this.visit(next);
      else {
        this.dispatch.addType(next);
        this.made.push(next);
      }
    }
    this.pending.length = 0;
  }

  private visit(fn: Func): void {
    this.functions.push(fn);
    this.stores.push(...fn.stores);
    for (const call of fn.calls) {
      this.calls.push(call);
      this.callOfCallee.set(call.callee, call);
      this.visitCall(call);
    }
    for (const reference of fn.references) {
      this.references.push(reference);
      this.visitName(reference);
    }
    for (const literal of fn.literals) {
      this.literals.push(literal);
      const identity = this.typing.shapes.identify(literal.type);
      this.make(literal.type, literal);
      if (!identity || identity.declaration) continue;
      for (const { value } of literal.entries) this.handOver(value, literal, identity.path);
    }
    for (const [index, type] of fn.results.entries()) {
      if (!this.isPluginInterface(type)) continue;
      for (const value of fn.returns.flatMap(({ values }) => values[index] ?? [])) this.plugins.set(value, value);
    }
  }

  private visitCall(call: Call): void {
    const { typing } = this;
    const converted = typing.conversionType(call);
    if (converted) this.make(converted, call);
    if (converted || typing.passedThrough(call)) return;
    this.visitName(call.callee);
    const callee = typing.functionOf(call.callee);
    const member = typing.memberOf(call.callee);
    const referent = typing.names.referent(call.callee);
    const isIndirect = member?.kind === "field" || referent?.kind === "variable" || !("name" in call.callee);
    if (callee) this.visitArguments(call, callee);
    else if (isIndirect) this.indirectCalls.push(call);
    else if (!member && typing.names.externalName(call.callee) !== "append") {
      const isRegistration = this.callsAnyMethod(call) || typing.workspace.library.registers(call);
      for (const arg of call.args) {
        if (isRegistration) this.registered.set(arg, { call, types: new Set() });
        else this.handOver(arg, call, referent?.kind === "external" ? referent.path : undefined);
      }
    }
  }

  private visitArguments(call: Call, callee: Func): void {
    // A function that takes a library's interface and returns one is a decorator, and may return what it was given.
    const mayDecorate = callee.results.some((type) => this.isLibraryInterface(type));
    for (const [index, arg] of call.args.entries()) {
      if (mayDecorate && this.isLibraryInterface(callee.params[index]?.type)) this.handOver(arg, call);
    }
  }

  private visitName(expr: Expr): void {
    const { typing } = this;
    const fn = typing.functionOf(expr);
    const referent = typing.names.referent(expr);
    if (fn) this.use(fn, expr);
    else if (referent?.kind === "variable" && referent.global) this.reach(referent.fn, { kind: "direct", from: expr });
    else if (expr.kind === "select" && !referent) {
      const member = typing.memberOf(expr);
      if (member?.kind === "abstract") this.dispatch.addUse({ site: expr, name: expr.name, of: member.of });
      else if (!member && typing.workspace.library.callbackNames.includes(expr.name) && typing.typeOf(expr.from)) {
        this.dispatch.addUse({ site: expr, name: expr.name, arity: this.callOfCallee.get(expr)?.args.length });
      }
    }
  }

  private use(fn: Func, site: Expr, instance?: TypeDeclaration): void {
    const call = this.callOfCallee.get(site);
    if (call) addTo(this.callers, fn, call);
    else this.usedAsValue.add(fn);
    this.reach(fn, { kind: call ? (instance ? "dispatch" : "direct") : "value", from: call ?? site, instance });
  }

  private make(type: Type, from: Expr): void {
    const declaration = this.typing.shapes.identify(type)?.declaration;
    const shape = this.typing.shapes.underlying(type);
    if (!declaration || shape?.kind === "interface") return;
    const isNew = !this.edges.has(declaration);
    this.reach(declaration, { kind: "direct", from });
    // A struct's fields are made with it, though no literal names their types.
    if (isNew && this.isUpperBound && shape?.kind === "struct")
      for (const field of shape.fields) this.make(field.type, from);
  }

  /** A value goes to code that is not read, which may call it back. `path` is that code's package, if it is plain. */
  private handOver(value: Expr, from: Expr, path?: string): void {
    if (path !== undefined && this.typing.workspace.library.takesPlugins(path)) this.plugins.set(value, from);
    const type = this.typing.typeOf(value);
    if (value.kind === "name" && value.local?.kind === "variable" && this.isLibraryInterface(type)) {
      for (const definition of value.local.definitions) this.handOverAs(this.typing.typeOf(definition.value), from);
    } else this.handOverAs(type, from);
  }

  private handOverAs(type: Type | undefined, from: Expr): void {
    if (!type || !this.typing.shapes.identify(type)?.declaration) return;
    for (const method of this.callbacksOf(type)) this.callBack(method, { kind: "callback", from });
  }

  private callBack(method: Func, edge: GoEdge): void {
    this.calledBack.add(method);
    this.reach(method, edge);
  }

  private callsAnyMethod({ callee }: Call): boolean {
    return "name" in callee && this.typing.workspace.library.callsAnyMethod(callee.name);
  }

  private reachRegistered(): boolean {
    for (const [arg, { call, types }] of this.registered) {
      for (const type of this.concreteTypes.behind(arg)) {
        const instance = this.typing.shapes.identify(type)?.declaration;
        if (!instance || types.has(instance)) continue;
        types.add(instance);
        const edge: GoEdge = {
          kind: "callback",
          from: call,
          instance: this.edges.has(instance) ? instance : undefined,
        };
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
    const { shapes, workspace } = this.typing;
    const { library } = workspace;
    if (registration && this.callsAnyMethod(registration)) return this.exportedMethodsOf(type);
    return shapes
      .methodNames(type)
      .filter((name) => library.callbackNames.includes(name) && (registration || !library.needsRegistering(name)))
      .map((name) => shapes.member(type, name))
      .flatMap((member) => (member?.kind === "method" && library.isCallback(member.fn) ? member.fn : []));
  }

  /** A value may reach a library inside an interface, where no call's types show it. */
  private reachStrayCallbacks(): boolean {
    for (const instance of this.made.splice(0)) {
      const type = typeOfDeclaration(instance);
      const methods = this.isUpperBound ? this.exportedMethodsOf(type) : this.callbacksOf(type);
      for (const method of methods) this.reach(method, { kind: "callback", instance });
    }
    return this.pending.length > 0;
  }

  /** The methods of a plugin that the program never calls itself are there for the library. */
  private reachPlugins(): boolean {
    const { shapes, workspace } = this.typing;
    const seen = new Set<Expr>();
    for (const [value, from] of this.plugins) {
      this.plugins.delete(value);
      for (const type of this.concreteTypes.behind(value, seen)) {
        const instance = shapes.identify(type)?.declaration;
        const home = instance && workspace.packageOf(instance.file);
        if (!home || !workspace.library.mayHoldPlugins(home)) continue;
        for (const method of this.exportedMethodsOf(type).filter((each) => !this.edges.has(each)))
          this.callBack(method, { kind: "callback", from });
      }
    }
    return this.pending.length > 0;
  }

  private isPluginInterface(type: Type): boolean {
    const { shapes, workspace } = this.typing;
    return this.isLibraryInterface(type) && workspace.library.takesPlugins(shapes.identify(type)?.path ?? "");
  }

  private exportedMethodsOf(type: Type): Func[] {
    const { shapes } = this.typing;
    return shapes
      .methodNames(type)
      .map((name) => (/^[A-Z]/.test(name) ? shapes.member(type, name) : undefined))
      .flatMap((member) => (member?.kind === "method" ? member.fn : []));
  }
}
