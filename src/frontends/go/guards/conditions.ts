import {
  ALWAYS,
  all,
  type Condition,
  deferred,
  isShown,
  LEVEL,
  presumed,
  unfollowed,
} from "../../../analysis/conditions/condition.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Call, Expr, Func, Guard, Site } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { memoize, once } from "../../../model/memoize.js";
import type { Code } from "../code/code.js";
import { type GoTrailStep, type GoValue, stepsOf } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import { Errors } from "../language/types/errors.js";
import { type GoSites, GuardResolver } from "./guard-resolver.js";
import type { SettingRefs } from "./setting-refs.js";
import { GoTests } from "./tests.js";

/** The conditions on lines and on values. `Tests` reads the tests that they are made of. */
export class Conditions implements GoSites {
  readonly resolver: GuardResolver;
  private readonly tests: GoTests;

  constructor(code: Code, readings: SettingRefs) {
    this.resolver = new GuardResolver(code, readings, new Errors(code.program.typing));
    this.tests = new GoTests(this.resolver, this);
  }

  at(site: Site, context: Context): Condition {
    return this.inContext(context).at(site);
  }

  holds(test: Expr, holds: boolean, context: Context): Condition {
    return this.tests.holds(test, holds, context);
  }

  isUnderSetting(site: Site, context: Context): boolean {
    const { own } = this.inContext(this.resolver.contextFor(site, context));
    return [...guardsOf(site)].some((guard) => mayTestSetting(own(guard)));
  }

  chosen(value: GoValue): Condition {
    const { kind, expr, context } = value;
    const steps = stepsOf(value);
    // Only constants keep every way that they came. Other values are told apart by where they were stored or assigned.
    const keepsWays = kind === "constant" || kind === "operation";
    const choosing = steps.filter(
      (step) =>
        keepsWays || step.stored === step || (step.definition && step.definition.variable.definitions.length > 1),
    );
    return all([
      isMadeAtExpr(value) ? (kind === "object" ? this.at(expr, context) : this.passed(expr, context)) : ALWAYS,
      ...choosing.map(({ site, context: where }) => (site ? this.passed(site, where) : ALWAYS)),
      ...steps.map((step) => this.lookedUp(step)),
    ]);
  }

  returned(value: GoValue): Condition {
    return all(
      stepsOf(value).map(({ site, context }) => (site && isOnlyReturnOfIt(site) ? this.passed(site, context) : ALWAYS)),
    );
  }

  /** `at`, for a site that a value came by. A helper's guards are read once for all its callers where they can be. */
  private passed(site: Site, context: Context): Condition {
    return this.inContext(context).passed(site);
  }

  /** That a function runs. A call that names it settles that, and spares following its other callers. */
  private entered(fn: Func, context: Context, at: GoSites["at"]): Condition {
    const binding = context.bindingOf(fn);
    const isDirect = binding && this.resolver.code.program.typing.functionOf(binding.call.callee) === fn;
    return all([
      isDirect ? ALWAYS : { kind: "reached", target: fn },
      binding ? at(binding.call, binding.caller) : ALWAYS,
    ]);
  }

  private isFailure(returned: Expr): boolean {
    const isNonZero = returned.kind === "constant" && Boolean(returned.value);
    return this.resolver.errors.isFailure(returned) || (isNonZero && this.exitCodeSources().has(returned.fn));
  }

  /** The `run` of `os.Exit(run())`. */
  private readonly exitCodeSources = once(() => {
    const { code } = this.resolver;
    const exitCodes = code.functionCalls(/^os\.Exit$/).flatMap(({ call: { args } }) => args);
    return new Set(exitCodes.map((arg) => arg.kind === "call" && code.program.typing.functionOf(arg.callee)));
  });

  /** A map gives a value only when it is asked for that value's key. */
  private lookedUp(step: GoTrailStep): Condition {
    const { key, index } = step.entry ?? {};
    if (!key || !index) return ALWAYS;
    return this.tests.isKey(index, { expr: key, context: contextOfArgument(step, key.fn) ?? step.context });
  }

  private readonly inContext = memoize((context: Context) => {
    const own = (guard: Guard): Condition => known(guard) ?? unfollowed(guard.test);
    const known = memoize(
      ({ test, holds, avoids }: Guard): Condition | undefined => {
        const condition = this.holds(test, holds, context);
        return avoids?.returned && this.isFailure(avoids.returned) ? presumed(condition) : condition;
      },
      { value: undefined },
    );
    const chain = memoize(
      (guard: Guard): Condition =>
        deferred(() => all([guard.outer ? chain(guard.outer) : ALWAYS, deferred(() => own(guard))])),
    );
    const guards = ({ guard }: Site) => (guard ? chain(guard) : ALWAYS);
    const at = memoize((site: Site): Condition => {
      return all([this.entered(site.fn, context, (call, caller) => this.at(call, caller)), guards(site)]);
    });
    const passed = memoize((site: Site): Condition => {
      const entered = this.entered(site.fn, context, (call, caller) => this.passed(call, caller));
      return all([entered, this.inContext(this.resolver.contextFor(site, context)).guards(site)]);
    });
    return { own, guards, at, passed };
  });
}

/**
 * The call of `fn` by which a value came in as an argument. In `func Register(name, f) { table[name] = f }`, it tells
 * which name goes with which function.
 */
export function contextOfArgument(latest: GoTrailStep, fn: Func): Context | undefined {
  for (let step: GoTrailStep | undefined = latest; step?.previous; step = step.previous) {
    const { site, context } = step.previous;
    const isParameter = step.holder?.kind === "variable" && step.holder.fn === fn && !step.definition;
    if (isParameter && site && "callee" in site) return context.enter({ fn, call: site as Call });
  }
  return undefined;
}

/** A value that two returns give keeps the trail of only one. */
function isOnlyReturnOfIt(site: Site): boolean {
  const variables = site.fn.returns.map(({ values: [value] }) => value && variableOf(value));
  const own = variables[site.fn.returns.findIndex(({ at }) => at === site)];
  return own !== undefined && variables.indexOf(own) === variables.lastIndexOf(own);
}

function mayTestSetting(condition: Condition): boolean {
  if (condition.kind === "fixed") return !isShown(condition.outcome) && condition.outcome.level < LEVEL.always;
  return "parts" in condition ? condition.parts.some(mayTestSetting) : condition.kind !== "presumed";
}

/** A part of what a library returned exists only once that call has run. */
function isMadeAtExpr(value: GoValue): boolean {
  if (value.kind === "member")
    return value.of.kind === "result" || (value.of.kind === "member" && isMadeAtExpr(value.of));
  return value.kind !== "unset" && value.kind !== "unknown";
}
