import type { TemplateUse } from "../template/interpret.js";
import { call, partsOf, type Term } from "../template/term.js";

const MAX_OPERANDS = 20;
const COMPARISONS = new Set(["eq", "gt", "has", "contains"]);

/** One value or comparison that a template depends on, and what must be true for it to make a difference. */
export interface BranchPoint {
  term: Term;
  guards: Term[];
  use: TemplateUse;
  /** The value itself is printed, rather than only tested. */
  printed: boolean;
}

export function branchPointsOf(use: TemplateUse): BranchPoint[] {
  const branchPoints: BranchPoint[] = [];

  function visit(term: Term, guards: Term[], printed: boolean): void {
    if (term.type === "value") {
      branchPoints.push({ term, guards, use, printed });
    } else if (term.type === "either") {
      visit(term.when, guards, false);
      visit(term.ifTrue, [...guards, term.when], printed);
      visit(term.ifFalse, [...guards, call("not", term.when)], printed);
    } else if (term.type === "call" && (term.name === "and" || term.name === "or")) {
      for (const operand of term.args) {
        const others = term.args.slice(0, MAX_OPERANDS).filter((other) => other !== operand);
        visit(operand, [...guards, ...others.map((it) => (term.name === "and" ? it : call("not", it)))], printed);
      }
    } else if (term.type === "call" && COMPARISONS.has(term.name)) {
      branchPoints.push({ term, guards, use, printed: false });
      for (const operand of term.args) if (operand.type === "either") visit(operand.when, guards, false);
    } else {
      for (const part of partsOf(term)) visit(part, guards, printed && !(term.type === "call" && term.name === "not"));
    }
  }

  if (use.type !== "refuse") visit(use.term, use.guards, use.type === "print");
  return branchPoints;
}
