import { anyOf, compound, jump, land } from "../../../../analysis/syntax/control.js";
import { child, childrenOf, type Node } from "../../../../analysis/syntax/grammar.js";
import type { Expr, Func, Guard, Jump, Type, TypeParameter, Variable } from "../../../../analysis/syntax/ir.js";
import type { Lowering } from "../../../../analysis/syntax/lowering.js";
import { givesUp, noteReturn, statementsOf } from "./exits.js";
import { GoExpressionLowerer } from "./lower-expression.js";
import { declareTypeParameters, lowerParameters, lowerType, lowerTypeSpec } from "./lower-type.js";

/** Nobody runs a program so that it aborts, so only an exit with success guards what follows. */
const CLEAN_EXIT = /^os\.Exit\((?!-?[1-9])/;

export const specsOf = (declaration: Node): Node[] =>
  declaration.children.flatMap((each) => (each.type.endsWith("_list") ? each.children : [each]));

export class FunctionLowerer {
  private readonly expressions: GoExpressionLowerer;

  constructor(private readonly at: Lowering) {
    this.expressions = new GoExpressionLowerer(at, (node) => this.function(node, at.fn.name, at.fn));
  }

  function(node: Node, name: string, outer?: Func): Func {
    const { at } = this;
    const fn = at.newFunc(name, at.startOf(node), outer);
    const { fn: enclosing, namedResults, jumps } = at;
    at.within(node, () => {
      at.fn = fn;
      at.guard = undefined;
      at.jumps = [];
      this.signature(node, fn);
      for (const statement of statementsOf(child(node, "body"))) this.statement(statement);
    });
    Object.assign(at, { fn: enclosing, namedResults, jumps });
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

  private statement(node: Node | undefined, label?: string): void {
    const { at } = this;
    if (!node) return;
    const isOwn = (each: Jump) => each.label === undefined || each.label === label;
    const breaks = (each: Jump) => each.kind === "break" && isOwn(each);
    switch (node.type) {
      case "block":
        compound(at, node, () => this.statements(node));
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
      case "break_statement":
      case "continue_statement":
      case "goto_statement":
        jump(at, node.type.replace("_statement", "") as Jump["kind"], {
          label: at.text(node.children[0]) || undefined,
        });
        return;
      case "labeled_statement":
        land(at, node, at.text(node.children[0]));
        this.statement(node.children[1], at.text(node.children[0]));
        return;
      case "if_statement":
        compound(at, node, () => this.if(node));
        return;
      case "for_statement":
        compound(
          at,
          node,
          () => this.loop(node),
          (each) => breaks(each) || (each.kind === "continue" && isOwn(each)),
        );
        return;
      case "expression_switch_statement":
      case "type_switch_statement":
        compound(at, node, () => this.switch(node), breaks);
        return;
      case "select_statement":
        compound(at, node, () => this.select(node), breaks);
        return;
      case "inc_statement":
      case "dec_statement":
        for (const target of node.children) this.assign(target, at.operation(node, "update"), node);
        return;
      default:
        if (/_(statement|list|clause)$/.test(node.type)) this.parts(node);
        else this.expressions.value(node);
        if (node.type === "call_expression" && CLEAN_EXIT.test(at.text(node))) jump(at, "return");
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
      if (of.kind === "element" && !of.index) return this.at.operation(list, "select");
      if (of.kind === "element" && of.index) return this.at.expr(list, { kind: "has", from: of.from, index: of.index });
      return of.kind === "cast" ? this.at.typeTest(list, of.of, [of.type]) : this.at.expr(list, { kind: "opaque" });
    });
  }

  private assignment(node: Node, values: Expr[], statement = node): void {
    const { at } = this;
    const declares = node.type === "short_var_declaration" || node.children.some(({ type }) => type === ":=");
    const operator = at.text(child(node, "operator"));
    for (const [index, target] of (child(node, "left")?.children ?? []).entries()) {
      const value = operator.length > 1 ? at.operation(node, "update", ...values) : values[index];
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
    const returned = node.children[0] && values.at(-1);
    if (!givesUp(at, returned)) jump(at, "return", { returned });
  }

  private if(node: Node): void {
    const { at } = this;
    this.statement(child(node, "initializer"));
    const test = this.expressions.value(child(node, "condition") ?? node);
    for (const field of ["consequence", "alternative"]) {
      const branch = child(node, field);
      if (!branch) continue;
      at.within(branch, () => {
        at.assume(test, field === "consequence");
        if (branch.type === "block") this.statements(branch);
        else this.if(branch);
      });
    }
  }

  /** The body runs if the condition holds the first time, so that is the only time for which it is lowered. */
  private loop(node: Node): void {
    const { at } = this;
    const body = child(node, "body");
    const [clause] = node.children.filter((each) => each !== body);
    const over = clause?.type === "range_clause" ? child(clause, "right") : undefined;
    const isThreePart = clause?.type === "for_clause";
    if (isThreePart) this.statement(child(clause, "initializer"));
    const condition = isThreePart ? child(clause, "condition") : clause;
    const from = condition && this.expressions.value(over ?? condition);
    at.loop ??= { start: condition && !over ? at.endOf(condition) : at.startOf(node), end: at.endOf(node) };
    if (clause && over && from) {
      this.assignment(clause, [at.expr(over, { kind: "key", from }), at.expr(over, { kind: "element", from })]);
    }
    if (from) at.assume(over ? at.operation(over, "range", from) : from, true);
    const update = isThreePart && child(clause, "update");
    if (update) at.within(update, () => this.statement(update));
    if (body) at.within(body, () => this.statements(body));
  }

  private select(node: Node): void {
    const { at } = this;
    for (const each of node.children) {
      at.within(each, () => {
        at.assume(at.operation(each, "select"), true);
        this.parts(each);
      });
    }
  }

  private switch(node: Node): void {
    const { at } = this;
    this.statement(child(node, "initializer"));
    const subjectNode = child(node, "value");
    const subject = subjectNode && this.expressions.value(subjectNode);
    const alias = child(node, "alias");
    const entry = at.guard;
    const cases = node.children
      .filter(({ type }) => type.endsWith("_case"))
      .map((each) => {
        const test = this.caseTest(each, subject);
        const guard = test && { test, holds: true, outer: at.guard };
        if (test) at.assume(test, false);
        return { each, test, guard };
      });
    const noneMatches = at.guard;
    let fallsFrom: (Guard | undefined)[] = [];
    for (const { each, test, guard = noneMatches } of cases) {
      at.within(each, () => {
        at.guard = fallsFrom.length > 0 ? entry : guard;
        if (fallsFrom.length > 0) at.assume(anyOf(at, each, [guard, ...fallsFrom]), true);
        if (alias && subject) {
          const type = test?.kind === "is" && test.types.length === 1 ? test.types[0] : undefined;
          const narrowed = { ...subject, guard: at.guard };
          const value = type ? at.expr(each, { kind: "cast", of: subject, type, assertion: true }) : narrowed;
          at.define(at.declareVariable(at.text(alias)), value, alias);
        }
        this.statements(each);
        fallsFrom = statementsOf(each).at(-1)?.type === "fallthrough_statement" ? [at.guard] : [];
      });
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
      subject ? at.operation(node, "==", subject, value) : value,
    );
    return tests.length > 1 ? at.operation(node, "||", ...tests) : tests[0];
  }
}
