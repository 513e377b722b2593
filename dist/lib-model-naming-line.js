import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/naming-line.ts
var MAX_LINES = 30;
function namingLine({ resource, affects }, { line, endLine }, text) {
  const names = [resource, ...affects.map((lack) => lack.resource)];
  const lines = text?.split("\n").slice(line - 1, endLine ?? line - 1 + MAX_LINES) ?? [];
  let depth = 0;
  for (const [index, written] of lines.entries()) {
    const source = written.replace(/(^|\s)(\/\/|#).*/, "");
    if (source.split(/[^\w./*-]+/).some((word) => names.includes(word))) return line + index;
    depth += source.split("{").length - source.split("}").length;
    const goesOn = index > 0 || /(^|\S)\{\s*$/.test(source.trim()) || endLine !== void 0;
    if (!goesOn || depth <= 0 && endLine === void 0) break;
  }
  return line;
}

export {
  namingLine
};
