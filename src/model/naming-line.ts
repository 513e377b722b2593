import type { Finding } from "./finding.js";
import type { Location } from "./location.js";

const MAX_LINES = 30;

/** Evidence may be the first line of a literal or of a rule. The line worth showing is the one that names the resource. */
export function namingLine(
  { resource, affects }: Finding,
  { line, endLine }: Location,
  text: string | undefined,
): number {
  const names = [resource, ...affects.map((lack) => lack.resource)];
  const lines = text?.split("\n").slice(line - 1, endLine ?? line - 1 + MAX_LINES) ?? [];
  let depth = 0;
  for (const [index, written] of lines.entries()) {
    const source = written.replace(/(^|\s)(\/\/|#).*/, "");
    if (source.split(/[^\w./*-]+/).some((word) => names.includes(word))) return line + index;
    depth += source.split("{").length - source.split("}").length;
    // Only a literal goes on: the brace after a call opens a block of statements.
    const goesOn = index > 0 || /(^|\S)\{\s*$/.test(source.trim()) || endLine !== undefined;
    if (!goesOn || (depth <= 0 && endLine === undefined)) break;
  }
  return line;
}
