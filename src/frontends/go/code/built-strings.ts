// Strings that a program puts together from others.

import type { GoValue } from "../language/flow/value.js";
import type { Code } from "./code.js";

type Join = (parts: string[]) => string;

export interface BuiltString {
  /** The values that each part may have. */
  parts: GoValue[][];
  join: Join;
}

const joinPath: Join = (parts) => parts.join("/");
const BUILDERS = new Map<string | undefined, Join>([
  ["fmt.Sprintf", ([format = "", ...parts]) => format.replace(/%[svd]/g, () => parts.shift() ?? "")],
  ["strings.ToLower", ([text = ""]) => text.toLowerCase()],
  ["path.Join", joinPath],
  ["path/filepath.Join", joinPath],
]);

export function builtStringOf(code: Code, value: GoValue): BuiltString | undefined {
  const { expr, context } = value;
  if (expr.kind === "operation" && expr.operator === "+")
    return { parts: expr.operands.map((operand) => code.values(operand, context)), join: (parts) => parts.join("") };
  const source = code.sourceOf(value);
  const join = BUILDERS.get(source?.qualified);
  return source && join && { parts: source.call.args.map((_, index) => code.argument(source, index)), join };
}

/** The first `limit` ways to take one item from each list. */
export const combinationsOf = <T>(lists: T[][], limit: number): T[][] =>
  lists.reduce<T[][]>(
    (rows, items) => rows.flatMap((row) => items.map((item) => [...row, item])).slice(0, limit),
    [[]],
  );
