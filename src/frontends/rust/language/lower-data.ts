// Structs and enums, with what kube's and clap's derive macros add to them.
import { child, type Node } from "../../../analysis/syntax/grammar.js";
import type { Class, Expr } from "../../../analysis/syntax/ir.js";
import { type Attributes, unquoted } from "./attributes.js";
import { FLAG, fieldOfVariant, INHERITS, SUBCOMMAND, VARIANT } from "./forms.js";
import { RustExpressionLowerer } from "./lower-expression.js";
import { amongTypes } from "./lower-type.js";

interface StructField {
  name: string;
  node: Node;
  type: Node;
  attributes: Attributes;
}

const CLAP = /^(arg|clap|command|structopt)$/;
const kebab = (name: string) => name.replace(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_/g, "-").toLowerCase();

/** The rule of kube's derive macro, which knows no irregular words. */
const pluralOf = (word: string) =>
  /([sxz]|[cs]h)$/.test(word) ? `${word}es` : /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;

/** The type that `#[derive(CustomResource)]` makes beside the struct of its spec. */
export function derivedResourceOf(attributes: Attributes): string | undefined {
  const options = attributes.options(/^kube$/);
  return unquoted(options.get("root") ?? options.get("struct") ?? options.get("kind"));
}

export abstract class DataLowerer extends RustExpressionLowerer {
  protected member(of: Class, node: Node, name: string, value?: Expr, declared?: Expr): void {
    const variable = this.slot(of.members, name);
    variable.declared = declared;
    if (value) this.at.define(variable, value, node);
  }

  protected typeParametersOf(node: Node): string[] {
    const written = child(node, "type_parameters")?.children ?? [];
    return written
      .filter(({ type }) => /^(type|const)_parameter$/.test(type))
      .map((it) => this.text(child(it, "name")));
  }

  protected data(node: Node, attributes: Attributes): Expr {
    const isParsed = attributes.derives("Parser", "Args", "Subcommand", "StructOpt");
    return this.class(node, this.text(child(node, "name")), [], (of) => {
      for (const name of this.typeParametersOf(node)) this.generics.add(this.at.declareVariable(amongTypes(name)));
      if (node.type === "enum_item") return this.variants(of, node, isParsed);
      const inherited = attributes.options(/^resource$/).get("inherit");
      if (inherited) this.member(of, node, INHERITS, this.pathOf(node, (unquoted(inherited) ?? inherited).split("::")));
      for (const field of this.fieldsOf(node)) {
        const given = isParsed ? this.argument(field) : inherited ? this.at.operation(node, "error") : undefined;
        this.member(of, field.node, field.name, given, this.declaredType(field.type) ?? this.opaque(node));
      }
    });
  }

  /** It has the constants of `k8s_openapi::Resource`, as a resource that is written by hand does. */
  protected customResource(node: Node, name: string, attributes: Attributes): Expr {
    const options = attributes.options(/^kube$/);
    const [group, kind = name, singular, plural, status] = ["group", "kind", "singular", "plural", "status"].map(
      (key) => unquoted(options.get(key)),
    );
    const constants = { GROUP: group, URL_PATH_SEGMENT: plural ?? pluralOf(singular ?? kind.toLowerCase()) };
    const parts = { spec: this.text(child(node, "name")), status };
    return this.class(node, name, [], (of) => {
      for (const [key, value] of Object.entries(constants))
        this.member(of, node, key, value === undefined ? this.opaque(node) : this.constant(node, value));
      for (const [key, type] of Object.entries(parts))
        if (type) this.member(of, node, key, this.at.operation(node, "error"), this.pathOf(node, type.split("::")));
    });
  }

  private fieldsOf(node: Node): StructField[] {
    return this.attributed(child(node, "body"))
      .filter(([each]) => each.type !== "visibility_modifier")
      .map(([each, attributes], index) => {
        const isNamed = each.type === "field_declaration";
        const type = (isNamed && child(each, "type")) || each;
        return { name: isNamed ? this.text(child(each, "name")) : String(index), node: each, type, attributes };
      });
  }

  /** An enum is a record with the fields of all its variants, and each variant makes one. */
  private variants(of: Class, node: Node, isParsed: boolean): void {
    const { at } = this;
    const words = new Map<string, Expr>();
    for (const [variant, attributes] of this.attributed(child(node, "body"))) {
      const name = this.text(child(variant, "name"));
      const fields = this.fieldsOf(variant);
      const make = () => {
        const held = fields.map((it) => [fieldOfVariant(name, it.name), this.name(variant, it.name)] as const);
        const self = at.expr(variant, { kind: "name", name: of.name, local: of });
        return this.call(variant, self, [], new Map([[VARIANT, this.constant(variant, name)], ...held]));
      };
      const maker = () =>
        this.function(variant, name, () => {
          for (const field of fields) this.parameter(field.name, { declared: this.declaredType(field.type) });
          this.return(variant, make());
        });
      this.member(of, variant, name, child(variant, "body") ? maker() : make());
      for (const field of fields) {
        const given = isParsed ? this.argument(field) : undefined;
        const declared = this.declaredType(field.type) ?? this.opaque(node);
        this.member(of, field.node, fieldOfVariant(name, field.name), given, declared);
      }
      const options = attributes.options(CLAP);
      const aliases = ["alias", "visible_alias"].flatMap((key) => unquoted(options.get(key)) ?? []);
      for (const word of [unquoted(options.get("name")) ?? kebab(name), ...aliases])
        words.set(word, this.constant(variant, name));
    }
    const chosen = isParsed ? this.form(node, SUBCOMMAND, [this.constant(node, of.name)], words) : undefined;
    this.member(of, node, VARIANT, chosen, this.opaque(node));
  }

  /** What clap puts in a field. Undefined where its type says as much. */
  private argument({ name, node, type, attributes }: StructField): Expr | undefined {
    const { at } = this;
    const options = attributes.options(CLAP);
    if (options.has("subcommand") && this.text(type).startsWith("Option<")) {
      const command = () => at.operation(node, "as", this.opaque(node), this.type(type));
      const isGiven = this.isPresent(node, this.select(node, command(), VARIANT));
      return this.conditional(node, isGiven, command, () => this.constant(node, null));
    }
    const implied = { long: kebab(name), short: name.charAt(0), env: name.toUpperCase() };
    const literal = (written: string, isBoolean = false): Expr => {
      const text = unquoted(written) ?? (/^(true|false|-?[\d.]+)$/.test(written) ? written : undefined);
      if (text === undefined) return /^[\w:]+$/.test(written) ? this.named(node, written) : this.opaque(node);
      return this.constant(node, isBoolean ? text === "true" : text);
    };
    const keywords = new Map<string, Expr>();
    for (const [key, text] of Object.entries(implied)) {
      const written = options.get(key);
      if (written !== undefined) keywords.set(key, written ? literal(written) : this.constant(node, text));
    }
    if (keywords.size === 0) return undefined;
    const [, fallback] = [...options].find(([key]) => key.startsWith("default_value")) ?? [];
    if (fallback !== undefined) keywords.set("default", literal(fallback, this.text(type) === "bool"));
    const action = options.get("action")?.replace(/.*::/, "") || "SetTrue";
    if (this.text(type) === "bool") keywords.set("action", this.constant(node, action));
    return this.form(node, FLAG, [], keywords);
  }

  private named(node: Node, written: string): Expr {
    return written.includes("::") ? this.pathOf(node, written.split("::")) : this.name(node, written);
  }
}
