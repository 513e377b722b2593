import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  InputError
} from "./lib-model-errors.js";

// src/repo/limits.ts
var MEGABYTE = 1024 * 1024;
var MAX_FILE_BYTES = 64 * MEGABYTE;
var MAX_FILES = 5e5;
function fileTooLarge(path) {
  return new InputError(`${path} is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB for one file.`);
}
function checkFileCount(count) {
  if (count > MAX_FILES)
    throw new InputError(`The repository has more than ${MAX_FILES} files, symlinked ones included.`);
}

export {
  MEGABYTE,
  MAX_FILE_BYTES,
  fileTooLarge,
  checkFileCount
};
