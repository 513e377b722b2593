import type { Context } from "../../go/flow/context.js";
import { entryNamed } from "../../go/flow/heap.js";
import { isNil, stepsOf, type Value } from "../../go/flow/value.js";
import { memoize } from "../../go/memoize.js";
import type { Expr, ExprOf, Guard, Site } from "../../go/syntax/ir.js";
import type { Code } from "../code/code.js";
import { ALWAYS, all, any, type Condition, NEVER, presumed } from "./condition.js";
import { Content } from "./content.js";
import { Probes } from "./probes.js";
import { isBlank, type Readings, SETTING_STEPS } from "./readings.js";
import { opaque, type Reading } from "./sources.js";
import { comparison, isComparison, type Operand } from "./tests.js";

/** One value that a tested expression may have, and when it has it. Without an operand, it is up to the cluster's users. */
interface Alternative {
  when: Condition;
  operand?: Operand;
  value?: Value;
}

const MAX_ALTERNATIVES = 24;
const MAX_NESTING = 5;

const isErrorName = (expr: Expr) => expr.kind === "name" && /^err|Err(or)?$/.test(expr.name);
const ANYTHING: Alternative[] = [{ when: ALWAYS }];

/** Turns the tests around a line into conditions on start-up settings. A test on anything else counts as passed. */
export class Conditions {
  private readonly probes: Probes;
  private readonly content: Content;
  private nesting = 0;

  constructor(
    private readonly code: Code,
    private readonly readings: Readings,
  ) {
    this.probes = new Probes(code);
    this.content = new Content(code.program.typing);
  }

  /** That a site runs: its function is reached, by the context's call if it has one, and its guards pass. */
  at(site: Site, context: Context): Condition {
    const binding = context.bindingOf(site.fn);
    const call = binding ? this.at(binding.call, binding.caller) : ALWAYS;
    return all([{ kind: "reached", target: site.fn }, call, this.guards(site, context)]);
  }

  guards({ guard }: Site, context: Context): Condition {
    return guard ? this.guardsIn(context)(guard) : ALWAYS;
  }

  /** That a value is the one chosen, going by the assignments and returns that it came through. */
  chosen(value: Value): Condition {
    // Only constants keep every way that they came. Other values are told apart by where they were last stored.
    const stored = value.trail?.stored;
    const steps = value.kind === "constant" || value.kind === "operation" ? stepsOf(value) : stored ? [stored] : [];
    const isMadeThere = value.kind !== "unset" && value.kind !== "unknown" && value.kind !== "member";
    return all([
      isMadeThere
        ? this.at(value.expr, value.kind === "object" ? value.context : this.contextFor(value.expr, value.context))
        : ALWAYS,
      ...steps.map(({ site, context }) => (site ? this.at(site, this.contextFor(site, context)) : ALWAYS)),
    ]);
  }

  holds(expr: Expr, holds: boolean, context: Context): Condition {
    if (this.nesting >= MAX_NESTING) return ALWAYS;
    this.nesting++;
    const condition = this.compile(expr, holds, context);
    this.nesting--;
    return condition;
  }

  private readonly guardsIn = memoize((context: Context) => {
    const compile = memoize(
      (guard: Guard): Condition => {
        const own = this.holds(guard.test, guard.holds, context);
        return all([guard.outer ? compile(guard.outer) : ALWAYS, guard.orFails ? presumed(own) : own]);
      },
      { value: ALWAYS },
    );
    return compile;
  });

  private compile(expr: Expr, holds: boolean, context: Context): Condition {
    if (expr.kind === "is") return holds ? this.hasType(expr, context) : ALWAYS;
    if (expr.kind !== "operation") return this.truth(expr, holds, context);
    const { operator, operands } = expr;
    const [left, right] = operands;
    if (operator === "range" && left) return this.hasItems(left, context);
    if (operator === "!" && left) return this.compile(left, !holds, context);
    if (operator === "&&" || operator === "||") {
      return ((operator === "&&") === holds ? all : any)(
        operands.map((operand) => this.compile(operand, holds, context)),
      );
    }
    if (!isComparison(operator) || !left || !right) return ALWAYS;
    if (right.kind === "constant" && right.value === null)
      return this.presence(left, (operator === "!=") === holds, context);
    const isFixed = (side: Expr) =>
      side.kind === "constant" || this.isPackageLevel(side) || (side.kind === "call" && side.args.length === 0);
    if (!isFixed(left) && !isFixed(right) && !(this.isSetting(right, context) || this.isSetting(left, context)))
      return ALWAYS;
    const lefts = this.alternatives(left, context);
    const rights = lefts === ANYTHING ? ANYTHING : this.alternatives(right, context);
    const probed = [...lefts, ...rights].map(({ value }) => value && this.probes.behind(value)).find(Boolean);
    if (probed) return probed;
    const compare = (a: Alternative, b: Alternative) =>
      a.operand && b.operand ? comparison(a.operand, operator, b.operand, holds) : ALWAYS;
    return any(lefts.flatMap((a) => rights.map((b) => all([a.when, b.when, compare(a, b)]))));
  }

  /** A loop over a list of settings runs when the list is not empty. */
  private hasItems(list: Expr, context: Context): Condition {
    const type = this.code.program.typing.typeOf(list);
    const mayBeSettings = !type || (type.kind === "list" && this.code.libraryTypes(type.element)[0] === ".string");
    const values = mayBeSettings ? this.valuesOf(list, context) : [];
    const isFlag = values.some((value) => this.readings.of(value)?.overwrites);
    const reading = isFlag ? this.readings.merged(values) : undefined;
    return reading?.isList ? comparison({ reading }, "!=", { constant: "" }, true) : ALWAYS;
  }

  /** `enabled[name]` for a set that is filled from a setting. */
  private membership(expr: Expr, context: Context): Reading | undefined {
    if (
      expr.kind !== "element" ||
      this.code.program.typing.shapes.underlying(this.code.program.typing.typeOf(expr.from))?.kind !== "map"
    )
      return undefined;
    const keys = this.valuesOf(expr.from, context).flatMap((map) => this.code.flow.heap.keys(map));
    const label = keys.map((key) => this.readings.of(key)?.label).find(Boolean);
    return label ? { ...opaque(label), isTest: true } : undefined;
  }

  private isSetting(expr: Expr, context: Context): boolean {
    const member = this.code.program.typing.memberOf(expr);
    return (
      member?.kind === "field" &&
      member.field.tag !== undefined &&
      this.valuesOf(expr, context).some((value) => this.readings.of(value))
    );
  }

  private isPackageLevel(expr: Expr): boolean {
    const referent = this.code.program.typing.names.referent(expr);
    return referent?.kind === "external" || (referent?.kind === "variable" && referent.global === true);
  }

  private truth(expr: Expr, holds: boolean, context: Context): Condition {
    // `IsNotFound(err)` and its wrappers say that what was looked for is absent.
    const [error] = expr.kind === "call" && expr.args.length === 1 ? expr.args.filter(isErrorName) : [];
    if (error) return (!holds && this.probes.behindError(error)) || ALWAYS;
    const member = this.membership(expr, context);
    if (member) return comparison({ reading: member }, "==", { constant: true }, holds);
    const options = this.alternatives(expr, context).map(({ when, operand, value }) => {
      const own = operand
        ? comparison(operand, "==", { constant: true }, holds)
        : value?.kind === "operation"
          ? this.holds(value.expr, holds, this.contextFor(value.expr, value.context))
          : ALWAYS;
      // A plain cluster lacks the APIs that operators look for, so only finding one is a condition.
      const probed = value && this.probes.behind(value);
      return probed && !holds ? own : all([when, own, probed ?? ALWAYS]);
    });
    return any(options);
  }

  private presence(expr: Expr, present: boolean, context: Context): Condition {
    if (isErrorName(expr)) return (!present && this.probes.behindError(expr)) || ALWAYS;
    const values = present || expr.kind === "select" ? this.valuesOf(expr, context) : [];
    const configured = values
      .map((value) => (value.kind === "unset" ? this.readings.of(value) : undefined))
      .find(Boolean);
    if (configured) return comparison({ reading: configured }, "!=", { constant: null }, present);
    if (!present) return ALWAYS;
    if (values.length === 0) return this.everSet(expr);
    const made = this.content.isApiType(this.code.program.typing.typeOf(expr))
      ? undefined
      : this.code.program.typing.shapes.identify(this.code.program.typing.typeOf(expr))?.declaration;
    const isSummedUp =
      made?.type.kind === "struct" &&
      values.every(({ kind }) => kind === "unknown") &&
      this.code.program.edgesTo(made).length > 0;
    if (isSummedUp) return { kind: "reached", target: made };
    const isPresent = (value: Value): Condition => {
      if (isNil(value) || (value.kind === "unset" && value.field.tag === undefined)) return NEVER;
      return this.chosen(value);
    };
    return any(values.map(isPresent));
  }

  /** Whatever it is set to, a field that no decoder fills is nil until some line sets it. */
  private everSet(expr: Expr): Condition {
    const { flow, anywhere } = this.code;
    const member = flow.typing.memberOf(expr);
    if (member?.kind !== "field" || member.field.tag !== undefined) return ALWAYS;
    const stores = flow.uses
      .of(member.field)
      .flatMap((use) =>
        use.kind === "method" || use.path.length > 0
          ? []
          : use.kind === "store"
            ? [use.value]
            : use.call.args[use.index]?.kind === "address"
              ? [use.call]
              : [],
      );
    const literals = flow.uses
      .literalsWith(member.field)
      .filter(
        (literal) => literal.entries.length > 0 && (!literal.entries[0]?.key || entryNamed(literal, member.field.name)),
      );
    return any([...stores, ...literals].map((site) => this.at(site, anywhere)));
  }

  private hasType({ of, types }: ExprOf<"is">, context: Context): Condition {
    const { shapes } = this.code.program.typing;
    if (!types.every((type) => type.kind === "named" && type.pointer) || !context.binding) return ALWAYS;
    const names = types.map((type) => shapes.identify(type)?.name);
    const mayBe = ({ kind, type }: Value) =>
      (kind !== "object" && !(type?.kind === "named" && type.pointer)) || names.includes(shapes.identify(type)?.name);
    const values = this.code.values(of, context);
    return values.length === 0 || values.some(mayBe) ? ALWAYS : NEVER;
  }

  private alternatives(expr: Expr, context: Context): Alternative[] {
    const values = this.valuesOf(expr, context);
    if (values.length === 0) return ANYTHING;
    const readings = values.map((value) => this.readings.of(value));
    // A field of the configuration is a setting whatever else may be written to it, such as what was detected at start-up.
    const [first, ...rest] = readings.filter((each) => each !== undefined);
    if (first?.isOpaque && rest.every(({ isOpaque }) => isOpaque))
      return [{ when: ALWAYS, operand: { reading: first } }];
    const isGuarded = (value: Value) =>
      stepsOf(value).some(
        ({ site, context: where }) => site && this.guards(site, this.contextFor(site, where)) !== ALWAYS,
      );
    // What a variable holds before a setting is read into it is only that setting's default.
    const isDefault = (value: Value, index: number) =>
      !readings[index] && (this.readings.constant(value) === undefined ? isBlank(value) : !isGuarded(value));
    const settings = readings.some(Boolean)
      ? values.filter((value, index) => readings[index] || isDefault(value, index))
      : [];
    const reading = settings.length > 0 ? this.readings.merged(settings) : undefined;
    const others = values.filter((value) => !reading || !settings.includes(value));
    const alternatives = others.map((value): Alternative => {
      const constant = this.readings.constant(value);

      return {
        when: this.chosen(value),
        operand: constant === undefined ? undefined : { constant },
        value,
      };
    });
    return reading ? [{ when: ALWAYS, operand: { reading } }, ...alternatives] : alternatives;
  }

  private valuesOf(expr: Expr, context: Context): Value[] {
    const values = this.content.is(expr)
      ? []
      : (this.code.flow.within(SETTING_STEPS, () => this.code.values(expr, context)) ?? []);
    return values.length > MAX_ALTERNATIVES
      ? values.filter((value) => value.kind === "unset" && this.readings.of(value)).slice(0, 1)
      : values;
  }

  /** A helper's guards read the same for all its callers, unless it is handed a setting as a string or a switch. */
  private contextFor({ fn }: Site, context: Context): Context {
    const takesSettings =
      fn.outer !== undefined ||
      fn.params.some(
        ({ type }) =>
          type?.kind === "named" && !type.pointer && type.name !== "Context" && !this.content.isApiType(type),
      );
    return takesSettings ? context : this.code.anywhere;
  }
}
