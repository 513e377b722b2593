/** The items that score highest. */
export function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}
