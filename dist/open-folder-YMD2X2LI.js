import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openWorkTree
} from "./chunk-45DEDK6X.js";
import "./chunk-DHCDBIX7.js";
import {
  exists
} from "./chunk-LQRZ7AEL.js";
import "./chunk-2RZMPRHM.js";
import {
  loadConfig
} from "./chunk-SQG7AIOZ.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";

// src/open-folder.ts
function openWithNamed(dir, named, status) {
  const tree = openWorkTree(dir, [], status);
  const configured = loadConfig(tree).installs.flatMap(({ path, values }) => [path, ...values]);
  const include = [...named, ...configured].filter((path) => !exists(tree, path));
  return { tree: include.length > 0 ? openWorkTree(dir, include, status) : tree, include };
}
export {
  openWithNamed
};
