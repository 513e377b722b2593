import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  analyze,
  recheck,
  withPolicy
} from "./chunk-NOX5LCM4.js";
import "./chunk-UDJ35QGN.js";
import "./chunk-DJ2XXXHH.js";
import "./chunk-ITPBK67I.js";
import "./chunk-3J5VU3ZF.js";
import "./chunk-FR6E5JVS.js";
import "./chunk-VCM33AST.js";
import "./chunk-WBX5JL5B.js";
import "./chunk-4BKHJXNC.js";
import "./chunk-LQRZ7AEL.js";
import "./chunk-SQG7AIOZ.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  analyze,
  recheck,
  withPolicy
};
