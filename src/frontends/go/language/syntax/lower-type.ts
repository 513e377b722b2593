import { child, childrenOf, type Node } from "../../../../analysis/syntax/grammar.js";
import type { Field, MethodSignature, Type, TypeDeclaration, TypeParameter } from "../../../../analysis/syntax/ir.js";
import type { Lowering } from "../../../../analysis/syntax/lowering.js";

const ANY: Type = { kind: "interface", methods: [], embeds: [] };

/** Also takes the expressions that spell a type where the grammar cannot tell, as in `(*T)(x)`. */
export function lowerType(at: Lowering, node: Node | undefined): Type {
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return namedType(at, at.text(node));
    case "qualified_type":
    case "selector_expression": {
      const [qualifier, name] = node.children.map((part) => at.text(part));
      return { kind: "named", file: at.file, qualifier, name: name ?? "", args: [] };
    }
    case "pointer_type":
    case "unary_expression": {
      const type = lowerType(at, node.children.at(-1));
      return type.kind === "named" ? { ...type, pointer: true } : type;
    }
    case "generic_type": {
      const type = lowerType(at, child(node, "type"));
      return type.kind === "named" ? { ...type, args: lowerTypeArguments(at, node) } : type;
    }
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      return { kind: "list", element: lowerType(at, child(node, "element")) };
    case "channel_type": {
      // Ranging over a channel gives its elements where a map gives its keys.
      const element = lowerType(at, child(node, "value"));
      return { kind: "map", key: element, element, isChannel: true };
    }
    case "map_type":
      return { kind: "map", key: lowerType(at, child(node, "key")), element: lowerType(at, child(node, "value")) };
    case "function_type":
      return { kind: "func", ...lowerSignature(at, node) };
    case "struct_type":
      return { kind: "struct", fields: node.children[0]?.children.flatMap((field) => lowerFields(at, field)) ?? [] };
    case "interface_type":
      return {
        kind: "interface",
        methods: node.children
          .filter(({ type }) => type === "method_elem")
          .map((method) => ({ name: at.text(child(method, "name")), ...lowerSignature(at, method) })),
        embeds: node.children.filter(({ type }) => type === "type_elem").map((embed) => lowerType(at, embed)),
      };
    case "type_elem":
    case "type_constraint":
    case "parenthesized_type":
    case "parenthesized_expression":
      return node.children.length === 1 ? lowerType(at, node.children[0]) : ANY;
    default:
      return ANY;
  }
}

function namedType(at: Lowering, name: string): Type {
  const local = at.lookup(name);
  if (local?.kind === "parameter") return local;
  if (name === "any") return ANY;
  return { kind: "named", file: at.file, name, args: [], local: local?.kind === "type" ? local : undefined };
}

export function lowerTypeArguments(at: Lowering, node: Node): Type[] {
  return child(node, "type_arguments")?.children.map((argument) => lowerType(at, argument)) ?? [];
}

/** A parameter list, or the bare type of a single result. */
export function lowerParameters(at: Lowering, list: Node | undefined): { name: string; type: Type }[] {
  if (!list) return [];
  if (list.type !== "parameter_list") return [{ name: "_", type: lowerType(at, list) }];
  return list.children.flatMap((declaration) => {
    const written = lowerType(at, child(declaration, "type"));
    const type: Type = declaration.type.startsWith("variadic") ? { kind: "list", element: written } : written;
    const names = childrenOf(declaration, "name").map((name) => at.text(name));
    return (names.length > 0 ? names : ["_"]).map((name) => ({ name, type }));
  });
}

export function declareTypeParameters(at: Lowering, owner: Node, details: Partial<TypeParameter> = {}): void {
  const written = (child(owner, "type_parameters")?.children ?? []).flatMap((declaration) =>
    childrenOf(declaration, "name").map((name) => ({ name: at.text(name), constraint: child(declaration, "type") })),
  );
  // A constraint may mention any of the parameters, so all are declared first.
  const declared = written.map(({ name }, index) =>
    at.declare<TypeParameter>({ kind: "parameter", name, index, ...details }),
  );
  for (const parameter of declared) parameter.constraint = lowerType(at, written[parameter.index]?.constraint);
}

export function lowerTypeSpec(at: Lowering, spec: Node): TypeDeclaration {
  const type = at.within(spec, () => {
    declareTypeParameters(at, spec);
    return lowerType(at, child(spec, "type"));
  });
  const name = at.text(child(spec, "name"));
  return { kind: "type", name, file: at.file, pos: at.startOf(spec), alias: spec.type === "type_alias", type };
}

function lowerFields(at: Lowering, declaration: Node): Field[] {
  const type = lowerType(at, child(declaration, "type"));
  const tag = at.text(child(declaration, "tag")) || undefined;
  const names = childrenOf(declaration, "name").map((name) => at.text(name));
  if (names.length > 0) return names.map((name) => ({ kind: "field", name, type, embedded: false, tag }));
  return type.kind === "named" ? [{ kind: "field", name: type.name, type, embedded: true, tag }] : [];
}

function lowerSignature(at: Lowering, node: Node): Omit<MethodSignature, "name"> {
  const typesOf = (field: string) => lowerParameters(at, child(node, field)).map(({ type }) => type);
  return { params: typesOf("parameters"), results: typesOf("result") };
}
