import { addTo, indexBy } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import {
  argumentsOf,
  type Call,
  type Class,
  CONSTRUCTOR,
  type Expr,
  type Func,
  type Module,
  type Reachable,
  type Store,
} from "../syntax/ir.js";
import { entryOf } from "./calls.js";
import { escapingAt } from "./escapes.js";
import { Evaluation } from "./evaluation.js";
import { Facts } from "./facts.js";
import type { Flow, Semantics } from "./flow.js";
import { holderOf, keyOf } from "./members.js";
import { both, isUntraced, type LibraryCall, nameOf, provided, type Trail, type Value } from "./value.js";

/** One way in which a function may be reached, or an instance of a class made. */
export interface Edge {
  /** Absent for where the program starts. */
  from?: Expr;
  trail?: Trail;
  /** Why it is not shown to be taken. */
  doubt?: string;
}

/** Where a program starts. */
export interface Roots {
  /** Their top-level code runs. */
  modules: Module[];
  /** A launcher imports them, so none is the main file. */
  isImported?: boolean;
  /** Of what they export, the functions that are then called, each as a path of names. */
  calls: string[][];
  /** Modules that a framework may load, and any of whose exports it may call. */
  possible: Module[];
}

/** Callers give parameters values, which give calls their targets. Most programs settle in three or four rounds. */
const MAX_ROUNDS = 7;
const MAX_NESTED = 2;

/** The calls of all the code that a program imports. The solver tells which of it runs. */
export class CallGraph {
  readonly facts: Facts;
  flow: Flow;
  /** Every call that may go to a library. */
  libraryCalls: LibraryCall[] = [];
  /** Imports of modules whose names are not known. */
  dynamicImports: Expr[] = [];
  private edges = new Map<Reachable, Edge[]>();

  constructor(
    readonly roots: Roots,
    private readonly semantics: Semantics,
  ) {
    this.facts = new Facts(semantics);
    this.flow = new Evaluation(this.facts, semantics);
    for (const module of [...roots.modules, ...roots.possible]) this.facts.add(module);
    for (let round = 0, size = -1; round < MAX_ROUNDS && size !== this.facts.size + this.facts.open.size; round++) {
      size = this.facts.size + this.facts.open.size;
      this.build();
    }
  }

  edgesTo(target: Reachable): Edge[] {
    return this.edges.get(target) ?? [];
  }

  get functions(): Func[] {
    return this.facts.modules.flatMap(({ functions }) => functions);
  }

  private build(): void {
    const { facts, semantics } = this;
    this.flow = new Evaluation(facts, semantics);
    this.edges = new Map();
    this.libraryCalls = [];
    this.dynamicImports = [];
    // The list grows as imports are met.
    for (const module of facts.modules) {
      for (const parent of semantics.parentsOf(module)) this.add(facts.add(parent).fn, { from: entryOf(module.fn) });
      for (const expr of module.imports) this.visitImport(expr);
      for (const of of module.classes) this.visitClass(of);
      for (const fn of module.functions) {
        for (const store of fn.stores) this.visitStore(store);
        for (const call of fn.calls) this.visitCall(call);
      }
    }
    const started = this.visitRoots();
    this.visitSelections();
    facts.open = new Set([...started, ...this.visitUnfollowed()]);
  }

  private add(target: Reachable, edge: Edge): void {
    addTo(this.edges, target, edge);
  }

  private visitRoots(): Func[] {
    const { flow, roots } = this;
    for (const { fn } of roots.modules) this.add(fn, {});
    for (const { fn } of roots.possible) this.add(fn, { doubt: "no import of this file was found" });
    const started = roots.modules.flatMap((module) => {
      const root: Value = { kind: "module", module, expr: entryOf(module.fn), context: flow.anywhere };
      return roots.calls.flatMap((names) => names.reduce<Value[]>((values, name) => flow.member(values, name), [root]));
    });
    const functions = started.flatMap((value) => (value.kind === "function" ? value.fn : []));
    for (const fn of functions) this.add(fn, {});
    return [...functions, ...started.flatMap((value) => this.make(value, {}))];
  }

  /** Code that is not read makes an instance, if this is a class. Returns its constructors. */
  private make(type: Value, edge: Edge): Func[] {
    if (type.kind !== "class") return [];
    const constructors = this.flow.member([type], CONSTRUCTOR).flatMap((it) => (it.kind === "function" ? it.fn : []));
    for (const target of [type.of, ...constructors]) this.add(target, edge);
    return constructors;
  }

  private visitImport(from: Expr): void {
    const values = this.flow.values(from);
    if (values.some(isUntraced)) this.dynamicImports.push(from);
    for (const value of values) if (value.kind === "module") this.add(value.module.fn, { from, trail: value.trail });
  }

  private visitClass(of: Class): void {
    const { flow, facts } = this;
    for (const type of flow.values(of.addsTo)) if (type.kind === "class") facts.addExtension(type.of, of);
    for (const base of of.addsTo ? [] : flow.members.lineageOf(of).classes.slice(1)) facts.addSubclass(base, of);
  }

  /** The class whose instances have these members. */
  private typeWith(members: Class): Class {
    const [extended] = this.flow.values(members.addsTo);
    return extended?.kind === "class" ? extended.of : members;
  }

  private visitStore(store: Store): void {
    const { target } = store;
    for (const owner of "from" in target ? this.flow.values(target.from) : []) {
      const holder = owner.kind === "module" ? owner.module.exports.get(keyOf(store) ?? "") : holderOf(owner);
      if (holder) this.facts.addStore(holder, store);
    }
  }

  private visitCall(call: Call): void {
    const { flow, facts } = this;
    const callees = flow.calls.callees(call, flow.anywhere);
    // A sole callee is called whichever way it came.
    const edgeTo = ({ trail }: Value): Edge => ({ from: call, trail: callees.length > 1 ? trail : undefined });
    for (const callee of callees) if (callee.kind === "class") this.add(callee.of, edgeTo(callee));
    for (const target of flow.calls.targets(call, flow.anywhere)) {
      facts.addCaller(target.fn, call);
      this.add(target.fn, edgeTo(target));
    }
    const links = flow.calls.intoLibraries(call);
    this.libraryCalls.push(...links);
    for (const link of links) {
      const callback = this.semantics.callbackOf(link);
      for (const { type, doubt } of callback?.makes?.(link, flow) ?? []) this.make(type, { from: call, doubt });
      if (callback?.forwards !== undefined) this.forward(call, callback.forwards);
      else if (callback) {
        for (const { fn, trail } of this.functionsGivenTo(call)) {
          facts.addHandOver(fn, call);
          const test = callback.when && provided(callback.when(call), true, flow.anywhere);
          if (!callback.isCalledElsewhere) this.add(fn, { from: call, trail: both(trail, test) });
        }
      }
      const modules = this.semantics.valuesOf(link, flow)?.filter((value) => value.kind === "module") ?? [];
      for (const { module, trail } of modules) this.add(module.fn, { from: call, trail });
    }
  }

  private forward(call: Call, position: number): void {
    const forwarded = this.forwarded(call)(position);
    if (forwarded) this.visitCall(forwarded);
  }

  private readonly forwarded = memoize((call: Call) =>
    memoize((position: number): Call | undefined => {
      const [callee, ...args] = call.args.slice(position);
      return callee && { ...call, callee, args };
    }),
  );

  private functionsGivenTo(call: Call) {
    const within = (values: Value[], depth: number): Value[] =>
      values.flatMap((value) =>
        value.kind === "collection" && depth < MAX_NESTED ? within(this.flow.elements([value]), depth + 1) : value,
      );
    const given = argumentsOf(call).flatMap((arg) => this.flow.values(arg));
    return within(given, 0).filter((value) => value.kind === "function");
  }

  /** Selecting a getter calls it, and selecting a module imports it. */
  private visitSelections(): void {
    const { flow } = this;
    const getters = indexBy(
      this.functions.filter(({ role }) => role === "getter"),
      ({ name }) => name,
    );
    for (const from of this.functions.flatMap(({ references }) => references)) {
      if (from.kind !== "select") continue;
      const isImport = from.from.kind === "operation" && from.from.operator === "import";
      for (const value of isImport ? flow.values(from) : [])
        if (value.kind === "module") this.add(value.module.fn, { from });
      for (const getter of getters(from.name)) {
        const has = (owner: Value) =>
          owner.kind === "instance" && flow.members.lineageOf(owner.of).classes.some((of) => of === getter.owner);
        if (flow.values(from.from).some(has)) this.add(getter, { from });
      }
    }
  }

  /** Edges to what may be called in ways that were not followed. Returns the functions that they lead to. */
  private visitUnfollowed(): Func[] {
    const { flow, functions } = this;
    const found: [Func, Edge][] = [];
    const uncalled = new Set(functions.filter((fn) => fn.outer && !this.edges.has(fn)));
    const methods = indexBy(
      functions.filter(({ owner, name }) => owner && name !== CONSTRUCTOR),
      ({ name }) => name,
    );
    for (const { from, call } of this.libraryCalls) {
      const isOpen = from.from?.kind === "external" && from.from.path.startsWith("?");
      const doubt = "the object whose method this calls is not known";
      for (const fn of isOpen ? methods(nameOf(from)) : [])
        found.push([fn, { from: call, trail: { kind: "made", of: this.typeWith(fn.owner as Class) }, doubt }]);
    }
    const doubt = "no call of this function was found";
    const names = new Set([...uncalled].map(({ name }) => name));
    const bound = new Set(functions.flatMap(({ definitions }) => definitions.map(({ value }) => value)));
    const decorated = new Set(functions.flatMap(({ calls }) => calls.flatMap(({ args }) => args)));
    // A call names all the overloads of its callee, and runs one.
    const callees = new Set(functions.flatMap(({ calls }) => calls.map(({ callee }) => callee)));
    for (const from of functions.flatMap(({ references }) => references)) {
      const mayName =
        from.kind === "closure" ? !bound.has(from) || decorated.has(from) : "name" in from && names.has(from.name);
      for (const value of mayName && !(from.kind !== "closure" && bound.has(from)) ? flow.values(from) : []) {
        if (value.kind === "function" && uncalled.has(value.fn) && !(value.fn.isOverloaded && callees.has(from)))
          found.push([value.fn, { from, doubt }]);
      }
      if (from.kind === "select" && mayName && flow.values(from.from).some(isUntraced))
        for (const fn of methods(from.name)) if (uncalled.has(fn)) found.push([fn, { from, doubt }]);
    }
    for (const { fn, exports } of this.roots.possible) {
      for (const value of [...exports.values()].flatMap((variable) =>
        flow.variable(variable, undefined, flow.anywhere),
      ))
        if (value.kind === "function" && uncalled.has(value.fn)) found.push([value.fn, { from: entryOf(fn), doubt }]);
    }
    const escapes = this.libraryCalls.map((call) => ({ from: call.call, reached: escapingAt(call, flow) }));
    for (const { from, reached } of escapes)
      for (const fn of reached) if (uncalled.has(fn)) found.push([fn, { from, doubt }]);
    found.push(...this.calledByLibraries(uncalled));
    for (const [fn, edge] of found) this.add(fn, edge);
    // A function that is handed over is also called with arguments that are not seen.
    return [...found.map(([fn]) => fn), ...escapes.flatMap(({ reached }) => reached.filter(({ owner }) => !owner))];
  }

  /** A library may make a class that extends one of its own or has its annotation, and call any of its methods. */
  private calledByLibraries(uncalled: Set<Func>): [Func, Edge][] {
    const { flow } = this;
    return this.functions.flatMap((fn): [Func, Edge][] => {
      const { owner, outer } = fn;
      if (!owner || !outer) return [];
      const annotations = owner.annotations.flatMap((each) => flow.values(each)).filter((it) => it.kind === "external");
      const bases = [...flow.members.lineageOf(owner).libraries, ...annotations];
      const from = { ...entryOf(outer), pos: fn.pos };
      const of = this.typeWith(owner);
      const trail: Trail | undefined = of.needsMaking || this.edges.has(of) ? { kind: "made", of } : undefined;
      if (bases.some((base) => this.semantics.callsMethod(base, fn))) return [[fn, { from, trail }]];
      const mayBeCalled = uncalled.has(fn) && (bases.length > 0 || (this.edges.has(of) && !/^[a-z]/i.test(fn.name)));
      return mayBeCalled ? [[fn, { from, trail, doubt: "no call of this method was found" }]] : [];
    });
  }
}
