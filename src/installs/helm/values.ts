import { isDeepStrictEqual } from "node:util";
import type { Values } from "../../model/install.js";
import { type Fields, isFields } from "../../yaml/data.js";
import type { NodePath } from "../../yaml/parse.js";

/** As `--set` writes it: `a.b`, `list[0].name`, `annotations.example\.com/key`. */
export function keyOf(path: NodePath): string {
  return path
    .map((step, index) =>
      typeof step === "number" ? `[${step}]` : (index ? "." : "") + step.replace(/[.[\\]/g, "\\$&"),
    )
    .join("");
}

export function pathOf(key: string): NodePath {
  return Array.from(key.matchAll(/\[(\d{1,4})\]|(?:\\.|[^.[\\])+/g), ([name, index]) =>
    index ? Number(index) : name.replace(/\\(.)/g, "$1"),
  );
}

/** Helm merges maps and replaces everything else, so a list is one value. */
export function flatten(tree: Fields, at: NodePath = []): Values {
  return Object.fromEntries(
    Object.entries(tree).flatMap(([name, value]) =>
      isFields(value) ? Object.entries(flatten(value, [...at, name])) : [[keyOf([...at, name]), value]],
    ),
  );
}

export function nest(values: Values, onto: Fields = {}): Fields {
  return Object.entries(values).reduce((tree, [key, value]) => withValue(tree, pathOf(key), value) as Fields, onto);
}

export function valueAt(tree: unknown, path: NodePath): unknown {
  return path.reduce(
    (at, step) => (at && typeof at === "object" && Object.hasOwn(at, step) ? Reflect.get(at, step) : undefined),
    tree,
  );
}

function withValue(tree: unknown, [step, ...rest]: NodePath, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(tree, [step]), rest, value);
  if (typeof step === "string") return { ...(isFields(tree) ? tree : {}), [step]: inner };
  return Object.assign(Array.isArray(tree) ? [...tree] : [], { [step]: inner });
}

/** A chart's values with some changed. */
export class ChartValues {
  constructor(
    readonly defaults: Fields,
    readonly changes: Values = {},
    private readonly merged = nest(changes, defaults),
  ) {}

  get(path: NodePath): unknown {
    return valueAt(this.merged, path);
  }

  /** Whether the value is already spoken for, so that a search must not undo it. */
  isChanged(path: NodePath): boolean {
    return (this.get(path) ?? null) !== (valueAt(this.defaults, path) ?? null);
  }

  with(path: NodePath, value: unknown): ChartValues {
    const merged = withValue(this.merged, path, value) as Fields;
    const listAt = path.findIndex((step) => typeof step === "number");
    const whole = listAt === -1 ? path : path.slice(0, listAt);
    return new ChartValues(this.defaults, { ...this.changes, [keyOf(whole)]: valueAt(merged, whole) }, merged);
  }
}

export const sizeOfValues = (values: Values) => Object.keys(values).length;

export const identityOf = (values: Values) =>
  JSON.stringify(Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1)));

/** What `values` sets differently from `base`. */
export function changesFrom(base: Values, values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => !isDeepStrictEqual(base[key], value)));
}
