import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFolder
} from "./chunk-IUXVGB6F.js";
import "./chunk-45DEDK6X.js";
import "./chunk-DHCDBIX7.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-2RZMPRHM.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  checkFolder
};
