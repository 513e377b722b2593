import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/repo/others.ts
var REPOSITORY_NAME = /^\w[\w.-]*\/\.?\w[\w.-]*$/;
function filesOf(others, { name, ref }) {
  return [...others?.opened ?? []].find(({ repository }) => repository.name === name && repository.ref === ref)?.files;
}
function readerOf(repo, others) {
  return (path, repository) => (repository ? filesOf(others, repository) : repo)?.read(path);
}

export {
  REPOSITORY_NAME,
  readerOf
};
