import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unpackText
} from "./lib-logs-unpack.js";
import "./lib-fflate.js";
import "./lib-logs-limits.js";
import "./lib-model-decode.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  unpackText
};
