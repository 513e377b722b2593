export const isSorted = (items: readonly string[]): boolean =>
  items.every((item, index) => (items[index - 1] ?? item) <= item);

/** Highest first. An earlier score outweighs all later ones, and ties keep their order. */
export function ranked<Item>(items: readonly Item[], scoresOf: (item: Item) => (number | boolean)[]): Item[] {
  return items
    .map((item) => ({ item, scores: scoresOf(item).map(Number) }))
    .sort((a, b) => b.scores.map((score, index) => score - (a.scores[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
