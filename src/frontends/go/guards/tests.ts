import { comparison, isComparison } from "../../../analysis/conditions/comparison.js";
import {
  ALWAYS,
  all,
  anyOf,
  type Condition,
  deferred,
  NEVER,
  ON_CONTENT,
  unfollowed,
  unproven,
} from "../../../analysis/conditions/condition.js";
import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Call, Expr, ExprOf } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { cached } from "../../../model/collections.js";
import { memoize } from "../../../model/memoize.js";
import type { GoValue } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import { type Alternative, ANYTHING, alternativesOf, anyCase, type GuardCase } from "./alternatives.js";
import { DiscoveryChecks } from "./discovery-checks.js";
import type { GoSites, GuardResolver } from "./guard-resolver.js";
import { Lookups } from "./lookups.js";
import { Presence } from "./presence.js";
import { typeTest } from "./type-tests.js";

/** The parts of one test, and of all of a program's tests, that are followed. The rest is unproven. */
const MAX_STEPS = 200;
const MAX_FLOW_STEPS = 100 * SETTING_STEPS;
const MAX_TOTAL_STEPS = 100_000;
const MAX_PAIRS = 48;
const TRUE = { constant: true };

interface InContext {
  expr: Expr;
  context: Context;
}

/** Reads a test as a condition on settings, on served APIs or on content. Whatever is none of these is unproven. */
export class GoTests {
  private readonly discovery: DiscoveryChecks;
  private readonly lookups: Lookups;
  private readonly presence: Presence;
  /** Undefined between tests. */
  private steps: number | undefined;
  private totalSteps = 0;

  constructor(
    private readonly resolver: GuardResolver,
    private readonly sites: GoSites,
  ) {
    this.discovery = new DiscoveryChecks(resolver.code, resolver.errors);
    this.lookups = new Lookups(resolver);
    this.presence = new Presence(resolver, sites);
  }

  /** That a test can come out as `holds`. */
  holds(test: Expr, holds: boolean, context: Context): Condition {
    return this.known(context)(holds)(test) ?? unfollowed(test);
  }

  /** One condition for each test, so that tests which depend on each other form a cycle that the solver can close. */
  private readonly known = memoize((context: Context) =>
    memoize((holds: boolean) =>
      memoize((test: Expr): Condition | undefined => this.withBudget(test, () => this.read(test, holds, context)), {
        value: undefined,
      }),
    ),
  );

  private withBudget(test: Expr, read: () => Condition): Condition {
    const isSpent = (this.steps ?? 0) > MAX_STEPS || this.totalSteps > MAX_TOTAL_STEPS;
    if (isSpent) return unproven("reach", "following this test took too long", test);
    if (this.steps !== undefined) {
      this.steps++;
      return read();
    }
    this.steps = 1;
    try {
      const { result, spent } = this.resolver.code.flow.sharing(MAX_FLOW_STEPS, read);
      this.totalSteps += this.steps + spent / SETTING_STEPS;
      return result;
    } finally {
      this.steps = undefined;
    }
  }

  /** That a table is asked for a key. Every value that came out of it asks this again. */
  isKey(index: InContext, key: InContext): Condition {
    return cached(this.keyTests(index.context)(index.expr)(key.context), key.expr, () =>
      deferred(() => this.withBudget(index.expr, () => this.readKey(index, key))),
    );
  }

  private readonly keyTests = memoize((_: Context) =>
    memoize((_: Expr) => memoize((_: Context) => new Map<Expr, Condition>())),
  );

  /** What the program works out from content may never come out as the key. */
  private readKey(index: InContext, key: InContext): Condition {
    const { resolver } = this;
    const values = resolver.values(index.expr, index.context);
    const isField = (value: GoValue) => value.kind === "unset" || (value.kind === "member" && value.name !== "[]");
    const isWorkedOut = values.length === 0 || values.some((value) => !isField(value) && resolver.content.isIn(value));
    const doubt = isWorkedOut ? unfollowed(index.expr) : ALWAYS;
    return this.compare(index.expr, index, "==", key, true, doubt);
  }

  private read(test: Expr, holds: boolean, context: Context): Condition {
    const { resolver, presence } = this;
    if (test.kind === "is") return typeTest(resolver, this.sites, test, holds, context);
    if (test.kind !== "operation") return this.truth(test, holds, context);
    const { operator, operands } = test;
    const [left, right] = operands;
    if (operator === "select") return ALWAYS;
    if (operator === "!" && left) return this.read(left, !holds, context);
    if (operator === "range" && left)
      return this.isChannel(left) ? ALWAYS : presence.ofCollection(left, holds, context);
    if (operator === "&&" || operator === "||") {
      const part = (operand: Expr) => this.holds(operand, holds, context);
      return (operator === "&&") === holds ? all(operands.map(part)) : anyOf(operands, part);
    }
    if (!isComparison(operator) || !left || !right) return resolver.undecided(test, context, operands);
    const isError = resolver.errors.is(left) || resolver.errors.askedAboutBy(left) !== undefined;
    if (right.kind !== "constant" || right.value !== null) {
      return isError && right.kind !== "constant"
        ? ALWAYS
        : this.compare(test, { expr: left, context }, operator, { expr: right, context }, holds);
    }
    const present = (operator === "!=") === holds;
    return isError ? this.failure(left, present, context) : presence.ofPointer(left, present, context);
  }

  /** A loop over one waits for something to happen, as `select` does. */
  private isChannel(expr: Expr): boolean {
    const { typing } = this.resolver.code.program;
    const shape = typing.shapes.underlying(typing.typeOf(expr));
    return shape?.kind === "map" && shape.isChannel === true;
  }

  private compare(
    test: Expr,
    left: InContext,
    operator: string,
    right: InContext,
    holds: boolean,
    ifUndecided: Condition = ALWAYS,
  ): Condition {
    const { resolver, sites } = this;
    if (resolver.content.is(left.expr) || resolver.content.is(right.expr)) return ON_CONTENT;
    const undecided = ({ expr, context }: InContext, { value }: Alternative) =>
      all([value ? resolver.undecidedOn(test, value) : resolver.undecided(test, context, [expr]), ifUndecided]);
    const [lefts, rights] = [left, right].map(({ expr, context }) =>
      alternativesOf(resolver, sites, expr, context),
    ) as [Alternative[], Alternative[]];
    const probed = [...lefts, ...rights].map(({ value }) => value && this.discovery.behind(value)).find(Boolean);
    if (probed) return probed;
    if (lefts.length * rights.length > MAX_PAIRS)
      return anyOf([left, right], (side) => undecided(side, { when: ALWAYS }));
    const compared = (a: Alternative, b: Alternative) => {
      if (a.operand && b.operand) return comparison(test, a.operand, operator, b.operand, holds);
      return (
        this.ofLength(test, a, operator, b, holds) ??
        anyOf([a, b], (side) => (side.operand ? NEVER : undecided(side === a ? left : right, side)))
      );
    };
    return anyCase(lefts.flatMap((a) => rights.map((b): GuardCase => [compared(a, b), a.when, b.when])));
  }

  /** `len(x) > 0` and its like, which ask only whether there is anything in `x`. */
  private ofLength(
    test: Expr,
    a: Alternative,
    operator: string,
    b: Alternative,
    holds: boolean,
  ): Condition | undefined {
    const source = a.value && this.resolver.code.sourceOf(a.value);
    const [collection] = source?.qualified === "len" ? source.call.args : [];
    const bound = b.operand;
    if (!source || !collection || !bound || !("constant" in bound)) return undefined;
    const [none, one, many] = [0, 1, Number.MAX_SAFE_INTEGER].map(
      (constant) => comparison(test, { constant }, operator, bound, holds) === ALWAYS,
    );
    return one === many && none !== one
      ? this.presence.ofCollection(collection, one === true, source.context)
      : undefined;
  }

  private truth(test: Expr, holds: boolean, context: Context): Condition {
    const { resolver } = this;
    // `IsNotFound(err)` and its wrappers say that what was looked for is absent.
    const error = resolver.errors.askedAboutBy(test);
    if (error) return (holds ? undefined : this.discovery.behindError(error)) ?? ALWAYS;
    const reading = this.lookups.of(test, context);
    if (reading) return comparison(test, { reading }, "==", TRUE, holds);
    const member = this.membershipIn(test);
    if (member) return this.contains(test, member, holds, context);
    const alternatives = alternativesOf(resolver, this.sites, test, context);
    if (alternatives === ANYTHING) return resolver.undecided(test, context);
    const caseOf = ({ when, operand, value }: Alternative): GuardCase => {
      const probed = value && this.discovery.behind(value);
      const own = operand
        ? comparison(test, operand, "==", TRUE, holds)
        : value?.kind === "operation" || (value && value.expr !== test && this.membershipIn(value.expr))
          ? deferred(() => this.holds(value.expr, holds, resolver.contextFor(value.expr, value.context)))
          : probed
            ? ALWAYS
            : resolver.undecidedOn(test, value ?? { kind: "unknown", expr: test, context });
      // A plain cluster lacks the APIs that operators look for, so only finding one is a condition.
      if (probed) return own === NEVER ? [own] : holds ? [operand ? own : ALWAYS, when, probed] : [ALWAYS];
      return [own, when];
    };
    return anyCase(alternatives.map(caseOf));
  }

  /** A test of whether a map or a list has something, unless the list is a setting. */
  private membershipIn(test: Expr): ExprOf<"has"> | undefined {
    const { typing } = this.resolver.code.program;
    if (test.kind === "has") return test;
    const isMap = test.kind === "element" && typing.shapes.underlying(typing.typeOf(test.from))?.kind === "map";
    return isMap && test.index ? { ...test, kind: "has", index: test.index } : undefined;
  }

  private contains(test: Expr, { from, index }: ExprOf<"has">, holds: boolean, context: Context): Condition {
    const { resolver } = this;
    if (resolver.content.is(from)) return ON_CONTENT;
    const unseen = resolver.undecided(test, context, [index, from]);
    if (!holds) return unseen;
    const entries = resolver.values({ ...test, kind: "element", from, index }, context);
    if (entries.length === 0) return all([unseen, this.presence.ofCollection(from, true, context)]);
    return anyOf(entries, (value) => {
      if (value.kind === "member") return unseen;
      const isSwitch = test.kind === "element";
      const own =
        isSwitch && value.expr !== test ? deferred(() => this.holds(value.expr, true, value.context)) : ALWAYS;
      return all([own, this.sites.chosen(value)]);
    });
  }

  /**
   * Work can fail or not, so an error check passes either way. A function that takes no context does no work: its error
   * is the answer to a test.
   */
  private failure(error: Expr, failed: boolean, context: Context): Condition {
    const served = failed ? undefined : this.discovery.behindError(error);
    const variable = variableOf(error);
    const [made, ...others] = variable ? reaching(variable, error).definitions.map(({ value }) => value) : [error];
    const call = made?.kind === "result" ? made.of : made;
    return served ?? (call?.kind === "call" && others.length === 0 ? this.outcomeOf(call, failed, context) : ALWAYS);
  }

  private outcomeOf(call: Call, failed: boolean, context: Context): Condition {
    const { code, errors } = this.resolver;
    const { typing } = code.program;
    const fn = typing.functionOf(call.callee);
    if (!fn || context.isInside(call, fn)) return ALWAYS;
    if (fn.params.some(({ type }) => typing.shapes.identify(type)?.path === "context")) return ALWAYS;
    const inner = context.enter({ fn, call, captured: fn.outer && context });
    const fitting = fn.returns.filter(({ values }) => {
      const last = values.at(-1);
      if (!last) return true;
      return failed ? last.kind !== "constant" : !errors.isNew(last);
    });
    // Its caller carries on either way, so none of its checks is presumed to pass.
    return anyOf(fitting, ({ at }) =>
      all([...guardsOf(at)].map(({ test, holds }) => this.holds(test, holds, this.resolver.contextFor(at, inner)))),
    );
  }
}
