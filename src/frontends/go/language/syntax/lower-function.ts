import { lastReturnedBy, leavesByChoice, noteReturn, statementsOf } from "./exits.js";
import type { Expr, Func, Type, TypeParameter, Variable } from "./ir.js";
import { ExpressionLowerer } from "./lower-expression.js";
import { declareTypeParameters, lowerParameters, lowerType, lowerTypeSpec } from "./lower-type.js";
import type { Lowering } from "./lowering.js";
import { child, childrenOf, type Node } from "./parser.js";

export const specsOf = (declaration: Node): Node[] =>
  declaration.children.flatMap((each) => (each.type.endsWith("_list") ? each.children : [each]));

export class FunctionLowerer {
  private readonly expressions: ExpressionLowerer;

  constructor(private readonly at: Lowering) {
    this.expressions = new ExpressionLowerer(at, (node) => this.function(node, at.fn.name, at.fn));
  }

  function(node: Node, name: string, outer?: Func): Func {
    const { at } = this;
    const fn = at.newFunc(name, at.startOf(node), outer);
    const { fn: enclosing, namedResults } = at;
    at.within(node, () => {
      at.fn = fn;
      at.guard = undefined;
      this.signature(node, fn);
      for (const statement of statementsOf(child(node, "body"))) this.statement(statement);
    });
    Object.assign(at, { fn: enclosing, namedResults });
    return fn;
  }

  /** Declares the names of a `var` or `const` line. */
  variables(spec: Node, declare: (name: string, type: Type | undefined) => Variable): Variable[] {
    const typeNode = child(spec, "type");
    const type = typeNode && lowerType(this.at, typeNode);
    const names = childrenOf(spec, "name");
    const written = child(spec, "value");
    // Members of an enumeration only need to differ, and the first to equal the zero value if it does.
    const isEnumerated = spec.type === "const_spec" && (!written || /\biota\b/.test(this.at.text(written)));
    if (isEnumerated) this.at.iota = written ? Number(this.at.text(written) !== "iota") : this.at.iota + 1;
    const values = isEnumerated
      ? [this.at.expr(spec, { kind: "constant", value: this.at.iota })]
      : this.values(written, names.length);
    return names.map((name, index) => {
      const variable = declare(this.at.text(name), type);
      this.at.define(variable, values[index] ?? this.zero(name, type), spec);
      return variable;
    });
  }

  private zero(node: Node, type: Type | undefined): Expr {
    if (!type) return this.at.expr(node, { kind: "opaque" });
    if (type.kind === "named" && type.pointer) return this.at.expr(node, { kind: "constant", value: null });
    return this.expressions.emptyLiteral(node, type, true);
  }

  private signature(node: Node, fn: Func): void {
    const { at } = this;
    declareTypeParameters(at, node, { fn });
    const receiver = child(node, "receiver");
    const receiverParameters = /\[(.*)\]/.exec(at.text(receiver))?.[1]?.split(",") ?? [];
    for (const [index, name] of receiverParameters.entries()) {
      at.declare<TypeParameter>({ kind: "parameter", name: name.trim(), index, fn, ofReceiver: true });
    }
    for (const { name, type } of lowerParameters(at, receiver)) {
      fn.receiver = at.declareVariable(name, { type, parameter: "receiver" });
    }
    const parameters = child(node, "parameters");
    const results = lowerParameters(at, child(node, "result"));
    fn.params = lowerParameters(at, parameters).map(({ name, type }, parameter) =>
      at.declareVariable(name, { type, parameter }),
    );
    fn.variadic = parameters?.children.at(-1)?.type === "variadic_parameter_declaration";
    fn.results = results.map(({ type }) => type);
    at.namedResults = results.map(({ name, type }) => at.declareVariable(name, { type }));
    for (const result of at.namedResults.filter(({ name }) => name !== "_")) {
      at.define(result, this.zero(node, result.type), parameters ?? node);
    }
  }

  private statement(node: Node | undefined): void {
    const { at } = this;
    if (!node) return;
    switch (node.type) {
      case "block":
        at.within(node, () => this.statements(node));
        return;
      case "short_var_declaration":
      case "assignment_statement":
      case "receive_statement":
        this.assignment(node, this.values(child(node, "right"), child(node, "left")?.children.length ?? 1));
        return;
      case "var_declaration":
      case "const_declaration":
        for (const spec of specsOf(node)) this.variables(spec, (name, type) => at.declareVariable(name, { type }));
        return;
      case "type_declaration":
        for (const spec of node.children) at.declare(lowerTypeSpec(at, spec));
        return;
      case "return_statement":
        this.return(node);
        return;
      case "if_statement":
        this.if(node);
        return;
      case "for_statement":
        at.within(node, () => this.loop(node));
        return;
      case "expression_switch_statement":
      case "type_switch_statement":
        at.within(node, () => this.switch(node));
        return;
      case "inc_statement":
      case "dec_statement":
        for (const target of node.children) this.assign(target, at.expr(node, { kind: "opaque" }), node);
        return;
      case "communication_case":
      case "default_case":
        at.within(node, () => this.parts(node));
        return;
      default:
        if (/_(statement|list|clause)$/.test(node.type)) this.parts(node);
        else this.expressions.value(node);
    }
  }

  private parts(node: Node): void {
    for (const part of node.children) this.statement(part);
  }

  private statements(block: Node): void {
    for (const statement of statementsOf(block)) this.statement(statement);
  }

  /** One expression for each of `count` targets, taking a multiple result apart. */
  private values(list: Node | undefined, count: number): Expr[] {
    const nodes = list?.type === "expression_list" ? list.children : list ? [list] : [];
    const values = nodes.map((node) => this.expressions.value(node));
    const [of] = values;
    if (!list || !of || values.length >= count) return values;
    return Array.from({ length: count }, (_, index): Expr => {
      if (of.kind === "call") return this.at.expr(list, { kind: "result", of, index, isLast: index === count - 1 });
      if (index === 0) return of;
      if (of.kind === "element" && of.index) return this.at.expr(list, { kind: "has", from: of.from, index: of.index });
      return of.kind === "cast" ? this.at.typeTest(list, of.of, [of.type]) : this.at.expr(list, { kind: "opaque" });
    });
  }

  private assignment(node: Node, values: Expr[], statement = node): void {
    const { at } = this;
    const declares = node.type === "short_var_declaration" || node.children.some(({ type }) => type === ":=");
    const operator = at.text(child(node, "operator"));
    for (const [index, target] of (child(node, "left")?.children ?? []).entries()) {
      const value = operator.length > 1 ? at.expr(node, { kind: "opaque" }) : values[index];
      if (!value || at.text(target) === "_") continue;
      if (declares && !at.declaredHere(at.text(target))) at.declareVariable(at.text(target));
      this.assign(target, value, statement);
    }
  }

  private assign(targetNode: Node, value: Expr, statement: Node): void {
    const target = this.expressions.lower(targetNode);
    const local = target.kind === "name" && target.local?.kind === "variable" ? target.local : undefined;
    if (local) this.at.define(local, value, statement);
    if (!local || targetNode.type === "unary_expression") this.at.fn.stores.push({ target, value });
  }

  private return(node: Node): void {
    const { at } = this;
    const values = node.children[0]
      ? this.values(node.children[0], at.fn.results.length)
      : at.namedResults.map((local) => at.expr(node, { kind: "name", name: local.name, local }));
    const isFailure = noteReturn(at, values.at(-1));
    const kept = isFailure ? values.map((value, index) => (index === values.length - 1 ? value : undefined)) : values;
    at.fn.returns.push({ values: kept, at: at.expr(node, { kind: "opaque" }) });
  }

  private if(node: Node): void {
    const { at } = this;
    const [consequence, alternative] = [child(node, "consequence"), child(node, "alternative")];
    const test = at.within(node, () => {
      this.statement(child(node, "initializer"));
      const test = this.expressions.value(child(node, "condition") ?? node);
      for (const branch of [consequence, alternative]) {
        if (!branch) continue;
        at.within(branch, () => {
          at.assume(test, branch === consequence);
          this.statement(branch);
        });
      }
      return test;
    });
    if (leavesByChoice(at, test, consequence)) at.assume(test, false, lastReturnedBy(at, consequence));
    else if (leavesByChoice(at, test, alternative)) at.assume(test, true);
  }

  private loop(node: Node): void {
    const { at } = this;
    at.loop ??= { start: at.startOf(node), end: at.endOf(node) };
    const [clause] = node.children;
    const over = clause?.type === "range_clause" ? child(clause, "right") : undefined;
    if (!clause || !over) {
      this.parts(node);
      return;
    }
    const from = this.expressions.value(over);
    this.assignment(clause, [at.expr(over, { kind: "key", from }), at.expr(over, { kind: "element", from })]);
    at.assume(at.expr(over, { kind: "operation", operator: "range", operands: [from] }), true);
    this.statement(child(node, "body"));
  }

  private switch(node: Node): void {
    const { at } = this;
    this.statement(child(node, "initializer"));
    const subjectNode = child(node, "value");
    const subject = subjectNode && this.expressions.value(subjectNode);
    const alias = child(node, "alias");
    const cases = node.children.filter(({ type }) => type.endsWith("_case"));
    const fallsThrough = cases.some((each) => statementsOf(each).at(-1)?.type === "fallthrough_statement");
    for (const each of cases.toSorted(
      (a, b) => Number(a.type === "default_case") - Number(b.type === "default_case"),
    )) {
      const test = this.caseTest(each, subject);
      at.within(each, () => {
        if (test && !fallsThrough) at.assume(test, true);
        if (alias && subject) {
          const type = test?.kind === "is" && test.types.length === 1 ? test.types[0] : undefined;
          const narrowed = { ...subject, guard: at.guard };
          const value = type ? at.expr(each, { kind: "cast", of: subject, type, assertion: true }) : narrowed;
          at.define(at.declareVariable(at.text(alias)), value, alias);
        }
        this.statements(each);
      });
      if (test && !fallsThrough) at.assume(test, false);
    }
  }

  private caseTest(node: Node, subject: Expr | undefined): Expr | undefined {
    const { at } = this;
    if (node.type === "type_case" && subject) {
      return at.typeTest(
        node,
        subject,
        childrenOf(node, "type").map((type) => lowerType(at, type)),
      );
    }
    const tests = this.values(child(node, "value"), 0).map((value) =>
      subject ? at.expr(node, { kind: "operation", operator: "==", operands: [subject, value] }) : value,
    );
    return tests.length > 1 ? at.expr(node, { kind: "operation", operator: "||", operands: tests }) : tests[0];
  }
}
