import type { Context } from "../language/flow/context.js";
import { guardsOf } from "../language/flow/narrowing.js";
import { reaching } from "../language/flow/uses.js";
import { stepsOf, type Value } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import type { Expr, Guard } from "../language/syntax/ir.js";
import type { Operand } from "./comparison.js";
import { ALWAYS, all, any, type Condition, isOpen } from "./condition.js";
import type { GuardResolver, Sites } from "./guard-resolver.js";
import { isBlank } from "./setting-refs.js";

/** One value that a tested expression may have, and when it has it. Without an operand, users decide it. */
export interface Alternative {
  when: Condition;
  operand?: Operand;
  value?: Value;
}

export const ANYTHING: Alternative[] = [{ when: ALWAYS }];

/** What an expression may be: the setting that it holds, if any, and each of its other values. */
export function alternativesOf(resolver: GuardResolver, sites: Sites, expr: Expr, context: Context): Alternative[] {
  const { readings } = resolver;
  const values = resolver.values(expr, context);
  if (values.length === 0) return ANYTHING;
  const read = new Map(
    values.flatMap((value) => [readings.of(value) ?? []].flat().map((reading) => [value, reading] as const)),
  );
  // A field of the configuration is a setting whatever else is written to it, such as what was detected at start-up.
  const [first, ...rest] = read.values();
  if (first?.isOpaque && rest.every(({ isOpaque }) => isOpaque)) return [{ when: ALWAYS, operand: { reading: first } }];

  const isGuarded = (value: Value) =>
    stepsOf(value).some(
      ({ site, context: where }) => site && !isOpen(sites.guards(site, resolver.contextFor(site, where))),
    );
  // What a variable holds before a setting is read into it is only that setting's default.
  const isDefault = (value: Value) => (readings.constant(value) === undefined ? isBlank(value) : !isGuarded(value));
  const ofSetting = first ? values.filter((value) => read.has(value) || isDefault(value)) : [];
  const reading = first && readings.merged(ofSetting);
  const others = values
    .filter((value) => !reading || !ofSetting.includes(value))
    .map((value): Alternative => {
      const constant = readings.constant(value);
      const when = all([sites.chosen(value), notOverwritten(sites, expr, value, context)]);
      return { when, operand: constant === undefined ? undefined : { constant }, value };
    });
  const [holder] = read.keys();
  if (!reading || !holder) return others;
  return [{ when: notOverwritten(sites, expr, holder, context, ofSetting), operand: { reading } }, ...others];
}

/** In `write := true; if dryRun { write = false }`, the first value is left only where the test fails. */
function notOverwritten(sites: Sites, use: Expr, value: Value, context: Context, alike: Value[] = []): Condition {
  const variable = variableOf(use);
  const defined = value.trail?.definition;
  const own = defined && defined.variable === variable ? defined.value : value.kind === "written" && value.expr;
  if (!variable || variable.global || !own || own.fn !== use.fn) return ALWAYS;
  const shared = new Set<Guard>([...guardsOf(own), ...guardsOf(use)]);
  const later = reaching(variable, use)
    .definitions.filter(
      (each) => each.value.pos > own.pos && each.start <= use.pos && !each.loop && each.value.fn === use.fn,
    )
    .filter((each) => !alike.some(({ trail }) => trail?.definition === each));
  return all(
    later.map(({ value }) => {
      const tests = [...guardsOf(value)].filter((guard) => !shared.has(guard));
      return tests.length > 0 ? any(tests.map(({ test, holds }) => sites.holds(test, !holds, context))) : ALWAYS;
    }),
  );
}
