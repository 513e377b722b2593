import type { SourcedRule } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { ranked } from "../order.js";
import type { NewRule } from "../rules.js";
import { commaOf, type Item, insertBeside, itemsAt, linesOf } from "./item.js";
import { type Source, sourceOf } from "./source.js";
import type { Splice } from "./splice.js";
import { fieldAt, type Tree, valuesOf } from "./tree.js";
import { quoted, quoteOf, quoteOfList } from "./words.js";

const FIELDS = ["apiGroups", "resources", "resourceNames", "verbs"] as const;

/** A rendered rule as its source has it. */
export function findRule(repo: Repo, rule: SourcedRule): Item | undefined {
  if (!rule.source) return undefined;
  const items = itemsAt(sourceOf(repo, rule.source.path), rule.source.line).filter(({ tree }) =>
    fieldAt(tree, "verbs"),
  );
  return ranked(items, ({ tree }) =>
    FIELDS.map((field) => `${valuesOf(fieldAt(tree, field))}` === `${rule[field]}`),
  )[0];
}

/** Adds a rule beside `model`, written as that one is. */
export function addRule(model: Item, side: "before" | "after", rule: NewRule): Splice {
  const { source, tree } = model;
  // Template actions may carry a rule on past its last visible line.
  const openEnded =
    source.blocksAt(tree.end).length > source.blocksAt(tree.start).length ||
    !valuesOf([...(tree.fields?.values() ?? [])].at(-1)).length;
  return insertBeside(model, openEnded ? "before" : side, writeRule(model, rule), gapAround(model));
}

/** A blank line, where the file has one between rules. */
function gapAround(item: Item): string {
  if (item.list.flow) return "";
  const { start, end } = linesOf(item);
  const { text } = item.source;
  return text.endsWith("\n\n", start) || /^\n *(- |#)/.test(text.slice(end, item.source.nextLine(end + 1))) ? "\n" : "";
}

/** The text of a rule from its first key on, with the key order, lists and quotes of `model`. */
function writeRule({ source, tree }: Item, rule: NewRule): string {
  const keys = [...(tree.fields?.keys() ?? [])];
  const present = fieldsOf(rule);
  const ordered = present.every(([field]) => keys.includes(field))
    ? ranked(present, ([field]) => [-keys.indexOf(field)])
    : present;
  const lists = [...(tree.fields?.values() ?? [])].filter(({ items }) => items?.length).reverse();
  const usualQuote = lists.map((list) => quoteOfList(source, list)).find((quote) => quote !== undefined) ?? "";
  const fields = ordered.map(([field, wanted]) => {
    const own = tree.fields?.get(field);
    const list = own?.items?.length ? own : lists[0];
    const words = wanted.map((word) => quoted(source, word, quoteOfList(source, own) ?? usualQuote));
    return `${quoted(source, field, list ? quoteOf(source, list.key) : "")}:${writeList(source, list, words)}`;
  });
  const firstKey = tree.fields?.values().next().value?.key.start ?? tree.start;
  if (tree.flow) return `{${spread(source, tree, firstKey, fields, ", ")}}`;
  return fields.join(`\n${" ".repeat(source.lead(firstKey).length)}`);
}

function writeList(source: Source, model: Tree | undefined, words: readonly string[]): string {
  const first = model?.items?.[0];
  if (!model || !first) return ` [${words.join(", ")}]`;
  if (model.flow) return ` [${spread(source, model, first.start, words, commaOf(source, model))}]`;
  return words.map((word) => `\n${source.lead(first.start)}${word}`).join("");
}

/** The inside of brackets or braces, laid out as in `model`, whose first entry starts at `first`. */
function spread(source: Source, model: Tree, first: number, entries: readonly string[], comma: string): string {
  const lead = source.lead(first);
  if (!lead.trim()) return `\n${lead}${entries.join(`,\n${lead}`)}\n${/^\s*/.exec(source.lead(model.end - 1))?.[0]}`;
  const padding = source.text[model.start + 1] === " " ? " " : "";
  return padding + entries.join(comma) + padding;
}

/** The lines of a rule that has no neighbour to take after, with flow lists if the file writes its verbs so. */
export function writePlainRule(source: Source, indent: string, rule: NewRule): string {
  const flowQuote = /^ *verbs: *\[ *(["']?)/m.exec(source.yaml)?.[1];
  const lines = fieldsOf(rule).flatMap(([field, listed]) => {
    const words = listed.map((word) => quoted(source, word, flowQuote ?? ""));
    if (flowQuote !== undefined) return `${field}: [${words.join(", ")}]`;
    return [`${field}:`, ...words.map((word) => `${indent && "  "}- ${word}`)];
  });
  return lines.map((line, index) => `${indent}${index ? " " : "-"} ${line}\n`).join("");
}

function fieldsOf({ group, resources, resourceNames = [], verbs }: NewRule): [string, string[]][] {
  return Object.entries({ apiGroups: [group], resources, resourceNames, verbs }).filter(([, words]) => words.length);
}
