import {
  opaque,
  SETTING_STEPS,
  type SettingRef,
  setting,
  toBoolean,
} from "../../../analysis/conditions/setting-ref.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Context } from "../../../analysis/flow/context.js";
import type { Expr, Scalar } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { GoValue } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import type { GuardResolver } from "./guard-resolver.js";

const MAX_DEPTH = 4;

interface Lookup {
  table: Expr;
  key: Expr;
  context: Context;
  /** It asks whether the key is there, whatever is kept under it. */
  isPresence: boolean;
}

/** Switches that are kept by name in a map or a set: `gates["sweep"]`, `_, ok := enabled[name]`, `names.Has(name)`. */
export class Lookups {
  constructor(private readonly resolver: GuardResolver) {}

  of(test: Expr, context: Context): SettingRef | undefined {
    const { resolver } = this;
    const { code, readings } = resolver;
    const lookup = this.lookupIn(test, context, 0);
    const tables = lookup ? resolver.values(lookup.table, lookup.context) : [];
    if (!lookup || tables.length === 0) return undefined;
    const [name, ...others] = resolver
      .values(lookup.key, lookup.context)
      .flatMap((each) => readings.folded(each) ?? readings.constant(each));
    // A set of data has thousands of keys, so they share one budget.
    const keys = code.flow.within(SETTING_STEPS, () => tables.flatMap((table) => this.keysOf(table)));
    if (!keys) return undefined;
    const list = code.flow.within(SETTING_STEPS, () =>
      keys.map((key) => this.settingBehind(key, 0)).find((each) => each && !(each.isOpaque && lookup.isPresence)),
    );
    if (!name || typeof name !== "string" || others.some((each) => each !== name))
      return list && !lookup.isPresence ? { ...opaque(list.label), isTest: true } : undefined;

    const written = tables
      .filter(({ kind }) => kind === "object")
      .flatMap((table) => code.flow.heap.entries(table))
      .filter(({ keys: [key, ...more] }) => key && more.length === 0 && readings.constant(key) === name)
      .flatMap(({ values }) => values);
    // What a later line stores under the name may hang on anything.
    const isInitial = ({ expr }: GoValue) =>
      tables.some((table) => table.expr.fn === expr.fn && table.expr.guard === expr.guard);
    const defaults = new Set(
      written.map((each) => (isInitial(each) ? lookup.isPresence || readings.constant(each) : undefined)),
    );
    const fallback = defaults.size === 0 ? false : defaults.size === 1 ? [...defaults][0] : undefined;
    // A key that is neither written out nor cut from the setting may be this name, as when a loop fills in the defaults.
    const isUntold = (key: GoValue) => readings.constant(key) === undefined && !this.settingBehind(key, 0);
    const mayBeFilled = () => code.flow.within(SETTING_STEPS, () => keys.some(isUntold)) ?? true;
    if (list) return itemOf(list, name, defaults.size === 0 && mayBeFilled() ? undefined : fallback);
    // A table of defaults that is changed by ways which are not followed, such as a flag's own `Set` method.
    const isChanged = [...keys, ...tables].some(({ kind }) => kind !== "constant" && kind !== "object");
    return isChanged && written.length > 0 && typeof fallback === "boolean" && !lookup.isPresence
      ? setting(
          `the feature gate ${codeSpan(name)}`,
          (settings) => settings.feature(name),
          () => fallback,
          true,
        )
      : undefined;
  }

  private lookupIn(test: Expr, context: Context, depth: number): Lookup | undefined {
    const { flow } = this.resolver.code;
    const { typing } = flow;
    if (test.kind === "has") return { table: test.from, key: test.index, context, isPresence: true };
    if (test.kind === "element") {
      const isMap = typing.shapes.underlying(typing.typeOf(test.from))?.kind === "map";
      return isMap && test.index ? { table: test.from, key: test.index, context, isPresence: false } : undefined;
    }
    if (depth >= MAX_DEPTH) return undefined;
    if (test.kind === "name" && test.local?.kind === "variable" && test.local.parameter === undefined) {
      const [only, ...others] = test.local.definitions;
      return only && others.length === 0 ? this.lookupIn(only.value, context, depth + 1) : undefined;
    }
    const [key, ...others] = test.kind === "call" ? test.args : [];
    if (test.kind !== "call" || !key || others.length > 0) return undefined;
    const { callee } = test;
    const fn = typing.functionOf(callee);
    if (!fn) {
      const isSet = callee.kind === "select" && callee.name === "Has" && !typing.memberOf(callee);
      return isSet ? { table: callee.from, key, context, isPresence: true } : undefined;
    }
    // It may first return false for a name that the table lacks, or for want of a table.
    const [returned, ...more] = fn.returns.flatMap(({ values: [value] }) =>
      value?.kind === "constant" && value.value === false ? [] : [value],
    );
    const isOnlyLookup = fn.returns.every(({ at }) => [...guardsOf(at)].every((guard) => testsPresence(guard.test)));
    return returned && more.length === 0 && isOnlyLookup
      ? this.lookupIn(returned, context.enter({ fn, call: test }), depth + 1)
      : undefined;
  }

  private keysOf(table: GoValue): GoValue[] {
    const { code } = this.resolver;
    const source = code.sourceOf(table);
    if (!source?.qualified?.includes("/util/sets.")) return table.kind === "object" ? code.flow.heap.keys(table) : [];
    const inserted = code.flow.uses
      .along(table)
      .flatMap((use) =>
        use.kind === "method" && use.name === "Insert"
          ? code.rest({ ...source, call: use.call, context: code.anywhere }, 0)
          : [],
      );
    return [...code.rest(source, 0), ...inserted];
  }

  /** The setting that a key was cut out of. */
  private settingBehind(key: GoValue, depth: number): SettingRef | undefined {
    const { code, readings } = this.resolver;
    const reading = readings.of(key);
    if (reading?.label || depth >= MAX_DEPTH) return reading?.label ? reading : undefined;
    const source = code.sourceOf(key);
    const wholes =
      key.kind === "member" ? [key.of] : source?.qualified?.startsWith("strings.") ? code.argument(source, 0) : [];
    return wholes.map((whole) => this.settingBehind(whole, depth + 1)).find(Boolean);
  }
}

/** `ok` of a lookup, or a receiver's comparison with nil. */
function testsPresence(test: Expr): boolean {
  if (test.kind !== "operation") return variableOf(test)?.definitions[0]?.value.kind === "has";
  const [left, right] = test.operands;
  if (!left) return false;
  if (test.operator === "!") return testsPresence(left);
  return variableOf(left)?.parameter === "receiver" && right?.kind === "constant" && right.value === null;
}

/** One name's switch in a list such as `*,-b` or `a=true,b=false`. */
function itemOf(list: SettingRef, name: string, fallback: Scalar | undefined): SettingRef {
  const itemsIn = (settings: Settings) =>
    list
      .read(settings)
      ?.toString()
      .split(",")
      .map((item) => item.trim().split("="));
  const mentionIn = (settings: Settings) =>
    itemsIn(settings)?.findLast(([item]) => item === name || item === `-${name}`);
  return {
    label: `${codeSpan(name)} in ${list.label}`,
    isOpaque: list.isOpaque,
    isGiven: (settings) => list.isGiven(settings) && mentionIn(settings) !== undefined,
    read(settings) {
      const [item, value = "true"] = mentionIn(settings) ?? [];
      if (item) return item === name && toBoolean(value);
      const items = itemsIn(settings);
      return items && (items.some(([each]) => each === "*") || fallback);
    },
  };
}
