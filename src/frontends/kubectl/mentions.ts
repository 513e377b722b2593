// An upper bound on what a container's kubectl asks for: every one in its text may run, whatever the conditions.

import type { Node, Parser } from "web-tree-sitter";
import type { Container } from "../../model/install.js";
import type { Doubt } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import { Budget, OverBudget } from "./budget.js";
import { isKubectl } from "./container-run.js";
import { invoke } from "./invocation.js";
import { type Expansions, fieldsOf, isKnown, textOf, UNKNOWN } from "./words.js";

export interface KubectlMention extends Pick<Doubt, "mayAsk"> {
  written: string;
}

export const mentionsKubectl = (text: string) => /\bkubectl\b|\boc /.test(text);

/** Its environment and its files may each hold a script. */
export const textsOf = ({ env, files = {} }: Container): string[] =>
  [...Object.values(env), ...Object.values(files)].filter((text) => text !== null);

/** The order of statements is ignored, so no variable has a known value. */
const NOTHING_KNOWN: Expansions = { variable: () => UNKNOWN, positional: () => [UNKNOWN], substitute: () => UNKNOWN };

/** `argv` is what the container starts with. A mention without `mayAsk` may ask for anything. */
export function mentionsIn(container: Container, argv: string[], catalog: Catalog, parser?: Parser): KubectlMention[] {
  const budget = new Budget();
  const files = new Map(Object.entries(container.files ?? {}));

  function inCommand(words: string[], written: string): KubectlMention[] {
    budget.spend(words.length);
    const start = words.findIndex(isKubectl);
    // Other words may be scripts, as for `trap`, `eval` and `sh -c`.
    const nested = words.filter((word, index) => index !== start && /[\s=]/.test(word)).flatMap(inScript);
    if (start < 0) return isKnown(words[0] ?? "") ? nested : [{ written }];
    const args = words.slice(start + 1).map((word) => word.replace(/\$\(\w+\)|\{\}/g, UNKNOWN));
    if (words.slice(0, start).includes("xargs")) args.push(UNKNOWN);
    // A word that is not known may be a name, or a flag that selects or watches objects.
    const readings = args.includes(UNKNOWN) ? [args, ["--all", "--watch", ...args]] : [args];
    const results = readings.map((each) => invoke(each, { catalog, namespace: UNKNOWN, files, budget }));
    const isBounded = results.every(({ mayAsk }) => mayAsk);
    return [{ written, mayAsk: isBounded ? results.flatMap(({ mayAsk = [] }) => mayAsk) : undefined }, ...nested];
  }

  function inScript(text: string): KubectlMention[] {
    if (!mentionsKubectl(text)) return [];
    const root = parser?.parse(budget.pay(text, "parsed"))?.rootNode;
    if (!root || root.hasError) return [{ written: "" }];
    return root.descendantsOfType(["command", "variable_assignment", "heredoc_body"]).flatMap((node) => {
      if (node.type === "heredoc_body") return inScript(node.text);
      if (node.type === "variable_assignment") return holdsKubectl(node) ? [{ written: node.text }] : [];
      const words = node.namedChildren.filter(({ type }) => type !== "variable_assignment");
      return inCommand(
        words.flatMap((word) =>
          fieldsOf(word.type === "herestring_redirect" ? (word.lastNamedChild ?? word) : word, NOTHING_KNOWN),
        ),
        node.text,
      );
    });
  }

  try {
    return [
      ...[argv, ...(container.execs ?? [])].flatMap((words) => inCommand(words, words.join(" "))),
      ...textsOf(container).flatMap(inScript),
    ];
  } catch (error) {
    if (!(error instanceof OverBudget || error instanceof RangeError)) throw error;
    return [{ written: "" }];
  }
}

/** As in `K="kubectl -n ops"` or `K=${K:-kubectl}`. The variable may then be run with any arguments. */
function holdsKubectl(assignment: Node): boolean {
  const value = assignment.childForFieldName("value");
  return mentionsKubectl(textOf(value, { ...NOTHING_KNOWN, variable: () => undefined }));
}
