import { child, childrenOf, type Node } from "../../../analysis/syntax/grammar.js";
import { type Class, DEFAULT_EXPORT, type Expr, type Func, type Variable } from "../../../analysis/syntax/ir.js";
import { MAP } from "../../../analysis/syntax/lowerer.js";
import { FUNCTION, TypeScriptExpressionLowerer } from "./lower-expression.js";

const EXPORTS = /^(?:module\.exports|exports(?=\.))(?:\.([\w$]+))?$/;

/** The identifiers that a pattern binds. */
export function namesBoundBy(pattern: Node | undefined): Node[] {
  if (!pattern) return [];
  if (/^(identifier|type_identifier|shorthand_property_identifier_pattern)$/.test(pattern.type)) return [pattern];
  const inner = pattern.type === "pair_pattern" ? child(pattern, "value") : child(pattern, "left");
  return inner ? namesBoundBy(inner) : pattern.children.flatMap(namesBoundBy);
}

/** Functions, classes and patterns. */
export abstract class DeclarationLowerer extends TypeScriptExpressionLowerer {
  protected abstract statements(block: Node | undefined): void;

  protected export(name: string, value: Expr, statement: Node): void {
    this.at.define(this.slot(this.module.exports, name), value, statement);
  }

  protected bind(target: Node, value: Expr, statement: Node): void {
    const { type, children } = target;
    const [left = target, right] = [child(target, "left"), child(target, "right")];
    const exported = type === "member_expression" ? EXPORTS.exec(this.text(target)) : null;
    if (exported) this.export(exported[1] ?? DEFAULT_EXPORT, value, statement);
    else if (type.endsWith("assignment_pattern") && left !== target) {
      this.bind(
        left,
        this.logical(target, "??", value, () => this.value(right)),
        statement,
      );
    } else if (type === "object_pattern" || type === "array_pattern") {
      for (const [index, part] of children.entries()) {
        const [inner = part] = part.type === "rest_pattern" ? part.children : [child(part, "value")];
        const key =
          type === "array_pattern"
            ? this.constant(part, index)
            : this.key(child(part, "key") ?? child(part, "left") ?? part);
        this.bind(inner, part.type === "rest_pattern" ? value : this.element(part, value, key), statement);
      }
    } else {
      const isName = namesBoundBy(target)[0] === target;
      const place: Expr = isName
        ? this.at.expr(target, { kind: "name", name: this.text(target), local: this.at.lookup(this.text(target)) })
        : this.value(target);
      this.assign(statement, place, value);
    }
  }

  protected closure(node: Node, name = "", member?: Pick<Func, "owner" | "role">): Expr {
    const declared = this.annotation(child(node, "return_type"));
    const own = this.text(child(node, "name")) || name;
    return this.function(node, own, (fn) => {
      Object.assign(fn, { declared }, member);
      if (member) this.receiver("this");
      else if (node.type !== "arrow_function") this.at.declareVariable("this");
      const single = child(node, "parameter");
      for (const each of single ? [single] : (child(node, "parameters")?.children ?? [])) this.formal(each);
      const body = child(node, "body");
      if (body?.type !== "statement_block") return this.return(node, this.value(body));
      this.statements(body);
      // A function that only falls off its end gives nothing that is worth following.
      if (fn.returns.length > 0 && !/^(return|throw)_statement$/.test(body.children.at(-1)?.type ?? ""))
        this.return(node, undefined);
    });
  }

  private formal(node: Node): void {
    const written = child(node, "pattern") ?? node;
    if (written.type === "this") return;
    const isRest = written.type === "rest_pattern";
    const [pattern = written] = isRest ? written.children : [];
    const fallback = child(node, "value");
    const isPlain = pattern.type === "identifier";
    const local: Variable = this.parameter(isPlain ? this.text(pattern) : "", {
      declared: this.annotation(child(node, "type")),
      fallback: fallback && this.value(fallback),
      gathers: isRest ? "positional" : undefined,
    });
    const value: Expr = this.at.expr(node, { kind: "name", name: local.name, local });
    if (!isPlain) {
      for (const name of namesBoundBy(pattern)) this.declare(this.text(name));
      this.bind(pattern, value, node);
    }
    const isField = /\b(private|public|protected|readonly)\s/.test(this.text({ ...node, end: written.start }));
    if (isField) this.assign(node, this.select(pattern, this.name(node, "this")), value);
  }

  protected classOf(node: Node): Expr {
    const heritage = node.children.find(({ type }) => type === "class_heritage")?.children ?? [];
    const bases = heritage.flatMap((clause) =>
      clause.type === "extends_clause" ? this.value(child(clause, "value")) : [],
    );
    const value = this.class(node, this.text(child(node, "name")), bases, (owner) => {
      const self: Expr = this.at.expr(node, { kind: "name", name: owner.name, local: owner });
      this.at.define(this.at.declareVariable("this"), this.at.operation(node, "as", this.opaque(node), self), {
        ...node,
        end: node.start,
      });
      let decorators: Node[] = [];
      for (const member of child(node, "body")?.children ?? []) {
        if (member.type === "decorator") decorators.push(member);
        else this.member(member, owner, decorators);
        if (member.type !== "decorator") decorators = [];
      }
    });
    for (const decorator of childrenOf(node, "decorator"))
      this.decorate(node, this.value(decorator.children[0]), value);
    return value;
  }

  private member(node: Node, owner: Class, decorators: Node[]): void {
    const name = child(node, "name");
    const written = node.type === "method_definition" ? node : child(node, "value");
    if (!name || (!written && node.type !== "public_field_definition")) return;
    const marks = this.text({ ...node, end: name.start });
    const role = /\bget\s+$/.test(marks) ? "getter" : /\bstatic\s/.test(marks) ? "static" : undefined;
    const value =
      written &&
      (FUNCTION.test(written.type) ? this.closure(written, this.text(name), { owner, role }) : this.value(written));
    const slot = this.slot(owner.members, this.text(name));
    slot.declared ??= this.annotation(child(node, "type"));
    if (!value) return;
    if (!/\bset\s+$/.test(marks)) this.at.define(slot, value, node);
    for (const decorator of decorators) this.decorate(decorator, this.value(decorator.children[0]), value);
  }

  protected enumeration(node: Node): Expr {
    const entries = (child(node, "body")?.children ?? []).map((each, index) => ({
      key: this.key(child(each, "name") ?? each),
      value: each.type === "enum_assignment" ? this.value(child(each, "value")) : this.constant(each, index),
    }));
    return this.literal(node, MAP, entries);
  }
}
