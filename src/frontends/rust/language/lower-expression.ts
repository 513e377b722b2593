import { jump } from "../../../analysis/syntax/control.js";
import { child, type Node } from "../../../analysis/syntax/grammar.js";
import type { Expr, Variable } from "../../../analysis/syntax/ir.js";
import { type Branch, SPREAD_KEYWORDS } from "../../../analysis/syntax/lowerer.js";
import { type Attributes, unquoted } from "./attributes.js";
import { CallLowerer } from "./lower-call.js";

/** One way through an `if` or a `match`. Its test may bind names for its body. */
interface Arm {
  node: Node;
  test?: () => Expr;
  body: Node | undefined;
}

const LEAVES = /\b(return|exit|Err|panic|unreachable|unimplemented|todo|bail)\b/;
const NO_NODE: Node = { type: "", field: null, start: 0, end: 0, children: [] };

export abstract class RustExpressionLowerer extends CallLowerer {
  /** Declares and lowers the items among some nodes, and gives the rest. */
  protected abstract items(nodes: [Node, Attributes][]): [Node, Attributes][];
  protected abstract closure(node: Node): Expr;

  protected value(node = NO_NODE): Expr {
    const { at } = this;
    const { type, children } = node;
    const of = (field: string) => this.value(child(node, field));
    const [first, last] = [children[0], children.at(-1)];
    switch (type) {
      case "identifier":
      case "self":
        return this.text(node) === "None" ? this.constant(node, null) : this.name(node);
      case "scoped_identifier":
        return this.path(node);
      case "string_literal":
      case "raw_string_literal":
      case "char_literal":
        return this.constant(node, unquoted(this.text(node)) ?? "");
      case "integer_literal":
      case "float_literal":
        return this.constant(node, Number.parseFloat(this.text(node).replace(/_/g, "")));
      case "boolean_literal":
        return this.constant(node, this.text(node) === "true");
      case "field_expression":
        return this.select(child(node, "field") ?? node, of("value"));
      case "index_expression":
        return this.element(node, this.value(first), this.value(last));
      case "call_expression":
        return this.invocation(node);
      case "macro_invocation":
        return this.macro(node);
      case "generic_function":
        return of("function");
      case "array_expression":
      case "tuple_expression":
        return this.list(
          node,
          this.attributed(node).map(([each]) => this.value(each)),
        );
      case "struct_expression":
        return this.struct(node);
      case "reference_expression":
        return this.borrowed(node, of("value"));
      case "type_cast_expression":
        return of("value");
      case "try_expression":
      case "return_expression":
        return this.leaving(node, first);
      case "await_expression":
      case "parenthesized_expression":
      case "expression_statement":
      case "unsafe_block":
      case "else_clause":
        return this.value(last);
      case "async_block":
        // What returns, fails or exits in it does not stop the code after it.
        return LEAVES.test(this.text(node)) ? this.call(node, this.closure(node), []) : this.value(last);
      case "closure_expression":
        return this.closure(node);
      case "unary_expression":
        return first?.type === "*" ? this.value(last) : at.operation(node, first?.type ?? "", this.value(last));
      case "binary_expression":
        return this.binary(node);
      case "assignment_expression":
      case "compound_assignment_expr": {
        const [target, given] = [of("left"), of("right")];
        this.assign(
          node,
          target,
          type === "assignment_expression" ? given : at.operation(node, "update", target, given),
        );
        return this.opaque(node);
      }
      case "let_declaration":
        return this.let(node);
      case "let_condition":
        return at.operation(node, "&&", ...this.pattern(child(node, "pattern"), of("value")));
      case "let_chain":
        return children
          .slice(1)
          .reduce((left, each) => this.logical(each, "&&", left, () => this.value(each)), this.value(first));
      case "block":
        return this.statements(node);
      case "if_expression":
        return this.arms(node, [
          { node, test: () => of("condition"), body: child(node, "consequence") },
          { node, body: child(node, "alternative") },
        ]);
      case "match_expression":
        return this.match(node, of("value"));
      case "for_expression":
      case "while_expression":
      case "loop_expression":
        this.loop(
          node,
          () => (type === "for_expression" ? this.iterate(node) : child(node, "condition") && of("condition")),
          () => of("body"),
        );
        return this.opaque(node);
      case "break_expression":
      case "continue_expression":
        for (const [each] of this.attributed(node)) this.value(each);
        jump(at, type === "break_expression" ? "break" : "continue");
        return this.nothing(node);
      default:
        return at.operation(node, type, ...children.map((each) => this.value(each)));
    }
  }

  private statements(node: Node): Expr {
    let result = this.opaque(node);
    this.block(node, () => {
      for (const [each, { isOptional }] of this.items(this.attributed(node))) {
        const lower = () => {
          const value = this.value(each);
          const diverges = value.kind === "operation" && value.operator === "?" && value.operands.length === 0;
          result = this.text(each).endsWith(";") && !diverges ? this.opaque(each) : value;
        };
        if (!isOptional) lower();
        else if (each.type === "let_declaration") this.given(this.opaque(each), true, lower);
        else this.branches(each, [{ node: each, test: () => this.opaque(each), lower }]);
      }
    });
    return result;
  }

  /** `return` and `?`. A `?` is an error check, which counts as passed. */
  private leaving(node: Node, operand: Node | undefined): Expr {
    const value = operand && this.value(operand);
    if (this.text(operand).startsWith("Err(")) this.throw(node);
    else if (node.type === "return_expression") this.return(node, value);
    else if (value) return value;
    return this.nothing(node);
  }

  /** What is lent with `&mut` may no longer be the constant that it was. */
  private borrowed(node: Node, value: Expr): Expr {
    const variable = value.kind === "name" && value.local?.kind === "variable" ? value.local : undefined;
    const isLent = node.children[0]?.type === "mutable_specifier";
    if (isLent && variable?.definitions.some((it) => it.value.kind === "constant"))
      this.at.define(variable, this.opaque(node), node);
    return value;
  }

  private binary(node: Node): Expr {
    const { at } = this;
    const [operator, right] = [child(node, "operator")?.type ?? "", child(node, "right")];
    const left = this.value(child(node, "left"));
    if (operator === "&&" || operator === "||") {
      // The core's `||` gives one of its operands, and Rust's gives a boolean.
      const joined = this.logical(node, operator, left, () => this.value(right));
      return at.operation(node, "&&", joined);
    }
    const variant = /^[=!]=$/.test(operator) && this.variantIn(right);
    if (!variant) return at.operation(node, operator, left, this.value(right));
    return at.operation(node, operator === "==" ? "&&" : "!", this.isVariant(node, left, variant));
  }

  /** A struct is made by calling it with its fields as keywords. */
  private struct(node: Node): Expr {
    const fields = (child(node, "body")?.children ?? []).map((each): [string, Expr] => {
      const written = each.children.at(-1);
      const name =
        each.type === "base_field_initializer" ? SPREAD_KEYWORDS : this.text(child(each, "field") ?? written);
      return [name, this.value(written)];
    });
    return this.call(node, this.path(child(node, "name") ?? NO_NODE), [], new Map(fields));
  }

  private let(node: Node): Expr {
    const { at } = this;
    const [pattern, written, otherwise] = ["pattern", "value", "alternative"].map((field) => child(node, field));
    const declared = this.declaredType(child(node, "type"), true);
    const value = written ? this.value(written) : this.nothing(node);
    if (pattern?.type === "identifier" && !otherwise) {
      const name = this.text(pattern);
      const variable = written ? this.bind(node, name, value) : at.declareVariable(name);
      variable.declared = declared;
    } else {
      const tests = this.pattern(pattern, declared ? at.operation(node, "as", value, declared) : value);
      const test = () => at.operation(node, "!", at.operation(node, "&&", ...tests));
      if (otherwise) this.branches(node, [{ node: otherwise, test, lower: () => this.value(otherwise) }]);
    }
    return this.opaque(node);
  }

  private iterate(node: Node): Expr | undefined {
    const written = child(node, "value") ?? NO_NODE;
    const from = this.value(written);
    this.pattern(child(node, "pattern"), this.element(written, from));
    const isCount = from.kind === "operation" && from.operator === "range_expression";
    return isCount && from.operands.every(({ kind }) => kind === "constant")
      ? undefined
      : this.at.operation(written, "range", from);
  }

  private match(node: Node, subject: Expr): Expr {
    const arms = (child(node, "body")?.children ?? []).map((arm): Arm => {
      const head = child(arm, "pattern");
      const condition = child(head, "condition");
      const isOptional = this.attributed(arm)[0]?.[1].isOptional;
      const test = () => {
        const [pattern] = head?.children.filter((each) => each !== condition) ?? [];
        const tests = [...this.pattern(pattern, subject), ...(isOptional ? [this.opaque(arm)] : [])];
        const matches = this.at.operation(arm, "&&", ...tests);
        return condition ? this.logical(arm, "&&", matches, () => this.value(condition)) : matches;
      };
      return { node: arm, test, body: child(arm, "value") };
    });
    return this.arms(node, arms);
  }

  private arms(node: Node, arms: Arm[]): Expr {
    const { at } = this;
    const values: Expr[] = [];
    const branchOf = ({ node: scope, test, body }: Arm): Branch => {
      let names: Variable[] = [];
      const scoped = (lower: () => Expr) => () => {
        const earlier = this.bound.length;
        const result = at.within(scope, lower);
        names = this.bound.splice(earlier);
        return result;
      };
      const lower = () => {
        for (const variable of names) at.declare(variable);
        if (body) values.push(at.operation(body, "?", this.value(body)));
      };
      return { node: body ?? scope, test: test && scoped(test), lower };
    };
    this.branches(node, arms.map(branchOf));
    return at.operation(node, "?", ...values);
  }
}
