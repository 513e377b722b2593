import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFolder,
  openWithNamed
} from "./chunk-UNADFJDI.js";
import "./chunk-J6OOE5XH.js";
import "./chunk-X2TEUFCJ.js";
import "./chunk-O5IPX3NG.js";
import "./chunk-WK6RSUQC.js";
import "./chunk-OMLZU6F5.js";
import "./chunk-ITPBK67I.js";
import "./chunk-3J5VU3ZF.js";
import "./chunk-3IJTFASA.js";
import "./chunk-VCM33AST.js";
import "./chunk-WBX5JL5B.js";
import "./chunk-HDPAZDLR.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-Q3Q44NR7.js";
import "./chunk-MCWZDX3D.js";
import "./chunk-2RZMPRHM.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  checkFolder,
  openWithNamed
};
