import type { ComparisonSide } from "../../../analysis/conditions/comparison.js";
import {
  ALWAYS,
  all,
  any,
  anyOf,
  type Condition,
  deferred,
  ON_CONTENT,
  unproven,
} from "../../../analysis/conditions/condition.js";
import type { Context } from "../../../analysis/flow/context.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Definition, Expr, Site } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { type GoValue, stepsOf } from "../language/flow/value.js";
import type { GoSites, GuardResolver } from "./guard-resolver.js";
import { isBlank } from "./setting-refs.js";

/** One value that a tested expression may have, and when it has it. Without an operand, no setting is known to decide it. */
export interface Alternative {
  when: Condition;
  operand?: ComparisonSide;
  value?: GoValue;
}

export const ANYTHING: Alternative[] = [{ when: ALWAYS }];

/** What an expression may be: the setting that it holds, if any, and each of its other values. */
export function alternativesOf(resolver: GuardResolver, sites: GoSites, expr: Expr, context: Context): Alternative[] {
  const { readings } = resolver;
  if (expr.kind === "constant") return [{ when: ALWAYS, operand: { constant: expr.value } }];
  const values = resolver.values(expr, context);
  if (values.length === 0) return ANYTHING;
  const read = new Map(
    values.flatMap((value) => [readings.of(value) ?? []].flat().map((reading) => [value, reading] as const)),
  );
  // A field of the configuration is a setting whatever else is written to it, such as what was detected at start-up.
  const [first, ...rest] = read.values();
  if (first?.isOpaque && rest.every(({ isOpaque }) => isOpaque)) return [{ when: ALWAYS, operand: { reading: first } }];

  const isUnderSetting = (value: GoValue) =>
    stepsOf(value).some(({ site, context: where }) => site && sites.isUnderSetting(site, where));
  // What a variable holds before a setting is read into it is only that setting's default.
  const isDefault = (value: GoValue) =>
    readings.constant(value) === undefined ? isBlank(value) : !isUnderSetting(value);
  const isCopiedAtTimes = [...read.keys()].every((value) => isAssignedUnderSetting(sites, value));
  const ofSetting = first ? values.filter((value) => read.has(value) || (!isCopiedAtTimes && isDefault(value))) : [];
  const reading = first && readings.merged(ofSetting);
  const others = values
    .filter((value) => !reading || !ofSetting.includes(value))
    .flatMap((value): Alternative[] => {
      const constant = readings.constant(value);
      const isRival = (other: GoValue) => readings.constant(other) !== constant || read.has(other);
      const when = deferred(() =>
        all([sites.chosen(value), notOverwritten(sites, expr, value, values.filter(isRival))]),
      );
      const constants = constant === undefined ? readings.folded(value) : [constant];
      return constants?.map((each) => ({ when, operand: { constant: each }, value })) ?? [{ when, value }];
    });
  const [holder] = read.keys();
  if (!reading || !holder) return others;
  const rivals = values.filter((value) => !ofSetting.includes(value));
  const copied = isCopiedAtTimes ? anyOf(read.keys(), (value) => sites.chosen(value)) : ALWAYS;
  const when = all([
    copied,
    // In `if value != "" { return value }; return fallback`, the empty setting never gets to the test.
    others.length > 0 ? anyOf(read.keys(), (value) => sites.returned(value)) : ALWAYS,
    notOverwritten(
      sites,
      expr,
      holder,
      rivals.filter(({ trail }) => !trail?.stored),
    ),
  ]);
  return [{ when, operand: { reading } }, ...others];
}

/** How a test comes out for one of its alternatives, and when that is the one. */
export type GuardCase = [outcome: Condition, ...when: Condition[]];

/**
 * That a test holds in one of its cases. Working out when each applies pulls in much of the program, so that is
 * skipped where nothing at start-up decides any of them: one of the cases applies, whichever it is.
 */
export function anyCase(cases: GuardCase[]): Condition {
  const isUnfollowed = ([outcome]: GuardCase) => outcome.kind === "fixed" && outcome.outcome.unproven.length > 0;
  const isContent = ([outcome]: GuardCase) => outcome === ON_CONTENT;
  if (cases.length > 0 && cases.every(isContent)) return ON_CONTENT;
  const isUndecided = cases.every((each) => isContent(each) || isUnfollowed(each));
  return anyOf(cases, (each) => (isUndecided && isUnfollowed(each) ? each[0] : all(each)));
}

/** As in `if tidy { options.Name = *name }`. */
function isAssignedUnderSetting(sites: GoSites, { trail }: GoValue): boolean {
  const { site, context } = trail?.stored ?? {};
  const isEnclosed = site !== undefined && [...guardsOf(site)].some(({ avoids }) => !avoids);
  return isEnclosed && isAssignment(site) && context !== undefined && sites.isUnderSetting(site, context);
}

const isAssignment = (site: Site) => site.fn.stores.some(({ value }) => value === site);

/**
 * That none of the `rivals` has replaced a value by the time of its use. In `write := true; if dryRun { write = false }`,
 * the first value is left only where the test fails.
 */
export function notOverwritten(sites: GoSites, tested: Expr, value: GoValue, rivals: GoValue[]): Condition {
  if (rivals.length === 0) return ALWAYS;
  const isRival = (definition: Definition) =>
    rivals.some((rival) => stepsOf(rival).some((step) => step.definition === definition));
  const locally = stepsOf(value).flatMap(({ holder, definition, use, context }) => {
    if (holder?.kind !== "variable" || holder.global || !use) return [];
    // A parameter's value is there from the start, and a flag's from where it is bound.
    const own = definition?.value ?? (value.kind === "written" && value.expr.fn === use.fn ? value.expr : undefined);
    return reaching(holder, use)
      .definitions.filter((each) => each !== definition && each.value.fn === use.fn)
      .filter((each) => each.value.pos > (own?.pos ?? 0) && each.start <= use.pos && isRival(each))
      .map((each) => skipped(sites, each.value, context, own ? [own, use] : [use]) ?? ALWAYS);
  });
  return all([...locally, notStoredOver(sites, tested, value, rivals)]);
}

/** A field or a package variable starts with one value. Whether an assignment elsewhere comes first is not followed. */
function notStoredOver(sites: GoSites, use: Expr, value: GoValue, rivals: GoValue[]): Condition {
  const holderOf = (each: GoValue) =>
    stepsOf(each).findLast(({ holder }) => holder?.kind === "field" || holder?.global)?.holder;
  const stored = value.trail?.stored?.site;
  const holder = stored && isAssignment(stored) ? undefined : holderOf(value);
  if (!holder) return ALWAYS;
  const stores = rivals.flatMap((rival) => {
    const { site, context } = rival.trail?.stored ?? {};
    const isEarlier = site && isAssignment(site) && (site.fn !== use.fn || site.pos < use.pos);
    return isEarlier && context && stepsOf(rival).some((step) => step.holder === holder) ? { site, context } : [];
  });
  return all(
    stores.map(({ site, context }) =>
      any(
        [
          skipped(sites, site, context, [use]) ?? [],
          unproven("reach", "this assignment may change what a later test sees", site),
        ].flat(),
      ),
    ),
  );
}

/** That a site is passed over although the `others` run. Undefined if no test sets it apart from them. */
export function skipped(sites: GoSites, site: Site, context: Context, others: Site[]): Condition | undefined {
  const shared = new Set(others.flatMap((other) => [...guardsOf(other)]));
  const isApart = others.every(({ fn }) => fn !== site.fn);
  // Another function's early returns are mostly on errors, which say nothing of the normal course.
  const guards = [...guardsOf(site)].filter((guard) => !shared.has(guard) && !(isApart && guard.avoids));
  return guards.length > 0 ? anyOf(guards, ({ test, holds }) => sites.holds(test, !holds, context)) : undefined;
}
