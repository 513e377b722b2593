import { memoize } from "../../../model/memoize.js";
import type { Code } from "../code/code.js";
import type { Context } from "../language/flow/context.js";
import { stepsOf, type Value } from "../language/flow/value.js";
import type { Expr, Guard, Site } from "../language/syntax/ir.js";
import { Errors } from "../language/types/errors.js";
import { type Alternative, ANYTHING, alternativesOf } from "./alternatives.js";
import { comparison, isComparison } from "./comparison.js";
import { ALWAYS, all, any, type Condition, ON_CONTENT, presumed } from "./condition.js";
import { DiscoveryChecks } from "./discovery-checks.js";
import { GuardResolver, type Sites } from "./guard-resolver.js";
import { Lookups } from "./lookups.js";
import { presenceOf } from "./presence.js";
import type { SettingRefs } from "./setting-refs.js";
import { typeTest } from "./type-tests.js";

const MAX_NESTING = 5;
const TRUE = { constant: true };

/** Turns the tests around a line into conditions on start-up settings. A test on anything else leaves a guard. */
export class Conditions implements Sites {
  private readonly discovery: DiscoveryChecks;
  private readonly resolver: GuardResolver;
  private readonly errors: Errors;
  private readonly lookups: Lookups;
  private nesting = 0;

  constructor(code: Code, readings: SettingRefs) {
    this.errors = new Errors(code.program.typing);
    this.discovery = new DiscoveryChecks(code, this.errors);
    this.resolver = new GuardResolver(code, readings);
    this.lookups = new Lookups(this.resolver);
  }

  at(site: Site, context: Context): Condition {
    const binding = context.bindingOf(site.fn);
    const call = binding ? this.at(binding.call, binding.caller) : ALWAYS;
    return all([{ kind: "reached", target: site.fn }, call, this.guards(site, context)]);
  }

  guards({ guard }: Site, context: Context): Condition {
    return guard ? this.guardsIn(context)(guard) : ALWAYS;
  }

  chosen(value: Value): Condition {
    const { kind, expr, context, trail } = value;
    // Only constants keep every way that they came. Other values are told apart by where they were last stored.
    const steps = kind === "constant" || kind === "operation" ? stepsOf(value) : [trail?.stored ?? []].flat();
    return all([
      isMadeAtExpr(value)
        ? this.at(expr, kind === "object" ? context : this.resolver.contextFor(expr, context))
        : ALWAYS,
      ...steps.map(({ site, context: where }) =>
        site ? this.at(site, this.resolver.contextFor(site, where)) : ALWAYS,
      ),
    ]);
  }

  /** That a test can come out as `holds`. */
  holds(test: Expr, holds: boolean, context: Context): Condition {
    if (this.nesting >= MAX_NESTING) return this.resolver.undecided(test);
    this.nesting++;
    const condition = this.compile(test, holds, context);
    this.nesting--;
    return condition;
  }

  private readonly guardsIn = memoize((context: Context) => {
    const compile = memoize(
      (guard: Guard): Condition => {
        const own = this.holds(guard.test, guard.holds, context);
        const orFails = guard.orReturns && this.errors.isFailure(guard.orReturns);
        return all([guard.outer ? compile(guard.outer) : ALWAYS, orFails ? presumed(own) : own]);
      },
      { value: ALWAYS },
    );
    return compile;
  });

  private compile(test: Expr, holds: boolean, context: Context): Condition {
    if (test.kind === "is") return typeTest(this.resolver, this, test, holds, context);
    if (test.kind === "has")
      return this.membership(test, holds, context) ?? this.resolver.undecided(test.from, test.index);
    if (test.kind !== "operation") return this.truth(test, holds, context);
    const { operator, operands } = test;
    const [left, right] = operands;
    if (operator === "!" && left) return this.compile(left, !holds, context);
    if (operator === "&&" || operator === "||") {
      const parts = operands.map((operand) => this.compile(operand, holds, context));
      return (operator === "&&") === holds ? all(parts) : any(parts);
    }
    const list = operator === "range" && left ? this.resolver.listFlag(left, context) : undefined;
    if (list) return comparison({ reading: list }, "!=", { constant: "" }, true);
    if (operator === "range" && left && this.resolver.isFilled(left, context)) return ALWAYS;
    if (!isComparison(operator) || !left || !right) return this.resolver.undecided(...operands);
    if (right.kind !== "constant" || right.value !== null) return this.compare(left, operator, right, holds, context);
    const present = (operator === "!=") === holds;
    return this.errors.is(left) ? this.failure(left, present) : presenceOf(this.resolver, this, left, present, context);
  }

  private compare(left: Expr, operator: string, right: Expr, holds: boolean, context: Context): Condition {
    const undecided = this.resolver.undecided(left, right);
    if (!this.resolver.isWorthComparing([left, right], context)) return undecided;
    const lefts = alternativesOf(this.resolver, this, left, context);
    const rights = lefts === ANYTHING ? ANYTHING : alternativesOf(this.resolver, this, right, context);
    const probed = [...lefts, ...rights].map(({ value }) => value && this.discovery.behind(value)).find(Boolean);
    const compared = (a: Alternative, b: Alternative) =>
      a.operand && b.operand
        ? comparison(a.operand, operator, b.operand, holds)
        : a.value && this.resolver.isContent(a.value)
          ? ON_CONTENT
          : undecided;
    return probed ?? any(lefts.flatMap((a) => rights.map((b) => all([a.when, b.when, compared(a, b)]))));
  }

  private truth(test: Expr, holds: boolean, context: Context): Condition {
    // `IsNotFound(err)` and its wrappers say that what was looked for is absent.
    const error = this.errors.askedAboutBy(test);
    if (error) return this.failure(error, holds);
    const member = this.membership(test, holds, context);
    if (member) return member;
    const options = alternativesOf(this.resolver, this, test, context).map((alternative) => {
      const own = this.truthOf(alternative, holds) ?? this.resolver.undecided(test);
      const probed = alternative.value && this.discovery.behind(alternative.value);
      // A plain cluster lacks the APIs that operators look for, so only finding one is a condition.
      return probed && !holds ? own : all([alternative.when, own, probed ?? ALWAYS]);
    });
    // Which entry of a map is read is not told by the values that it holds.
    return test.kind === "element" && this.lookups.hasUnseenKeys(test.from, context)
      ? all([any(options), this.resolver.undecided(test)])
      : any(options);
  }

  private truthOf({ operand, value }: Alternative, holds: boolean): Condition | undefined {
    if (operand) return comparison(operand, "==", TRUE, holds);
    if (value?.kind === "operation")
      return this.holds(value.expr, holds, this.resolver.contextFor(value.expr, value.context));
    return value && this.resolver.isContent(value) ? ON_CONTENT : undefined;
  }

  /** Any call may fail. That one which looks for an API does not is a condition. */
  private failure(error: Expr, failed: boolean): Condition {
    return (failed ? undefined : this.discovery.behindError(error)) ?? ALWAYS;
  }

  private membership(test: Expr, holds: boolean, context: Context): Condition | undefined {
    const reading = this.lookups.of(test, context);
    return reading && comparison({ reading }, "==", TRUE, holds);
  }
}

/** A part of what a library returned exists only once that call has run. */
function isMadeAtExpr(value: Value): boolean {
  if (value.kind === "member")
    return value.of.kind === "result" || (value.of.kind === "member" && isMadeAtExpr(value.of));
  return value.kind !== "unset" && value.kind !== "unknown";
}
