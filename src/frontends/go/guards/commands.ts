import { ALWAYS, type Condition } from "../../../analysis/conditions/condition.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { addTo } from "../../../model/collections.js";
import { type Code, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { GoValue } from "../language/flow/value.js";

interface CliCommand {
  names: string[];
  children: CliCommand[];
  parents: CliCommand[];
}

const FRAMEWORKS = [
  {
    types: ["Command"],
    path: /spf13\/cobra$/,
    name: "Use",
    own: ["Run", "RunE", "PreRun", "PreRunE", "PostRun", "PostRunE"],
    inherited: ["PersistentPreRun", "PersistentPreRunE"],
    lists: [],
  },
  {
    types: ["Command", "App"],
    path: /urfave\/cli(\/v\d+)?$/,
    name: "Name",
    own: ["Action"],
    inherited: ["Before", "After"],
    lists: ["Commands", "Subcommands"],
  },
];

/** A binary's tree of subcommands. A handler runs only when the container's arguments pick its command. */
export class Commands {
  private readonly commands = new Map<Expr, CliCommand>();
  private readonly handlers = new Map<Expr, { command: CliCommand; inherited: boolean }[]>();

  constructor(code: Code, constants: Constants) {
    const nested: [GoValue[], GoValue[]][] = [];
    for (const { types, path, name, own, inherited, lists } of FRAMEWORKS) {
      for (const literal of types.flatMap((type) => code.literals(type, path))) {
        const values = code.flow.heldValues(literal);
        const names = constants.known([...code.field(values, name), ...code.elements(code.field(values, "Aliases"))]);
        const command: CliCommand = {
          names: names.map((each) => each.trim().split(/\s/)[0] ?? ""),
          children: [],
          parents: [],
        };
        this.commands.set(literal, command);
        for (const { key, value } of literal.entries) {
          const field = key?.kind === "name" ? key.name : "";
          if ([...own, ...inherited].includes(field))
            addTo(this.handlers, value, { command, inherited: inherited.includes(field) });
        }
        nested.push([values, lists.flatMap((list) => code.elements(present(code.field(values, list))))]);
      }
    }
    for (const found of code.methodCalls("AddCommand")) nested.push([code.receiverValues(found), code.rest(found, 0)]);
    for (const [parents, children] of nested) this.nest(parents, children);
    for (const { target, value } of code.program.stores) {
      if (target.kind !== "select" || !FRAMEWORKS.some(({ own }) => own.includes(target.name))) continue;
      for (const command of this.among(code.values(target.from)))
        addTo(this.handlers, value, { command, inherited: false });
    }
  }

  /** For an expression that is a command's handler, the condition that the command is run. */
  conditionOf(handler: Expr): Condition {
    const handled = this.handlers.get(handler);
    if (!handled) return ALWAYS;
    const isRun = (words: string[]) =>
      handled.some(({ command, inherited }) =>
        this.paths(words).some((path) => (inherited ? path.includes(command) : path.at(-1) === command)),
      );
    const key = `command ${handler.fn.file.path} ${handler.pos}`;
    return { kind: "test", holds: true, test: { key, decide: ({ words }) => ({ holds: isRun(words) }) } };
  }

  /** The subcommand that the arguments pick, as its words. */
  picked(words: string[]): string[] {
    const longest = this.paths(words).sort((a, b) => b.length - a.length)[0] ?? [];
    return longest.slice(1).map(({ names }) => names[0] ?? "");
  }

  private paths(words: string[]): CliCommand[][] {
    const roots = [...this.commands.values()].filter(({ parents }) => parents.length === 0);
    const walked = roots.map((root) => {
      const path = [root];
      for (const word of words) {
        const next = path.at(-1)?.children.find(({ names }) => names.includes(word));
        if (next) path.push(next);
      }
      return path;
    });
    // A command whose parent was not found looks like a root. It runs only if it is named, or is all there is.
    const hasTree = roots.some(({ children }) => children.length > 0);
    const named = walked.filter(([root]) => root?.names.some((name) => words.includes(name)));
    const real = walked.filter(([root]) => !hasTree || (root?.children.length ?? 0) > 0);
    return named.length > 0 && real.every((path) => path.length === 1) ? named : real;
  }

  private nest(parents: GoValue[], children: GoValue[]): void {
    for (const parent of this.among(parents)) {
      for (const child of this.among(children).filter((each) => each !== parent)) {
        parent.children.push(child);
        child.parents.push(parent);
      }
    }
  }

  private among(values: GoValue[]): CliCommand[] {
    return values.flatMap(({ expr, kind }) => (kind === "object" && this.commands.get(expr)) || []);
  }
}
