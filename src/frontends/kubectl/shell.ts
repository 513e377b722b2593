// Walks a shell script in order, and tells of each command that it may run. Nothing is executed.

import { posix } from "node:path";
import picomatch from "picomatch";
import type { Node, Parser } from "web-tree-sitter";
import type { Budget } from "./budget.js";
import { outcomeOf } from "./outcomes.js";
import { type Expansions, fieldsOf, isKnown, textOf, UNKNOWN } from "./words.js";

export interface Circumstances {
  /** It runs only if a test that is not known comes out one way. */
  isConditional?: boolean;
  /** The script carries on as planned when it fails. */
  isHandled?: boolean;
  stdin?: string;
  /** The command as it is written. */
  written?: string;
}

/** What a script runs in. */
export interface ShellHost {
  /** Runs a command that is not the script's own, and gives what it prints. */
  run(argv: string[], circumstances: Circumstances, shell: Shell): string;
  variable(name: string): string | undefined;
  files: Map<string, string>;
  budget: Budget;
  /** Tells of a part that was not followed. */
  skipped(why: string): void;
}

const MAX_DEPTH = 100;
const FAILS = /\b(false|(exit|return)\b(?! +0))/;

export class Shell {
  private readonly variables = new Map<string, string>();
  private readonly functions = new Map<string, Node>();
  private positional: string[] = [];
  /** A certain `exit` or `return` was met. */
  private left: "exit" | "return" | undefined;
  private depth = 0;

  constructor(
    private readonly parser: Parser | undefined,
    private readonly host: ShellHost,
  ) {}

  /** With `isSourced`, an `exit` in it ends its caller too. */
  script(text: string, args: string[], how: Circumstances, isSourced = false): string {
    const tree = this.parser?.parse(this.host.budget.pay(text, "parsed"));
    if (!tree || tree.rootNode.hasError) this.host.skipped("its script could not be parsed in full");
    if (!tree) return UNKNOWN;
    // A function outlives its script's walk, so the tree is left to the garbage collector.
    const output = this.call(tree.rootNode, args, how);
    if (!isSourced) this.left = undefined;
    return output;
  }

  private call(body: Node, args: string[], how: Circumstances): string {
    const outer = this.positional;
    this.positional = args;
    const output = this.walk(body, how);
    this.positional = outer;
    if (this.left === "return") this.left = undefined;
    return output;
  }

  private scope(how: Circumstances): Expansions {
    const { budget } = this.host;
    const positional = () => {
      budget.spend(this.positional.length);
      return this.positional.map((arg) => budget.pay(arg));
    };
    return {
      positional,
      variable: (name) => {
        if (/^[1-9]$/.test(name)) return budget.pay(this.positional[Number(name) - 1]);
        if (name === "@" || name === "*") return positional().join(" ");
        return budget.pay(this.variables.get(name) ?? this.host.variable(name));
      },
      substitute: (node) => this.all(node.namedChildren, { ...how, stdin: undefined }),
    };
  }

  private all(nodes: Node[], how: Circumstances): string {
    return nodes.map((node) => this.walk(node, how)).join("");
  }

  private walk(node: Node | null | undefined, how: Circumstances): string {
    if (!node || this.left) return "";
    this.host.budget.spend(1);
    if (this.depth > MAX_DEPTH) {
      this.host.skipped("its script is nested too deeply to follow");
      return UNKNOWN;
    }
    this.depth++;
    const output = this.statement(node, how);
    this.depth--;
    return output;
  }

  private statement(node: Node, how: Circumstances): string {
    const parts = node.namedChildren;
    const maybe = { ...how, isConditional: true };
    switch (node.type) {
      case "command":
        return this.command(node, how);
      case "variable_assignment":
        return this.assign(node, how);
      case "function_definition":
        this.functions.set(node.childForFieldName("name")?.text ?? "", node.childForFieldName("body") ?? node);
        return "";
      case "pipeline":
        return parts.reduce((stdin, part) => this.walk(part, { ...how, stdin }), how.stdin ?? UNKNOWN);
      case "list":
        return this.list(node, how);
      case "redirected_statement":
        return this.redirected(node, how);
      case "if_statement":
        return this.branches(node.children, how);
      case "for_statement":
        return this.loop(node, how);
      case "case_item":
      case "do_group":
        return this.all(parts, maybe);
      case "subshell": {
        const output = this.all(parts, how);
        this.left = undefined;
        return output;
      }
      default:
        return this.all(parts, how);
    }
  }

  private command(node: Node, how: Circumstances): string {
    const scope = this.scope(how);
    const name = node.childForFieldName("name")?.namedChild(0);
    const argv = this.fields([...(name ? [name] : []), ...node.childrenForFieldName("argument")], scope);
    const [program = "", ...args] = argv;
    const here = node.namedChildren.find(({ type }) => type === "herestring_redirect");
    const given = { ...how, written: node.text, ...(here && { stdin: textOf(here.namedChild(0), scope) }) };
    const body = this.functions.get(program);
    if (body) return this.call(body, args, given);
    if (program === "exit" || program === "return") this.left = how.isConditional ? undefined : program;
    else if (program === "shift") this.positional = this.positional.slice(Number(args[0]) || 1);
    else if (program === "read")
      for (const variable of args) this.variables.set(variable, how.stdin?.trim().match(/^\S+$/)?.[0] ?? UNKNOWN);
    else if (argv.length > 0) return this.host.run(argv, given, this);
    return "";
  }

  private fields(words: Node[], scope: Expansions): string[] {
    return words.flatMap((word) => {
      const fields = fieldsOf(word, scope);
      this.host.budget.spend(fields.length);
      return fields;
    });
  }

  private assign(node: Node, how: Circumstances): string {
    const name = node.childForFieldName("name")?.text ?? "";
    const value = textOf(node.childForFieldName("value"), this.scope(how));
    const before = this.variables.get(name);
    const isInDoubt =
      how.isConditional && before !== undefined && before !== value && node.parent?.type !== "declaration_command";
    this.variables.set(name, isInDoubt || node.child(1)?.type === "+=" ? UNKNOWN : value);
    return "";
  }

  private list(node: Node, how: Circumstances): string {
    const [first, second] = node.namedChildren.filter(({ type }) => type !== "comment");
    const isOr = node.children.some(({ type }) => type === "||");
    const output = this.walk(first, isOr ? handledBy(second, how) : how);
    const outcome = outcomeOf(first, this.scope(how));
    if (outcome === isOr) return output;
    const after = this.walk(second, { ...how, isConditional: how.isConditional || outcome === undefined });
    return isOr ? output : output + after;
  }

  /** The children of an `if` or an `elif`, followed by the clauses after it. */
  private branches(children: Node[], how: Circumstances): string {
    const then = children.findIndex(({ type }) => type === "then");
    const isClause = ({ type }: Node) => type === "elif_clause" || type === "else_clause";
    const tests = children.slice(0, Math.max(then, 0)).filter(({ isNamed }) => isNamed);
    const body = children.slice(then + 1).filter((node) => node.isNamed && !isClause(node));
    const [next, ...later] = children.filter(isClause);
    this.all(tests, how);
    const outcome = then < 0 ? true : outcomeOf(tests.at(-1), this.scope(how));
    const inner = {
      ...how,
      isConditional: how.isConditional || outcome === undefined,
      isHandled: how.isHandled || tests.some(({ text }) => /\bauth +can-i\b/.test(text)),
    };
    const output = outcome === false ? "" : this.all(body, inner);
    return next && outcome !== true ? output + this.branches([...next.children, ...later], inner) : output;
  }

  private loop(node: Node, how: Circumstances): string {
    const written = node.childrenForFieldName("value");
    const items = written.length > 0 ? this.fields(written, this.scope(how)) : this.positional;
    return items
      .flatMap((item) => (item.includes("*") ? this.matching(item) : item))
      .map((item) => {
        this.variables.set(node.childForFieldName("variable")?.text ?? "", item);
        return this.all(
          node.childForFieldName("body")?.namedChildren ?? [],
          isKnown(item) ? how : { ...how, isConditional: true },
        );
      })
      .join("");
  }

  private matching(glob: string): string[] {
    this.host.budget.spend(this.host.files.size);
    const paths = [...this.host.files.keys()].filter((path) => picomatch.isMatch(path, glob));
    return paths.length > 0 ? paths : [UNKNOWN];
  }

  /** The grammar hangs what follows `<<EOF` on its line, such as a pipe, under the here-document. */
  private redirected(node: Node, how: Circumstances): string {
    const scope = this.scope(how);
    const here = node.namedChildren.find(({ type }) => type === "heredoc_redirect");
    const parts = [...node.namedChildren, ...(here?.namedChildren ?? [])];
    const ofType = (wanted: string) => parts.find(({ type }) => type === wanted);
    const fileAfter = (operator: RegExp) => {
      const redirect = parts.find(({ type, text }) => type === "file_redirect" && operator.test(text));
      return redirect && posix.normalize(textOf(redirect.childForFieldName("destination"), scope));
    };
    const [from, to] = [fileAfter(/^</), fileAfter(/^>[^&]/)];
    const stdin = here
      ? textOf(ofType("heredoc_body"), scope)
      : from
        ? this.host.budget.pay(this.host.files.get(from) ?? UNKNOWN)
        : how.stdin;
    const next = here?.childForFieldName("right");
    const isOr = here?.childForFieldName("operator")?.type === "||";
    const inner = isOr ? handledBy(next, how) : how;
    const output = this.walk(node.childForFieldName("body"), { ...inner, stdin });
    if (to) this.host.files.set(to, fileAfter(/^>>/) ? `${this.host.files.get(to) ?? ""}${output}` : output);
    const piped = here?.namedChildren.find(({ type }) => type === "pipeline");
    const result = piped ? this.walk(piped, { ...inner, stdin: output }) : to ? "" : output;
    this.walk(next, { ...how, isConditional: true });
    for (const redirect of parts.filter(({ type }) => type === "file_redirect"))
      this.all(redirect.descendantsOfType("process_substitution"), how);
    return result;
  }
}

/** `a || b` carries on when `a` fails, unless `b` gives up. */
const handledBy = (fallback: Node | null | undefined, how: Circumstances): Circumstances =>
  FAILS.test(fallback?.text ?? "") ? how : { ...how, isHandled: true };
