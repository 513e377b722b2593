import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/errors.ts
var InputError = class extends Error {
  name = "InputError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  InputError,
  messageOf
};
