import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  InputError
} from "./lib-model-errors.js";

// src/logs/limits.ts
var MEGABYTE = 1024 * 1024;
var MAX_LOG_BYTES = 32 * MEGABYTE;
function tooLarge(name, limit = MAX_LOG_BYTES) {
  const size = limit >= MEGABYTE ? `${Math.round(limit / MEGABYTE)} MB` : `${limit} bytes`;
  return new InputError(`${name} holds more than ${size} of text. Cut it down to the part around the error.`);
}

export {
  MAX_LOG_BYTES,
  tooLarge
};
