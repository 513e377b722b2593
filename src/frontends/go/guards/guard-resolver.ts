import type { Code } from "../code/code.js";
import type { Context } from "../language/flow/context.js";
import type { Value } from "../language/flow/value.js";
import type { Expr, Site } from "../language/syntax/ir.js";
import type { Condition } from "./condition.js";
import { ON_CONTENT, UNFOLLOWED } from "./condition.js";
import { Content } from "./content.js";
import type { SettingRef } from "./setting-ref.js";
import { SETTING_STEPS, type SettingRefs } from "./setting-refs.js";

const MAX_VALUES = 24;

/** The conditions on lines and values, which the parts of a test refer back to. */
export interface Sites {
  /** That a site runs: its function is reached, by the context's call if it has one, and its guards pass. */
  at(site: Site, context: Context): Condition;
  guards(site: Site, context: Context): Condition;
  holds(test: Expr, holds: boolean, context: Context): Condition;
  /** That a value is the one chosen, going by the assignments and returns that it came through. */
  chosen(value: Value): Condition;
}

/** Follows what code tests, as far as it may be a setting. Most tests are on data, and following them is costly. */
export class GuardResolver {
  readonly content: Content;

  constructor(
    readonly code: Code,
    readonly readings: SettingRefs,
  ) {
    this.content = new Content(code.program.typing);
  }

  /** Empty for data. */
  values(expr: Expr, context: Context): Value[] {
    if (this.content.is(expr)) return [];
    const values = this.code.flow.within(SETTING_STEPS, () => this.code.values(expr, context)) ?? [];
    return values.length <= MAX_VALUES ? values : values.filter((value) => this.configured(value)).slice(0, 1);
  }

  /** The condition of a test that no setting is known to decide. */
  undecided(...tested: Expr[]): Condition {
    return tested.some((expr) => this.content.is(expr)) ? ON_CONTENT : UNFOLLOWED;
  }

  isContent(value: Value): boolean {
    return this.content.is(value.expr) || (value.kind === "member" && this.isContent(value.of));
  }

  /** A list that the code spells out, so that a loop over it runs. */
  isFilled(list: Expr, context: Context): boolean {
    return this.values(list, context).some(({ expr }) => expr.kind === "composite" && expr.entries.length > 0);
  }

  /** For a field that a flag parser or a decoder fills. */
  configured(value: Value): SettingRef | undefined {
    return value.kind === "unset" ? this.readings.of(value) : undefined;
  }

  /** Two variables are seldom compared to decide what to start, unless one is a field of the configuration. */
  isWorthComparing(sides: Expr[], context: Context): boolean {
    const { typing } = this.code.program;
    const isFixed = (side: Expr): boolean => {
      const converted = side.kind === "call" && typing.passedThrough(side);
      if (converted && isFixed(converted)) return true;
      const referent = typing.names.referent(side);
      const isPackageLevel = referent?.kind === "external" || (referent?.kind === "variable" && referent.global);
      return isPackageLevel || side.kind === "constant" || (side.kind === "call" && side.args.length === 0);
    };
    const isConfigured = (side: Expr) => {
      const member = typing.memberOf(side);
      const isTagged = member?.kind === "field" && member.field.tag !== undefined;
      return isTagged && this.values(side, context).some((value) => this.readings.of(value));
    };
    return sides.some(isFixed) || sides.some(isConfigured);
  }

  /** A flag that holds a list of strings. */
  listFlag(list: Expr, context: Context): SettingRef | undefined {
    const type = this.code.program.typing.typeOf(list);
    const mayBeStrings = !type || (type.kind === "list" && this.code.libraryTypes(type.element)[0] === ".string");
    const values = mayBeStrings ? this.values(list, context) : [];
    const reading = values.some((value) => this.readings.of(value)?.overwrites)
      ? this.readings.merged(values)
      : undefined;
    return reading?.isList ? reading : undefined;
  }

  /** A helper's guards read the same for all its callers, unless it is handed a setting as a string or a switch. */
  contextFor({ fn }: Site, context: Context): Context {
    const takesSettings = fn.params.some(
      ({ type }) => type?.kind === "named" && !type.pointer && type.name !== "Context" && !this.content.isApiType(type),
    );
    return takesSettings || fn.outer ? context : this.code.anywhere;
  }
}
