import { jump } from "../../../analysis/syntax/control.js";
import { child, childrenOf, type Node, type Pruning } from "../../../analysis/syntax/grammar.js";
import { DEFAULT_EXPORT, type Expr, type Module } from "../../../analysis/syntax/ir.js";
import type { Branch } from "../../../analysis/syntax/lowerer.js";
import { DeclarationLowerer, namesBoundBy } from "./lower-declaration.js";
import { CLASS } from "./lower-expression.js";

export const PRUNING: Pruning = {
  leaves:
    /^(string|regex|type_annotation|type_arguments|type_parameters|interface_declaration|type_alias_declaration|jsx_text)$/,
  withTokens: /^(binary|unary|augmented_assignment)_expression$|^for_in_statement$/,
};

const JUMP = /^(break|continue|return|throw)_statement$/;

/** The names that a statement declares in its block. */
function declaredBy(node: Node | undefined): Node[] {
  if (!node) return [];
  const { type, children } = node;
  if (type === "export_statement") return declaredBy(child(node, "declaration"));
  if (type === "import_specifier") return namesBoundBy(child(node, "alias") ?? child(node, "name"));
  if (/^(import_\w+|named_imports|namespace_import)$/.test(type))
    return children.flatMap((each) => (each.type === "identifier" ? each : declaredBy(each)));
  if (/^(lexical|variable)_declaration$/.test(type))
    return children.flatMap((each) => namesBoundBy(child(each, "name")));
  return /(function|class|enum)_declaration$/.test(type) ? namesBoundBy(child(node, "name")) : [];
}

export class TypeScriptLowerer extends DeclarationLowerer {
  lower(root: Node): Module {
    this.statements(root);
    return this.module;
  }

  protected statements(block: Node | undefined, list = block?.children ?? []): void {
    for (const name of list.flatMap(declaredBy)) this.declare(this.text(name));
    for (const statement of list) this.statement(statement);
  }

  private statement(node: Node | undefined): void {
    if (!node) return;
    const { at } = this;
    const { type, children } = node;
    const [first] = children;
    const name = child(node, "name");
    if (name && /(function|class|enum)_declaration$/.test(type)) {
      this.bind(name, type === "enum_declaration" ? this.enumeration(node) : this.value(node), node);
      return;
    }
    switch (type) {
      case "statement_block":
        this.block(node, () => this.statements(node));
        break;
      case "lexical_declaration":
      case "variable_declaration":
        for (const each of children) this.declarator(each);
        break;
      case "import_statement":
        this.imports(node);
        break;
      case "export_statement":
        this.exports(node);
        break;
      case "return_statement":
        this.return(node, first && this.value(first));
        break;
      case "throw_statement":
        this.value(first);
        this.throw(node);
        break;
      case "break_statement":
      case "continue_statement":
        jump(at, type === "break_statement" ? "break" : "continue", { label: first && this.text(first) });
        break;
      case "labeled_statement":
      case "else_clause":
        this.statement(children.at(-1));
        break;
      case "if_statement": {
        const test = () => this.value(child(node, "condition"));
        const [yes = node, ...no] = [...childrenOf(node, "consequence"), ...childrenOf(node, "alternative")];
        if (yes !== node) this.branches(node, [{ ...this.branch(yes), test }, ...no.map((each) => this.branch(each))]);
        break;
      }
      case "for_statement":
      case "for_in_statement":
      case "while_statement":
      case "do_statement":
        this.loop(
          node,
          () => this.head(node),
          () => this.statement(child(node, "body")),
        );
        break;
      case "try_statement":
        this.tryStatement(node);
        break;
      case "switch_statement":
        this.switch(node);
        break;
      case "ERROR":
        this.statements(node);
        break;
      default:
        if (/_(declaration|signature)$/.test(type)) break;
        this.value(node);
        if (/^process\.exit\(/.test(this.text(node)))
          /\(0?\)/.test(this.text(node)) ? jump(at, "return") : this.throw(node);
    }
  }

  private branch(node: Node): Branch {
    return { node, lower: () => (node.type === "statement_block" ? this.statements(node) : this.statement(node)) };
  }

  private declarator(node: Node): void {
    const [name, written] = [child(node, "name"), child(node, "value")];
    if (!name) return;
    const local = this.at.lookup(this.text(name));
    if (local?.kind === "variable") local.declared = this.annotation(child(node, "type"));
    this.bind(name, written ? this.value(written, this.text(name)) : this.constant(node, null), node);
  }

  private head(node: Node): Expr | undefined {
    const [left, right] = [child(node, "left"), child(node, "right")];
    if (left && right) {
      const from = this.value(right);
      for (const name of namesBoundBy(left)) this.declare(this.text(name));
      const isOverKeys = child(node, "operator")?.type === "in";
      this.bind(left, isOverKeys ? this.at.expr(right, { kind: "key", from }) : this.element(right, from), right);
      return this.at.operation(right, "range", from);
    }
    this.statements(node, childrenOf(node, "initializer"));
    const [condition] = childrenOf(node, "condition").filter(({ type }) => type !== "empty_statement");
    const test = condition && this.value(condition);
    // The body runs if the condition holds the first time, so later changes count only inside it.
    if (condition && this.at.loop?.start === this.at.startOf(node) && node.type !== "do_statement")
      this.at.loop.start = this.at.endOf(condition);
    for (const increment of childrenOf(node, "increment"))
      this.given(test ?? this.opaque(node), true, () => this.value(increment));
    return node.type === "do_statement" ? undefined : test;
  }

  private tryStatement(node: Node): void {
    const handlers = childrenOf(node, "handler").map((clause): Branch => {
      const lower = () => {
        for (const name of namesBoundBy(child(clause, "parameter")))
          this.at.define(this.declare(this.text(name)), this.at.operation(clause, "error"), name);
        this.statements(child(clause, "body"));
      };
      return { node: clause, lower };
    });
    // What `finally` does, it does even if the body returns.
    for (const clause of childrenOf(node, "finalizer"))
      this.at.within(node, () => this.statements(child(clause, "body")));
    this.try(node, { node: child(node, "body") ?? node, lower: () => this.statements(child(node, "body")) }, handlers);
  }

  /** A case's statements also run for the cases that fall through to it. */
  private switch(node: Node): void {
    const { at } = this;
    const subject = this.value(child(node, "value"));
    const clauses = child(node, "body")?.children ?? [];
    const leaves = (statement: Node | undefined): boolean =>
      statement?.type === "statement_block" ? leaves(statement.children.at(-1)) : JUMP.test(statement?.type ?? "");
    const bodyFrom = (index: number): Node[] => {
      const own = childrenOf(clauses[index], "body");
      return leaves(own.at(-1)) || index + 1 >= clauses.length ? own : [...own, ...bodyFrom(index + 1)];
    };
    const branches: Branch[] = [];
    let values: (Node | undefined)[] = [];
    for (const [index, clause] of clauses.entries()) {
      const own = [...values, child(clause, "value")];
      values = childrenOf(clause, "body").length === 0 && index + 1 < clauses.length ? own : [];
      const test = () =>
        at.operation(clause, "||", ...own.map((value) => at.operation(clause, "==", subject, this.value(value))));
      if (values.length === 0)
        branches.push({
          node: clause,
          test: own.includes(undefined) ? undefined : test,
          lower: () => this.statements(clause, bodyFrom(index)),
        });
    }
    this.branches(
      node,
      branches.toSorted((a, b) => Number(!a.test) - Number(!b.test)),
      true,
    );
  }

  private imports(node: Node): void {
    const [clause] = node.children.filter(({ type }) => type.endsWith("_clause"));
    const load = () => this.import(node, this.value(child(node, "source") ?? child(clause, "source")));
    // An import of types alone runs nothing.
    const module = /^import\s+type\s/.test(this.text(node))
      ? this.given(this.constant(node, false), true, load)
      : load();
    for (const part of clause?.children ?? []) {
      const isDefault = part.type === "identifier" && clause?.type === "import_clause";
      for (const each of part.type === "named_imports" ? part.children : [part]) {
        const [local] = each.type === "identifier" ? [each] : declaredBy(each);
        const name = isDefault ? DEFAULT_EXPORT : this.text(child(each, "name"));
        if (local) this.bind(local, name ? this.at.expr(each, { kind: "select", from: module, name }) : module, node);
      }
    }
  }

  private exports(node: Node): void {
    const [declaration, source] = [child(node, "declaration"), child(node, "source")];
    const isDefault = /^(@[\s\S]*?)?export\s+(default\b|=)/.test(
      this.text({ ...node, end: (declaration ?? node).start + 20 }),
    );
    const from = source && this.import(node, this.value(source));
    const [clause] = node.children.filter(({ type }) => type === "export_clause" || type === "namespace_export");
    const variableAt = (name: Node): Expr =>
      this.at.expr(name, { kind: "name", name: this.text(name), local: this.at.lookup(this.text(name)) });
    this.statement(declaration);
    for (const name of declaredBy(declaration)) {
      const local = this.at.lookup(this.text(name));
      if (local?.kind === "variable") this.module.exports.set(isDefault ? DEFAULT_EXPORT : local.name, local);
      for (const decorator of CLASS.test(declaration?.type ?? "") ? childrenOf(node, "decorator") : []) {
        const made = local?.kind === "variable" ? local.definitions[0]?.value : undefined;
        if (made) this.decorate(node, this.value(decorator.children[0]), made);
      }
    }
    if (isDefault && !declaration) this.export(DEFAULT_EXPORT, this.value(node.children.at(-1)), node);
    if (from && !clause) this.module.wildcards.push(from);
    for (const each of clause?.children ?? []) {
      const name = child(each, "name");
      const exported = this.text(child(each, "alias") ?? name ?? each);
      const local = name && !from ? this.at.lookup(this.text(name)) : undefined;
      if (local?.kind === "variable") this.module.exports.set(exported, local);
      else this.export(exported, from && name ? this.select(name, from) : (from ?? variableAt(each)), node);
    }
  }
}
