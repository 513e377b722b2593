import { isSorted } from "../order.js";
import { insertBeside, removeItem } from "./item.js";
import type { Source } from "./source.js";
import { replace, type Splice } from "./splice.js";
import type { Span } from "./template.js";
import { type Tree, valuesOf } from "./tree.js";

/** A word added at the end of a rule goes before a rule added after it. */
const WORD_RANK = -1000;

/** The quotation mark of a scalar, or "". */
export const quoteOf = (source: Source, { start }: Span): string => /["']/.exec(source.text[start] ?? "")?.[0] ?? "";

/** A scalar with the given quotation mark, or with one of the file's where YAML would misread it bare. */
export function quoted(source: Source, word: string, quote: string): string {
  const bare = /^[a-z.][\w./:-]*(?<!:)$/i.test(word) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(word);
  const mark = quote || (bare ? "" : (/(?:- |\[)(["'])\1/.exec(source.yaml)?.[1] ?? '"'));
  return mark + word + mark;
}

/** How a list quotes the words that need no quotes; undefined when it has none. */
export function quoteOfList(source: Source, list: Tree | undefined): string | undefined {
  const word = list?.items?.findLast(({ value }) => value && !value.startsWith("*"));
  return word && quoteOf(source, word);
}

/** Adds words to a list of them, in order if it is sorted. Undefined when the list cannot be edited in place. */
export function addWords(source: Source, list: Tree | undefined, words: readonly string[]): Splice[] | undefined {
  if (!list?.items || list.shared) return undefined;
  // Do not insert beside a word inside a template condition, which would hide the new one too.
  const depth = source.blocksAt(list.start).length;
  const steady = list.items.filter(({ start }) => source.blocksAt(start).length === depth);
  const last = steady.at(-1);
  if (!last) return undefined;
  const sorted = isSorted(valuesOf(list));
  return words.map((word, index) => {
    const next = sorted ? steady.find(({ value = "" }) => value > word) : undefined;
    const text = quoted(source, word, quoteOfList(source, list) ?? "");
    const splice = insertBeside({ source, list, tree: next ?? last }, next ? "before" : "after", text);
    return { ...splice, rank: WORD_RANK + (sorted ? 0 : index) };
  });
}

/** Puts `words` in the place of `old`, leaving out those that the list has. */
export function replaceWord(
  source: Source,
  list: Tree | undefined,
  old: string,
  words: readonly string[],
): Splice[] | undefined {
  const tree = list?.items?.find(({ value }) => value === old);
  if (!list || !tree) return undefined;
  const item = { source, list, tree };
  const quote = old ? quoteOf(source, tree) : (quoteOfList(source, list) ?? "");
  const [first, ...rest] = words
    .filter((word) => !valuesOf(list).includes(word))
    .map((word) => quoted(source, word, quote));
  if (first === undefined) return [removeItem(item)];
  return [
    replace(source, tree, first),
    ...rest.map((text) => ({ ...insertBeside(item, "after", text), rank: WORD_RANK })),
  ];
}

/** Puts the text of another scalar in a scalar's place. A plain word takes the old one's quotes, as JSON requires. */
export function overwrite(source: Source, old: Span, text: string): Splice {
  return replace(source, old, /^[\w.-]+$/.test(text) ? quoted(source, text, quoteOf(source, old)) : text);
}
