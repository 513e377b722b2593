import { child, childrenOf, type Node, type Pruning } from "../../../analysis/syntax/grammar.js";
import { CONSTRUCTOR, DEFAULT_EXPORT, type Expr, type Func, type Module } from "../../../analysis/syntax/ir.js";
import { StatementLowerer, TYPE_DECLARATION } from "./lower-statement.js";
import { type Enclosing, fieldKey, typeArgumentKey } from "./names.js";

export const PRUNING: Pruning = {
  leaves: /^(string_literal|scoped_identifier|scoped_type_identifier|import_declaration|package_declaration)$/,
  withTokens: /^((binary|unary|assignment)_expression|modifiers)$/,
};

/** Each concrete class with a supertype is passed to a call of this name, where models see what it extends. */
export const DECLARES_CLASS = "class";
/** The keyword under which an annotation that injects a value is told the name of its type. */
export const INJECTED_TYPE = "<type>";

const FOR_THE_COMPILER =
  /^(Override|SuppressWarnings|Deprecated|SafeVarargs|No[nt][Nn]ull|Nullable|SneakyThrows|VisibleForTesting)$/;
const INJECTS_VALUE = /^(ConfigProperty|Value)$/;
const ADDS_GETTERS = /^(Data|Getter|Value)$/;
const FIELD = /^(field|constant)_declaration$/;

const modifiersOf = (node: Node) => node.children.find(({ type }) => type === "modifiers")?.children ?? [];
const has = (node: Node, modifier: string) => modifiersOf(node).some(({ type }) => type === modifier);
const isStatic = (node: Node) => has(node, "static") || /^(constant_declaration|static_initializer)$/.test(node.type);
const membersOf = (body: Node | undefined) =>
  (body?.children ?? []).flatMap((each) => (each.type === "enum_body_declarations" ? each.children : each));

export class JavaLowerer extends StatementLowerer {
  lower(root: Node): Module {
    const declare = (node: Node): void => {
      if (TYPE_DECLARATION.test(node.type)) this.slot(this.classes, this.nameOf(node));
      node.children.forEach(declare);
    };
    declare(root);
    for (const node of root.children) {
      if (node.type === "import_declaration") this.importDeclaration(node);
      if (!TYPE_DECLARATION.test(node.type)) continue;
      const value = this.typeDeclaration(node);
      if (this.module.fn.name === `${this.nameOf(node)}.java`)
        this.at.define(this.slot(this.module.exports, DEFAULT_EXPORT), value, node);
    }
    return this.module;
  }

  private nameOf(node: Node): string {
    return this.text(child(node, "name"));
  }

  private annotationsOf(node: Node, named?: RegExp): Node[] {
    const all = modifiersOf(node).filter(({ type }) => type.endsWith("annotation"));
    return all.filter((each) => named?.test(this.nameOf(each)) ?? !FOR_THE_COMPILER.test(this.nameOf(each)));
  }

  private importDeclaration(node: Node): void {
    const [, ofMembers, from = "", name = ""] = /^import\s+(static\s+)?([\w.]+)\.(\w+|\*)/.exec(this.text(node)) ?? [];
    if (name === "*") {
      if (ofMembers) this.module.wildcards.push(this.typeNamed(node, from));
    } else if (ofMembers) this.importedMembers.set(name, from);
    else this.imported.set(name, `${from}.${name}`);
  }

  protected typeDeclaration(node: Node): Expr {
    const supertypes = node.children
      .filter(({ type }) => /^(superclass|super_interfaces|extends_interfaces)$/.test(type))
      .flatMap(({ children }) => children)
      .flatMap((each) => (each.type === "type_list" ? each.children : each));
    const value = this.classOf(node, this.nameOf(node), supertypes, membersOf(child(node, "body")));
    this.at.define(this.slot(this.classes, this.nameOf(node)), value, node);
    return value;
  }

  protected anonymousClass(body: Node, base: Node): Expr {
    return this.classOf(body, `new ${this.simpleNameOf(base)}`, [base], membersOf(body));
  }

  private classOf(node: Node, name: string, supertypes: Node[], members: Node[]): Expr {
    const components = node.type === "record_declaration" ? (child(node, "parameters")?.children ?? []) : [];
    const keysOf = (member: Node) =>
      FIELD.test(member.type)
        ? childrenOf(member, "declarator").map((each) => fieldKey(this.nameOf(each)))
        : [this.nameOf(member), ...(components.includes(member) ? [fieldKey(this.nameOf(member))] : [])];
    const named = members.filter(({ type }) => !type.includes("constructor") && !TYPE_DECLARATION.test(type));
    const bases = supertypes.map((each) => this.type((each.type === "generic_type" && each.children[0]) || each));
    const value = this.class(node, name, bases, (of) => {
      of.needsMaking = true;
      const outer = this.enclosing;
      const keys = new Set([...named, ...components].flatMap(keysOf));
      const enclosing: Enclosing = { of, keys, typeParameters: this.typeParametersOf(node) };
      this.enclosing = [enclosing, ...outer];
      of.annotations.push(...this.annotationsOf(node).map((each) => this.annotation(each)));
      for (const supertype of supertypes) this.typeArguments(supertype);
      this.body(node, members, components, enclosing);
      this.enclosing = outer;
    });
    if (bases.length > 0 && node.type !== "interface_declaration" && !has(node, "abstract")) {
      const at = child(node, "name") ?? node;
      this.call(at, this.name(at, DECLARES_CLASS), [value]);
    }
    return value;
  }

  private typeArguments(supertype: Node): void {
    const written = supertype.type === "generic_type" ? (supertype.children[1]?.children ?? []) : [];
    for (const [index, node] of written.entries()) {
      this.define(node, typeArgumentKey(this.simpleNameOf(supertype), index), (fn) => {
        fn.role = "getter";
        this.return(node, this.type(node));
      });
    }
  }

  private body(node: Node, members: Node[], components: Node[], { of, keys }: Enclosing): void {
    const { at } = this;
    const isInitializer = ({ type }: Node) => FIELD.test(type) || /^(block|static_initializer)$/.test(type);
    const initialize = (member: Node) =>
      FIELD.test(member.type) ? this.fields(member) : this.statements(member.children);
    const initializers = members.filter(isInitializer);
    for (const key of keys) if (key.startsWith("#")) this.slot(of.members, key);
    for (const member of initializers.filter(isStatic)) initialize(member);
    const initializer = this.method(node, CONSTRUCTOR, () =>
      initializers.filter((it) => !isStatic(it)).forEach(initialize),
    );

    const constructors = members.filter(({ type }) => type === "constructor_declaration");
    const isImplicit = (constructors.length === 0 && node.type !== "interface_declaration") || components.length > 0;
    for (const each of [...constructors, ...(isImplicit ? [node] : [])]) {
      this.define(each, CONSTRUCTOR, (fn) => {
        this.parameters(each, fn);
        fn.isOverloaded = constructors.length > 0;
        const body = each === node ? [] : (child(each, "body")?.children ?? []);
        if (of.bases.length > 0 && body[0]?.type !== "explicit_constructor_invocation")
          this.call(each, this.select(each, this.super(each, this.self(each)), CONSTRUCTOR), []);
        this.call(each, initializer, []);
        for (const parameter of each === node ? fn.params : [])
          this.assign(
            each,
            this.select(each, this.self(each), fieldKey(parameter.name)),
            this.variable(each, parameter),
          );
        this.statements(body);
      });
    }

    const methods = members.filter(({ type }) => type === "method_declaration");
    const getter = (field: Node, name: string) =>
      methods.some((each) => this.nameOf(each) === name) ||
      this.define(field, name, () =>
        this.return(field, this.select(field, this.self(field), fieldKey(this.nameOf(field)))),
      );
    for (const each of components) getter(each, this.nameOf(each));
    for (const member of members) {
      if (methods.includes(member)) this.methodDeclaration(member, methods);
      else if (TYPE_DECLARATION.test(member.type))
        at.define(this.slot(of.members, this.nameOf(member)), this.typeDeclaration(member), member);
      else if (member.type === "enum_constant") {
        const body = child(member, "body");
        const made = body ? this.anonymousClass(body, child(node, "name") ?? node) : this.variable(member, of);
        at.define(
          this.slot(of.members, fieldKey(this.nameOf(member))),
          this.call(member, made, this.argumentsOf(member)),
          member,
        );
      } else if (
        FIELD.test(member.type) &&
        [node, member].some((it) => this.annotationsOf(it, ADDS_GETTERS).length > 0)
      ) {
        const prefix = child(member, "type")?.type === "boolean_type" ? "is" : "get";
        for (const each of childrenOf(member, "declarator"))
          getter(each, prefix + this.nameOf(each).replace(/^./, (letter) => letter.toUpperCase()));
      }
    }
  }

  private fields(node: Node): void {
    const type = child(node, "type");
    for (const each of childrenOf(node, "declarator")) {
      const variable = this.slot(this.owner?.members ?? new Map(), fieldKey(this.nameOf(each)));
      variable.declared = this.declared(type);
      const startsFalse = type?.type === "boolean_type" && !has(node, "final");
      const value =
        this.injected(node) ??
        (child(each, "value") ? this.field(each, "value") : startsFalse ? this.constant(each, false) : undefined);
      if (value) this.at.define(variable, value, each);
    }
  }

  private injected(node: Node): Expr | undefined {
    const [annotation] = this.annotationsOf(node, INJECTS_VALUE);
    const type = () => this.constant(node, this.text(child(node, "type")));
    return annotation && this.annotation(annotation, new Map([[INJECTED_TYPE, type()]]));
  }

  private methodDeclaration(node: Node, siblings: Node[]): void {
    const { methodTypeParameters: outer } = this;
    const name = this.nameOf(node);
    this.methodTypeParameters = [...outer, ...this.typeParametersOf(node)];
    const lower = (fn: Func) => {
      fn.isOverloaded = siblings.some((each) => each !== node && this.nameOf(each) === name);
      fn.declared = this.declared(child(node, "type"));
      this.parameters(node, fn);
      const body = child(node, "body");
      // An abstract method adds nothing to what its implementations return.
      if (!body) fn.returns.push({ values: [], at: this.opaque(node) });
      this.statements(body?.children);
    };
    const method = this.define(child(node, "name") ?? node, name, lower, node);
    this.methodTypeParameters = outer;
    const annotated = [node, ...(child(node, "parameters")?.children ?? [])];
    for (const each of annotated.flatMap((it) => this.annotationsOf(it)))
      if (!INJECTS_VALUE.test(this.nameOf(each))) this.decorate(each, this.annotation(each), method);
  }

  /** Adds a method to the innermost class. */
  private define(at: Node, key: string, lower: (fn: Func) => void, node = at): Expr {
    const method = this.method(node, key, lower);
    if (this.owner) this.at.define(this.slot(this.owner.members, key), method, at);
    return method;
  }

  private method(node: Node, name: string, lower: (fn: Func) => void): Expr {
    const [enclosing] = this.enclosing;
    return this.function(node, name, (fn) => {
      fn.owner = this.owner;
      if (node.type === "method_declaration" && isStatic(node)) fn.role = "static";
      else this.receiver("this");
      if (enclosing) enclosing.self = fn.receiver;
      lower(fn);
      if (enclosing) enclosing.self = undefined;
    });
  }

  private parameters(node: Node, fn: Func): void {
    const list = child(node, "parameters");
    for (const each of list?.type === "identifier" ? [list] : (list?.children ?? [])) {
      const gathers = each.type === "spread_parameter" ? "positional" : undefined;
      const name =
        each.type === "identifier" ? this.text(each) : this.nameOf((gathers && each.children.at(-1)) || each);
      const variable = this.parameter(name, { gathers, declared: this.declared(child(each, "type")) });
      const injected = this.injected(each);
      if (injected) this.at.define(variable, injected, each);
      if (gathers) fn.variadic = true;
    }
  }

  protected lambda(node: Node): Expr {
    return this.function(node, "", (fn) => {
      this.parameters(node, fn);
      const body = child(node, "body");
      if (body?.type === "block") this.statements(body.children);
      else this.return(node, body && this.value(body));
    });
  }
}
