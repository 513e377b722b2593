import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  outcomeOf
} from "./chunk-X2TEUFCJ.js";
import {
  InputError
} from "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";

// src/index.ts
async function check(dir, options = {}) {
  const { checkFolder } = await import("./check-folder-ZJM7CODD.js");
  return (await checkFolder(dir, options)).report;
}
async function triage(text, { repo } = {}) {
  const [useCase, { openWorkTree }] = await Promise.all([import("./triage-N2YYYSF4.js"), import("./work-tree-ER2T43FN.js")]);
  return useCase.triage(text, { repo: repo === void 0 ? void 0 : openWorkTree(repo) });
}
export {
  InputError,
  check,
  outcomeOf,
  triage
};
