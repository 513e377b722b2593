// Items: modules, imports, functions, traits and `impl` blocks.
import { child, type Node, type Pruning } from "../../../analysis/syntax/grammar.js";
import type { Class, Expr, Module, Variable } from "../../../analysis/syntax/ir.js";
import { groupBy } from "../../../model/collections.js";
import { once } from "../../../model/memoize.js";
import type { Attributes } from "./attributes.js";
import { OWN, typeArgument, UNEXPANDED } from "./forms.js";
import { DataLowerer, derivedResourceOf } from "./lower-data.js";
import { amongTypes } from "./lower-type.js";

export const PRUNING: Pruning = {
  leaves: /^(attribute_item|(raw_)?string_literal|macro_definition|visibility_modifier|where_clause)$/,
  withTokens: /^((binary|unary)_expression|(tuple|tuple_struct|or)_pattern|closure_parameters)$/,
};

/** A name that an item declares. */
interface DeclaredItem {
  name: string;
  node: Node;
  isType: boolean;
  isValue: boolean;
  value(): Expr;
}

const ITEM = /_item$|^(use|extern_crate)_declaration$|^macro_definition$|^empty_statement$/;
/** A web framework fills these with what the program gave it at start-up, and not from the request. */
const SHARED_STATE = /^(\w+::)*(Data|State|Extension)</;

export class RustLowerer extends DataLowerer {
  lower(root: Node): Module {
    this.items(this.attributed(root), this.module.exports);
    return this.module;
  }

  /** Items can be named anywhere in their block, so all are declared before any is lowered. */
  protected items(nodes: [Node, Attributes][], exports?: Map<string, Variable>): [Node, Attributes][] {
    const later: (() => void)[] = [];
    const written = nodes.filter(([{ type }]) => ITEM.test(type));
    const items = written.flatMap(([node, attributes]) => this.itemsOf(node, attributes, later));
    const lowered = items.map((item) => ({ ...item, value: once(item.value) }));
    const define = (variable: Variable, [first, ...others]: [DeclaredItem, ...DeclaredItem[]]) =>
      later.push(() => {
        const value = first.value();
        const all =
          others.length > 0 ? this.at.operation(first.node, "?", value, ...others.map((it) => it.value())) : value;
        this.at.define(variable, all, first.node);
      });
    const modules = new Set(items.filter(({ node }) => node.type === "mod_item").map(({ name }) => name));
    const types = lowered.filter(({ isType, isValue, name }) => isType && !(isValue && modules.has(name)));
    const values = lowered.filter(({ isValue }) => isValue);
    const byName = (some: DeclaredItem[]) => groupBy(some, ({ name }) => name);
    for (const group of byName(types)) define(this.at.declareVariable(amongTypes(group[0].name)), group);
    for (const group of byName(values)) define(this.at.declareVariable(group[0].name), group);
    if (exports) for (const group of byName(lowered)) define(this.slot(exports, group[0].name), group);
    for (const lower of later) lower();
    return nodes.filter(([{ type }]) => !ITEM.test(type));
  }

  private itemsOf(node: Node, attributes: Attributes, later: (() => void)[]): DeclaredItem[] {
    const name = this.text(child(node, "name"));
    const item = (is: "type" | "value" | "both", value: () => Expr, as = name): DeclaredItem[] => [
      { name: as, node, isType: is !== "value", isValue: is !== "type", value },
    ];
    switch (node.type) {
      case "use_declaration":
        return this.imports(child(node, "argument") ?? node, [], later);
      case "mod_item":
        return item("type", () => this.submodule(node, name, attributes));
      case "function_item":
        return item("value", () => this.routine(node, attributes));
      case "const_item":
      case "static_item":
        return item("value", () => this.value(child(node, "value")));
      case "type_item":
        return item("type", () => this.type(child(node, "type") ?? node));
      case "struct_item":
      case "enum_item": {
        const root = derivedResourceOf(attributes);
        const derived = root ? item("both", () => this.customResource(node, root, attributes), root) : [];
        return [...item("both", () => this.data(node, attributes)), ...derived];
      }
      case "trait_item":
        return item("type", () => this.methods(node, name, child(node, "bounds")?.children ?? []));
      case "impl_item": {
        const trait = child(node, "trait");
        later.push(() => this.methods(node, this.text(child(node, "type")), trait ? [trait] : []));
        return [];
      }
      case "macro_definition":
        if (/\bApi\b|\.await\b/.test(this.text(node))) this.form(node, UNEXPANDED, []);
        return [];
      default:
        return [];
    }
  }

  private imports(node: Node, prefix: string[], later: (() => void)[]): DeclaredItem[] {
    const namesOf = (path: Node | undefined) => [...prefix, ...(this.text(path).match(/\w+/g) ?? [])];
    if (node.type === "use_list") return node.children.flatMap((each) => this.imports(each, prefix, later));
    const list = child(node, "list");
    if (list) return this.imports(list, namesOf(child(node, "path")), later);
    const written = namesOf(node.type === "use_as_clause" ? child(node, "path") : node);
    const path = written.length > 1 && written.at(-1) === "self" ? written.slice(0, -1) : written;
    if (node.type === "use_wildcard") {
      // An inline module sees the names around it as it is.
      const isAround = this.inlineModules.length > 0 && path.join() === "super";
      if (!isAround) later.push(() => this.module.wildcards.push(this.pathOf(node, path)));
      return [];
    }
    const name = this.text(child(node, "alias")) || (path.at(-1) ?? "");
    return [{ name, node, isType: name !== path[0], isValue: true, value: () => this.pathOf(node, path) }];
  }

  private submodule(node: Node, name: string, { path }: Attributes): Expr {
    const body = child(node, "body");
    const folders = this.inlineModules.map((each) => each.name);
    if (!body) return this.import(node, path ? `path:${path}` : `mod:${[...folders, name].join("/")}`);
    return this.class(node, name, [], (of) => {
      this.inlineModules.push({ name, self: this.at.expr(node, { kind: "name", name, local: of }) });
      this.items(this.attributed(body), of.members);
      this.inlineModules.pop();
    });
  }

  /** A trait, or an `impl` block, which adds its members to a type that may be in another file. */
  private methods(node: Node, name: string, traits: Node[]): Expr {
    // A library calls the methods of its own trait, and not those of one that only builds on it.
    const written = traits.map((trait) => this.type(trait));
    const bases = node.type === "impl_item" ? written : written.map((trait) => this.form(node, OWN, [trait]));
    return this.class(node, name, bases, (of) => {
      const shared = this.typeParametersOf(node);
      for (const each of shared) this.generics.add(this.at.declareVariable(amongTypes(each)));
      const target = node.type === "impl_item" ? child(node, "type") : undefined;
      of.addsTo = target && this.type(target);
      if (of.addsTo && !shared.includes(name)) this.bind(node, amongTypes("Self"), of.addsTo);
      for (const [each, attributes] of this.attributed(child(node, "body"))) {
        const [value, type] = [child(each, "value"), each.type === "type_item" ? child(each, "type") : undefined];
        const isOpen = !target || shared.includes(name);
        const member =
          each.type === "function_item"
            ? this.routine(each, attributes, { of, shared, isOpen })
            : (value && this.value(value)) || (type && this.type(type));
        if (member) this.member(of, each, this.text(child(each, "name")), member);
      }
    });
  }

  /** With `isOpen`, `Self` is whatever type the function is called on. */
  private routine(node: Node, attributes: Attributes, owner?: { of: Class; shared: string[]; isOpen: boolean }): Expr {
    const { at } = this;
    return this.function(node, this.text(child(node, "name")), (fn) => {
      const written = this.attributed(child(node, "parameters")).map(([each]) => each);
      const isSelf = (each: Node) => each.type === "self_parameter" || child(each, "pattern")?.type === "self";
      const parameters = written.filter((each) => !isSelf(each));
      const own = this.typeParametersOf(node);
      const generics = [...own, ...(owner?.shared ?? []), ...(owner?.isOpen ? ["Self"] : [])].map(
        (name) => [name, at.declareVariable(amongTypes(name))] as const,
      );
      for (const [, variable] of generics) this.generics.add(variable);
      if (owner) {
        Object.assign(fn, { owner: owner.of, role: written.some(isSelf) ? undefined : "static" });
        this.receiver("self");
        if (fn.receiver && !fn.role && owner.shared.length === 0) fn.receiver.declared = owner.of.addsTo;
      }
      const passed = this.parameters(parameters);
      for (const [index, [name, variable]] of generics.entries()) {
        const shows = new RegExp(String.raw`^(&|'\w+|mut |\s|(\w+::)*(Arc|Box|Option|Api)<)*${name}>*$`);
        const witness = passed.find((_, at) => shows.test(this.text(child(parameters[at], "type"))));
        const explicit = index < own.length ? this.name(node, this.parameter(typeArgument(index)).name) : undefined;
        const value = name === "Self" ? this.name(node, "self") : (witness ?? explicit);
        if (value) at.define(variable, value, { ...node, end: node.start });
      }
      fn.declared = this.declaredType(child(node, "return_type"), true);
      if (attributes.isOptional) at.assume(this.opaque(node), true);
      this.return(node, this.value(child(node, "body")));
    });
  }

  protected closure(node: Node): Expr {
    return this.function(node, "", (fn) => {
      this.parameters(child(node, "parameters")?.children.filter(({ type }) => !/^[|,]$/.test(type)) ?? []);
      fn.declared = this.declaredType(child(node, "return_type"), true);
      this.return(node, this.value(node.children.at(-1)));
    });
  }

  private parameters(nodes: Node[]): Expr[] {
    return nodes.map((node, index) => {
      const [pattern = node, type] = node.type === "parameter" ? [child(node, "pattern"), child(node, "type")] : [];
      const declared = this.declaredType(type);
      const shared = SHARED_STATE.test(this.text(type)) && declared;
      const isPlain = pattern.type === "identifier" && !shared;
      const value = this.name(node, this.parameter(isPlain ? this.text(pattern) : `<${index}>`, { declared }).name);
      if (!isPlain) this.pattern(pattern, shared ? this.at.operation(node, "as", this.opaque(node), shared) : value);
      return value;
    });
  }
}
