import { memoize } from "../../model/memoize.js";
import type { Class, Definition, Expr, ExprOf, Site, Variable } from "../syntax/ir.js";
import { Calls } from "./calls.js";
import { Context } from "./context.js";
import type { Facts } from "./facts.js";
import type { Flow, Semantics } from "./flow.js";
import { Members } from "./members.js";
import { reaching } from "./reaching.js";
import {
  along,
  both,
  constant,
  distinct,
  type External,
  external,
  HOLE,
  INPUT,
  isNull,
  isUntraced,
  type LibraryCall,
  pairs,
  provided,
  step,
  textOf,
  unknown,
  type Value,
} from "./value.js";

/** One question may nest this deep and take this many steps. Past either, values are unknown. */
const MAX_NESTING = 100;
const MAX_STEPS = 5000;

export class Evaluation implements Flow {
  readonly anywhere = new Context(false);
  readonly calls: Calls = new Calls(this);
  readonly members: Members = new Members(this);
  private readonly answersIn = memoize((_: Context) => new Map<Expr, Value[]>());
  private nesting = 0;
  private steps = 0;

  constructor(
    readonly facts: Facts,
    readonly semantics: Semantics,
  ) {}

  values(expr: Expr | undefined, context = this.anywhere): Value[] {
    if (!expr) return [];
    const answers = this.answersIn(context);
    const known = answers.get(expr);
    if (known) return known;
    this.steps = this.nesting === 0 ? 0 : this.steps + 1;
    if (this.nesting > MAX_NESTING || this.steps > MAX_STEPS) return unknown({ expr, context });
    // A value that depends on itself adds nothing to what it has otherwise.
    answers.set(expr, []);
    this.nesting++;
    const values = distinct(this.evaluate(expr, context));
    this.nesting--;
    answers.set(expr, values);
    return values;
  }

  argument(
    { call, context }: Pick<LibraryCall, "call" | "context">,
    position?: number,
    ...keywords: string[]
  ): Value[] {
    return this.calls.argument(call, context, position, keywords);
  }

  member(values: Value[], name: string): Value[] {
    return distinct(values.flatMap((value) => this.members.named(value, name, value)));
  }

  field(values: Value[], ...names: string[]): Value[] {
    return distinct(values.flatMap((value) => names.flatMap((name) => this.members.written(value, name))));
  }

  elements(values: Value[]): Value[] {
    return distinct(values.flatMap((value) => this.members.elements(value, value)));
  }

  folded(values: Value[], depth = 0): Value[] {
    return distinct(
      values.flatMap((value) => {
        if (value.kind !== "operation" || value.expr.operator !== "+" || depth > MAX_NESTING / 10) return value;
        const parts = value.expr.operands.map((operand) => this.folded(this.values(operand, value.context), depth + 1));
        const join = (a: Value[], b: Value[]) =>
          distinct(pairs(a, b, (left, right, trail) => ({ ...constant(value, partOf(left) + partOf(right)), trail })));
        return along(parts.reduce(join, [constant(value, "")]), value.trail);
      }),
    );
  }

  only(values: Value[]): string | undefined {
    const [value, ...others] = this.folded(values);
    return others.length === 0 ? textOf(value) : undefined;
  }

  link(value: External): Value[] {
    const modelled = this.semantics.valuesOf(value, this);
    return modelled ? along(modelled, value.trail) : [value];
  }

  imported(specifiers: Value[], { expr, context }: Pick<Value, "expr" | "context">): Value[] {
    return this.folded(specifiers.filter((value) => !isNull(value))).flatMap((value) => {
      const specifier = textOf(value);
      const module = specifier === undefined ? undefined : this.facts.load(specifier, expr.fn.file);
      const found: Value = module
        ? { kind: "module", module, expr, context }
        : external({ expr, context }, specifier ?? "?");
      return along([found], value.trail);
    });
  }

  variable(variable: Variable, use: Expr | undefined, useContext: Context): Value[] {
    const context = useContext.bindingOf(variable.fn) ? useContext : this.anywhere;
    const isLocal = use?.fn === variable.fn;
    const all = variable.definitions;
    const { definitions, initial } = isLocal ? reaching(variable, use) : { definitions: all, initial: true };
    const possible = isLocal ? [...new Set([...definitions, ...all.filter(({ value }) => value.fn !== use.fn)])] : all;
    const isParameter = initial && variable.parameter !== undefined;
    const isChoice = possible.length + Number(isParameter) > 1;
    const replacing = (after: Definition | undefined): Site[] =>
      possible
        .filter(({ value, start }) => value.fn === (after?.value.fn ?? variable.fn) && start > (after?.start ?? -1))
        .filter(({ start }) => !isLocal || start <= use.pos)
        .map(({ value }) => value);
    const stored = this.facts.storesTo(variable);
    const isContested = stored.length > 0 || possible.some(({ value }) => value.fn !== variable.fn);
    const defined = possible.flatMap((definition) => {
      const { value } = definition;
      const details = { unless: replacing(definition), isContested: isContested && value.fn === variable.fn };
      return along(this.values(value, context), isChoice || isContested ? step(value, context, details) : undefined);
    });
    const entry = { fn: variable.fn, pos: variable.fn.pos, guard: undefined };
    const passed = isParameter ? this.calls.parameter(variable, context) : [];
    const values = [
      ...defined,
      ...along(passed, isChoice ? step(entry, context, { unless: replacing(undefined) }) : undefined),
      ...stored.flatMap(({ value }) => along(this.values(value), step(value, this.anywhere))),
    ];
    return this.typed(values, variable.declared, context);
  }

  typed(values: Value[], declared: Expr | undefined, context: Context): Value[] {
    const types =
      values.length === 0 || values.some(({ kind }) => kind === "external") ? this.values(declared, context) : [];
    const instances = types.flatMap((type): Value[] => {
      if (type.kind === "class") return [{ ...type, kind: "instance" }];
      const isImported = type.kind === "external" && !isUntraced(type) && type.path.includes(".");
      return isImported ? [{ ...type, path: `${type.path}()`, from: type, declared: type }] : [];
    });
    const [type] = types;
    if (instances.length === 0 || !type) return values;
    if (values.length === 0) return instances;
    return values.flatMap((value) => {
      if (value.kind !== "external") return value;
      const kept = { ...value, declared: type };
      if (!isUntraced(value)) return type.kind === "class" ? [kept, ...along(instances, value.trail)] : kept;
      return [...(value.path.startsWith(INPUT) ? [kept] : []), ...along(instances, value.trail)];
    });
  }

  private evaluate(expr: Expr, context: Context): Value[] {
    const place = { expr, context };
    switch (expr.kind) {
      case "constant":
        return [constant(place, expr.value)];
      case "name":
        return this.named(expr, context);
      case "select":
        return this.values(expr.from, context).flatMap((value) => this.members.named(value, expr.name, place));
      case "element":
        return this.values(expr.from, context).flatMap((value) =>
          expr.index ? this.members.at(value, expr.index, place) : this.members.elements(value, place),
        );
      case "key":
        return this.values(expr.from, context).flatMap((value) => this.members.keys(value, place));
      case "call":
        return this.calls.results(expr, context);
      case "composite":
        return [{ kind: "collection", expr, context }];
      case "closure":
        return [{ kind: "function", fn: expr.closure, expr, context }];
      case "operation":
        return this.operation(expr, context);
      default:
        return unknown(place);
    }
  }

  private named(expr: ExprOf<"name">, context: Context): Value[] {
    const { local, name } = expr;
    if (local?.kind === "type") return [{ kind: "class", of: local as Class, expr, context: this.anywhere }];
    if (local?.kind === "variable") {
      const values = this.variable(local, expr, context);
      return values.length > 0 || local.definitions.length > 0 ? values : unknown({ expr, context });
    }
    const module = this.facts.moduleOf(expr.fn.file);
    const taken = module ? this.members.fromWildcards(module, name, { expr, context }) : [];
    return taken.length > 0 ? taken : this.link(external({ expr, context }, name));
  }

  private operation(expr: ExprOf<"operation">, context: Context): Value[] {
    const { operator, operands } = expr;
    const [first, second] = operands;
    const of = (operand: Expr | undefined) => this.values(operand, context);
    switch (operator) {
      case "?":
        return operands.flatMap((operand) => along(of(operand), step(operand, context)));
      case "||":
      case "??": {
        const test = second?.guard?.test;
        if (!second || !test) break;
        const kept = of(first).filter((it) => it.kind !== "constant" || (operator === "??" ? !isNull(it) : it.value));
        return [...along(kept, provided(test, true, context)), ...along(of(second), step(second, context))];
      }
      case "import":
        return this.imported(of(first), { expr, context });
      case "error":
        return [external({ expr, context }, INPUT)];
      case "as":
        return this.typed(of(first), second, context);
      case "generic":
        return of(first).map((value) => ({ ...value, typeArgs: operands.slice(1).map(of) }));
      case "super":
        return pairs(of(first), of(second), (owner, self) =>
          owner.kind === "class" && self.kind === "instance"
            ? { ...self, above: owner.of, trail: both(self.trail, owner.trail) }
            : owner,
        );
    }
    return [{ kind: "operation", expr, context }];
  }
}

const partOf = (value: Value) => (value.kind === "constant" ? String(value.value) : HOLE);
