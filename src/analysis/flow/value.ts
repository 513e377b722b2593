import { memoizeWeakly } from "../../model/memoize.js";
import type { SettingRef } from "../conditions/setting-ref.js";
import type { Call, Class, Composite, Expr, ExprOf, Func, Module, Scalar, Site } from "../syntax/ir.js";
import type { Context } from "./context.js";

/** A place that had to run for a value to get where it is. */
export interface TrailStep {
  kind: "step";
  site: Site;
  context: Context;
  /** What it is one alternative of: the function of a call, or the list of a row. */
  choice?: object;
  /** Later assignments that replace the value if they run. */
  unless?: Site[];
  /** Code elsewhere may replace it, and it is not known which runs first. */
  isContested?: boolean;
}

/** How a value came. `made`: only if an instance of that class is. */
export type Trail = TrailStep | { kind: "made"; of: Class } | { kind: "all" | "any"; parts: [Trail, Trail] };

/** One thing that an expression may evaluate to. `expr` is where it was made. */
export type Value = {
  expr: Expr;
  context: Context;
  trail?: Trail;
  /** It was kept in a field or a collection, which code that is not followed may change. */
  isMutable?: boolean;
  typeArgs?: Value[][];
} & (
  | { kind: "constant"; value: Scalar }
  | { kind: "setting"; reading: SettingRef }
  | { kind: "operation"; expr: ExprOf<"operation"> }
  | { kind: "collection"; expr: Composite }
  | { kind: "function"; fn: Func; receiver?: Value }
  | { kind: "class"; of: Class }
  /** Without `made` it may be of a subclass. With `above`, its members are looked up in that class's bases. */
  | { kind: "instance"; of: Class; made?: Call; above?: Class }
  | { kind: "module"; module: Module }
  | AccessPath
);

/** Something of a library's, known by the way that leads to it. */
interface AccessPath {
  kind: "external";
  /**
   * Such as `os.environ.get()`. It starts with an imported module, a built-in name, `UNKNOWN`, `INPUT`, or the kind of
   * another value, as in `<constant>.format`. An element that no constant selects is `.[]`.
   */
  path: string;
  /** What it was selected from, or the callee that returned it. */
  from?: Value;
  call?: Call;
  /** The program's own class or instance that inherits it. */
  heir?: Value;
  /** The type that the program declares it with. */
  declared?: Value;
}

export type ValueOf<K extends Value["kind"]> = Extract<Value, { kind: K }>;
export type External = ValueOf<"external">;
export type LibraryCall = External & { call: Call; from: External };

export const UNKNOWN = "?";
/** What comes from outside as the program runs: an event, a request or an error. */
export const INPUT = "<input>";
export const ANY_ELEMENT = "[]";
/** Stands in a string for a part that is not known. */
export const HOLE = "\0";

export type ValueSite = Pick<Value, "expr" | "context">;

export const external = ({ expr, context }: ValueSite, path: string): External => ({
  kind: "external",
  path,
  expr,
  context,
});
export const unknown = (place: ValueSite): Value[] => [external(place, UNKNOWN)];
export const constant = ({ expr, context }: ValueSite, value: Scalar): Value => ({
  kind: "constant",
  value,
  expr,
  context,
});

export const isNull = (value: Value) => value.kind === "constant" && value.value === null;
export const isCall = (value: Value): value is LibraryCall => value.kind === "external" && value.call !== undefined;
export const isUntraced = (value: Value) => value.kind === "external" && /^[?<]/.test(value.path);

/** The last name in a path, whether or not it is called. */
export const nameOf = ({ path }: External) => /[^.()]*(?=(\(\))*$)/.exec(path)?.[0] ?? "";

/** The text of a constant that is known in full. */
export const textOf = (value: Value | undefined) =>
  value?.kind === "constant" && typeof value.value === "string" && !value.value.includes(HOLE)
    ? value.value
    : undefined;

/** The links of a chain, last first. */
export function linksOf(value: Value | undefined): External[] {
  const links: External[] = [];
  for (let link = value; link?.kind === "external"; link = link.from) links.push(link);
  return links;
}

export const both = (a: Trail | undefined, b: Trail | undefined): Trail | undefined =>
  a && b && a !== b ? { kind: "all", parts: [a, b] } : (a ?? b);

export const along = (values: Value[], trail: Trail | undefined): Value[] =>
  trail ? values.map((value) => ({ ...value, trail: both(value.trail, trail) })) : values;

export const step = (site: Site, context: Context, details?: Partial<TrailStep>): TrailStep => ({
  kind: "step",
  site,
  context,
  ...details,
});

/** A step that is taken only if a test comes out as `holds`. */
export const provided = (test: Expr, holds: boolean, context: Context, details?: Partial<TrailStep>): TrailStep =>
  step({ fn: test.fn, pos: test.pos, guard: { test, holds } }, context, details);

const MAX_VALUES = 48;

/** Merges equal values, and gives up on the tail of a very long list. */
export function distinct(values: Value[]): Value[] {
  if (values.length < 2) return values;
  const kept: Value[] = [];
  for (const value of values) {
    const index = kept.findIndex((other) => isSame(value, other));
    const other = kept[index];
    if (other) kept[index] = { ...other, trail: either(other.trail, value.trail) };
    else if (kept.push(value) > MAX_VALUES) return [...kept, ...unknown(value)];
  }
  return kept;
}

const either = (a: Trail | undefined, b: Trail | undefined): Trail | undefined =>
  a && b && (a === b ? a : { kind: "any", parts: [a, b] });

function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (!a || !b || a.kind !== b.kind) return a === b;
  if (a.kind === "constant" && b.kind === "constant") return a.value === b.value;
  if (a.kind === "external" && b.kind === "external") {
    if (a.path !== b.path || !isSame(a.heir, b.heir) || !isSame(a.declared, b.declared)) return false;
    return a.call === b.call && (!a.call || a.context === b.context) && isSame(a.from, b.from) && hasSameTypes(a, b);
  }
  if (a.kind === "module" && b.kind === "module") return a.module === b.module;
  if (a.kind === "class" && b.kind === "class") return a.of === b.of && hasSameTypes(a, b);
  if (a.kind === "instance" && b.kind === "instance")
    return a.of === b.of && a.made === b.made && (!a.made || a.context === b.context) && hasSameTypes(a, b);
  if (a.kind === "function" && b.kind === "function" && !(a.fn === b.fn && isSame(a.receiver, b.receiver)))
    return false;
  if (a.kind === "setting" && b.kind === "setting" && a.reading.label !== b.reading.label) return false;
  return a.expr === b.expr && a.context === b.context;
}

function hasSameTypes({ typeArgs: a = [] }: Value, { typeArgs: b = [] }: Value): boolean {
  const [left, right] = [a.flat(), b.flat()];
  return left.length === right.length && left.every((each, index) => isSame(each, right[index]));
}

/** For each choice on a trail, the alternatives that it may have taken. */
const choicesOf: (trail: Trail) => Map<object, Site[]> = memoizeWeakly((trail: Trail) => {
  if (trail.kind === "made") return new Map();
  if (trail.kind === "step") return new Map(trail.choice ? [[trail.choice, [trail.site]]] : []);
  const [a, b] = [choicesOf(trail.parts[0]), choicesOf(trail.parts[1])];
  if (trail.kind === "all") return new Map([...a, ...b]);
  return new Map([...a].flatMap(([key, sites]) => (b.has(key) ? [[key, [...sites, ...(b.get(key) ?? [])]]] : [])));
});

/** False for values that come from different callers, or from different rows of a table. */
function goTogether(a: Trail | undefined, b: Trail | undefined): boolean {
  if (!a || !b) return true;
  const others = choicesOf(b);
  return [...choicesOf(a)].every(([key, sites]) => others.get(key)?.some((site) => sites.includes(site)) ?? true);
}

/** The pairs that can arise together. */
export function pairs<T>(lefts: Value[], rights: Value[], make: (left: Value, right: Value, trail?: Trail) => T): T[] {
  const isChoice = lefts.length > 1 && rights.length > 1;
  return lefts.flatMap((left) =>
    rights
      .filter((right) => !isChoice || goTogether(left.trail, right.trail))
      .map((right) => make(left, right, both(left.trail, right.trail))),
  );
}

/** The calls by which a value was handed down to a function, innermost first. */
export function callersOn(trail: Trail | undefined, fn: Func): Call[] {
  const choices = trail ? choicesOf(trail) : new Map<object, Site[]>();
  const callers: Call[] = [];
  const callerOf = (inner: Func | undefined): Call | undefined =>
    inner && ((choices.get(inner)?.[0] as Call | undefined) ?? callerOf(inner.outer));
  for (let call = callerOf(fn); call && !callers.includes(call); call = callerOf(call.fn)) callers.push(call);
  return callers;
}
