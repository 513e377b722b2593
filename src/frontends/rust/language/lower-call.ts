// Calls, among them the methods of `Option`, `Result` and iterators that are control flow, and macros.
import { child, type Node } from "../../../analysis/syntax/grammar.js";
import type { Expr, SourceFile } from "../../../analysis/syntax/ir.js";
import { OR, typeArgument, UNEXPANDED } from "./forms.js";
import { TypeLowerer } from "./lower-type.js";

/** Methods that give what they are called on, as far as the analysis tells values apart. */
const SAME =
  /^(clone|cloned|copied|to_(owned|string|vec)|as_(ref|mut|str|slice|deref)|unwrap|ok|(into_)?iter(_mut)?|collect|boxed)$/;
const ON_ERROR = /^(expect|map_err|inspect_err|(with_)?context|wrap_err(_with)?|ok_or(_else)?|instrument)$/;
const ON_EACH = /^(map|and_then|filter_map|filter|any|all|(try_)?for_each|is_(some|ok)_and)$/;
const ITERATOR = /\.((into_)?iter(_mut)?|values|keys|lines|split\w*)\(/;
const EMPTY_COLLECTION = /^(\w+::)*(Vec|VecDeque|(Hash|BTree)(Map|Set))::(<.*>::)?(new|with_capacity)$/;
const FAILS = /^(panic|unreachable|unimplemented|todo|bail)$/;
const ONLY_DATA = /^(trace|debug|info|warn|error|e?print(ln)?|write(ln)?|json|anyhow|\w*span|include_\w+|env|cfg)$/;

export abstract class CallLowerer extends TypeLowerer {
  constructor(
    file: SourceFile,
    source: string,
    private readonly parse: (text: string) => Node | undefined,
  ) {
    super(file, source);
  }

  protected invocation(node: Node): Expr {
    const { at } = this;
    const whole = child(node, "function") ?? node;
    const written = whole.type === "generic_function" ? (child(whole, "function") ?? whole) : whole;
    const given = this.attributed(child(node, "arguments")).map(([each]) => each);
    const [receiver, method] = written.type === "field_expression" ? written.children : [];
    const from = receiver && this.value(receiver);
    const builtIn = from && method && this.method(method, from, ITERATOR.test(this.text(receiver)), given);
    if (builtIn) return builtIn;

    const name = from ? "" : this.text(written);
    const args = given.map((each) => this.value(each));
    if (/^((\w+::)?(Some|Ok)|(Arc|Rc|Box)::(new|pin|clone)|String::from)(::<.*)?$/s.test(name) && args[0])
      return args[0];
    if (name === "Err") return this.nothing(node);
    if (EMPTY_COLLECTION.test(name)) return this.list(node, []);
    if (/^(std::)?process::exit$/.test(name)) {
      if (this.text(given[0]) === "0") this.return(node, this.nothing(node));
      else this.throw(node);
      return this.nothing(node);
    }
    if (from && args[0] && /^(push(_back)?|insert|extend|append)$/.test(this.text(method))) {
      const added = args[1] ? this.list(node, args) : args[0];
      const value = /^(extend|append)$/.test(this.text(method)) ? this.element(node, added) : added;
      at.fn.stores.push({ target: this.element(node, from), value });
    }
    const callee =
      from && method ? this.select(method, from) : written === node ? this.opaque(node) : this.value(written);
    const types = this.typeArguments(whole).map((type, index) => [typeArgument(index), type] as const);
    return this.call(node, callee, args, types.length > 0 ? new Map(types) : undefined);
  }

  private method(node: Node, from: Expr, isIterator: boolean, [first, second]: Node[]): Expr | undefined {
    const { at } = this;
    const name = this.text(node);
    const not = (test: Expr) => at.operation(node, "!", test);
    const or = (value: Expr, fallback: () => Expr) =>
      this.form(node, OR, [value, this.given(this.isOk(node, value), false, fallback)]);
    if (!first) {
      if (SAME.test(name)) return from;
      if (name === "is_empty") return not(at.operation(node, "range", from));
      if (name === "is_some" || name === "is_none")
        return name === "is_some" ? this.isPresent(node, from) : not(this.isPresent(node, from));
      if (name === "is_ok" || name === "is_err")
        return name === "is_ok" ? this.isOk(node, from) : not(this.isOk(node, from));
      return name === "unwrap_or_default" ? or(from, () => this.constant(node, "")) : undefined;
    }
    if (ON_ERROR.test(name)) {
      this.value(first);
      return from;
    }
    if (/^(unwrap_)?or$/.test(name)) return or(from, () => this.value(first));
    if (/^(unwrap_)?or_else$/.test(name)) return or(from, () => this.call(node, this.value(first), []));
    const closure = name === "map_or" ? second : ON_EACH.test(name) ? first : undefined;
    if (closure?.type !== "closure_expression") return undefined;

    const item = () => (isIterator ? this.element(node, from) : at.operation(node, "?", from));
    const applied = () => {
      const result = this.call(node, this.value(closure), [item()]);
      return name === "filter" ? this.conditional(node, result, item, () => this.constant(node, null)) : result;
    };
    const onEach = () => this.given(at.operation(node, "range", from), true, applied);
    if (name === "any" || name === "all") return at.operation(node, name, from, onEach());
    if (isIterator && !/^(and_then|is_|map_or)/.test(name)) return this.list(node, [onEach()]);
    const otherwise = () => (second ? this.value(first) : this.constant(node, name.startsWith("is_") ? false : null));
    return this.conditional(node, this.isPresent(node, from), applied, otherwise);
  }

  /** The grammar leaves a macro's arguments as tokens, so they are parsed again as what they most likely are. */
  protected macro(node: Node): Expr {
    const { at } = this;
    const name = this.lastName(child(node, "macro"));
    const tokens = node.children.at(-1) ?? node;
    const inside = this.text(tokens).slice(1, -1);
    const awaits = /\.await\b/.test(inside);
    if (FAILS.test(name)) {
      this.throw(node);
      return this.nothing(node);
    }
    if (ONLY_DATA.test(name) && !awaits) return this.opaque(node);
    if (name === "matches") {
      const text = this.atTopLevel(tokens, (top) => top.replace(",", "{").replace(/,(?=\s*$)/, " "));
      const [match] = this.fragment(tokens, "match ", text, "=>true,_=>false}") ?? [];
      return match ? this.value(match) : this.opaque(node);
    }
    const isSelect = name.startsWith("select");
    const items = isSelect ? undefined : this.fragment(tokens, "[", inside, "]")?.[0]?.children;
    if (items) {
      const keyOf = (item: Node) => (item.type === "assignment_expression" ? this.text(child(item, "left")) : "");
      const values = items.map((item) => this.value(keyOf(item) ? child(item, "right") : item));
      if (name === "format") return this.formatted(node, values, items.map(keyOf));
      return /^(vec|(try_)?join)$/.test(name) ? this.list(node, values) : at.operation(node, name, ...values);
    }
    const asStatements = (top: string) =>
      top
        .replace(/=>/g, "; ")
        .replace(/,/g, ";")
        .replace(/\b(if|else)\b/g, blank);
    const statements = this.fragment(tokens, "", isSelect ? this.atTopLevel(tokens, asStatements) : inside, "");
    if (!statements) return awaits ? this.form(node, UNEXPANDED, []) : this.opaque(node);
    for (const each of statements) {
      const test = () => (isSelect ? at.operation(each, "fails") : this.opaque(each));
      this.branches(each, [{ node: each, test, lower: () => this.value(each) }]);
    }
    return this.opaque(node);
  }

  private formatted(node: Node, [template, ...values]: Expr[], [, ...names]: string[]): Expr {
    if (template?.kind !== "constant") return this.opaque(node);
    let next = 0;
    const parts = String(template.value)
      .split(/\{(\w*)(?::[^{}]*)?\}/)
      .map((part, index) => {
        if (index % 2 === 0) return this.constant(node, part);
        const position = /^\d*$/.test(part) ? Number(part || next++) : names.indexOf(part);
        return values[position] ?? this.name(node, part);
      });
    return this.at.operation(node, "+", ...parts);
  }

  /** Changes the tokens that are in no brackets or strings. `change` must keep the length. */
  private atTopLevel(tokens: Node, change: (top: string) => string): string {
    const text = this.text(tokens).split("");
    const masked = [...text];
    for (const { type, start, end } of tokens.children)
      if (/^token_tree$|_literal$/.test(type)) masked.fill("\0", start - tokens.start, end - tokens.start);
    const top = masked
      .slice(1, -1)
      .join("")
      .replace(/\/\/.*/g, blank);
    return change(top).replace(/\0/g, (_, index: number) => text[index + 1] ?? "");
  }

  /** The statements of a text that stands where a macro's arguments do. Undefined if it is no Rust. */
  private fragment(tokens: Node, before: string, text: string, after: string): Node[] | undefined {
    const opening = `fn f(){${before}`;
    const shift = tokens.start + 1 - opening.length;
    const moved = (node: Node): Node => ({
      ...node,
      start: node.start + shift,
      end: node.end + shift,
      children: node.children.map(moved),
    });
    return child(this.parse(`${opening}${text}\n${after}}`)?.children[0], "body")?.children.map(moved);
  }
}

const blank = (text: string) => " ".repeat(text.length);
