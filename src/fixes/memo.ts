import { cached } from "../checks/shared/collections.js";

/** `compute`, run once for each object. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => cached(known, key, () => compute(key));
}
