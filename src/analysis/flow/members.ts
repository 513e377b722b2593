import { memoize } from "../../model/memoize.js";
import {
  accepts,
  type Call,
  type Class,
  CONSTRUCTOR,
  DEFAULT_EXPORT,
  type Entry,
  type Expr,
  type Module,
  type Store,
} from "../syntax/ir.js";
import { spreadIn } from "./calls.js";
import type { Flow } from "./flow.js";
import {
  ANY_ELEMENT,
  along,
  constant,
  type External,
  external,
  isCall,
  isNull,
  isUntraced,
  provided,
  step,
  UNKNOWN,
  unknown,
  type Value,
  type ValueOf,
  type ValueSite,
} from "./value.js";

type Owner = ValueOf<"class" | "instance">;

const MAX_PATH = 400;
const MAX_SPREADS = 8;

/** What stores into a value are filed under. All instances of a class share theirs. */
export function holderOf(value: Value): object | undefined {
  if (value.kind === "class" || value.kind === "instance") return value.of;
  if (value.kind === "external") return isUntraced(value) ? undefined : value.call;
  return value.kind === "collection" ? value.expr : undefined;
}

/** The name or the constant key that a store writes. */
export function keyOf({ target }: Store): string | undefined {
  if (target.kind === "select") return target.name;
  return target.kind === "element" && target.index?.kind === "constant" ? String(target.index.value) : undefined;
}

const mutable = (values: Value[]) => values.map((value): Value => ({ ...value, isMutable: true }));

/** What is inside modules, classes, objects and collections. */
export class Members {
  private readonly searching = new Set<Module>();
  private spreads = 0;

  constructor(private readonly flow: Flow) {}

  named(value: Value, name: string, place: ValueSite): Value[] {
    if (isNull(value)) return [];
    const found = this.own(value, name, place);
    return found.length > 0 ? along(found, value.trail) : this.selected(value, name, place);
  }

  /** Only what a literal, a store or a keyword argument sets. */
  written(value: Value, name: string): Value[] {
    const passed = isCall(value) ? this.flow.argument(value, undefined, name) : [];
    return along([...passed, ...(isNull(value) ? [] : this.own(value, name, value))], value.trail);
  }

  at(value: Value, index: Expr, place: ValueSite): Value[] {
    return this.flow.folded(this.flow.values(index, place.context)).flatMap((key) => {
      const isKnown = key.kind === "constant" && !String(key.value).includes("\0");
      if (isKnown) return along(this.named(value, String(key.value), place), key.trail);
      if (value.kind !== "collection") return along(this.selected(value, ANY_ELEMENT, place), key.trail);
      const isChosen = ({ key: written }: Entry) =>
        written?.kind === "constant"
          ? provided({ ...index, kind: "operation", operator: "==", operands: [index, written] }, true, place.context)
          : undefined;
      return this.elements(value, place, isChosen);
    });
  }

  /** The items of a list, or the values of a map. */
  elements(value: Value, place: ValueSite, isChosen?: (entry: Entry) => Value["trail"]): Value[] {
    const { flow } = this;
    if (isNull(value)) return [];
    if (value.kind !== "collection") return this.selected(value, ANY_ELEMENT, place);
    const { expr, context } = value;
    const written = expr.entries.flatMap((entry) => {
      const spread = spreadIn(entry.value);
      const values = spread
        ? this.inSpread(spread, value, (each) => this.elements(each, place))
        : flow.values(entry.value, context);
      return along(along(values, step(entry.value, context, { choice: expr })), isChosen?.(entry));
    });
    const stored = flow.facts.storesTo(expr).flatMap((store) => this.storedBy(store));
    return along(mutable([...written, ...stored]), value.trail);
  }

  keys(value: Value, place: ValueSite): Value[] {
    const { flow } = this;
    if (value.kind !== "collection" || value.expr.type.kind === "list") return this.elements(value, place);
    const { expr, context } = value;
    const written = expr.entries.flatMap(({ key, value: held }) =>
      along(key ? flow.values(key, context) : unknown(place), step(held, context, { choice: expr })),
    );
    const stored = flow.facts.storesTo(expr).flatMap((store) => {
      const { target } = store;
      const keys = target.kind === "element" ? flow.values(target.index) : [constant(place, keyOf(store) ?? "")];
      return along(keys, step(store.value, flow.anywhere));
    });
    return along(mutable([...written, ...stored]), value.trail);
  }

  /** A name that a module takes in with all the names of another. */
  fromWildcards(module: Module, name: string, place: ValueSite): Value[] {
    if (module.wildcards.length === 0 || this.searching.has(module)) return [];
    this.searching.add(module);
    const sources = module.wildcards.flatMap((each) => this.flow.values(each));
    const found = sources.flatMap((source) => (source.kind === "external" ? [] : this.own(source, name, place)));
    this.searching.delete(module);
    // Which names a library has is not known. Built-in functions are not capitalised.
    const libraries = /^[A-Z]/.test(name) ? sources.filter(({ kind }) => kind === "external") : [];
    return found.length > 0 ? found : libraries.flatMap((source) => this.selected(source, name, place));
  }

  /** A class and those that it inherits from, nearest first, with the libraries' types among them. */
  readonly lineageOf = memoize(
    (of: Class): { classes: Class[]; libraries: External[] } => {
      const bases = of.bases.flatMap((base) => this.flow.values(base));
      const above = bases.flatMap((base) => (base.kind === "class" ? this.lineageOf(base.of) : []));
      const added = this.flow.facts.extensionsOf(of).map((each) => this.lineageOf(each));
      return {
        classes: [...new Set([of, ...[...added, ...above].flatMap(({ classes }) => classes)])],
        libraries: [
          ...bases.filter((base) => base.kind === "external"),
          ...above.flatMap(({ libraries }) => libraries),
        ],
      };
    },
    { value: { classes: [], libraries: [] } },
  );

  /** The call that selecting a getter amounts to. */
  readonly readingOf = memoize((callee: Expr): Call => {
    const { fn, pos, guard } = callee;
    return { kind: "call", callee, args: [], typeArgs: [], spread: false, fn, pos, guard };
  });

  private own(value: Value, name: string, place: ValueSite): Value[] {
    switch (value.kind) {
      case "module":
        return this.exported(value, name, place);
      case "class":
      case "instance":
        return this.ofClass(value, name, place);
      case "collection": {
        const stored = this.stored(value.expr, name);
        const contested = stored.length > 0 ? step(value.expr, value.context, { isContested: true }) : undefined;
        return mutable([...along(this.inLiteral(value, name), contested), ...stored]);
      }
      case "external": {
        if (name === DEFAULT_EXPORT && !value.from && !isUntraced(value)) return [value];
        // A library's object has a value of its own until one is stored, unless a store certainly ran.
        const stores = this.storesOf(holderOf(value), name, false);
        const isReplaced = stores.some((store) => !store.value.guard);
        const initial = stores.length > 0 && !isReplaced ? this.selected(value, name, place) : [];
        return [...initial, ...mutable(stores.flatMap((store) => this.storedBy(store)))];
      }
      default:
        return [];
    }
  }

  private selected(from: Value, name: string, { expr, context }: ValueSite, heir?: Value): Value[] {
    if (from.kind === "class" || from.kind === "instance") {
      const { libraries } = this.lineageOf(from.of);
      const inherited = libraries.flatMap((base) => {
        const self = from.kind === "class" ? base : { ...base, path: `${base.path}()`, from: base };
        return this.selected({ ...self, heir: from, trail: from.trail }, name, { expr, context }, from);
      });
      if (inherited.length > 0) return inherited;
    }
    const root = from.kind !== "external" ? `<${from.kind}>` : from.path.length < MAX_PATH ? from.path : UNKNOWN;
    return this.flow.link({ ...external({ expr, context }, `${root}.${name}`), from, heir, trail: from.trail });
  }

  private exported(value: ValueOf<"module">, name: string, place: ValueSite): Value[] {
    const { flow } = this;
    const { module } = value;
    const variable = module.exports.get(name);
    const values = variable
      ? flow.variable(variable, undefined, flow.anywhere)
      : this.fromWildcards(module, name, place);
    if (values.length > 0) return values;
    const submodule = flow.semantics.submodule(module, name);
    if (submodule)
      return [{ kind: "module", module: flow.facts.add(submodule), expr: place.expr, context: flow.anywhere }];
    if (name === DEFAULT_EXPORT) return variable ? [] : [value];
    const whole = module.exports.get(DEFAULT_EXPORT);
    const wholes = whole ? flow.variable(whole, undefined, flow.anywhere).filter(({ kind }) => kind !== "module") : [];
    return wholes.flatMap((each) => this.named(each, name, place));
  }

  private inLiteral(literal: ValueOf<"collection">, name: string): Value[] {
    const { flow } = this;
    const { expr, context } = literal;
    const isList = expr.type.kind === "list";
    const found: Value[] = [];
    for (const [position, { key, value }] of [...expr.entries.entries()].reverse()) {
      const spread = spreadIn(value);
      if (spread && (!isList || position <= Number(name))) {
        const inner = isList ? String(Number(name) - position) : name;
        found.push(
          ...this.inSpread(spread, literal, (it) =>
            it.kind === "collection" ? this.written(it, inner) : this.named(it, inner, it),
          ),
        );
      } else if (isList ? String(position) === name : this.isKey(key, name, literal)) {
        return [...found, ...flow.values(value, context)];
      }
    }
    return found;
  }

  private isKey(key: Expr | undefined, name: string, { context }: ValueSite): boolean {
    if (key?.kind === "constant") return String(key.value) === name;
    return this.flow.values(key, context).some((value) => value.kind === "constant" && String(value.value) === name);
  }

  /** A literal may spread itself, as one that a loop extends does. */
  private inSpread(spread: Expr, literal: Value, read: (value: Value) => Value[]): Value[] {
    if (this.spreads >= MAX_SPREADS) return unknown(literal);
    this.spreads++;
    const others = this.flow.values(spread, literal.context).filter(({ expr }) => expr !== literal.expr);
    const values = others.length > MAX_SPREADS ? unknown(literal) : others.flatMap(read);
    this.spreads--;
    return values;
  }

  private ofClass(value: Owner, name: string, place: ValueSite): Value[] {
    const { flow } = this;
    const { facts } = flow;
    const above = value.kind === "instance" ? value.above : undefined;
    const lineage = above ? this.lineageOf(above).classes.slice(1) : this.lineageOf(value.of).classes;
    const isExact = value.kind === "class" || value.made !== undefined || above !== undefined;
    const subclasses = isExact ? [] : facts.subclassesOf(value.of);
    const declared = (of: Class | undefined, receiver: Value) => {
      const variable = of?.members.get(name);
      const values = variable ? flow.variable(variable, undefined, flow.anywhere) : [];
      return values.flatMap((each): Value[] => {
        if (each.kind !== "function" || !each.fn.owner) return mutable([each]);
        const method = { ...each, receiver };
        return each.fn.role === "getter"
          ? flow.calls.resultsOf(method, this.readingOf(place.expr), place.context)
          : [method];
      });
    };
    const inherited = declared(
      lineage.find(({ members }) => members.has(name)),
      value,
    );
    const overridden = subclasses.flatMap((of) => along(declared(of, { ...value, of }), { kind: "made", of }));
    const stores = [...lineage, ...subclasses].flatMap((of) => this.storesOf(of, name));
    const stored = stores.flatMap((store) => this.storedIn(value, store, stores));
    const field = lineage.map(({ members }) => members.get(name)).find(Boolean);
    const filled = this.lineageOf(value.of).libraries.flatMap(
      (base) => (field && flow.semantics.fieldOf(base, value.of, field, flow)) || [],
    );
    const given = filled.length > 0 ? filled : this.passedAsField(value, name, lineage);
    const passed = given.length > 0 ? flow.typed(given, field?.declared, flow.anywhere) : given;
    const isDefault = (it: Value) => it.kind !== "function" && stores.length > 0;
    const defaults = inherited.flatMap((it) =>
      along([it], isDefault(it) ? step(it.expr, it.context, { isContested: true }) : undefined),
    );
    return [...(passed.length > 0 ? mutable(passed) : defaults), ...overridden, ...mutable(stored)];
  }

  /** A class without a constructor is a record, whose fields are its arguments. */
  private passedAsField(value: Owner, name: string, lineage: Class[]): Value[] {
    if (value.kind !== "instance" || !value.made || lineage.some(({ members }) => members.has(CONSTRUCTOR))) return [];
    const fields = lineage.toReversed().flatMap(({ members }) => [...members.values()].filter((it) => it.declared));
    const position = fields.findIndex((field) => field.name === name);
    return position < 0 ? [] : this.flow.argument({ call: value.made, context: value.context }, position, name);
  }

  /** What a constructor stores is read with the arguments that made the instance. */
  private storedIn(owner: Owner, store: Store, all: readonly Store[]): Value[] {
    const { flow } = this;
    const { fn } = store.value;
    const isInitial = fn.owner?.members
      .get(CONSTRUCTOR)
      ?.definitions.some(({ value }) => "closure" in value && value.closure === fn);
    if (!isInitial) return this.storedBy(store);
    const made = owner.kind === "instance" && owner.context.depth < MAX_SPREADS ? owner.made : undefined;
    const first = this.lineageOf(owner.of).classes.find(({ members }) => members.has(CONSTRUCTOR));
    const target = { kind: "function" as const, fn, receiver: owner, expr: store.value, context: flow.anywhere };
    const context =
      made && first === fn.owner && accepts(fn, made) ? flow.calls.enter(target, made, owner.context) : flow.anywhere;
    const sites = all.map(({ value }) => value);
    const unless = sites.filter((site) => site.fn === fn && site.pos > store.value.pos);
    const trail = step(store.value, context, { unless, isContested: sites.some((site) => site.fn !== fn) });
    return along(flow.values(store.value, context), all.length > 1 ? trail : undefined);
  }

  /** With `mayBeAny`, a store under a key that is not known counts too. */
  private storesOf(holder: object | undefined, name: string, mayBeAny = true): Store[] {
    const { flow } = this;
    const fits = (key: Value) => (key.kind === "constant" ? String(key.value) === name : mayBeAny);
    const writes = (store: Store) => {
      const [key, { target }] = [keyOf(store), store];
      return key === undefined ? target.kind === "element" && flow.values(target.index).some(fits) : key === name;
    };
    return holder ? flow.facts.storesTo(holder).filter(writes) : [];
  }

  private stored(holder: object, name: string): Value[] {
    return this.storesOf(holder, name).flatMap((store) => this.storedBy(store));
  }

  private storedBy({ value }: Store): Value[] {
    return along(this.flow.values(value), step(value, this.flow.anywhere));
  }
}
