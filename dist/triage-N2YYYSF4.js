import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  triage
} from "./chunk-LPWZ7SVE.js";
import "./chunk-DYD4LQVM.js";
import "./chunk-LX3Q3BQ7.js";
import "./chunk-XFC3NJ64.js";
import "./chunk-RA5OO3CS.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  triage
};
