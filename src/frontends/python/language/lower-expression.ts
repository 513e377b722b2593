import { child, childrenOf, type Node } from "../../../analysis/syntax/grammar.js";
import { CONSTRUCTOR, type Entry, type Expr } from "../../../analysis/syntax/ir.js";
import { LIST, Lowerer, MAP, SPREAD, SPREAD_KEYWORDS } from "../../../analysis/syntax/lowerer.js";

const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, none: null };
const OPERATORS: Record<string, string> = { is: "==", "is not": "!=", "<>": "!=" };
/** Frameworks are told in strings which modules to load. */
const DOTTED_NAME = /^([a-z_]\w*(?:\.[a-z_]\w*)+)(?:[.:]\w+)?$/;

export const memberName = (name: string) => (name === "__init__" ? CONSTRUCTOR : name);

export abstract class PythonExpressionLowerer extends Lowerer {
  protected abstract lambda(node: Node): Expr;
  protected abstract bind(target: Node | undefined, value: Expr, statement: Node): void;

  protected value(node: Node): Expr {
    const { at } = this;
    const { type, children } = node;
    const of = (field: string) => this.value(child(node, field) ?? { ...node, type: "" });
    const [first] = children;
    if (type in CONSTANTS) return this.constant(node, CONSTANTS[type] ?? null);
    switch (type) {
      case "identifier":
        return this.identifier(node);
      case "integer":
      case "float":
        return this.constant(node, Number(this.text(node).replace(/_/g, "")));
      case "string":
      case "concatenated_string":
        return this.string(node);
      case "attribute": {
        const name = child(node, "attribute") ?? node;
        return this.select(name, of("object"), memberName(this.text(name)));
      }
      case "subscript":
        return child(node, "subscript")?.type === "slice"
          ? at.operation(node, "slice", of("value"))
          : this.element(node, of("value"), of("subscript"));
      case "call":
        return this.invocation(node);
      case "list":
      case "tuple":
      case "set":
      case "expression_list":
        return this.list(
          node,
          children.map((each) => this.value(each)),
        );
      case "dictionary":
        return this.literal(
          node,
          MAP,
          children.map((each) => this.entry(each)),
        );
      case "list_comprehension":
      case "set_comprehension":
      case "generator_expression":
      case "dictionary_comprehension":
        return this.comprehension(node);
      case "list_splat":
      case "dictionary_splat":
        return at.operation(node, SPREAD, ...children.map((each) => this.value(each)));
      case "parenthesized_expression":
      case "await":
      case "type":
        return first ? this.value(first) : this.opaque(node);
      case "lambda":
        return this.lambda(node);
      case "named_expression": {
        const value = of("value");
        this.bind(child(node, "name"), value, node);
        return value;
      }
      case "yield": {
        const value = first ? this.value(first) : this.opaque(node);
        // A generator gives a list of what it yields, and a context manager gives the thing itself.
        for (const each of [this.list(node, [value]), value])
          at.fn.returns.push({ values: [each], at: this.opaque(node) });
        return this.opaque(node);
      }
      case "not_operator":
        return at.operation(node, "!", of("argument"));
      case "boolean_operator":
        return this.logical(node, child(node, "operator")?.type === "and" ? "&&" : "||", of("left"), () => of("right"));
      case "conditional_expression": {
        const [yes = node, test = node, no = node] = children;
        return children.length < 3
          ? this.opaque(node)
          : this.conditional(
              node,
              this.value(test),
              () => this.value(yes),
              () => this.value(no),
            );
      }
      case "comparison_operator":
        return this.comparison(node);
      case "binary_operator":
        return at.operation(node, child(node, "operator")?.type ?? "", of("left"), of("right"));
      default:
        return at.operation(node, type, ...children.map((each) => this.value(each)));
    }
  }

  /** A class's body sees its members, and its methods do not. */
  private identifier(node: Node): Expr {
    const name = this.text(node);
    const member = this.owner?.members.get(name);
    return member?.fn === this.at.fn ? this.at.expr(node, { kind: "name", name, local: member }) : this.name(node);
  }

  private string(node: Node): Expr {
    const pieces = (node.type === "string" ? [node] : node.children).flatMap(({ children }) => children);
    const parts = pieces.filter(({ type }) => type === "string_content" || type === "interpolation");
    if (parts.some(({ type }) => type === "interpolation")) {
      const partOf = (part: Node) =>
        part.children[0] ? this.value(part.children[0]) : this.constant(part, this.text(part));
      return this.at.operation(node, "+", ...parts.map(partOf));
    }
    const text = parts.map((part) => this.text(part)).join("");
    const [, module] = DOTTED_NAME.exec(text) ?? [];
    if (module) this.given(this.opaque(node), true, () => this.import(node, module));
    return this.constant(node, text);
  }

  private entry(node: Node): Entry {
    const [key, value] = [child(node, "key"), child(node, "value")];
    return node.type === "pair" && key && value
      ? { key: this.value(key), value: this.value(value) }
      : { value: this.value(node) };
  }

  private invocation(node: Node): Expr {
    const [written = node, list] = [child(node, "function"), child(node, "arguments")];
    if (written === node) return this.opaque(node);
    if (this.text(written) === "super") return this.super(node, this.name(node, this.at.fn.receiver?.name ?? "self"));
    const callee = this.value(written);
    const args: Expr[] = [];
    const keywords = new Map<string, Expr>();
    for (const each of list?.type === "generator_expression" ? [list] : (list?.children ?? [])) {
      const value = each.children.at(-1);
      if (each.type === "keyword_argument" && value) keywords.set(this.text(child(each, "name")), this.value(value));
      else if (each.type === "dictionary_splat" && value) keywords.set(SPREAD_KEYWORDS, this.value(value));
      else args.push(this.value(each));
    }
    const [added] = args;
    if (callee.kind === "select" && added && /^(append|add|extend)$/.test(callee.name)) {
      const value = callee.name === "extend" ? this.element(node, added) : added;
      this.assign(node, this.element(node, callee.from), value);
    }
    if (callee.kind === "select" && callee.name === "update" && added) this.overwrite(node, callee.from);
    const [, name, stored] = args;
    if (this.text(written) === "setattr" && added && name && stored)
      this.assign(node, this.element(node, added, name), stored);
    return this.call(node, callee, args, keywords);
  }

  private comprehension(node: Node): Expr {
    const { at } = this;
    const [body = node, ...clauses] = node.children;
    const entry = at.within(node, () => {
      for (const clause of clauses) {
        const [test] = clause.type === "if_clause" ? clause.children : [];
        if (test) at.assume(this.value(test), true);
        else if (clause.type === "for_in_clause") at.assume(this.iterate(clause, true), true);
      }
      return body === node ? { value: this.opaque(node) } : this.entry(body);
    });
    return this.literal(node, entry.key ? MAP : LIST, [entry]);
  }

  /** Binds the targets of a `for`, and gives the test that there is an element. */
  protected iterate(node: Node, declares = false): Expr {
    const [left, right = node] = [child(node, "left"), child(node, "right")];
    const from = right === node ? this.opaque(node) : this.value(right);
    if (declares) for (const name of namesBoundBy(left)) this.declare(this.text(name));
    const head = { ...right, end: declares ? -1 : right.end };
    this.bind(left, this.at.expr(right, { kind: "key", from }), head);
    return this.at.operation(right, "range", from);
  }

  private comparison(node: Node): Expr {
    const { at } = this;
    if (/^__name__\s*==\s*["']__main__["']$/.test(this.text(node))) return at.operation(node, "main");
    const operators = childrenOf(node, "operators").map(({ type }) => type);
    const operands = node.children.filter(({ field }) => field !== "operators").map((each) => this.value(each));
    const [written = ""] = operators;
    if (operands.length !== 2) return at.operation(node, "chain", ...operands);
    if (written === "not in") return at.operation(node, "!", at.operation(node, "in", ...operands));
    return at.operation(node, OPERATORS[written] ?? written, ...operands);
  }
}

/** The identifiers that an assignment's target binds. */
export function namesBoundBy(target: Node | undefined): Node[] {
  if (!target || target.type === "attribute" || target.type === "subscript") return [];
  return target.type === "identifier" ? [target] : target.children.flatMap(namesBoundBy);
}
