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
  const { checkFolder } = await import("./check-folder-3Z6AXBJB.js");
  return (await checkFolder(dir, options)).report;
}
async function triage(text, { repo } = {}) {
  const [useCase, { openWorkTree }] = await Promise.all([import("./triage-ZA4QAE7U.js"), import("./work-tree-5PETU7Z7.js")]);
  return useCase.triage(text, { repo: repo === void 0 ? void 0 : openWorkTree(repo) });
}
export {
  InputError,
  check,
  outcomeOf,
  triage
};
