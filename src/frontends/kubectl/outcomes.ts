// Tests whose result the render settles, such as `[ "$CLEAN_UP" = "true" ]`.

import type { Node } from "web-tree-sitter";
import { type Expansions, isKnown, textOf, UNKNOWN } from "./words.js";

/** Whether a command succeeds. `undefined` when that is not known. */
export function outcomeOf(node: Node | null | undefined, outer: Expansions): boolean | undefined {
  if (!node) return undefined;
  // Substitutions have been walked with the command itself.
  const scope = { ...outer, substitute: () => UNKNOWN };
  const [first, ...rest] = node.namedChildren;
  const known = (word: Node | undefined) => [textOf(word, scope)].find(isKnown);
  const not = (outcome: boolean | undefined) => (outcome === undefined ? undefined : !outcome);
  const operator = node.childForFieldName("operator")?.text;
  switch (node.type) {
    case "command":
      return rest.length === 0 && /^(true|false)$/.test(known(first) ?? "") ? known(first) === "true" : undefined;
    case "test_command":
      return outcomeOf(first, scope);
    case "negated_command":
      return not(outcomeOf(first, scope));
    case "unary_expression": {
      const text = known(node.namedChildren.at(-1));
      return text === undefined || !/^-[nz]$/.test(operator ?? "") ? undefined : (text === "") === (operator === "-z");
    }
    case "binary_expression": {
      const [left, right] = [known(first), known(rest.at(-1))];
      const isPlain = left !== undefined && right !== undefined && !/[*?[]/.test(right);
      return isPlain && /^(==?|!=)$/.test(operator ?? "") ? (left === right) === (operator !== "!=") : undefined;
    }
    default:
      return undefined;
  }
}
