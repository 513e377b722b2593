import type { Context } from "../../../../analysis/flow/context.js";
import type { Expr } from "../../../../analysis/syntax/ir.js";
import type { GoProgram } from "../reach/program.js";
import type { Typing } from "../types/typing.js";
import type { Mutations } from "./mutations.js";
import type { Uses } from "./uses.js";
import type { GoValue } from "./value.js";

/** What the parts of the evaluation share, and their way back into it for a subexpression. */
export interface Evaluator {
  readonly program: GoProgram;
  readonly typing: Typing;
  readonly uses: Uses;
  readonly mutations: Mutations;
  /** The context in which every parameter has the values of all its callers. */
  readonly anywhere: Context;
  values(expr: Expr | undefined, context: Context): GoValue[];
  unknown(expr: Expr, context: Context): GoValue[];
}
