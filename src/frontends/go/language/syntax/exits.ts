import type { Lowering } from "./lowering.js";
import { child, type Node } from "./parser.js";

const FAILING_CALL = /^os\.Exit\(-?[1-9]/;
const ERROR_TEST = /^\w*(err|Err)\w* != nil$/;

export const statementsOf = (block: Node | undefined): Node[] =>
  block?.children.find(({ type }) => type === "statement_list")?.children ?? [];

/**
 * Whether what follows `statement` runs only when `branch` is not taken. Giving up on an error or aborting the process
 * does not count: nobody runs an operator that way, so what follows is the normal course.
 */
export function leavesByChoice(at: Lowering, statement: Node, branch: Node | undefined): boolean {
  const last = statementsOf(branch).at(-1);
  if (!last || FAILING_CALL.test(at.text(last))) return false;
  if (at.text(last).startsWith("os.Exit(")) return true;
  if (last.type === "continue_statement" || last.type === "break_statement") return true;
  if (last.type !== "return_statement") return false;
  const lastValue = last.children[0]?.children.at(-1);
  return !(ERROR_TEST.test(at.text(child(statement, "condition"))) && lastValue && lastValue.type !== "nil");
}

/** A return of several values whose last is a new error, or one that was just found not to be nil. */
export function reportsError(at: Lowering, statement: Node): boolean {
  const values = statement.children[0]?.children ?? [];
  const last = values.length > 1 ? at.text(values.at(-1)) : "";
  if (/^(fmt\.Errorf|errors\.(New|Errorf))\(/.test(last)) return true;
  const { test, holds } = at.guard ?? {};
  const [tested, nil] = test?.kind === "operation" && test.operator === "!=" && holds ? test.operands : [];
  return tested?.kind === "name" && tested.name === last && nil?.kind === "constant" && /err/i.test(last);
}

export function returnsError(at: Lowering, branch: Node | undefined): boolean {
  const last = statementsOf(branch).at(-1);
  const value = last?.type === "return_statement" ? at.text(last.children[0]?.children.at(-1)) : "";
  return /^[\w.]*(err|Err)/.test(value);
}
