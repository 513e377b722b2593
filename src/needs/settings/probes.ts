import { reaching } from "../../go/flow/uses.js";
import { stepsOf, type Value } from "../../go/flow/value.js";
import { memoize } from "../../go/memoize.js";
import type { Call, Expr, Func } from "../../go/syntax/ir.js";
import { code as codeSpan } from "../../model/prose.js";
import type { Code } from "../code/code.js";
import { type Condition, fixed, LEVEL } from "./condition.js";

const DISCOVERY =
  /^(RESTMappings?|KindsFor|KindFor|ResourcesFor|Server(Resources\w*|Groups\w*|Preferred\w+|Version|SupportsVersion)|IsResourceEnabled|IsNoMatchError)$/;

/** Recognises code that asks the cluster which APIs it serves. */
export class Probes {
  constructor(private readonly code: Code) {}

  /** For a value that such code returns. */
  behind(value: Value): Condition | undefined {
    const source = this.code.sourceOf(value);
    if (source && DISCOVERY.test(source.name)) return served(value.expr.fn);
    if (value.kind === "member") return this.behind(value.of);
    const prober = stepsOf(value).find(({ site }) => site && this.isProber(site.fn))?.site?.fn;
    return prober && served(prober);
  }

  /** For an error variable that comes straight from such code. */
  behindError(error: Expr): Condition | undefined {
    if (error.kind !== "name" || error.local?.kind !== "variable") return undefined;
    const calls = reaching(error.local, error).definitions.map(({ value }) =>
      value.kind === "result" ? value.of : value,
    );
    const prober = (call: Expr) => {
      if (call.kind !== "call") return undefined;
      const callee = this.code.program.typing.functionOf(call.callee);
      return callee ? this.isProber(callee) && callee : this.asks(call) && call.fn;
    };
    const found = calls.map(prober).find(Boolean);
    return found ? served(found) : undefined;
  }

  /** A reconciler may ask too, in passing. A prober is a short function that does little else. */
  private readonly isProber = memoize((fn: Func): boolean => {
    const { typing } = this.code.program;
    const asksItself = (each: Func) =>
      each.calls.length < 25 && (each.calls.some((call) => this.asks(call)) || readsCrds(each));
    if (asksItself(fn)) return true;
    const isQuestion = typing.shapes.identify(fn.results[0])?.name === "bool";
    return isQuestion && fn.calls.flatMap(({ callee }) => typing.functionOf(callee) ?? []).some(asksItself);
  });

  private asks({ callee }: Call): boolean {
    return callee.kind === "select" && DISCOVERY.test(callee.name) && callee.name !== "IsNoMatchError";
  }
}

const readsCrds = (fn: Func) =>
  fn.literals.some(({ type }) => type.kind === "named" && type.name.startsWith("CustomResourceDefinition")) ||
  fn.calls.some(({ callee }) => callee.kind === "select" && callee.name === "CustomResourceDefinitions");

const served = (fn: Func) => fixed(LEVEL.crd, `the cluster serves the API that ${codeSpan(fn.name)} looks for`);
