import type { Code, GoLibraryCall } from "./code.js";

/** A method's package is that of its receiver's type, or of the function that its chain of calls starts with. */
export function packageOf(code: Code, found: GoLibraryCall): string | undefined {
  const seen = new Set<unknown>();
  for (let each: GoLibraryCall | undefined = found; each && !seen.has(each.call); [each] = code.previous(each)) {
    seen.add(each.call);
    const name = each.qualified ?? code.receiverTypes(each)[0];
    if (name !== undefined) return name.replace(/(^|\.)\w+$/, "");
  }
  return undefined;
}
