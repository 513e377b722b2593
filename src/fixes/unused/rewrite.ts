// Puts narrower rules in the place of a written one, in its own style.
import { isDeepStrictEqual } from "node:util";
import type { PolicyRule } from "../../model/permission.js";
import type { Repo } from "../../repo/repo.js";
import { commaOf, type Item, linesOf, removeItem } from "../text/item.js";
import { findRule } from "../text/rule.js";
import type { Source } from "../text/source.js";
import { replace, type Splice } from "../text/splice.js";
import type { Span } from "../text/template.js";
import { descendants, fieldAt, type Tree, valuesOf } from "../text/tree.js";
import { quoted, quoteOfList } from "../text/words.js";
import type { Trim } from "./trim.js";

const FIELDS = ["apiGroups", "resources", "resourceNames", "verbs"] as const;

/** Undefined for a rule that a template or an anchor has a hand in, which may render otherwise elsewhere. */
export function rewriteRule(repo: Repo, { rule, kept }: Trim): Splice | undefined {
  const item = findRule(repo, rule);
  if (!item || rule.nonResourceURLs.length > 0) return undefined;
  const { source, list, tree } = item;
  const isPlain = (field: (typeof FIELDS)[number]) =>
    isDeepStrictEqual(valuesOf(fieldAt(tree, field)), rule[field]) ||
    (field === "resourceNames" && kept.every((each) => isDeepStrictEqual(each[field], rule[field])));
  const hasBranches = descendants(tree).some(
    ({ start }) => source.blocksAt(start).length !== source.blocksAt(tree.start).length,
  );
  if (!FIELDS.every(isPlain) || hasBranches || descendants(tree).some(({ shared }) => shared)) return undefined;

  if (kept.length === 0) return list.flow ? removeItem(item) : replace(source, withComments(item), "");
  const span = list.flow ? tree : linesOf(item);
  const copies = kept.map((each) => copyOf(source, span, tree, rule, each));
  return replace(source, span, copies.join(list.flow ? ", " : ""));
}

/** Comments right above a rule go with it, unless another rule follows on that they may be about too. */
function withComments(item: Item): Span {
  const { source } = item;
  const { start: first, end } = linesOf(item);
  if (/^\s*- /.test(source.yamlLine(end))) return { start: first, end };
  let start = first;
  while (start > 0 && /^\s*#/.test(source.yamlLine(start - 1))) start = source.lineStart(start - 1);
  return { start, end };
}

function copyOf(source: Source, span: Span, tree: Tree, written: PolicyRule, wanted: PolicyRule): string {
  const splices = FIELDS.filter((field) => !isDeepStrictEqual(written[field], wanted[field]))
    .flatMap((field) => withWords(source, fieldAt(tree, field), wanted[field]) ?? [])
    .sort((a, b) => b.start - a.start);
  return splices.reduce(
    (text, { start, end, text: words }) => text.slice(0, start - span.start) + words + text.slice(end - span.start),
    source.slice(span),
  );
}

function withWords(source: Source, list: Tree | undefined, words: readonly string[]): Splice | undefined {
  const [first, last] = [list?.items?.[0], list?.items?.at(-1)];
  if (!list?.items || !first || !last) return undefined;
  const staying = list.items.filter(({ value = "" }) => words.includes(value));
  const added = words
    .filter((word) => !valuesOf(list).includes(word))
    .map((word) => quoted(source, word, quoteOfList(source, list) ?? ""));
  const lead = source.lead(first.start);
  if (list.flow) {
    const comma = lead.trim() ? commaOf(source, list) : `,\n${lead}`;
    return replace(
      source,
      { start: first.start, end: last.end },
      [...staying.map((it) => source.slice(it)), ...added].join(comma),
    );
  }
  const linesAt = (tree: Tree) => linesOf({ source, list, tree });
  const lines = [...staying.map((it) => source.slice(linesAt(it))), ...added.map((word) => `${lead}${word}\n`)];
  return replace(source, { start: linesAt(first).start, end: linesAt(last).end }, lines.join(""));
}
