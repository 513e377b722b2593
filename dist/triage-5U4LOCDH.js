import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatTriage
} from "./chunk-DOXKZQEP.js";
import "./chunk-VTOTAJCB.js";
import "./chunk-H6QJODB2.js";
import "./chunk-BGESBFBZ.js";
import "./chunk-3IJTFASA.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-M3ASEG5F.js";
export {
  formatTriage
};
