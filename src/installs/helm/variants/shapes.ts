import type { NodePath } from "../../../yaml/parse.js";
import type { TemplateUse } from "../template/interpret.js";
import { argumentsOf } from "../template/term.js";
import { keyOf } from "../values.js";
import type { BranchPoint } from "./branch-points.js";

/** How templates treat a value, which tells its type when it has no default. */
export type ValueShape = "map" | "list" | "text" | "switch";

export function inferShapes(uses: TemplateUse[], branchPoints: BranchPoint[]): (path: NodePath) => ValueShape {
  const shapes = new Map<string, ValueShape>();
  const read = branchPoints.flatMap(({ term, printed }) => (term.type === "value" ? { path: term.path, printed } : []));
  for (const { path, printed } of read) if (printed) shapes.set(keyOf(path), "text");
  for (const { type, term } of uses) {
    const listed = type === "iterate" ? [term] : ["join", "toYaml", "toJson"].flatMap((it) => argumentsOf(it, term));
    for (const list of listed) if (list.type === "value") shapes.set(keyOf(list.path), "list");
  }
  for (const { path } of read) {
    path.forEach((step, depth) => {
      shapes.set(keyOf(path.slice(0, depth)), typeof step === "number" ? "list" : "map");
    });
  }
  return (path) => shapes.get(keyOf(path)) ?? "switch";
}
