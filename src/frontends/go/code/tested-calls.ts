import { reaching } from "../../../analysis/flow/reaching.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import type { Code } from "./code.js";

export const IS_NO_MATCH = /api\/meta\.IsNoMatchError$/;

/** The calls whose error goes to a function that matches `test`. */
export function testedCalls(code: Code, test: RegExp): Set<Expr> {
  const definitions = code.functionCalls(test).flatMap(
    ({
      call: {
        args: [error],
      },
    }) => (error?.kind === "name" && error.local?.kind === "variable" ? reaching(error.local, error).definitions : []),
  );
  return new Set(definitions.map(({ value }) => (value.kind === "result" ? value.of : value)));
}
