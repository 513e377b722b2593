import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatTriage
} from "./chunk-TG6CDVUN.js";
import "./chunk-GHJFX3BS.js";
import "./chunk-JH533IQA.js";
import "./chunk-T3FCCYQ2.js";
import "./chunk-FR6E5JVS.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-M3ASEG5F.js";
export {
  formatTriage
};
