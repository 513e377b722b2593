import { addTo, cached } from "../../model/collections.js";
import type { Call, Class, Func, Module, SourceFile, Store } from "../syntax/ir.js";

export interface Imports {
  /** One of the program's modules, or undefined for a library's. */
  moduleAt(specifier: string, from: SourceFile): Module | undefined;
}

/** What is known of a whole program. It only grows, as value flow and the call graph feed each other. */
export class Facts {
  readonly modules: Module[] = [];
  /** Functions that code which is not followed may call, with arguments of its own. */
  open = new Set<Func>();
  /** Counts what has been learnt. */
  size = 0;
  private readonly byFile = new Map<SourceFile, Module>();
  private readonly byName = new Map<string, Call[]>();
  private readonly callers = new Relation<Func, Call>(this);
  private readonly handOvers = new Relation<Func, Call>(this);
  private readonly stores = new Relation<object, Store>(this);
  private readonly subclasses = new Relation<Class, Class>(this);
  private readonly extensions = new Relation<Class, Class>(this);

  constructor(private readonly semantics: Imports) {}

  load(specifier: string, from: SourceFile): Module | undefined {
    const module = this.semantics.moduleAt(specifier, from);
    return module && this.add(module);
  }

  add(module: Module): Module {
    if (this.byFile.has(module.file)) return module;
    this.byFile.set(module.file, module);
    this.modules.push(module);
    this.size++;
    for (const call of module.functions.flatMap(({ calls }) => calls)) {
      if ("name" in call.callee) addTo(this.byName, call.callee.name, call);
    }
    return module;
  }

  moduleOf = (file: SourceFile) => this.byFile.get(file);
  /** The calls that spell out this name, whatever it stands for. */
  callsNamed = (name: string) => this.byName.get(name) ?? [];
  callersOf = this.callers.of;
  addCaller = this.callers.add;
  /** The calls of modelled libraries that are given the function, and call it. */
  handOversOf = this.handOvers.of;
  addHandOver = this.handOvers.add;
  /** A holder is a module's variable, a class, or the expression that makes an object. */
  storesTo = this.stores.of;
  addStore = this.stores.add;
  subclassesOf = this.subclasses.of;
  addSubclass = this.subclasses.add;
  /** The blocks that add members to a class. */
  extensionsOf = this.extensions.of;
  addExtension = this.extensions.add;
}

class Relation<From, To> {
  private readonly index = new Map<From, To[]>();

  constructor(private readonly counter: { size: number }) {}

  readonly of = (from: From): readonly To[] => this.index.get(from) ?? [];

  readonly add = (from: From, to: To): void => {
    const known = cached(this.index, from, (): To[] => []);
    if (known.includes(to)) return;
    known.push(to);
    this.counter.size++;
  };
}
