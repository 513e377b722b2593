export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const isSorted = (items: readonly string[]): boolean =>
  items.every((item, index) => (items[index - 1] ?? item) <= item);

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Highest first. An earlier score outweighs all later ones, and ties keep their order. */
export function ranked<Item>(items: readonly Item[], scoresOf: (item: Item) => (number | boolean)[]): Item[] {
  return items
    .map((item) => ({ item, scores: scoresOf(item).map(Number) }))
    .sort((a, b) => b.scores.map((score, index) => score - (a.scores[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
