import type { Composite, Expr } from "../../../../analysis/syntax/ir.js";

export function entryNamed(literal: Composite, name: string): Expr | undefined {
  return literal.entries.find(({ key }) => key?.kind === "name" && key.name === name)?.value;
}
