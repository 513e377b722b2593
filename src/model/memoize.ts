import { cached } from "./collections.js";

const NOTHING = Symbol("undefined");

/** Remembers results by argument. A call that re-enters with the same argument gets `whileRunning`, if given. */
export function memoize<K, V>(compute: (key: K) => V, whileRunning?: { value: V }): (key: K) => V {
  let known: Map<K, V | typeof NOTHING> | undefined;
  return (key) => {
    known ??= new Map();
    const found = known.get(key);
    if (found !== undefined) return (found === NOTHING ? undefined : found) as V;
    if (whileRunning) known.set(key, whileRunning.value ?? NOTHING);
    try {
      const value = compute(key);
      known.set(key, value ?? NOTHING);
      return value;
    } catch (thrown) {
      known.delete(key);
      throw thrown;
    }
  };
}

/** The same for a function at module level: a result lives only as long as its argument. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => cached(known, key, () => compute(key));
}

/** Computes a value when it is first asked for. */
export function once<V>(compute: () => V): () => V {
  const known = memoize((_: undefined) => compute());
  return () => known(undefined);
}
