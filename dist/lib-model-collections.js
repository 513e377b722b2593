import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
var uniqueBy = (items, keyOf) => groupBy(items, keyOf).map(([first]) => first);
var unique = (items) => [...new Set(items)];
function cached(store, key, compute) {
  const known = store.get(key);
  if (known !== void 0) return known;
  const value = compute();
  store.set(key, value);
  return value;
}
function addTo(index, key, value) {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}

export {
  groupBy,
  uniqueBy,
  unique,
  cached,
  addTo
};
