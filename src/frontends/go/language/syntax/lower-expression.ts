import { child, type Node } from "../../../../analysis/syntax/grammar.js";
import type { Composite, Entry, Expr, Func, Type } from "../../../../analysis/syntax/ir.js";
import type { Lowering } from "../../../../analysis/syntax/lowering.js";
import { noteCall, noteComparison } from "./exits.js";
import { lowerType, lowerTypeArguments } from "./lower-type.js";

const KEYWORD_VALUES = { true: true, false: false, nil: null };
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** Closures hold statements, which hold expressions, so the statement lowerer hands itself in. */
export class GoExpressionLowerer {
  constructor(
    private readonly at: Lowering,
    private readonly lowerClosure: (node: Node) => Func,
  ) {}

  /** Lowers an expression whose value is used. */
  value(node: Node): Expr {
    const expr = this.lower(node);
    const isGlobalName = expr.kind === "name" && !expr.local;
    if (isGlobalName || expr.kind === "select" || expr.kind === "closure") this.at.fn.references.push(expr);
    return expr;
  }

  emptyLiteral(node: Node, type: Type, implicit = false): Composite {
    const literal = this.at.expr(node, { kind: "composite", type, entries: [] as Entry[], implicit });
    this.at.fn.literals.push(literal);
    return literal;
  }

  lower(node: Node): Expr {
    const { at } = this;
    const part = (field: string) => this.value(child(node, field) ?? { ...node, type: "missing" });
    switch (node.type) {
      case "identifier":
      case "type_identifier":
      case "package_identifier":
        return at.expr(node, { kind: "name", name: at.text(node), local: at.lookup(at.text(node)) });
      case "selector_expression":
      case "qualified_type": {
        const [from, name] = node.children;
        if (!from || !name) break;
        return at.expr(name, { kind: "select", from: this.value(from), name: at.text(name) });
      }
      case "interpreted_string_literal":
      case "raw_string_literal":
        return this.string(node);
      case "int_literal":
      case "float_literal":
        return at.expr(node, { kind: "constant", value: Number(at.text(node).replaceAll("_", "")) });
      case "true":
      case "false":
      case "nil":
        return at.expr(node, { kind: "constant", value: KEYWORD_VALUES[node.type] });
      case "call_expression":
        return this.call(node);
      case "type_conversion_expression":
        return this.conversion(node);
      case "type_assertion_expression":
        return at.expr(node, {
          kind: "cast",
          of: part("operand"),
          type: lowerType(at, child(node, "type")),
          assertion: true,
        });
      case "composite_literal":
        return this.literal(node, lowerType(at, child(node, "type")), child(node, "body"));
      case "func_literal":
        return at.expr(node, { kind: "closure", closure: this.lowerClosure(node) });
      case "unary_expression":
        return this.unary(node, at.text(child(node, "operator")), part("operand"));
      case "binary_expression":
        return this.binary(node, part);
      case "index_expression":
        return at.expr(node, { kind: "element", from: part("operand"), index: part("index") });
      case "slice_expression":
        return at.expr(node, { kind: "slice", of: part("operand") });
      case "parenthesized_expression":
      case "variadic_argument":
      case "literal_element":
      case "type_instantiation_expression":
        if (node.children[0]) return this.lower(node.children[0]);
    }
    return at.expr(node, { kind: "opaque" });
  }

  private string(node: Node): Expr {
    const body = this.at.text(node).slice(1, -1);
    const value = node.type.startsWith("raw") ? body : body.replace(/\\(.)/g, (_, char) => ESCAPES[char] ?? char);
    const constant = this.at.expr(node, { kind: "constant", value });
    this.at.fn.strings.push(constant);
    return constant;
  }

  private unary(node: Node, operator: string, operand: Expr): Expr {
    if (operator === "*") return operand;
    if (operator === "<-") return this.at.expr(node, { kind: "element", from: operand });
    if (operator !== "&") return this.at.operation(node, operator, operand);
    if (operand.kind === "composite") return operand;
    const address = this.at.expr(node, { kind: "address", of: operand });
    this.at.fn.addresses.push(address);
    return address;
  }

  private binary(node: Node, part: (field: string) => Expr): Expr {
    const operator = this.at.text(child(node, "operator"));
    const left = part("left");
    const { guard } = this.at;
    if (operator === "&&" || operator === "||") this.at.assume(left, operator === "&&");
    const right = part("right");
    this.at.guard = guard;
    noteComparison(left, right);
    return this.at.operation(node, operator, left, right);
  }

  private call(node: Node): Expr {
    const { at } = this;
    const callee = child(node, "function");
    const args = child(node, "arguments")?.children ?? [];
    const [first] = args;
    if (!callee) return at.expr(node, { kind: "opaque" });
    const builtIn = callee.type === "identifier" && !at.lookup(at.text(callee)) ? at.text(callee) : "";
    if (first && builtIn === "make") return this.emptyLiteral(node, lowerType(at, first));
    if (first && builtIn === "new") {
      return this.spellsType(first) ? this.emptyLiteral(node, lowerType(at, first)) : this.value(first);
    }
    if (
      first &&
      callee.type === "parenthesized_expression" &&
      /^\(\s*\*/.test(at.text(callee)) &&
      this.spellsType(callee)
    ) {
      return at.expr(node, { kind: "cast", of: this.value(first), type: lowerType(at, callee), assertion: false });
    }
    return this.invocation(callee, lowerTypeArguments(at, node), args);
  }

  /** The grammar reads `f[T](x)` and `table[key](x)` as conversions to a generic type. */
  private conversion(node: Node): Expr {
    const type = child(node, "type");
    const operand = child(node, "operand");
    if (!type || !operand) return this.at.expr(node, { kind: "opaque" });
    const generic = type.type === "generic_type" ? child(type, "type") : undefined;
    if (generic) return this.invocation(generic, lowerTypeArguments(this.at, type), [operand]);
    return this.at.expr(node, {
      kind: "cast",
      of: this.value(operand),
      type: lowerType(this.at, type),
      assertion: false,
    });
  }

  private invocation(calleeNode: Node, typeArgs: Type[], argNodes: Node[]): Expr {
    let callee = this.lower(calleeNode);
    if (typeArgs.length > 0 && !this.spellsType(calleeNode))
      callee = this.at.expr(calleeNode, { kind: "element", from: callee });
    const args = argNodes.map((node) => {
      const arg = this.value(node);
      if (this.at.fn.addresses.at(-1) === arg) this.at.fn.addresses.pop();
      return arg;
    });
    noteCall(callee, args);
    const spread = argNodes.at(-1)?.type === "variadic_argument";
    const call = this.at.expr(calleeNode, { kind: "call", callee, args, typeArgs, spread });
    // In a chain, a call is on the line of its method.
    call.pos = callee.pos;
    this.at.fn.calls.push(call);
    return call;
  }

  private spellsType(node: Node): boolean {
    if (/_type$/.test(node.type) && node.type !== "qualified_type") return true;
    const root = /^[(*\s]*([A-Za-z_]\w*)(\.\w+)?\)?$/.exec(this.at.text(node))?.[1];
    return root !== undefined && !(root in KEYWORD_VALUES) && this.at.lookup(root)?.kind !== "variable";
  }

  private literal(node: Node, type: Type, body: Node | undefined): Composite {
    const literal = this.emptyLiteral(node, type);
    const element = (wrapper: Node, elided: Type) => {
      const inner = wrapper.children[0];
      return inner?.type === "literal_value" ? this.literal(inner, elided, inner) : this.value(wrapper);
    };
    const elementType: Type = "element" in type ? type.element : { kind: "elementOf", container: type };
    for (const item of body?.children ?? []) {
      const [key, value] = item.type === "keyed_element" ? item.children : [undefined, item];
      if (!value) continue;
      const lowered = key && (type.kind === "map" ? element(key, type.key) : this.lower(key));
      literal.entries.push({ key: lowered, value: element(value, elementType) });
    }
    return literal;
  }
}
