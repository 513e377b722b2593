// What the lowerings of all languages but Go have in common. A subclass maps its grammar's nodes onto these forms.
import { cached } from "../../model/collections.js";
import { compound, jump } from "./control.js";
import type { Node } from "./grammar.js";
import type { Call, Class, Entry, Expr, Func, Jump, Module, Scalar, SourceFile, Type, Variable } from "./ir.js";
import { Lowering } from "./lowering.js";

/**
 * The operators that the analysis reads. Any other gives a value that is not known.
 *
 * - `!`, `&&`, `||`, `??`, `in`, the comparisons, and `+`, which joins any number of strings
 * - `?`: one of its operands, each lowered under its own guards
 * - `...`: a list or map that is spread into arguments or a literal
 * - `range`: holds when its operand has an element
 * - `fails`: an error check, which may go either way. Its operand is the text of the handlers
 * - `error`: what was thrown
 * - `import`: the module that its operand names
 * - `main`: holds in the file that the program is started with
 * - `super`: its second operand, with the members of the bases of its first
 * - `generic`: its first operand, a type or a function, with the others as type arguments
 * - `as`: its first operand, which has the second as its type
 */
export const SPREAD = "...";
/** The keyword under which a call keeps a map that is spread into its keywords. */
export const SPREAD_KEYWORDS = "**";

const UNTYPED: Type = { kind: "struct", fields: [] };
export const LIST: Type = { kind: "list", element: UNTYPED };
export const MAP: Type = { kind: "map", key: UNTYPED, element: UNTYPED };

export interface Branch {
  /** Absent for the last resort. */
  test?: () => Expr;
  node: Node;
  lower(): void;
}

export abstract class Lowerer {
  protected readonly at: Lowering;
  protected readonly module: Module;
  /** The class whose body or method is being lowered. */
  protected owner: Class | undefined;

  constructor(file: SourceFile, source: string) {
    this.at = new Lowering(file, source, 0);
    const { fn } = this.at;
    fn.name = file.path.replace(/.*\//, "");
    this.module = { file, fn, exports: new Map(), wildcards: [], imports: [], functions: [fn], classes: [] };
  }

  abstract lower(root: Node): Module;

  protected text(node: Node | undefined): string {
    return this.at.text(node);
  }

  protected constant(node: Node, value: Scalar): Expr {
    const constant = this.at.expr(node, { kind: "constant" as const, value });
    if (typeof value === "string") this.at.fn.strings.push(constant);
    return constant;
  }

  protected opaque(node: Node): Expr {
    return this.at.expr(node, { kind: "opaque" });
  }

  protected name(node: Node, name = this.text(node)): Expr {
    return this.referred(this.at.expr(node, { kind: "name", name, local: this.at.lookup(name) }));
  }

  /** `node` is the name's own, so that a link of a chain is reported on its line. */
  protected select(node: Node, from: Expr, name = this.text(node)): Expr {
    return this.referred(this.at.expr(node, { kind: "select", from, name }));
  }

  /** Without an index, any element. */
  protected element(node: Node, from: Expr, index?: Expr): Expr {
    return this.at.expr(node, { kind: "element", from, index });
  }

  protected call(node: Node, callee: Expr, args: Expr[], keywords?: Map<string, Expr>): Call {
    const call: Call = this.at.expr(node, { kind: "call", callee, args, typeArgs: [], spread: false, keywords });
    if (callee.kind === "select") call.pos = callee.pos;
    this.at.fn.calls.push(call);
    return call;
  }

  protected literal(node: Node, type: Type, entries: Entry[]): Expr {
    const literal = this.at.expr(node, { kind: "composite" as const, type, entries });
    this.at.fn.literals.push(literal);
    return literal;
  }

  protected list(node: Node, values: Expr[]): Expr {
    return this.literal(
      node,
      LIST,
      values.map((value) => ({ value })),
    );
  }

  protected import(node: Node, specifier: string | Expr): Expr {
    const named = typeof specifier === "string" ? this.constant(node, specifier) : specifier;
    const expr = this.at.operation(node, "import", named);
    this.module.imports.push(expr);
    return expr;
  }

  /** Lowers a part of an expression that is evaluated only if a test comes out as `holds`. */
  protected given<T>(test: Expr, holds: boolean, lower: () => T): T {
    const { guard } = this.at;
    this.at.assume(test, holds);
    const result = lower();
    this.at.guard = guard;
    return result;
  }

  protected logical(node: Node, operator: "&&" | "||" | "??", left: Expr, right: () => Expr): Expr {
    const test = operator === "??" ? this.at.operation(node, "!=", left, this.constant(node, null)) : left;
    return this.at.operation(node, operator, left, this.given(test, operator === "&&", right));
  }

  protected conditional(node: Node, test: Expr, yes: () => Expr, no: () => Expr): Expr {
    return this.at.operation(node, "?", this.given(test, true, yes), this.given(test, false, no));
  }

  /** Declares a variable in the current scope, unless it is there. */
  protected declare(name: string): Variable {
    const known = this.at.declaredHere(name);
    return known?.kind === "variable" ? known : this.at.declareVariable(name);
  }

  /** A variable that is in no scope: a class's member, or a module's export. */
  protected slot(table: Map<string, Variable>, name: string): Variable {
    return cached(table, name, (): Variable => ({ kind: "variable", name, fn: this.at.fn, definitions: [] }));
  }

  protected assign(statement: Node, target: Expr, value: Expr): void {
    const variable = target.kind === "name" && target.local?.kind === "variable" ? target.local : undefined;
    if (variable) this.at.define(variable, value, statement);
    else this.at.fn.stores.push({ target, value });
  }

  /** Something that is not followed may store anything in the object, under any name. */
  protected overwrite(node: Node, object: Expr): void {
    this.assign(node, this.element(node, object, this.opaque(node)), this.opaque(node));
  }

  protected parameter(name: string, details: Pick<Variable, "declared" | "fallback" | "gathers"> = {}): Variable {
    const { fn } = this.at;
    const variable = Object.assign(this.at.declareVariable(name, { parameter: fn.params.length }), details);
    fn.params.push(variable);
    return variable;
  }

  protected receiver(name: string): void {
    this.at.fn.receiver = this.at.declareVariable(name, { parameter: "receiver" });
  }

  /** `lower` declares the parameters and lowers the body. */
  protected function(node: Node, name: string, lower: (fn: Func) => void): Expr {
    const { at } = this;
    const { fn: outer, jumps } = at;
    const fn = at.newFunc(name || outer.name, at.startOf(node), outer);
    this.module.functions.push(fn);
    at.within(node, () => {
      Object.assign(at, { fn, guard: undefined, loop: undefined, jumps: [] });
      lower(fn);
    });
    Object.assign(at, { fn: outer, jumps });
    return this.referred(at.expr(node, { kind: "closure", closure: fn }));
  }

  /** `lower` defines the members, each in a `slot`. */
  protected class(node: Node, name: string, bases: Expr[], lower: (declaration: Class) => void): Expr {
    const { at, owner } = this;
    const [file, pos] = [at.file, at.startOf(node)];
    const members = new Map<string, Variable>();
    const local: Class = { kind: "type", name, file, pos, alias: false, type: MAP, members, bases, annotations: [] };
    this.module.classes.push(local);
    this.owner = local;
    at.within(node, () => lower(local));
    this.owner = owner;
    return at.expr(node, { kind: "name", name, local });
  }

  protected super(node: Node, self: Expr): Expr {
    const { owner } = this;
    if (!owner) return this.opaque(node);
    return this.at.operation(node, "super", this.at.expr(node, { kind: "name", name: owner.name, local: owner }), self);
  }

  /** A decorator is called with what it decorates, which is taken to stay as it is. */
  protected decorate(node: Node, decorator: Expr, decorated: Expr): void {
    this.call(node, decorator, [decorated]).pos = decorator.pos;
    if (decorated.kind === "name" && decorated.local && "annotations" in decorated.local)
      (decorated.local as Class).annotations.push(decorator);
  }

  protected return(node: Node, value: Expr | undefined): void {
    this.at.fn.returns.push({ values: [value ?? this.constant(node, null)], at: this.opaque(node) });
    jump(this.at, "return");
  }

  protected throw(node: Node): void {
    jump(this.at, "return", { returned: this.at.operation(node, "error") });
  }

  protected block(node: Node, lower: () => void): void {
    compound(this.at, node, lower);
  }

  /** The first branch whose test holds is taken. With `isSwitch`, a `break` leaves it. */
  protected branches(node: Node, branches: Branch[], isSwitch = false): void {
    const { at } = this;
    const lowerAll = () => {
      for (const branch of branches) {
        const test = branch.test?.();
        at.within(branch.node, () => {
          if (test) at.assume(test, true);
          branch.lower();
        });
        if (test) at.assume(test, false);
      }
    };
    compound(at, node, lowerAll, (each) => isSwitch && each.kind === "break" && !each.label);
  }

  /** `enter` lowers the head, and gives the test under which the body first runs. */
  protected loop(node: Node, enter: () => Expr | undefined, body: () => void): void {
    const { at } = this;
    const lower = () => {
      at.loop ??= { start: at.startOf(node), end: at.endOf(node) };
      const test = enter();
      if (test) at.assume(test, true);
      body();
    };
    compound(at, node, lower, ({ kind }: Jump) => kind !== "return");
  }

  protected try(node: Node, body: Branch, handlers: Branch[]): void {
    const { at } = this;
    const text = handlers.map((handler) => this.text(handler.node)).join("\n");
    const test = () => at.operation(node, "fails", at.expr(node, { kind: "constant", value: text }));
    const lower = () => {
      for (const branch of [body, ...handlers]) {
        at.within(branch.node, () => {
          at.assume(test(), branch !== body);
          branch.lower();
        });
      }
    };
    compound(at, node, lower);
  }

  private referred(expr: Expr): Expr {
    this.at.fn.references.push(expr);
    return expr;
  }
}
