/** Remembers results by argument. A call that re-enters with the same argument gets `whileRunning`, if given. */
export function memoize<K, V>(compute: (key: K) => V, whileRunning?: { value: V }): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as V;
    if (whileRunning) known.set(key, whileRunning.value);
    try {
      const value = compute(key);
      known.set(key, value);
      return value;
    } catch (thrown) {
      known.delete(key);
      throw thrown;
    }
  };
}

export function addTo<K, V>(index: Map<K, V[]>, key: K, value: V): void {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}
