import type { Code, LibraryCall } from "./code.js";

const MAX_STEPS = 4;

/** A method's package is that of its receiver's type, or of the function that the receiver came from. */
export function packageOf(code: Code, found: LibraryCall, steps = MAX_STEPS): string | undefined {
  const name = found.qualified ?? code.receiverTypes(found)[0];
  if (name !== undefined) return name.replace(/\.\w+$/, "");
  const [previous] = steps > 0 ? code.previous(found) : [];
  return previous && packageOf(code, previous, steps - 1);
}
