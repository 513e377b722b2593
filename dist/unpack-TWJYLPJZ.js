import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unpackText
} from "./chunk-LEI4V2DA.js";
import "./chunk-WBX5JL5B.js";
import "./chunk-LX3Q3BQ7.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  unpackText
};
