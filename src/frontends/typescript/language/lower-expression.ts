import { child, type Node } from "../../../analysis/syntax/grammar.js";
import { CONSTRUCTOR, type Entry, type Expr } from "../../../analysis/syntax/ir.js";
import { Lowerer, MAP, SPREAD } from "../../../analysis/syntax/lowerer.js";

const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, null: null, undefined: null };
const OPERATORS: Record<string, string> = { "===": "==", "!==": "!=" };
const NOTHING: Node = { type: "", field: null, start: 0, end: 0, children: [] };

export const FUNCTION = /^(arrow_function|(generator_)?function(_expression|_declaration)?|method_definition)$/;
export const CLASS = /^(abstract_)?class(_declaration)?$/;

export abstract class TypeScriptExpressionLowerer extends Lowerer {
  protected abstract closure(node: Node, name?: string): Expr;
  protected abstract classOf(node: Node): Expr;
  protected abstract bind(target: Node, value: Expr, statement: Node): void;

  /** `name` is what a function without one is called. */
  protected value(node: Node = NOTHING, name?: string): Expr {
    const { at } = this;
    const { type, children } = node;
    const of = (field: string) => this.value(child(node, field));
    const [first] = children;
    if (Object.hasOwn(CONSTANTS, type)) return this.constant(node, CONSTANTS[type] ?? null);
    if (FUNCTION.test(type)) return this.closure(node, name);
    if (CLASS.test(type)) return this.classOf(node);
    switch (type) {
      case "identifier":
      case "shorthand_property_identifier":
      case "this":
        return this.name(node);
      case "super":
        return this.super(node, this.name(node, "this"));
      case "number":
        return this.constant(node, Number(this.text(node).replace(/_/g, "")));
      case "string":
        return this.constant(node, this.text(node).slice(1, -1));
      case "template_string":
        return this.template(node);
      case "member_expression":
        return this.select(child(node, "property") ?? node, of("object"));
      case "subscript_expression":
        return this.element(node, of("object"), of("index"));
      case "call_expression":
      case "new_expression":
        return this.invocation(node);
      case "array":
        return this.list(
          node,
          children.map((each) => this.value(each)),
        );
      case "object":
        return this.literal(
          node,
          MAP,
          children.map((each) => this.entry(each)),
        );
      case "spread_element":
        return at.operation(node, SPREAD, this.value(first));
      case "parenthesized_expression":
      case "await_expression":
      case "non_null_expression":
      case "satisfies_expression":
      case "computed_property_name":
      case "template_substitution":
      case "expression_statement":
        return this.value(first, name);
      case "type_assertion":
        return this.value(children.at(-1));
      case "as_expression": {
        const [value, declared] = [this.value(first, name), this.annotation(children[1])];
        return declared ? at.operation(node, "as", value, declared) : value;
      }
      case "assignment_expression":
      case "augmented_assignment_expression":
        return this.assignment(node);
      case "update_expression": {
        const value = at.operation(node, "update", of("argument"));
        this.bind(child(node, "argument") ?? NOTHING, value, node);
        return value;
      }
      case "ternary_expression":
        return this.conditional(
          node,
          of("condition"),
          () => of("consequence"),
          () => of("alternative"),
        );
      case "unary_expression":
        return at.operation(node, child(node, "operator")?.type ?? "", of("argument"));
      case "binary_expression":
        return this.binary(node);
      default:
        return at.operation(node, type, ...children.map((each) => this.value(each)));
    }
  }

  /** The class in a type, which may be optional or promised. */
  protected annotation(node: Node | undefined): Expr | undefined {
    const written = this.text(node)
      .replace(/^:|\s|\|\s*(null|undefined)\b/g, "")
      .replace(/^Promise<(.*)>$/, "$1");
    const [first = "", ...rest] = /^([\w$.]+)(<.*>)?$/.exec(written)?.[1]?.split(".") ?? [];
    const local = this.at.lookup(first);
    if (!node || !local) return undefined;
    const root: Expr = this.at.expr(node, { kind: "name", name: first, local });
    return rest.reduce((from, name): Expr => this.at.expr(node, { kind: "select", from, name }), root);
  }

  protected key(node: Node = NOTHING): Expr {
    return /identifier(_pattern)?$/.test(node.type)
      ? this.at.expr(node, { kind: "constant", value: this.text(node) })
      : this.value(node);
  }

  private template(node: Node): Expr {
    const parts = node.children.map((part) =>
      part.type === "template_substitution" ? this.value(part) : this.constant(part, this.text(part)),
    );
    const isPlain = node.children.every(({ type }) => type !== "template_substitution");
    return isPlain ? this.constant(node, this.text(node).slice(1, -1)) : this.at.operation(node, "+", ...parts);
  }

  private entry(node: Node): Entry {
    if (node.type === "spread_element") return { value: this.value(node) };
    const key = child(node, "key") ?? child(node, "name") ?? node;
    return {
      key: this.key(key),
      value: this.value(node.type === "pair" ? child(node, "value") : node, this.text(key)),
    };
  }

  private invocation(node: Node): Expr {
    const written = child(node, "function") ?? child(node, "constructor");
    const list = child(node, "arguments");
    const isImport = written?.type === "import" || (this.text(written) === "require" && !this.at.lookup("require"));
    if (isImport) return this.import(node, this.value(list?.children[0]));
    const target = this.value(written);
    const callee = written?.type === "super" ? this.select(written, target, CONSTRUCTOR) : target;
    const args = (list?.type === "template_string" ? [list] : (list?.children ?? [])).map((each) => this.value(each));
    const [first, second] = args;
    if (callee.kind === "select" && first) {
      if (/^(push|unshift|add)$/.test(callee.name))
        for (const arg of args) this.assign(node, this.element(node, callee.from), arg);
      if (callee.name === "set" && second) this.assign(node, this.element(node, callee.from, first), second);
    }
    if (this.text(written) === "Object.assign" && first) this.overwrite(node, first);
    return this.call(node, callee, args);
  }

  private assignment(node: Node): Expr {
    const left = child(node, "left") ?? NOTHING;
    const operator = child(node, "operator")?.type.slice(0, -1);
    const right = () => this.value(child(node, "right"), this.text(child(left, "property") ?? left));
    const value =
      operator === "||" || operator === "??"
        ? this.logical(node, operator, this.value(left), right)
        : operator
          ? this.at.operation(node, "update", this.value(left), right())
          : right();
    this.bind(left, value, node);
    return value;
  }

  private binary(node: Node): Expr {
    const { at } = this;
    const [left, right] = [child(node, "left"), child(node, "right")];
    const written = child(node, "operator")?.type ?? "";
    const operator = OPERATORS[written] ?? written;
    if (operator === "&&" || operator === "||" || operator === "??")
      return this.logical(node, operator, this.value(left), () => this.value(right));
    if (operator === "==" && this.text(left) === "require.main") return at.operation(node, "main");
    if (left && child(left, "operator")?.type === "typeof" && /^.undefined.$/.test(this.text(right)))
      return at.operation(node, operator, this.value(child(left, "argument")), this.constant(node, null));
    return at.operation(node, operator, this.value(left), this.value(right));
  }
}
