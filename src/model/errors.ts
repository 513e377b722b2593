/** A fault that the user can mend. Its message names the file or setting and the cause, and is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
