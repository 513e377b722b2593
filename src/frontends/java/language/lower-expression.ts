import { child, type Node } from "../../../analysis/syntax/grammar.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { MAP } from "../../../analysis/syntax/lowerer.js";
import { fieldKey, NameLowerer } from "./names.js";

const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, null_literal: null };
const QUALIFIED_TYPE = /^([a-z]\w*)(\.[a-z]\w*)+\.[A-Z]\w*$/;
const SETTER = /^(with|add|set)(?:To|AllTo)?(New)?([A-Z]\w*?)(?:Item)?$/;

export abstract class JavaExpressionLowerer extends NameLowerer {
  protected abstract lambda(node: Node): Expr;
  protected abstract anonymousClass(node: Node, base: Node): Expr;
  protected abstract switch(node: Node): Expr;

  protected value(node: Node): Expr {
    const { at } = this;
    const { type, children } = node;
    const of = (field: string) => this.field(node, field);
    const operator = child(node, "operator")?.type ?? "";
    const [first] = children;
    if (type in CONSTANTS) return this.constant(node, CONSTANTS[type] ?? null);
    switch (type) {
      case "identifier":
        return this.identifier(node);
      case "this":
        return this.self(node);
      case "super":
        return this.super(node, this.self(node));
      case "decimal_integer_literal":
        return this.constant(node, Number(this.text(node).replace(/[_lL]/g, "")));
      case "string_literal":
        return this.constant(node, this.text(node).replace(/^"(""\s*)?|("")?"$/g, ""));
      case "class_literal":
      case "generic_type":
      case "type_identifier":
      case "scoped_type_identifier":
        return this.type(type === "class_literal" && first ? first : node);
      case "field_access":
        return this.fieldAccess(node);
      case "array_access":
        return this.element(node, of("array"), of("index"));
      case "method_invocation":
        return this.invocation(node);
      case "method_reference": {
        const [from, name] = [first ? this.value(first) : this.opaque(node), children.at(-1)];
        return name && name !== first ? this.select(name, from) : from;
      }
      case "object_creation_expression": {
        const [base = node, body] = [child(node, "type"), children.find((it) => it.type === "class_body")];
        return this.call(node, body ? this.anonymousClass(body, base) : this.type(base), this.argumentsOf(node));
      }
      case "array_creation_expression":
        return of("value");
      case "array_initializer":
      case "element_value_array_initializer":
        return this.list(node, this.values(children));
      case "annotation":
      case "marker_annotation":
        return this.annotation(node);
      case "parenthesized_expression":
        return first ? this.value(first) : this.opaque(node);
      case "cast_expression":
        return this.cast(node, of("value"), child(node, "type"));
      case "instanceof_expression": {
        const [subject, name] = [of("left"), child(node, "name")];
        if (name) at.define(this.declare(this.text(name)), this.cast(node, subject, child(node, "right")), node);
        return at.operation(node, "instanceof", subject);
      }
      case "lambda_expression":
        return this.lambda(node);
      case "switch_expression":
        return this.switch(node);
      case "ternary_expression":
        return this.conditional(
          node,
          of("condition"),
          () => of("consequence"),
          () => of("alternative"),
        );
      case "unary_expression":
        return at.operation(node, operator, of("operand"));
      case "binary_expression":
        return operator === "&&" || operator === "||"
          ? this.logical(node, operator, of("left"), () => of("right"))
          : at.operation(node, operator, of("left"), of("right"));
      case "assignment_expression":
      case "update_expression": {
        const target = first ? this.value(first) : this.opaque(node);
        const value = operator === "=" ? of("right") : at.operation(node, "update", target, of("right"));
        this.assign(node, target, value);
        return value;
      }
      default:
        return at.operation(node, type, ...this.values(children));
    }
  }

  protected field(node: Node, name: string): Expr {
    const found = child(node, name);
    return found ? this.value(found) : this.opaque(node);
  }

  protected values(nodes: Node[]): Expr[] {
    return nodes.map((each) => this.value(each));
  }

  protected argumentsOf(node: Node): Expr[] {
    return this.values(child(node, "arguments")?.children ?? []);
  }

  /** An annotation is a call with keywords. */
  protected annotation(node: Node, keywords = new Map<string, Expr>()): Expr {
    for (const each of child(node, "arguments")?.children ?? []) {
      const key = this.text(child(each, "key"));
      keywords.set(key || "value", key ? this.field(each, "value") : this.value(each));
    }
    return this.call(node, this.typeNamed(node, this.text(child(node, "name"))), [], keywords);
  }

  private cast(node: Node, value: Expr, type: Node | undefined): Expr {
    const declared = this.declared(type);
    return declared ? this.at.operation(node, "as", value, declared) : value;
  }

  private fieldAccess(node: Node): Expr {
    const [object, name = node] = [child(node, "object"), child(node, "field")];
    const [qualified, root = ""] = QUALIFIED_TYPE.exec(this.text(node)) ?? [];
    if (qualified && root !== "this" && !this.at.lookup(root)) return this.typeNamed(node, qualified);
    if (name.type === "this")
      return this.self(
        node,
        this.enclosing.find(({ of }) => of.name === this.text(object)),
      );
    return this.select(name, this.field(node, "object"), fieldKey(this.text(name)));
  }

  private invocation(node: Node): Expr {
    const written = child(node, "name") ?? node;
    const name = this.text(written);
    const from = child(node, "object") && this.field(node, "object");
    const args = this.argumentsOf(node);
    const [first, second] = args;
    if (from && first && name === "equals")
      return this.at.operation(node, "==", ...(second ? [first, second] : [from, first]));
    if (from && first && name === "contains" && !second) return this.at.operation(node, "in", first, from);
    if (from && first && !second && /^add(All)?$/.test(name))
      this.assign(node, this.element(node, from), name === "add" ? first : this.element(node, first));
    if (from && second && name === "put") this.assign(node, this.element(node, from, first), second);
    const callee = from ? this.select(written, from) : this.member(written, name);
    return this.call(node, callee, args, from && name === "build" ? this.propertiesOf(node, from) : undefined);
  }

  /** What a builder's chain sets, as keywords. `addNewRule()` up to `endRule()` is a nested object. */
  private propertiesOf(node: Node, last: Expr): Map<string, Expr> {
    const links: { name: string; args: Expr[] }[] = [];
    for (let link = last; link.kind === "call" && link.callee.kind === "select"; link = link.callee.from)
      links.unshift({ name: link.callee.name, args: link.args });
    const read = (): Map<string, Expr> => {
      const set = new Map<string, Expr[]>();
      for (let link = links.shift(); link && !/^(end[A-Z]|and$)/.test(link.name); link = links.shift()) {
        const [, verb, isNew, noun = ""] = SETTER.exec(link.name) ?? [];
        const isNested = link.args.length === 0 && (isNew || /^edit./.test(link.name));
        const entries = isNested ? [...read()].map(([key, value]) => ({ key: this.constant(node, key), value })) : [];
        const key =
          noun.replace(/^./, (letter) => letter.toLowerCase()) + (verb === "add" && !noun.endsWith("s") ? "s" : "");
        const values = isNested ? [this.literal(node, MAP, entries)] : link.args;
        if (verb) set.set(key, [...(verb === "add" ? (set.get(key) ?? []) : []), ...values]);
      }
      const joined = (key: string, values: Expr[]) =>
        (key.endsWith("s") ? undefined : values[0]) ?? this.list(node, values);
      return new Map([...set].map(([key, values]) => [key, joined(key, values)]));
    };
    return read();
  }
}
