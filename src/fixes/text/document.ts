import type { Location } from "../../model/location.js";
import type { Repo } from "../../repo/repo.js";
import { type Source, sourceOf } from "./source.js";
import type { Span, TextBlock } from "./template.js";
import { fieldAt, parseTree, type Tree } from "./tree.js";

/** One Kubernetes object as it is written. */
export interface Document {
  source: Source;
  span: Span;
  tree: Tree;
}

export function documentAt(repo: Repo, at: Location | undefined): Document | undefined {
  if (!at) return undefined;
  const source = sourceOf(repo, at.path);
  const span = source.documentAt(source.offsetOf(at.line));
  const tree = parseTree(source, span);
  return tree?.fields && { source, span, tree };
}

/** A scalar as it is written, with its quotes and template actions. */
export function textAt({ source, tree }: Pick<Document, "source" | "tree">, ...keys: string[]): string | undefined {
  const scalar = fieldAt(tree, ...keys);
  return scalar?.value ? source.slice(scalar) : undefined;
}

/** The template blocks that decide whether, and how often, the object is rendered. */
export const blocksAround = (document: Document): TextBlock[] => document.source.blocksAt(anchorOf(document));

/** A line that every rendering of the object has; its `apiVersion` or `kind` may be written twice, under a condition. */
const anchorOf = ({ tree }: Document): number => tree.fields?.get("metadata")?.key.start ?? tree.start;

/** Tells apart the places that a template renders under different conditions, going by the outermost `depth` blocks. */
export function branchesAt(source: Source, at: number, depth = Infinity): string {
  return `${source
    .blocksAt(at)
    .slice(0, depth)
    .map(({ start, otherwise = Infinity }) => [start, at > otherwise])}`;
}

/** The outermost block that an object after this one must leave, to be outside any loop and within `depth` blocks. */
export function blockToLeave(document: Document, depth = Infinity): TextBlock | undefined {
  return blocksAround(document).find(({ keyword }, index) => keyword === "range" || index >= depth);
}

/** Where more objects can follow this one: under its outermost `depth` conditions, but outside any loop. */
export function offsetAfter(document: Document, depth?: number): number {
  const { source, span, tree } = document;
  const left = blockToLeave(document, depth);
  if (left) return source.nextLine(left.end - 1);

  const own = branchesAt(source, anchorOf(document));
  const followsFiller = (at: number) => /^\s*(#|$)/.test(source.lead(at - 1));
  let at = span.end;
  while (at > tree.end && (branchesAt(source, at) !== own || followsFiller(at))) at = source.lineStart(at - 1);
  return at;
}

/** The labels of a templated object as whole lines, to give to a new one. Empty where they cannot be lifted out. */
export function templatedLabels({ source, tree }: Document): string[] {
  const key = fieldAt(tree, "metadata")?.fields?.get("labels")?.key;
  if (!key || source.lead(key.start) !== "  ") return [];
  const start = source.lineStart(key.start);
  let end = source.nextLine(start);
  while (end < tree.end && /^( {3}|$)/.test(source.yamlLine(end))) end = source.nextLine(end);
  const depthAt = (at: number) => source.blocksAt(at).length;
  while (end > start && depthAt(end) !== depthAt(start)) end = source.lineStart(end - 1);
  const text = source.text.slice(start, end);
  return text.includes("{{") ? text.trimEnd().split("\n") : [];
}
