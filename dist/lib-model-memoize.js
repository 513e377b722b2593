import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  cached
} from "./lib-model-collections.js";

// src/model/memoize.ts
var NOTHING = /* @__PURE__ */ Symbol("undefined");
function memoize(compute, whileRunning) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    const found = known.get(key);
    if (found !== void 0) return found === NOTHING ? void 0 : found;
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
function memoizeWeakly(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (key) => cached(known, key, () => compute(key));
}

export {
  memoize,
  memoizeWeakly
};
