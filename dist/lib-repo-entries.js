import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFileCount
} from "./lib-repo-limits.js";
import {
  createRepo,
  isWithin
} from "./lib-repo-repo.js";

// src/repo/entries.ts
import { posix } from "node:path";
var MAX_LINK_HOPS = 16;
function repoFromEntries(entries) {
  checkFileCount(entries.size);
  const linked = linkedFiles(entries);
  const realPath = (path) => linked.get(path) ?? path;
  const fileAt = (path) => {
    const entry = entries.get(realPath(path));
    return entry?.type === "file" ? entry : void 0;
  };
  return createRepo([...entries.keys(), ...linked.keys()].filter(fileAt), (path) => fileAt(path)?.load(), {
    realPath,
    blobId: (path) => fileAt(path)?.blobId
  });
}
function linkedFiles(entries) {
  const linked = /* @__PURE__ */ new Map();
  const paths = [...entries.keys()];
  let steps = 0;
  const expose = (seenAs, path, through) => {
    checkFileCount(++steps);
    const real = follow(entries, path);
    if (real === void 0) return;
    if (entries.has(real)) {
      linked.set(seenAs, real);
      return;
    }
    const links = [...through, path];
    const isLoop = links.some((link) => isWithin(link, real));
    if (isLoop) return;
    for (const inner of paths) {
      if (isWithin(inner, real)) expose(seenAs + inner.slice(real.length), inner, links);
    }
  };
  for (const [path, entry] of entries) if (entry.type === "link") expose(path, path, []);
  return linked;
}
function follow(entries, path) {
  const pending = path.split("/");
  let resolved = ".";
  let hops = 0;
  for (let name = pending.shift(); name !== void 0; name = pending.shift()) {
    const next = posix.join(resolved, name);
    if (next === "..") return void 0;
    const entry = entries.get(next);
    if (entry?.type !== "link") resolved = next;
    else if (++hops > MAX_LINK_HOPS || posix.isAbsolute(entry.target)) return void 0;
    else pending.unshift(...entry.target.split("/"));
  }
  return resolved;
}

export {
  repoFromEntries
};
