import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/location.ts
var isLocal = ({ repository }) => repository === void 0;
var mountPointOf = ({ name }) => `(${name})/`;
function inRepository(at, repository) {
  const prefix = repository && mountPointOf(repository);
  return prefix && at.path.startsWith(prefix) ? { ...at, path: at.path.slice(prefix.length), repository } : at;
}
var OPAQUE = ["values", "variants"];
function locationMapper(move) {
  const copies = /* @__PURE__ */ new WeakMap();
  const copyOf = (data) => {
    if (Array.isArray(data)) return data.map(map);
    if (Object.getPrototypeOf(data) !== Object.prototype) return data;
    if ("path" in data && "line" in data) return move(data);
    return Object.fromEntries(Object.entries(data).map(([key, it]) => [key, OPAQUE.includes(key) ? it : map(it)]));
  };
  function map(data) {
    if (typeof data !== "object" || data === null) return data;
    if (!copies.has(data)) copies.set(data, copyOf(data));
    return copies.get(data);
  }
  return map;
}

export {
  isLocal,
  mountPointOf,
  inRepository,
  locationMapper
};
