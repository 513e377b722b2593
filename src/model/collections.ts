export type Some<T> = [T, ...T[]];

/** Groups in the order of their first items. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): Some<T>[] {
  const groups = new Map<unknown, Some<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const uniqueBy = <T>(items: Iterable<T>, keyOf: (item: T) => unknown) =>
  groupBy(items, keyOf).map(([first]) => first);

export const unique = <T>(items: Iterable<T>) => [...new Set(items)];

interface MapLike<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function cached<K, V>(store: MapLike<K, V>, key: K, compute: () => V): V {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = compute();
  store.set(key, value);
  return value;
}

export function addTo<K, V>(index: Map<K, V[]>, key: K, value: V): void {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}

/** Looks up the items that have a key. */
export function indexBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): (key: Key) => readonly T[] {
  const groups = new Map(groupBy(items, keyOf).map((group) => [keyOf(group[0]), group]));
  return (key) => groups.get(key) ?? [];
}
