// What a name stands for in a Java file: a local, a member of an enclosing class, or a type.
import { child, type Node } from "../../../analysis/syntax/grammar.js";
import { type Class, DEFAULT_EXPORT, type Expr, type Variable } from "../../../analysis/syntax/ir.js";
import { Lowerer } from "../../../analysis/syntax/lowerer.js";

/** Stands for the package of a type that no import names: the file's own, `java.lang`, or one imported with `*`. */
export const ANY_PACKAGE = "*";

/** A field and a method may share a name, so fields are filed apart. Constants and nested classes are not. */
export const fieldKey = (name: string) => (/^[A-Z]/.test(name) ? name : `#${name}`);

/** The member through which a subclass tells a type argument of one of its supertypes. */
export const typeArgumentKey = (supertype: string, index: number) => `${supertype}<${index}>`;

/** These say nothing about a value, and would hide what its flow says. */
const GENERAL = /^(var|Object|String|Boolean|Integer|Long|Class|HasMetadata|KubernetesObject)$/;

/** A class whose body is being lowered. */
export interface Enclosing {
  of: Class;
  /** The keys of the members that it declares itself. */
  keys: Set<string>;
  typeParameters: string[];
  self?: Variable;
}

export abstract class NameLowerer extends Lowerer {
  /** Innermost first. */
  protected enclosing: Enclosing[] = [];
  protected methodTypeParameters: string[] = [];
  /** The file's own classes, at any depth. */
  protected readonly classes = new Map<string, Variable>();
  protected readonly imported = new Map<string, string>();
  protected readonly importedMembers = new Map<string, string>();

  protected variable(node: Node, local: Variable | Class): Expr {
    return this.at.expr(node, { kind: "name", name: local.name, local });
  }

  protected self(node: Node, enclosing = this.enclosing[0]): Expr {
    if (!enclosing) return this.opaque(node);
    if (enclosing.self) return this.variable(node, enclosing.self);
    return this.at.operation(node, "as", this.opaque(node), this.variable(node, enclosing.of));
  }

  protected identifier(node: Node): Expr {
    const name = this.text(node);
    if (this.at.lookup(name)) return this.name(node);
    const isMember = this.importedMembers.has(name) || this.enclosing.some(({ keys }) => keys.has(fieldKey(name)));
    const isType = this.classes.has(name) || this.imported.has(name) || /^[A-Z].*[a-z]/.test(name);
    return isType && !isMember ? this.typeNamed(node, name) : this.member(node, fieldKey(name));
  }

  /** A field or method that is named without its object. */
  protected member(node: Node, key: string): Expr {
    const declaring = this.enclosing.find(({ keys }) => keys.has(key));
    const from = this.importedMembers.get(this.text(node));
    if (!declaring && from) return this.select(node, this.typeNamed(node, from), key);
    const heir = this.enclosing.find(({ of }) => of.bases.length > 0);
    const isTakenIn = this.module.wildcards.length > 0 && (!heir || /^[A-Z]/.test(key));
    return !declaring && isTakenIn ? this.name(node, key) : this.select(node, this.self(node, declaring ?? heir), key);
  }

  protected typeNamed(node: Node, written: string): Expr {
    const [first = "", ...rest] = written.split(".");
    const local = this.classes.get(first);
    const full = this.imported.get(first) ?? (/^[A-Z]/.test(first) ? `${ANY_PACKAGE}.${first}` : first);
    const parts = [...full.split("."), ...rest];
    const end = parts.findIndex((part) => /^[A-Z]/.test(part)) + 1 || parts.length;
    const select = (from: Expr, name: string): Expr => this.at.expr(node, { kind: "select", from, name });
    return local
      ? rest.reduce(select, this.variable(node, local))
      : [DEFAULT_EXPORT, ...parts.slice(end)].reduce(select, this.import(node, parts.slice(0, end).join(".")));
  }

  protected type(node: Node): Expr {
    const [first, second] = node.children;
    if (node.type === "generic_type" && first) {
      const typeArguments = (second?.children ?? []).map((each) => this.type(each));
      return this.at.operation(node, "generic", this.type(first), ...typeArguments);
    }
    const last = node.children.at(-1);
    if (/^(annotated_type|wildcard)$/.test(node.type) && last) return this.type(last);
    const name = this.text(node).replace(/\s/g, "");
    if (!node.type.endsWith("identifier") || this.methodTypeParameters.includes(name)) return this.opaque(node);
    const generic = this.enclosing.find(({ typeParameters }) => typeParameters.includes(name));
    if (!generic) return this.typeNamed(node, name);
    const key = typeArgumentKey(generic.of.name, generic.typeParameters.indexOf(name));
    return this.select(node, this.self(node, generic), key);
  }

  /** The type of a variable or a result, if it tells anything. */
  protected declared(node: Node | undefined): Expr | undefined {
    const type = node && !GENERAL.test(this.simpleNameOf(node)) ? this.type(node) : undefined;
    return type?.kind === "opaque" ? undefined : type;
  }

  protected simpleNameOf(type: Node | undefined): string {
    return this.text(type)
      .replace(/<[\s\S]*/, "")
      .replace(/[\s\S]*\./, "")
      .trim();
  }

  protected typeParametersOf(node: Node): string[] {
    return (child(node, "type_parameters")?.children ?? []).map(({ children }) =>
      this.text(children.find(({ type }) => type === "type_identifier")),
    );
  }
}
