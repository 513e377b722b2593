import { jump } from "../../../analysis/syntax/control.js";
import { child, childrenOf, type Node } from "../../../analysis/syntax/grammar.js";
import { CONSTRUCTOR, type Expr } from "../../../analysis/syntax/ir.js";
import type { Branch } from "../../../analysis/syntax/lowerer.js";
import { JavaExpressionLowerer } from "./lower-expression.js";

export const TYPE_DECLARATION = /^(class|interface|enum|record)_declaration$/;

export abstract class StatementLowerer extends JavaExpressionLowerer {
  /** What the arms of the innermost switch give. */
  private yields: Expr[] = [];

  protected abstract typeDeclaration(node: Node): Expr;

  protected statements(nodes: Node[] = []): void {
    for (const node of nodes) this.statement(node);
  }

  private statement(node: Node): void {
    const { at } = this;
    const { type, children } = node;
    const [first] = children;
    const body = () => this.statements(childrenOf(node, "body"));
    switch (type) {
      case "block":
      case "labeled_statement":
      case "synchronized_statement":
      case "ERROR":
        this.block(node, () => this.statements(children));
        break;
      case "expression_statement":
        this.values(children);
        if (/^System\.exit\(/.test(this.text(node)))
          /\(0\)/.test(this.text(node)) ? jump(at, "return") : this.throw(node);
        break;
      case "local_variable_declaration":
        for (const each of childrenOf(node, "declarator")) this.local(each, child(node, "type"));
        break;
      case "explicit_constructor_invocation":
        this.call(node, this.select(node, this.field(node, "constructor"), CONSTRUCTOR), this.argumentsOf(node));
        break;
      case "return_statement":
        this.return(node, first && this.value(first));
        break;
      case "yield_statement":
        this.yields.push(...this.values(children));
        break;
      case "throw_statement":
        this.values(children);
        this.throw(node);
        break;
      case "break_statement":
      case "continue_statement":
        jump(at, type === "break_statement" ? "break" : "continue", { label: first && this.text(first) });
        break;
      case "if_statement":
        this.branches(node, [
          { ...this.branch(child(node, "consequence") ?? node), test: () => this.field(node, "condition") },
          ...childrenOf(node, "alternative").map((each) => this.branch(each)),
        ]);
        break;
      case "for_statement":
      case "while_statement":
      case "do_statement":
      case "enhanced_for_statement":
        this.loop(node, () => this.head(node), body);
        break;
      case "try_statement":
      case "try_with_resources_statement":
        this.tryStatement(node);
        break;
      default:
        TYPE_DECLARATION.test(type) ? this.typeDeclaration(node) : this.value(node);
    }
  }

  private branch(node: Node): Branch {
    return { node, lower: () => this.statement(node) };
  }

  private local(node: Node, type: Node | undefined, value = child(node, "value") && this.field(node, "value")): void {
    const name = child(node, "name");
    if (!name) return;
    const variable = this.at.declareVariable(this.text(name));
    variable.declared = this.declared(type);
    if (value) this.at.define(variable, value, name);
  }

  private head(node: Node): Expr | undefined {
    if (node.type === "enhanced_for_statement") {
      const from = this.field(node, "value");
      this.local(node, child(node, "type"), this.element(node, from));
      return this.at.operation(node, "range", from);
    }
    this.statements([...childrenOf(node, "init"), ...childrenOf(node, "update")]);
    const test = child(node, "condition") && this.field(node, "condition");
    return node.type === "do_statement" ? undefined : test;
  }

  private tryStatement(node: Node): void {
    const { at } = this;
    const clauses = (type: string) => node.children.filter((each) => each.type === type);
    const handlers = clauses("catch_clause").map((clause): Branch => {
      const lower = () => {
        for (const caught of clause.children.slice(0, 1)) this.local(caught, undefined, at.operation(clause, "error"));
        this.statements(childrenOf(clause, "body"));
      };
      return { node: clause, lower };
    });
    // What `finally` does, it does even if the body returns.
    for (const { children } of clauses("finally_clause"))
      at.within(node, () => this.given(at.operation(node, "fails"), true, () => this.statements(children)));
    const lower = () => {
      for (const each of child(node, "resources")?.children ?? []) this.local(each, child(each, "type"));
      this.statements(child(node, "body")?.children);
    };
    this.try(node, { node: child(node, "body") ?? node, lower }, handlers);
  }

  protected switch(node: Node): Expr {
    const { at, yields: outer } = this;
    const subject = this.field(node, "condition");
    const yields: Expr[] = [];
    const [cases, defaults]: [Branch[], Branch[]] = [[], []];
    let pending: Node[] = [];
    for (const arm of child(node, "body")?.children ?? []) {
      const labels = [...pending, ...arm.children.filter(({ type }) => type === "switch_label")];
      const body = arm.children.filter(({ type }) => type !== "switch_label");
      pending = body.length === 0 ? labels : [];
      if (body.length === 0) continue;
      const matches = (label: Node) =>
        label.type === "pattern" || label.type === "guard"
          ? at.operation(label, "instanceof", subject)
          : at.operation(label, "==", subject, this.value(label));
      const test = () => at.operation(arm, "||", ...labels.flatMap(({ children }) => children).map(matches));
      const lower = () => {
        for (const pattern of labels.flatMap(({ children }) => children).flatMap(({ children }) => children)) {
          const [type, name] = pattern.type === "type_pattern" ? pattern.children : [];
          if (name) this.local({ ...pattern, children: [{ ...name, field: "name" }] }, type, subject);
        }
        const [only] = body;
        if (arm.type === "switch_rule" && only?.type === "expression_statement")
          yields.push(...this.values(only.children));
        else this.statements(body);
      };
      if (labels.some(({ children }) => children.length === 0)) defaults.push({ node: arm, lower });
      else cases.push({ node: arm, test, lower });
    }
    this.yields = yields;
    this.branches(node, [...cases, ...defaults], true);
    this.yields = outer;
    return at.operation(node, "?", ...yields);
  }
}
