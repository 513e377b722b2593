import type { Location } from "../../model/location.js";
import type { Repo } from "../../repo/repo.js";
import { type Source, sourceOf } from "./source.js";
import type { Block, Span } from "./template.js";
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
export function blocksAround({ source, tree }: Document): Block[] {
  return source.blocksAt(tree.fields?.get("metadata")?.key.start ?? tree.start);
}

/** Where more objects can follow this one: under its conditions, but outside any loop. */
export function offsetAfter(document: Document): number {
  const { source, span, tree } = document;
  const blocks = blocksAround(document);
  const loop = blocks.find(({ keyword }) => keyword === "range");
  if (loop) return source.nextLine(loop.end - 1);

  const branchesAt = (at: number) =>
    `${source.blocksAt(at).map(({ start, otherwise = Infinity }) => [start, at > otherwise])}`;
  const own = branchesAt(tree.fields?.get("metadata")?.key.start ?? tree.start);
  const followsFiller = (at: number) => /^\s*(#|$)/.test(source.lead(at - 1));
  let at = span.end;
  while (at > tree.end && (branchesAt(at) !== own || followsFiller(at))) at = source.lineStart(at - 1);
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
