// Runs a chart's templates on terms in place of values, taking every branch, to learn what they read and when.
import type { Fields } from "../../../yaml/data.js";
import { type Chart, isPartial, templatesOf, textIn } from "../chart.js";

import { apply } from "./functions.js";
import { itemsOf, type RangeItem } from "./items.js";
import { Outline } from "./outline.js";
import { type Block, type Expression, type Pipeline, parseTemplate, type TemplateNode } from "./parse.js";
import { call, either, fieldOf, literal, reads, sizeOf, type Term, UNKNOWN } from "./term.js";

const MAX_STEPS = 500_000;
const MAX_INCLUDE_DEPTH = 12;
const MAX_TERM_SIZE = 1000;

/** One thing that a template does, when all of `guards` are true. */
export interface TemplateUse {
  type: "test" | "iterate" | "print" | "refuse";
  term: Term;
  guards: Term[];
  /** It shapes RBAC, an account, or a workload's arguments or environment. */
  matters: boolean;
  /** The field of the manifest that it is printed in. */
  field?: string;
}

interface TemplateScope {
  dot: Term;
  variables: Map<string, { term: Term; guardCount: number }>;
  guards: Term[];
  depth: number;
}

export function usesOf(chart: Chart, defaults: Fields): { uses: TemplateUse[]; complete: boolean } {
  const defines = new Map<string, TemplateNode[]>();
  const files = templatesOf(chart).map((path) => ({ path, nodes: parseTemplate(textIn(chart, path), defines) }));
  const interpreter = new Interpreter(defines, defaults);
  for (const { path, nodes } of files) if (!isPartial(path)) interpreter.runFile(nodes);
  return { uses: interpreter.uses, complete: interpreter.steps < MAX_STEPS };
}

class Interpreter {
  readonly uses: TemplateUse[] = [];
  steps = 0;
  private outline = new Outline();
  private printsThatMatter = 0;

  constructor(
    private readonly defines: Map<string, TemplateNode[]>,
    private readonly defaults: Fields,
  ) {}

  runFile(nodes: TemplateNode[]): void {
    this.outline = new Outline();
    this.enter(nodes, { type: "dict", entries: new Map([["Values", { type: "value", path: [] }]]) }, [], 0);
  }

  private enter(nodes: TemplateNode[], dot: Term, guards: Term[], depth: number): Term {
    return this.run(nodes, { dot, variables: new Map([["$", { term: dot, guardCount: 0 }]]), guards, depth });
  }

  /** Returns what the nodes print. */
  private run(nodes: TemplateNode[], scope: TemplateScope): Term {
    const printed = nodes.flatMap((node) => (this.steps++ < MAX_STEPS && this.step(node, scope)) || []);
    return bounded(joined(printed));
  }

  private step(node: TemplateNode, scope: TemplateScope): Term | undefined {
    if (node.type === "text") {
      if (this.outline.advance(node.text)) this.printsThatMatter++;
      return node.text.trim() ? literal(node.text.trim()) : undefined;
    }
    const term = this.evaluate(node.pipeline.expression, scope);
    this.steps += sizeOf(term) + scope.guards.length + scope.variables.size;
    if (node.type !== "action") return this.branch(node, term, scope);
    return node.pipeline.variables.length > 0 ? assign(node.pipeline, term, scope) : this.print(term, scope);
  }

  private branch(node: Block, term: Term, scope: TemplateScope): Term {
    const use: TemplateUse = {
      type: node.type === "range" ? "iterate" : "test",
      term,
      guards: scope.guards,
      matters: false,
    };
    const before = this.printsThatMatter;
    this.uses.push(use);
    const items = node.type === "range" ? itemsOf(term, this.defaults) : [{ key: term, item: term }];
    const printed = items.map((item) => this.runBody(node, item, under(term, scope)));
    const otherwise = this.run(node.otherwise, under(call("not", term), scope));
    use.matters = this.printsThatMatter > before;
    return either(term, joined(printed), otherwise);
  }

  private runBody(node: Block, { key, item, isAdded }: RangeItem, scope: TemplateScope): Term {
    node.pipeline.variables.toReversed().forEach((name, index) => {
      scope.variables.set(name, { term: index === 0 ? item : key, guardCount: scope.guards.length });
    });
    const start = this.uses.length;
    const printed = this.run(node.body, node.type === "if" ? scope : { ...scope, dot: item });
    if (!isAdded) return printed;
    // The default entries have shown the rest; an added one only tells what it is compared with.
    this.uses.push(...this.uses.splice(start).filter((use) => use.type === "test" && reads(use.term, item)));
    return literal("");
  }

  private print(term: Term, { guards }: TemplateScope): Term {
    const { matters, key: field } = this.outline;
    if (matters) this.printsThatMatter++;
    this.uses.push({ type: "print", term, guards, matters, field });
    return term;
  }

  private evaluate(expression: Expression, scope: TemplateScope): Term {
    if (expression.type === "literal") return expression;
    if (expression.type === "field") {
      const { base, names } = expression;
      const start =
        typeof base !== "string"
          ? this.evaluate(base, scope)
          : base === "."
            ? scope.dot
            : scope.variables.get(base)?.term;
      return names.reduce(fieldOf, start ?? UNKNOWN);
    }
    const { name } = expression;
    const args = expression.args.map((argument) => this.evaluate(argument, scope));
    const [first = UNKNOWN, second = UNKNOWN] = args;
    if (name === "include" || name === "template" || name === "block") {
      const body = first.type === "literal" && scope.depth < MAX_INCLUDE_DEPTH && this.defines.get(String(first.value));
      return body ? this.enter(body, second, scope.guards, scope.depth + 1) : UNKNOWN;
    }
    if (name === "fail" || name === "required") {
      const guards = name === "fail" ? scope.guards : [...scope.guards, call("not", second)];
      this.uses.push({ type: "refuse", term: first, guards, matters: false });
    }
    return bounded(apply(name, args));
  }
}

function assign({ variables: [name = ""], reassigns }: Pipeline, term: Term, scope: TemplateScope): undefined {
  const variable = reassigns && scope.variables.get(name);
  if (!variable) return void scope.variables.set(name, { term, guardCount: scope.guards.length });
  const conditions = scope.guards.slice(variable.guardCount);
  variable.term = bounded(conditions.length > 0 ? reassigned(variable.term, call("and", ...conditions), term) : term);
}

/** In `$list = append $list x` only x is conditional. Saying so keeps a run of these from doubling at each step. */
function reassigned(before: Term, when: Term, after: Term): Term {
  if (after.type !== "call" || !/append|concat|print|cat/i.test(after.name) || !after.args.includes(before)) {
    return either(when, after, before);
  }
  return call(
    "concat",
    before,
    either(when, call("concat", ...after.args.filter((it) => it !== before)), literal(null)),
  );
}

function under(guard: Term, scope: TemplateScope): TemplateScope {
  return { ...scope, variables: new Map(scope.variables), guards: [...scope.guards, guard] };
}

const joined = (printed: Term[]) => (printed.length > 1 ? call("print", ...printed) : (printed[0] ?? literal("")));

const bounded = (term: Term) => (sizeOf(term) > MAX_TERM_SIZE ? UNKNOWN : term);
