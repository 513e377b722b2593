import { jump } from "../../../analysis/syntax/control.js";
import { child, childrenOf, type Node, type Pruning } from "../../../analysis/syntax/grammar.js";
import type { Expr, Module, Variable } from "../../../analysis/syntax/ir.js";
import type { Branch } from "../../../analysis/syntax/lowerer.js";
import { memberName, namesBoundBy, PythonExpressionLowerer } from "./lower-expression.js";

export const PRUNING: Pruning = {
  leaves: /^(identifier|string_content|dotted_name|relative_import)$/,
  withTokens: /^(binary|boolean|comparison)_operator$/,
};

const SCOPES = /^(function_definition|class_definition|lambda)$/;
const EXIT = /^(sys\.exit|exit|quit|os\._exit)\(/;

export class PythonLowerer extends PythonExpressionLowerer {
  lower(root: Node): Module {
    const shared = [...this.text(root).matchAll(/^\s*global +([\w, ]+)/gm)].flatMap(([, names = ""]) =>
      names.split(/[, ]+/),
    );
    for (const name of [...this.localsOf(root), ...shared]) this.module.exports.set(name, this.declare(name));
    this.statements(root);
    return this.module;
  }

  /** A name that is bound anywhere in a function is local to all of it. */
  private localsOf(body: Node | undefined): string[] {
    const bound: string[] = [];
    const outer = new Set<string>();
    const visit = (node: Node): void => {
      const { type, children } = node;
      const targets = /^(assignment|augmented_assignment|for_statement)$/.test(type)
        ? [child(node, "left")]
        : type === "as_pattern_target"
          ? children
          : type === "named_expression" || SCOPES.test(type)
            ? [child(node, "name")]
            : [];
      bound.push(...targets.flatMap(namesBoundBy).map((name) => this.text(name)));
      if (/^import_(from_)?statement$/.test(type))
        bound.push(...childrenOf(node, "name").map((name) => this.importedAs(name)));
      if (/^(global|nonlocal)_statement$/.test(type)) for (const name of children) outer.add(this.text(name));
      if (!SCOPES.test(type)) children.forEach(visit);
    };
    body?.children.forEach(visit);
    return bound.filter((name) => !outer.has(name));
  }

  private importedAs(name: Node): string {
    return this.text(child(name, "alias") ?? name).replace(/\..*/, "");
  }

  private statements(block: Node | undefined): void {
    for (const statement of block?.children ?? []) this.statement(statement);
  }

  private statement(node: Node): void {
    const { at } = this;
    const [first] = node.children;
    const body = () => this.statements(child(node, "body"));
    switch (node.type) {
      case "expression_statement":
        for (const each of node.children) this.assignment(each);
        if (EXIT.test(this.text(node))) /\(0?\)$/.test(this.text(node)) ? jump(at, "return") : this.throw(node);
        break;
      case "import_statement":
      case "import_from_statement":
        this.imports(node);
        break;
      case "function_definition":
      case "class_definition":
      case "decorated_definition":
        this.definition(node);
        break;
      case "return_statement":
        this.return(node, first && this.value(first));
        break;
      case "raise_statement":
        if (first) this.value(first);
        this.throw(node);
        break;
      case "break_statement":
      case "continue_statement":
        jump(at, node.type === "break_statement" ? "break" : "continue");
        break;
      case "if_statement":
        this.branches(
          node,
          [node, ...childrenOf(node, "alternative")].map((each) => this.branch(each)),
        );
        break;
      case "for_statement":
      case "while_statement":
        this.loop(node, () => (node.type === "for_statement" ? this.iterate(node) : this.branch(node).test?.()), body);
        for (const otherwise of childrenOf(node, "alternative"))
          this.branches(otherwise, [{ ...this.branch(otherwise), test: () => at.operation(otherwise, "fails") }]);
        break;
      case "try_statement":
        this.tryStatement(node);
        break;
      case "with_statement":
        for (const item of first?.children.flatMap(({ children }) => children) ?? [])
          this.aliased(item, (it) => this.value(it));
        body();
        break;
      case "match_statement":
        this.match(node);
        break;
      case "assert_statement":
      case "ERROR":
        for (const each of node.children)
          /_(statement|definition)$/.test(each.type) ? this.statement(each) : this.value(each);
    }
  }

  private branch(node: Node): Branch {
    const condition = child(node, "condition");
    const block = child(node, "consequence") ?? child(node, "body") ?? node.children.at(-1) ?? node;
    return { node: block, test: condition && (() => this.value(condition)), lower: () => this.statements(block) };
  }

  /** `VALUE as TARGET`, or the value alone. */
  private aliased(node: Node, lower: (written: Node) => Expr): void {
    const [written = node] = node.type === "as_pattern" ? node.children : [];
    const value = lower(written);
    if (written !== node) this.bind(child(node, "alias")?.children[0], value, node);
  }

  private tryStatement(node: Node): void {
    const clauses = (type: string) =>
      node.children.filter((each) => each.type === type).map((each) => this.branch(each));
    const body = this.branch(node);
    const handlers = node.children
      .filter(({ type }) => type.startsWith("except"))
      .map((clause): Branch => {
        const lower = () => {
          for (const caught of clause.children.slice(0, -1))
            this.aliased(caught, () => this.at.operation(clause, "error"));
          this.branch(clause).lower();
        };
        return { node: clause, lower };
      });
    // What `finally` does, it does even if the body returns.
    for (const { lower } of clauses("finally_clause"))
      this.at.within(node, () => this.given(this.at.operation(node, "fails"), true, lower));
    const lower = () => {
      for (const part of [body, ...clauses("else_clause")]) part.lower();
    };
    this.try(node, { node: body.node, lower }, handlers);
  }

  private match(node: Node): void {
    const { at } = this;
    const subject = this.value(child(node, "subject") ?? { ...node, type: "", children: [] });
    const branches = (child(node, "body")?.children ?? []).map((clause): Branch => {
      const [pattern = clause] = clause.children;
      const [literal] = pattern.children;
      const isPlain =
        literal !== undefined && /^(string|integer|true|false|none)$/.test(literal.type) && !child(clause, "guard");
      const test = () =>
        isPlain ? at.operation(clause, "==", subject, this.value(literal)) : at.operation(clause, "matches", subject);
      return { ...this.branch(clause), test: this.text(pattern) === "_" ? undefined : test };
    });
    this.branches(node, branches);
  }

  private assignment(node: Node): Expr {
    if (!node.type.endsWith("assignment")) return this.value(node);
    const [left = node, right, type] = ["left", "right", "type"].map((field) => child(node, field));
    const assigned = right && this.assignment(right);
    const isUpdate = node.type === "augmented_assignment" && assigned && left !== node;
    const value = isUpdate ? this.at.operation(node, "update", this.value(left), assigned) : assigned;
    if (type && left.type === "identifier") this.variableFor(this.text(left)).declared = this.annotation(type);
    if (value)
      this.bind(
        left,
        type && left.type !== "identifier" ? this.at.operation(node, "as", value, this.annotation(type)) : value,
        node,
      );
    return value ?? this.opaque(node);
  }

  private variableFor(name: string): Variable {
    const isMember = this.owner !== undefined && this.at.fn === this.classBodies.get(this.owner);
    if (this.owner && isMember) return this.slot(this.owner.members, memberName(name));
    const known = this.at.lookup(name);
    return known?.kind === "variable" ? known : this.declare(name);
  }

  private readonly classBodies = new Map<object, object>();

  protected bind(target: Node | undefined, value: Expr, statement: Node): void {
    if (!target) return;
    if (target.type === "identifier") this.at.define(this.variableFor(this.text(target)), value, statement);
    else if (target.type === "attribute" || target.type === "subscript")
      this.assign(statement, this.value(target), value);
    else {
      for (const [index, part] of target.children.entries())
        this.bind(part, this.element(part, value, this.constant(part, index)), statement);
    }
  }

  /** The class in an annotation, which may be quoted or optional. */
  private annotation(node: Node): Expr {
    const written = this.text(node).replace(/["'\s]|\|\s*None|None\s*\|/g, "");
    const [first = "", ...rest] = (/^(?:(?:\w+\.)?Optional\[)?([\w.]+)\]?$/.exec(written)?.[1] ?? "").split(".");
    const root: Expr = this.at.expr(node, { kind: "name", name: first, local: this.at.lookup(first) });
    const isGeneral = !first || /^(Any|Dict|List|Callable|object)$/.test(rest.at(-1) ?? first);
    return isGeneral
      ? this.opaque(node)
      : rest.reduce((from, name): Expr => this.at.expr(node, { kind: "select", from, name }), root);
  }

  private imports(node: Node): void {
    const from = this.text(child(node, "module_name"));
    if (node.children.some(({ type }) => type === "wildcard_import"))
      this.module.wildcards.push(this.import(node, from));
    for (const each of childrenOf(node, "name")) {
      const name = this.text(child(each, "name") ?? each);
      const bound = this.importedAs(each);
      const whole = this.import(each, from || name);
      const value = from
        ? this.select(each, whole, name)
        : each.type === "aliased_import"
          ? whole
          : this.import(each, bound);
      this.at.define(this.variableFor(bound), value, node);
    }
  }

  private definition(node: Node): void {
    const written = node.children.flatMap((each) => (each.type === "decorator" ? each.children.slice(0, 1) : []));
    const definition = child(node, "definition") ?? node;
    const name = this.text(child(definition, "name"));
    const marks = written.map((each) => this.text(each));
    const isMark = (mark: string) =>
      /^(staticmethod|classmethod|[\w.]*(property|abstractmethod|override)|\w+\.(setter|deleter))$/.test(mark);
    const decorators = written.filter((each) => !isMark(this.text(each))).map((each) => this.value(each));
    const value =
      definition.type === "class_definition"
        ? this.classDefinition(definition, name)
        : this.lambda(definition, memberName(name), marks);
    for (const decorator of decorators) this.decorate(node, decorator, value);
    if (!marks.some((mark) => /\.(setter|deleter)$|overload$/.test(mark)))
      this.at.define(this.variableFor(name), value, node);
    else this.call(node, this.opaque(node), [value]);
  }

  private classDefinition(node: Node, name: string): Expr {
    const written = child(node, "superclasses")?.children.filter(({ type }) => type !== "keyword_argument") ?? [];
    const bases = written
      .filter((each) => !/^(object|(abc\.)?ABC)$/.test(this.text(each)))
      .map((each) => this.annotation(child(each, "value") ?? each));
    return this.class(node, name, bases, (declaration) => {
      this.classBodies.set(declaration, this.at.fn);
      this.statements(child(node, "body"));
    });
  }

  protected lambda(node: Node, name = "", marks: string[] = []): Expr {
    const owner = name && this.owner && this.classBodies.get(this.owner) === this.at.fn ? this.owner : undefined;
    const parameters = (child(node, "parameters")?.children ?? []).filter(({ type }) => !type.endsWith("_separator"));
    const details = parameters.map((each) => {
      const [type, fallback] = [child(each, "type"), child(each, "value")];
      const [, stars, written = ""] = /^(\**)(\w*)/.exec(this.text(each)) ?? [];
      const gathers = stars ? (stars === "*" ? ("positional" as const) : ("keywords" as const)) : undefined;
      return {
        written,
        gathers,
        declared: type && !stars ? this.annotation(type) : undefined,
        fallback: fallback && this.value(fallback),
      };
    });
    const result = child(node, "return_type");
    const declared = result && this.annotation(result);
    return this.function(node, name, (fn) => {
      const isGetter = marks.some((mark) => mark.endsWith("property"));
      Object.assign(fn, {
        owner,
        declared,
        role: isGetter ? "getter" : marks.some((mark) => /^(static|class)method$/.test(mark)) ? "static" : undefined,
      });
      const self = owner && !marks.includes("staticmethod") && !details[0]?.gathers ? details.shift() : undefined;
      if (self) this.receiver(self.written);
      for (const { written, ...rest } of details) this.parameter(written, rest);
      const body = child(node, "body");
      if (node.type === "lambda") return this.return(node, body && this.value(body));
      for (const local of this.localsOf(body)) this.declare(local);
      this.statements(body);
      // A function that only falls off its end gives nothing that is worth following.
      if (fn.returns.length > 0 && !/^(return|raise)_statement$/.test(body?.children.at(-1)?.type ?? ""))
        this.return(node, undefined);
    });
  }
}
