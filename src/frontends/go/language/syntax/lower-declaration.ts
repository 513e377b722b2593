import { child, type Node } from "../../../../analysis/syntax/grammar.js";
import type { Declaration, SourceFile, Variable } from "../../../../analysis/syntax/ir.js";
import { Lowering } from "../../../../analysis/syntax/lowering.js";
import { FunctionLowerer, specsOf } from "./lower-function.js";
import { lowerTypeSpec } from "./lower-type.js";
import type { Chunk } from "./split.js";

export function lowerDeclarations(file: SourceFile, chunk: Chunk, root: Node): Declaration[] {
  const at = new Lowering(file, chunk.text, chunk.start);
  const functions = new FunctionLowerer(at);
  return root.children.flatMap((node): Declaration[] => {
    switch (node.type) {
      case "function_declaration":
      case "method_declaration":
        return [functions.function(node, [chunk.receiver, at.text(child(node, "name"))].filter(Boolean).join("."))];
      case "type_declaration":
        return node.children.map((spec) => lowerTypeSpec(at, spec));
      case "var_declaration":
      case "const_declaration":
        return specsOf(node).flatMap((spec) => {
          at.fn = at.newFunc(at.text(child(spec, "name")), at.startOf(spec));
          return functions.variables(
            spec,
            (name, type): Variable => ({ kind: "variable", name, type, fn: at.fn, global: true, definitions: [] }),
          );
        });
      default:
        return [];
    }
  });
}
