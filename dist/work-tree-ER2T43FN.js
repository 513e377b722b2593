import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listWorkTree,
  openWorkTree
} from "./chunk-45DEDK6X.js";
import "./chunk-DHCDBIX7.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-2RZMPRHM.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  listWorkTree,
  openWorkTree
};
