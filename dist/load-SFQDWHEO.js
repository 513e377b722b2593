import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONFIG_PATH,
  CONFIG_PATHS,
  loadConfig,
  loadConfigFile,
  parseConfig
} from "./chunk-SQG7AIOZ.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";
export {
  CONFIG_PATH,
  CONFIG_PATHS,
  loadConfig,
  loadConfigFile,
  parseConfig
};
