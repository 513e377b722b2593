import { isAlias, isCollection, isNode, isPair, isScalar } from "yaml";

// Each is far above what real operators have. The API server itself takes no object over 3 MB.
export const MAX_CHARACTERS = 4_000_000;
export const MAX_NESTING = 200;
export const MAX_ALIASES = 5000;

/** How many aliases a node holds, and about how many characters it would be with all of them written out. */
export function measureExpansion(root: unknown): { aliases: number; characters: number } {
  const anchors = new Map<string, number>();
  let aliases = 0;
  const measure = (node: unknown): number => {
    if (isPair(node)) return measure(node.key) + measure(node.value);
    if (!isNode(node)) return 0;
    if (isAlias(node)) {
      aliases++;
      return anchors.get(node.source) ?? 0;
    }
    // An alias inside its own anchor never ends.
    if (node.anchor) anchors.set(node.anchor, Number.POSITIVE_INFINITY);
    const items: unknown[] = isCollection(node) ? node.items : [];
    const size = items.reduce(
      (sum: number, item) => sum + measure(item),
      isScalar(node) ? `${node.source} `.length : 1,
    );
    if (node.anchor) anchors.set(node.anchor, size);
    return size;
  };
  const characters = measure(root);
  return { aliases, characters };
}
