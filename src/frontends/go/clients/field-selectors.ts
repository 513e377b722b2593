import type { Code } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";

const MAX_DEPTH = 5;

/** The API server takes a list or watch whose selector fixes one of these as a request for that namespace or name. */
export function mayFix(field: "namespace" | "name", code: Code, selectors: GoValue[], depth = 0): boolean {
  return selectors.some((selector) => {
    if (selector.kind === "constant") return new RegExp(`metadata\\.${field}(=|$)`).test(String(selector.value));
    const parts = depth < MAX_DEPTH ? fieldNamesIn(code, selector) : undefined;
    return !parts || mayFix(field, code, parts, depth + 1);
  });
}

/** The parts of a selector that name its fields. Undefined if they are not seen. */
function fieldNamesIn(code: Code, selector: GoValue): GoValue[] | undefined {
  const { expr, context } = selector;
  if (selector.kind === "object") return code.flow.heap.keys(selector);
  if (expr.kind === "operation") return code.values(expr.operands[0], context);
  const source = code.sourceOf(selector);
  if (!source?.qualified) return source && code.receiverValues(source);
  if (!/^(fmt|k8s\.io\/apimachinery\/pkg\/fields)\./.test(source.qualified)) return undefined;
  if (source.name === "OneTermNotEqualSelector") return [];
  return source.name === "AndSelectors" ? code.rest(source, 0) : code.argument(source, 0);
}
