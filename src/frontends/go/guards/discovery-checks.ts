import { type Condition, fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Call, Expr, Func, Guard, Site } from "../../../analysis/syntax/ir.js";
import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import { IS_NO_MATCH, testedCalls } from "../code/tested-calls.js";
import { type GoValue, stepsOf } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import type { Errors } from "../language/types/errors.js";

const DISCOVERY =
  /^(RESTMappings?|KindsFor|KindFor|ResourcesFor|Server(Resources\w*|Groups\w*|Preferred\w+|Version|SupportsVersion)|IsResourceEnabled)$/;

/** Recognises code that asks the cluster which APIs it serves, and the values that hang on the answer. */
export class DiscoveryChecks {
  /** The functions that ask, and those that call one which hands on the answer. */
  private readonly asking = new Set<Func>();
  private readonly mayBeUnserved: Set<Expr>;

  constructor(
    private readonly code: Code,
    private readonly errors: Errors,
  ) {
    this.mayBeUnserved = testedCalls(code, IS_NO_MATCH);
    for (const call of code.program.calls) if (this.asks(call)) this.asking.add(call.fn);
    for (const fn of this.asking) {
      if (this.handsOn(fn)) for (const call of code.program.directCallers(fn)) this.asking.add(call.fn);
    }
  }

  /** For a value that such code returns or chooses. */
  behind(value: GoValue): Condition | undefined {
    const source = this.code.sourceOf(value);
    if (source && DISCOVERY.test(source.name)) return served(value.expr.fn);
    if (value.kind === "member") return this.behind(value.of);
    const prober = stepsOf(value).find(({ site }) => site && this.isChosenByAnswer(site))?.site?.fn;
    return prober && served(prober);
  }

  /** For an error variable that comes straight from such code. */
  behindError(error: Expr): Condition | undefined {
    const variable = variableOf(error);
    const calls = (variable ? reaching(variable, error).definitions : []).map(({ value }) =>
      value.kind === "result" ? value.of : value,
    );
    const prober = (call: Expr) => {
      if (call.kind !== "call") return undefined;
      const callee = this.code.program.typing.functionOf(call.callee);
      return callee ? this.failsByAnswer(callee) && callee : this.asks(call) && call.fn;
    };
    const found = calls.map(prober).find(Boolean);
    return found ? served(found) : undefined;
  }

  private isChosenByAnswer(site: Site): boolean {
    const { fn } = site;
    if (!this.asking.has(fn)) return false;
    const returned = fn.returns.find(({ at }) => at === site);
    if (!returned) return this.isUnderAnswer(site) || this.isAnswer(site as Expr);
    // Once a yes-or-no function has returned on one answer, the returns after it stand for the other.
    const deciding = this.isQuestion(fn) ? fn.returns.filter(({ at }) => at.pos <= site.pos) : [returned];
    return deciding.some(({ at, values: [value] }) => this.isUnderAnswer(at) || (value && this.isAnswer(value)));
  }

  /** Asking is the last thing in it that can fail. */
  private readonly failsByAnswer = memoize((fn: Func): boolean => {
    const asked = Math.min(...fn.calls.filter((call) => this.asks(call)).map(({ pos }) => pos));
    const later = fn.returns.filter(({ values }) => (values.at(-1)?.pos ?? 0) >= asked);
    const isAboutAnswer = (error: Expr | undefined) =>
      !error ||
      error.kind === "constant" ||
      this.isAnswer(error) ||
      (!variableOf(error) && this.errors.isFailure(error) && this.isUnderAnswer(error));
    return later.length > 0 && later.every(({ values }) => isAboutAnswer(values.at(-1)));
  });

  private isUnderAnswer({ guard }: Site): boolean {
    return guard !== undefined && this.testsAnswer(guard);
  }

  private readonly testsAnswer = memoize(
    ({ test, outer }: Guard): boolean => this.isAnswer(test) || (outer !== undefined && this.testsAnswer(outer)),
  );

  /** Whether an expression is worked out from the answer, within its function. */
  private readonly isAnswer = memoize(
    (expr: Expr): boolean => {
      switch (expr.kind) {
        case "name": {
          const variable = variableOf(expr);
          if (!variable) return false;
          return (
            (this.isQuestion(expr.fn) && this.isCrd(expr)) ||
            reaching(variable, expr).definitions.some(({ value }) => this.isAnswer(value))
          );
        }
        case "call":
          return this.returnsAnswer(expr);
        case "operation":
          return expr.operands.some(this.isAnswer);
        default:
          return "from" in expr ? this.isAnswer(expr.from) : "of" in expr && this.isAnswer(expr.of);
      }
    },
    { value: false },
  );

  /** What a further request returns is about its objects, wherever their kind came from. */
  private returnsAnswer(call: Call): boolean {
    const { typing } = this.code.program;
    if (this.asks(call)) return true;
    const callee = typing.functionOf(call.callee);
    if (callee && this.asking.has(callee)) return this.handsOn(callee);
    const isRequest = typing.shapes.identify(typing.typeOf(call.args[0]))?.path === "context";
    return !isRequest && [call.callee, ...call.args].some(this.isAnswer);
  }

  private handsOn(fn: Func): boolean {
    if (this.isQuestion(fn)) return fn.returns.some(({ at }) => this.isChosenByAnswer(at));
    return fn.returns.some(({ values: [value] }) => value && !this.errors.is(value) && this.isAnswer(value));
  }

  private isQuestion({ results }: Func): boolean {
    return this.code.program.typing.shapes.identify(results[0])?.name === "bool";
  }

  private asks(call: Call): boolean {
    const { callee, args } = call;
    if (callee.kind !== "select") return false;
    if (callee.name !== "Get" && callee.name !== "List") return DISCOVERY.test(callee.name);
    if (callee.name === "List" && this.mayBeUnserved.has(call)) return true;
    const accessor = callee.from.kind === "call" ? callee.from.callee : undefined;
    const isTyped = accessor?.kind === "select" && accessor.name === "CustomResourceDefinitions";
    return isTyped || args.some((arg) => this.isCrd(arg));
  }

  private isCrd(expr: Expr): boolean {
    const { typing } = this.code.program;
    return /^CustomResourceDefinition(List)?$/.test(typing.shapes.identify(typing.typeOf(expr))?.name ?? "");
  }
}

const served = (fn: Func) => fixed(LEVEL.crd, `the cluster serves the API that ${codeSpan(fn.name)} looks for`);
