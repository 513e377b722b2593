import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  memoize
} from "./lib-model-memoize.js";

// src/repo/repo.ts
import { posix } from "node:path";
function createRepo(paths, load, { realPath = (path) => path, blobId = () => void 0 } = {}) {
  const known = new Set(paths);
  const bytes = (path) => known.has(path) ? load(path) : void 0;
  return {
    files: [...known].sort(),
    has: (path) => known.has(path),
    bytes,
    read: (path) => bytes(path)?.toString("utf8"),
    realPath,
    blobId
  };
}
function overlay(repo, changes) {
  const contents = new Map([...changes].map(([path, content]) => [repo.realPath(path), content]));
  const isChanged = (path) => contents.has(repo.realPath(path));
  const changed = (path) => contents.get(repo.realPath(path));
  const paths = [...repo.files, ...changes.keys()].filter((path) => !isChanged(path) || changed(path) !== void 0);
  const load = (path) => {
    const content = changed(path) ?? repo.bytes(path);
    return typeof content === "string" ? Buffer.from(content) : content;
  };
  return createRepo(paths, load, {
    realPath: repo.realPath,
    blobId: (path) => isChanged(path) ? void 0 : repo.blobId(path)
  });
}
function snapshot(repo) {
  const load = memoize(repo.bytes);
  return createRepo(repo.files, (path) => load(repo.realPath(path)), repo);
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function exists(repo, path) {
  const normal = posix.normalize(path).replace(/\/$/, "");
  return repo.has(normal) || repo.files.some((file) => isWithin(file, normal));
}
function bytesOrNothing(repo, path) {
  try {
    return repo.bytes(path);
  } catch {
    return void 0;
  }
}

export {
  createRepo,
  overlay,
  snapshot,
  isWithin,
  exists,
  bytesOrNothing
};
