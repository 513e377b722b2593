// Paths, types and patterns.
import { child, type Node } from "../../../analysis/syntax/grammar.js";
import type { Call, Expr, Variable } from "../../../analysis/syntax/ir.js";
import { Lowerer } from "../../../analysis/syntax/lowerer.js";
import { Attributes } from "./attributes.js";
import { fieldOfVariant, IS_OK, VARIANT } from "./forms.js";

/** These stand for what they hold, so `Some(x)` and `Ok(x)` are `x`, and `None` is null. */
const WRAPPER = /^(Arc|Rc|Box|Pin|Cow|Option|\w*Result|Mutex|RwLock|Context|Data|State|Extension|Json)$/;
const NO_PATTERN = /^([(),|]|mutable_specifier)$/;
const isVariantName = (name: string) => /^[A-Z].*[a-z]/.test(name);

/** Types and modules have names of their own, which no variable hides. */
export const amongTypes = (name: string) => `::${name}`;

export abstract class TypeLowerer extends Lowerer {
  /** The `mod NAME { … }` blocks around what is being lowered, innermost last. */
  protected readonly inlineModules: { name: string; self: Expr }[] = [];
  /** The variables that patterns have bound, latest last. */
  protected readonly bound: Variable[] = [];
  /** Type parameters, and `Self` in a trait. Each holds a type, or a value that shows the type. */
  protected readonly generics = new Set<unknown>();

  protected abstract value(node: Node | undefined): Expr;

  /** The children that are built, each with the attributes before it. */
  protected attributed(parent: Node | undefined): [Node, Attributes][] {
    const written: string[] = [];
    return (parent?.children ?? []).flatMap((node): [Node, Attributes][] => {
      if (node.type === "attribute_item") written.push(this.text(node));
      if (/attribute_item$|^label$/.test(node.type)) return [];
      const attributes = new Attributes(written.splice(0));
      return attributes.isLeftOut ? [] : [[node, attributes]];
    });
  }

  /** No value at all, as of an expression that does not return. */
  protected nothing(node: Node): Expr {
    return this.at.operation(node, "?");
  }

  protected form(node: Node, name: string, args: Expr[], keywords?: Map<string, Expr>): Call {
    return this.call(node, this.at.expr(node, { kind: "name", name }), args, keywords);
  }

  protected isPresent(node: Node, value: Expr): Expr {
    return this.at.operation(node, "!=", value, this.constant(node, null));
  }

  protected isOk(node: Node, value: Expr): Expr {
    return this.form(node, IS_OK, [value, this.isPresent(node, value), this.at.operation(node, "fails")]);
  }

  protected isVariant(node: Node, value: Expr, name: string): Expr {
    return this.at.operation(node, "==", this.select(node, value, VARIANT), this.constant(node, name));
  }

  /** The variant in `Enum::Variant`. */
  protected variantIn(node: Node | undefined): string | undefined {
    const [name = "", owner = ""] = node?.type === "scoped_identifier" ? this.text(node).split("::").reverse() : [];
    return isVariantName(name) && /^[A-Z]/.test(owner) ? name : undefined;
  }

  /** A path whose first name is that of a type or a module. */
  protected pathOf(node: Node, [head = "", ...rest]: string[]): Expr {
    let depth = head === "super" ? 1 : 0;
    for (; rest[0] === "super"; rest.shift()) depth++;
    const beyond = depth - this.inlineModules.length;
    const root = /^(self|super)$/.test(head)
      ? (this.inlineModules.at(-1 - depth)?.self ?? this.import(node, beyond > 0 ? "super/".repeat(beyond) : "self"))
      : head === "crate"
        ? this.import(node, head)
        : this.at.expr(node, { kind: "name", name: head, local: this.at.lookup(amongTypes(head)) });
    return rest.reduce((from, name) => this.select(node, from, name), root);
  }

  protected path(node: Node): Expr {
    const [from, name = node, inner] = ["path", "name", "type"].map((field) => child(node, field));
    if (node.type.startsWith("scoped_"))
      return from ? this.select(name, this.path(from), this.text(name)) : this.path(name);
    if (node.type.startsWith("generic_type") && inner)
      return this.at.operation(node, "generic", this.path(inner), ...this.typeArguments(node));
    if (/^(bracketed|qualified)_type$/.test(node.type)) return this.type(node.children[0] ?? name);
    return this.pathOf(node, [this.text(node)]);
  }

  protected typeArguments(node: Node): Expr[] {
    return this.argumentsOfType(node).map((each) => this.type(each));
  }

  protected type(written: Node): Expr {
    const node = this.unwrapped(written);
    const isNamed = /^(scoped_type_identifier|type_identifier|generic_type)$/.test(node.type);
    return isNamed && this.text(node) !== "_" ? this.path(node) : this.opaque(node);
  }

  /** A declared type, unless it is generic: the value that was passed then says more. */
  protected declaredType(node: Node | undefined, mayHoldGenerics = false): Expr | undefined {
    if (!node) return undefined;
    const inner = this.unwrapped(node);
    const names = mayHoldGenerics ? /^\w+/.exec(this.text(inner)) : this.text(inner).match(/\w+/g);
    const isGeneric = (name: string) => name === "_" || this.generics.has(this.at.lookup(amongTypes(name)));
    return names?.some(isGeneric) ? undefined : this.type(inner);
  }

  private argumentsOfType(node: Node): Node[] {
    return child(node, "type_arguments")?.children.filter(({ type }) => type !== "lifetime") ?? [];
  }

  private unwrapped(node: Node): Node {
    const isWrapper = node.type === "generic_type" && WRAPPER.test(this.lastName(child(node, "type")));
    const inner = isWrapper
      ? this.argumentsOfType(node)[0]
      : /^(reference|dynamic|abstract|bounded)_type$/.test(node.type)
        ? (child(node, "type") ?? child(node, "trait") ?? node.children[0])
        : undefined;
    return inner ? this.unwrapped(inner) : node;
  }

  protected lastName(node: Node | undefined): string {
    return this.text(node).replace(/.*::/s, "");
  }

  /** Binds a pattern's names, and gives the tests that must hold for it to match. */
  protected pattern(node: Node | undefined, value: Expr): Expr[] {
    if (!node) return [];
    const { at } = this;
    const parts = node.children.filter(({ field, type }) => field !== "type" && !NO_PATTERN.test(type));
    const name = this.lastName(child(node, "type") ?? node);
    switch (node.type) {
      case "identifier":
      case "shorthand_field_identifier":
      case "scoped_identifier":
        if (name === "None") return [at.operation(node, "!", this.isPresent(node, value))];
        if (isVariantName(name)) return [this.isVariant(node, value, name)];
        if (/^[A-Z]/.test(name)) return [at.operation(node, "==", value, this.value(node))];
        this.bind(node, name, value);
        return [];
      case "tuple_pattern":
        return this.positions(node, parts).flatMap(([part, index]) =>
          this.pattern(part, index < 0 ? this.opaque(part) : this.element(part, value, this.constant(part, index))),
        );
      case "tuple_struct_pattern":
      case "struct_pattern":
        return this.constructed(node, name, parts, value);
      case "or_pattern": {
        const each = parts.map((part) => at.operation(part, "&&", ...this.pattern(part, value)));
        return [at.operation(node, "||", ...each)];
      }
      case "ref_pattern":
      case "mut_pattern":
      case "reference_pattern":
      case "captured_pattern":
        return parts.flatMap((part) => this.pattern(part, value));
      case "remaining_field_pattern":
      case "_":
        return [];
      default:
        if (node.type.endsWith("_literal")) return [at.operation(node, "==", value, this.value(node))];
        for (const part of parts) this.pattern(part, this.element(part, value));
        return [at.operation(node, "matches", value)];
    }
  }

  protected bind(node: Node, name: string, value: Expr): Variable {
    const variable = this.at.declareVariable(name);
    this.at.define(variable, value, node);
    this.bound.push(variable);
    return variable;
  }

  /** After a `..`, the position of a part is not known. */
  private positions(node: Node, parts: Node[]): [Node, number][] {
    const rest = parts.find(({ type }) => type === "remaining_field_pattern") ?? { start: node.end };
    return parts.map((part, index) => [part, part.start > rest.start ? -1 : index]);
  }

  private constructed(node: Node, name: string, parts: Node[], value: Expr): Expr[] {
    const { at } = this;
    const positions = this.positions(node, parts);
    const inner = (held: Expr) => this.pattern(positions[0]?.[0], held);
    if (name === "Some") return [this.isPresent(node, value), ...inner(value)];
    if (name === "Ok") return [this.isOk(node, value), ...inner(value)];
    if (name === "Err") return [at.operation(node, "!", this.isOk(node, value)), ...inner(at.operation(node, "error"))];
    const written = this.text(child(node, "type"));
    if (WRAPPER.test(written) && node.type === "tuple_struct_pattern") return inner(value);
    const isVariant = /\b[A-Z]\w*::\w+$/.test(written);
    const fields = positions.flatMap(([part, index]) => {
      const key = child(part, "name");
      const field = node.type === "struct_pattern" ? this.text(key) : String(index);
      const held = this.select(part, value, isVariant ? fieldOfVariant(name, field) : field);
      return this.pattern(part.type === "field_pattern" ? (child(part, "pattern") ?? key) : part, held);
    });
    return isVariant ? [this.isVariant(node, value, name), ...fields] : fields;
  }
}
