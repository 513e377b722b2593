import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import type { Source } from "./source.js";
import type { Span } from "./template.js";

/** A YAML or JSON value, with its place in a `Source`. */
export interface Tree extends Span {
  /** Written with brackets or braces. */
  flow: boolean;
  /** It has an anchor, so an edit would show wherever that is used. */
  shared: boolean;
  /** Of a scalar. Template actions in it are masked. */
  value?: string;
  items?: Tree[];
  fields?: Map<string, Tree & { key: Span }>;
}

/** Parses part of a file. Templates are seldom valid YAML even when masked, so this keeps whatever can be read. */
export function parseTree(source: Source, { start, end }: Span): Tree | undefined {
  return treesOf(source)(start)(end);
}

const treesOf = memoizeWeakly(({ yaml }: Source) =>
  memoize((start: number) =>
    memoize((end: number) =>
      toTree(parseDocument(yaml.slice(start, end), { uniqueKeys: false, schema: "failsafe" }).contents, start),
    ),
  ),
);

function toTree(node: unknown, offset: number): Tree | undefined {
  if (!isNode(node) || !node.range) return undefined;
  const tree: Tree = {
    start: offset + node.range[0],
    end: offset + node.range[1],
    flow: (isMap(node) || isSeq(node)) && node.flow === true,
    shared: node.anchor !== undefined,
  };
  if (isScalar(node)) tree.value = String(node.value ?? "");
  if (isSeq(node)) tree.items = node.items.flatMap((item) => toTree(item, offset) ?? []);
  if (isMap(node)) {
    tree.fields = new Map();
    for (const pair of node.items) {
      const [key, value] = [toTree(pair.key, offset), toTree(pair.value, offset)];
      if (key?.value && value) tree.fields.set(key.value, { ...value, key });
    }
  }
  // The parser counts trailing comments and blank lines into a block collection.
  if (!tree.flow) tree.end = childrenOf(tree).at(-1)?.end ?? tree.end;
  return tree;
}

const childrenOf = (tree: Tree): Tree[] => tree.items ?? [...(tree.fields?.values() ?? [])];

/** `tree` and all that it holds, outer values first. */
export const descendants = (tree: Tree): Tree[] => [tree, ...childrenOf(tree).flatMap(descendants)];

export function fieldAt(tree: Tree | undefined, ...keys: string[]): Tree | undefined {
  return keys.reduce<Tree | undefined>((outer, key) => outer?.fields?.get(key), tree);
}

export const valuesOf = (list: Tree | undefined): string[] => (list?.items ?? []).flatMap(({ value }) => value ?? []);
