import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import { reaching } from "../language/flow/uses.js";
import { stepsOf, type Value } from "../language/flow/value.js";
import type { Call, Expr, Func } from "../language/syntax/ir.js";
import { type Condition, fixed, LEVEL } from "./condition.js";

const DISCOVERY =
  /^(RESTMappings?|KindsFor|KindFor|ResourcesFor|Server(Resources\w*|Groups\w*|Preferred\w+|Version|SupportsVersion)|IsResourceEnabled)$/;

/** Recognises code that asks the cluster which APIs it serves. */
export class DiscoveryChecks {
  constructor(private readonly code: Code) {}

  /** For a value that such code returns. */
  behind(value: Value): Condition | undefined {
    const source = this.code.sourceOf(value);
    if (source && DISCOVERY.test(source.name)) return served(value.expr.fn);
    if (value.kind === "member") return this.behind(value.of);
    const prober = stepsOf(value).find(({ site }) => site && site.fn.file.lineAt(site.pos) >= this.probeIn(site.fn))
      ?.site?.fn;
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
      return callee
        ? Number.isFinite(this.probeIn(callee)) && callee
        : (this.asks(call) || this.getsCrd(call)) && call.fn;
    };
    const found = calls.map(prober).find(Boolean);
    return found ? served(found) : undefined;
  }

  /** The line where a function starts to ask. A reconciler may ask too, in passing; a prober is short and does little else. */
  private readonly probeIn = memoize((fn: Func): number => {
    const { typing } = this.code.program;
    const ownProbes = (each: Func) =>
      each.calls.length < 25 ? [...each.calls.filter((call) => this.asks(call)), ...crdReads(each)] : [];
    const isQuestion = typing.shapes.identify(fn.results[0])?.name === "bool";
    const handsOn = ({ callee }: Call) =>
      isQuestion && [typing.functionOf(callee) ?? []].flat().flatMap(ownProbes).length > 0;
    return Math.min(...[...ownProbes(fn), ...fn.calls.filter(handsOn)].map(({ pos }) => fn.file.lineAt(pos)));
  });

  private asks({ callee }: Call): boolean {
    return callee.kind === "select" && DISCOVERY.test(callee.name);
  }

  private getsCrd({ callee, args }: Call): boolean {
    if (callee.kind !== "select" || callee.name !== "Get") return false;
    const { typing } = this.code.program;
    const accessor = callee.from.kind === "call" ? callee.from.callee : undefined;
    const isTyped = accessor?.kind === "select" && accessor.name === "CustomResourceDefinitions";
    return isTyped || typing.shapes.identify(typing.typeOf(args[2]))?.name === "CustomResourceDefinition";
  }
}

const crdReads = (fn: Func): Expr[] => [
  ...fn.literals.filter(({ type }) => type.kind === "named" && type.name.startsWith("CustomResourceDefinition")),
  ...fn.calls.filter(({ callee }) => callee.kind === "select" && callee.name === "CustomResourceDefinitions"),
];

const served = (fn: Func) => fixed(LEVEL.crd, `the cluster serves the API that ${codeSpan(fn.name)} looks for`);
