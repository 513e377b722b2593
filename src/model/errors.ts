/** A fault that the user can mend. Its message names the file or setting and the cause, and is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
}

/** Something could not be had that should have been, as in an outage. Another run may well get it. */
export class Unavailable extends InputError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
