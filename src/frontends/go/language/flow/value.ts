import type { Context } from "../../../../analysis/flow/context.js";
import type {
  Call,
  Definition,
  Expr,
  Field,
  Func,
  Scalar,
  Site,
  Type,
  Variable,
} from "../../../../analysis/syntax/ir.js";

/** Where a value can be kept. A field stands for that field of every value of its type. */
export type Holder = Variable | Field;

/** A part of a holder: `options.Cache.ByObject[key]` is `options` with the path `Cache`, `ByObject`, `[]`. */
export interface HolderPart {
  holder: Holder;
  path: string[];
  root: Expr;
}

/** Something done to a place that may change what it holds. */
export type HolderAction =
  | { kind: "store"; target: Expr; value: Expr }
  | { kind: "method"; call: Call; name: string }
  | { kind: "argument"; call: Call; index: number };

export type HolderUse = HolderPart & HolderAction;

/** A change to a value, or to the part of it at `rest`. */
export interface Mutation {
  use: HolderUse;
  rest: string[];
  context: Context;
}

/** One place that a value passed through, latest first. */
export interface GoTrailStep {
  context: Context;
  /** An assignment or return that chose it. */
  site?: Site;
  /** It is a map's value. `index` is what the map was asked for, and is absent in a loop over it. */
  entry?: { key: Expr; index?: { expr: Expr; context: Context } };
  holder?: Holder;
  /** It is a field or an element, `[]`, of another value. */
  part?: { of: GoValue; name: string };
  definition?: Definition;
  /** Where the variable that holds it was read. */
  use?: Expr;
  previous?: GoTrailStep;
  /** The latest step that stores it in a field, a collection or a package variable, which may be this one. */
  stored?: GoTrailStep;
  /** Kept here by `Mutations`, since a weak map of all steps slows every garbage collection. */
  mutations?: Mutation[];
}

/** One thing that an expression may evaluate to. `expr` is where it was made. */
export type GoValue = { expr: Expr; context: Context; type?: Type; trail?: GoTrailStep } & (
  | { kind: "constant"; value: Scalar }
  /** A literal, or the extra elements of an `append`. */
  | { kind: "object" }
  | { kind: "function"; fn: Func }
  | { kind: "operation" }
  /** A name from a package that is not read. */
  | { kind: "external"; path: string; name: string }
  /** What a call into such a package returns. */
  | { kind: "result"; index: number }
  /** What a call stores through a pointer to the holder. */
  | { kind: "written" }
  /** A field or an element, `[]`, whose value is not seen. */
  | { kind: "member"; of: GoValue; name: string; index?: number }
  /** A field that a literal leaves out, or that a decoder may fill. */
  | { kind: "unset"; field: Field; owner: Type }
  | { kind: "unknown" }
);

export type GoValueOf<K extends GoValue["kind"]> = Extract<GoValue, { kind: K }>;

const MAX_VALUES = 150;

export function passing(
  values: GoValue[],
  {
    context,
    site,
    stores,
    holder,
    part,
    definition,
    use,
    entry,
  }: Omit<GoTrailStep, "previous" | "stored"> & { stores?: boolean },
): GoValue[] {
  return values.map((value) => {
    const previous = value.trail;
    const trail: GoTrailStep = {
      context,
      site,
      holder,
      part,
      definition,
      use,
      entry,
      previous,
      stored: previous?.stored,
      mutations: undefined,
    };
    if (stores) trail.stored = trail;
    return copyOf(value, value.type, trail);
  });
}

export const typed = (value: GoValue, type: Type): GoValue => copyOf(value, type, value.trail);

type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** Copying values is the analysis's hottest path. Copies that all have one shape are several times faster than spreads. */
function copyOf(original: GoValue, type: Type | undefined, trail: GoTrailStep | undefined): GoValue {
  const { kind, expr, context, value, fn, path, name, index, of, field, owner } = original as Record<
    KeyOfAny<GoValue>,
    unknown
  >;
  return { kind, expr, context, type, trail, value, fn, path, name, index, of, field, owner } as GoValue;
}

export function stepsOf(value: GoValue): GoTrailStep[] {
  const steps: GoTrailStep[] = [];
  for (let step = value.trail; step; step = step.previous) steps.push(step);
  return steps;
}

export const isNil = (value: GoValue) => value.kind === "constant" && value.value === null;

/** Drops repeats, and gives up on the tail of a very long list. Constants differ by the way that they came. */
export function distinct(values: GoValue[]): GoValue[] {
  if (values.length < 2) return values;
  const kept: GoValue[] = [];
  next: for (const value of values) {
    if (kept.length >= MAX_VALUES) return [...kept, { kind: "unknown", expr: value.expr, context: value.context }];
    for (const other of kept) if (other.expr === value.expr && same(value, other)) continue next;
    kept.push(value);
  }
  return kept;
}

function same(a: GoValue, b: GoValue): boolean {
  if (a.expr !== b.expr || a.context !== b.context || a.kind !== b.kind || a.type !== b.type) return false;
  if (a.trail?.stored?.site !== b.trail?.stored?.site) return false;
  if (a.kind === "constant") return a.trail?.site === b.trail?.site && a.trail?.previous === b.trail?.previous;
  if (a.kind === "member" && b.kind === "member") return a.name === b.name && a.index === b.index && same(a.of, b.of);
  if (a.kind === "function" && b.kind === "function") return a.fn === b.fn;
  if (a.kind === "unset" && b.kind === "unset") return a.field === b.field;
  return a.kind !== "result" || b.kind !== "result" || a.index === b.index;
}

/** Its type is that of the value itself, and no interface that it is kept in. */
export const hasExactType = ({ kind, type }: GoValue) =>
  kind === "object" || (type?.kind === "named" && type.pointer === true);
