import type { Definition, Expr, Variable } from "../syntax/ir.js";

/** The definitions that a local variable may have at a use, and whether its value on entry is still among them. */
export function reaching(variable: Variable, use: Expr): { definitions: Definition[]; initial: boolean } {
  const all = variable.definitions;
  if (variable.global || (all.length === 1 && variable.parameter === undefined))
    return { definitions: all, initial: false };
  const certain = all.findLast(({ start, end }) => start <= use.pos && use.pos < end);
  const comesRound = ({ loop }: Definition) =>
    loop !== undefined && loop.start <= use.pos && use.pos < loop.end && (!certain || certain.start < loop.start);
  // A closure that captures a variable which is not set yet runs after it is.
  const runsLater = use.fn !== variable.fn && certain?.value.kind === "composite" && certain.value.implicit === true;
  // A closure may run again, and then sees what it or another has assigned to a captured variable.
  const isCaptured = use.fn !== variable.fn && certain?.value.fn !== use.fn;
  const runsAgain = ({ value }: Definition) => isCaptured && value.fn !== variable.fn;
  const definitions = all.filter((each) =>
    each.start <= use.pos ? !certain || each.start >= certain.start : runsLater || comesRound(each) || runsAgain(each),
  );
  return { definitions, initial: !certain && variable.parameter !== undefined };
}
