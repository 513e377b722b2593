import { code } from "../../../model/prose.js";
import type { Scalar } from "../language/syntax/ir.js";
import { ALWAYS, type Condition, LEVEL, NEVER } from "./condition.js";
import { type SettingRef, toBoolean } from "./setting-ref.js";

/** One side of a comparison. */
export type Operand = { constant: Scalar } | { reading: SettingRef };

const same = (a: Scalar, b: Scalar) =>
  typeof a === "boolean" || typeof b === "boolean"
    ? toBoolean(a) === toBoolean(b)
    : String(a ?? "") === String(b ?? "");

const COMPARE: Record<string, (a: Scalar, b: Scalar) => boolean> = {
  "==": same,
  "!=": (a, b) => !same(a, b),
  "<": (a, b) => Number(a) < Number(b),
  "<=": (a, b) => Number(a) <= Number(b),
  ">": (a, b) => Number(a) > Number(b),
  ">=": (a, b) => Number(a) >= Number(b),
};

export const isComparison = (operator: string) => operator in COMPARE;

/** The condition that a comparison comes out as `holds`. */
export function comparison(left: Operand, operator: string, right: Operand, holds: boolean): Condition {
  const compare = (a: Scalar, b: Scalar) => COMPARE[operator]?.(a, b) === holds;
  if ("constant" in left && "constant" in right) return compare(left.constant, right.constant) ? ALWAYS : NEVER;
  const readings = [left, right].flatMap((each) => ("reading" in each ? [each.reading] : []));
  const constant = [left, right].flatMap((each) => ("constant" in each ? [each.constant] : []))[0];
  const when = [
    describe(readings[0], constant, (value) =>
      "constant" in left ? compare(left.constant, value) : compare(value, constant ?? null),
    ),
  ];
  return {
    kind: "test",
    evaluator(settings) {
      const [a, b] = [left, right].map((each) => ("constant" in each ? each.constant : each.reading.read(settings)));
      if (a === undefined || b === undefined) return { level: LEVEL.unknown, when };
      return {
        level: compare(a, b) ? LEVEL.on : LEVEL.off,
        when,
        explicit: readings.some((each) => each.isGiven(settings)),
      };
    },
  };
}

function describe(
  reading: SettingRef | undefined,
  constant: Scalar | undefined,
  accepts: (value: Scalar) => boolean,
): string {
  const { label = "", isTest } = reading ?? {};
  if (isTest) return `${label} ${accepts(true) ? "is set" : "is not set"}`;
  if (constant === undefined) return `${label} allows it`;
  if (typeof constant === "boolean") return `${label} is ${accepts(true) ? "on" : "off"}`;
  if (typeof constant === "number") return `${label} ${accepts(0) ? "is not set" : "is set"}`;
  if (!constant) return `${label} ${accepts(constant) ? "is not set" : "is set"}`;
  return `${label} ${accepts(constant) ? "is" : "is not"} ${code(constant)}`;
}
