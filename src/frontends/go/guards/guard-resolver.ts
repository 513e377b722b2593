import { type Condition, ON_CONTENT, unfollowed } from "../../../analysis/conditions/condition.js";
import type { SettingRef } from "../../../analysis/conditions/setting-ref.js";
import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Expr, Site } from "../../../analysis/syntax/ir.js";
import type { Code } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import type { Errors } from "../language/types/errors.js";
import { Content } from "./content.js";
import type { SettingRefs } from "./setting-refs.js";

const MAX_VALUES = 24;
const MAX_CALLERS = 2;

/** The conditions on lines and values, which the parts of a test refer back to. */
export interface GoSites {
  /** That a site runs: its function is reached, by the context's call if it has one, and its guards pass. */
  at(site: Site, context: Context): Condition;
  /** Whether a setting has a say in the guards of a site. */
  isUnderSetting(site: Site, context: Context): boolean;
  holds(test: Expr, holds: boolean, context: Context): Condition;
  /** That a value is the one chosen, going by the assignments and returns that it came through. */
  chosen(value: GoValue): Condition;
  /** That the functions which a value came out of took the returns that give it. */
  returned(value: GoValue): Condition;
}

/** Follows what code tests, as far as it may be a setting. Most tests are on data, and following them is costly. */
export class GuardResolver {
  readonly content: Content;

  constructor(
    readonly code: Code,
    readonly readings: SettingRefs,
    readonly errors: Errors,
  ) {
    this.content = new Content(code, errors);
  }

  /** Empty for content, and where they are too many or too far to follow. */
  values(expr: Expr, context: Context, most = MAX_VALUES): GoValue[] {
    if (this.content.is(expr)) return [];
    const values = this.code.flow.within(SETTING_STEPS, () => this.code.values(expr, context)) ?? [];
    return values.length <= most ? values : values.filter((value) => this.configured(value)).slice(0, 1);
  }

  /** The condition of a test that no setting is known to decide. */
  undecided(test: Expr, context: Context, tested = [test]): Condition {
    const { content } = this;
    const isContent = tested.some(content.is) || tested.some((expr) => content.reaches(expr, context));
    return isContent ? ON_CONTENT : unfollowed(test);
  }

  /** The same for one of the values that it may test. */
  undecidedOn(test: Expr, value: GoValue): Condition {
    return this.content.isIn(value) ? ON_CONTENT : unfollowed(test);
  }

  /** For a field that a flag parser or a decoder fills. */
  configured(value: GoValue): SettingRef | undefined {
    return value.kind === "unset" ? this.readings.of(value) : undefined;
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

  /** A helper's guards read the same for all its callers, unless it is handed something that may be a setting. */
  contextFor({ fn }: Site, context: Context): Context {
    const takesSettings = fn.params.some(
      ({ type }) => type?.kind === "named" && !type.pointer && type.name !== "Context" && !this.content.isApiType(type),
    );
    const isOnRow = context.hasPins || context.binding?.caller.hasPins;
    if (isOnRow) return context;
    return takesSettings || fn.outer ? this.innermost(context, MAX_CALLERS) : this.code.anywhere;
  }

  /** The last few calls of a context. Beyond them, a parameter has the values of all callers. */
  private innermost(context: Context, calls: number): Context {
    const { binding } = context;
    if (!binding || context.depth <= calls || binding.caller.hasPins) return context;
    return calls === 0 ? this.code.anywhere : this.innermost(binding.caller, calls - 1).enter(binding);
  }
}
