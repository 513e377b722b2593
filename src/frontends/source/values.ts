// Parts for the models of standard libraries: settings, and calls that only hand values on.
import { derived, IN_EVERY_POD, opaque, type SettingRef, setting } from "../../analysis/conditions/setting-ref.js";
import type { Given, Settings } from "../../analysis/conditions/settings.js";
import type { Callback, Flow } from "../../analysis/flow/flow.js";
import {
  constant,
  type External,
  external,
  HOLE,
  INPUT,
  isCall,
  type Value,
  type ValueSite,
} from "../../analysis/flow/value.js";
import type { Call, Expr, Scalar } from "../../analysis/syntax/ir.js";
import { LIST } from "../../analysis/syntax/lowerer.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { code } from "../../model/prose.js";
import type { ValueModel } from "./library.js";

type Of = ValueModel["of"];

export const asValue = ({ expr, context }: ValueSite, reading: SettingRef): Value[] => [
  { kind: "setting", reading, expr, context },
];

/** What a setting reads as when it is not given. With no values, that is null. */
function defaultOf([only, other]: Value[]): SettingRef["read"] {
  if (!only) return () => null;
  if (only.kind === "setting" && !other) return only.reading.read;
  return () => (only.kind === "constant" && !other ? only.value : undefined);
}

export function variable(at: ValueSite, name: string | undefined, fallback: Value[] = [], isSwitch = false): Value[] {
  if (name === undefined) return asValue(at, opaque("an environment variable"));
  if (IN_EVERY_POD.test(name)) return [constant(at, HOLE)];
  return asValue(at, {
    ...setting(code(name), (given) => given.env(name), defaultOf(fallback), isSwitch),
    name,
    isSwitch,
  });
}

export interface Flag {
  /** With their dashes. */
  names: string[];
  fallback: Value[];
  /** For a switch, what it is when it is given. */
  whenGiven?: boolean;
  /** It may be repeated, and gives a list. */
  isList?: boolean;
  /** The variable that stands in for it. */
  variable?: string;
}

export function flag(at: ValueSite, { names, fallback, whenGiven, isList, variable }: Flag): Value[] {
  const [label = ""] = names.toSorted((a, b) => b.length - a.length);
  const bare = (name: string) => name.replace(/^-+/, "");
  const isSwitch = whenGiven !== undefined;
  const given = (settings: Settings): Given =>
    [...names.map((name) => settings.flag(bare(name), isSwitch)), variable && settings.env(variable)].find(
      (it) => it !== undefined,
    );
  const unset = whenGiven === false || (isSwitch && fallback.length === 0) ? () => false : defaultOf(fallback);
  const reading = { ...setting(code(label), given, unset, isSwitch), name: bare(label), isSwitch, isList };
  return asValue(
    at,
    whenGiven === false ? { ...derived(reading, (it) => !it), claim: `${code(label)} is not given` } : reading,
  );
}

/** One of the arguments that are no flags, counted from 0. */
export const word = (at: ValueSite, index: number): Value[] =>
  asValue(at, {
    label: `argument ${index + 1}`,
    read: ({ words }) => words[index] ?? null,
    isGiven: () => true,
    choosesProgram: true,
  });

/** A field that a library fills from a variable of about its name, or else from a file that no render shows. */
export const configured = (at: ValueSite, name: string): Value[] =>
  asValue(at, {
    ...setting(
      code(name),
      (given) => given.prefixedEnv(name),
      () => undefined,
    ),
    name,
  });

/** The call gives back an argument. */
export const argumentAt =
  (position: number): Of =>
  (value, flow) => {
    const values = isCall(value) ? flow.argument(value, position) : [];
    return values.length > 0 ? values : undefined;
  };

/** What a method is called on. */
export const receiverOf = ({ from }: External): Value[] =>
  from?.kind === "external" && from.from ? [{ ...from.from, trail: undefined }] : [];

/** The call turns a constant or a setting into another. Any other value goes as it came. */
export const converts =
  (source: Of, change: (value: Scalar) => Scalar, marks: Partial<SettingRef> = {}): Of =>
  (value, flow) =>
    source(value, flow)?.map((each): Value => {
      if (each.kind === "constant")
        return String(each.value).includes(HOLE) ? each : { ...each, value: change(each.value) };
      return each.kind === "setting" ? { ...each, reading: { ...derived(each.reading, change), ...marks } } : each;
    });

export const ofText = (change: (text: string) => string): Of =>
  converts(receiverOf, (value) => (typeof value === "string" ? change(value) : value));

export const splits: Of = converts(receiverOf, (value) => value, { isList: true });

/** The call fills in a string. `fill` gets the text, and a way to read an argument as text. */
export const fills =
  (fill: (text: string, argument: (position?: number, name?: string) => string) => string): Of =>
  (value, flow) =>
    isCall(value)
      ? flow.folded(receiverOf(value)).map((each) => {
          const argument = (position?: number, name = "") => flow.only(flow.argument(value, position, name)) ?? HOLE;
          return each.kind === "constant" ? { ...each, value: fill(String(each.value), argument) } : each;
        })
      : undefined;

/** `map.get(key, fallback)`. */
export const looksUp: Of = (value, flow) => {
  const [key] = value.call?.args ?? [];
  if (!key || !isCall(value)) return undefined;
  const found = receiverOf(value).flatMap((map) => flow.members.at(map, key, value));
  const isMissing = (each: Value) => each.kind === "external" && each.path.startsWith("<collection>");
  const isSure = flow.only(flow.argument(value, 0)) !== undefined && !found.some(isMissing);
  return isSure ? found : [...found, ...flow.argument(value, 1)];
};

/** `getattr(object, name)`. */
export const selects: Of = (value, flow) => {
  const [, name] = value.call?.args ?? [];
  return name && isCall(value)
    ? flow.argument(value, 0).flatMap((owner) => flow.members.at(owner, name, value))
    : undefined;
};

/** The call gives a list of a collection's keys, values, or pairs of both. `source` picks the collection. */
export function listing(source: (call: Call) => Expr | undefined, ...parts: ("key" | "element" | "opaque")[]): Of {
  const listOf = memoizeWeakly((call: Call): { list?: Expr } => {
    const from = source(call);
    const site = { fn: call.fn, pos: call.pos, guard: call.guard };
    const list = (values: Expr[]): Expr => ({
      ...site,
      kind: "composite",
      type: LIST,
      entries: values.map((value) => ({ value })),
    });
    const row = from ? parts.map((kind) => ({ ...site, kind, from }) as Expr) : [];
    return from ? { list: list(row.length > 1 ? [list(row)] : row) } : {};
  });
  return ({ call, context }, flow) => (call && listOf(call).list ? flow.values(listOf(call).list, context) : undefined);
}

export const receiverIn = ({ callee }: Call) => (callee.kind === "select" ? callee.from : undefined);
export const firstArgumentIn = ({ args }: Call) => args[0];

/** The call imports the module that its first argument names. */
export const imports =
  (specifierOf: (written: string, call: External, flow: Flow) => string = (written) => written): Of =>
  (value, flow) => {
    const named = isCall(value) ? flow.folded(flow.argument(value, 0)) : [];
    const full = named.map((it) =>
      it.kind === "constant" && typeof it.value === "string"
        ? { ...it, value: specifierOf(it.value, value, flow) }
        : it,
    );
    return flow.imported(full, value);
  };

/** A handler's parameters hold an event or a request. */
export const givesInput: Callback["gives"] = (_, call) => [external(call, INPUT)];

/** The callback's first parameter holds each element of what the method is called on. */
export const givesElements: Callback["gives"] = ({ parameter }, call, flow) =>
  parameter === 0 ? flow.elements(receiverOf(call)) : [];
