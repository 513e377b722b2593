import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listWorkTree,
  openWorkTree
} from "./chunk-Q3Q44NR7.js";
import "./chunk-MCWZDX3D.js";
import "./chunk-2RZMPRHM.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  listWorkTree,
  openWorkTree
};
