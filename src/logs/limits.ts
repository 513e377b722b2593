import { InputError } from "../model/errors.js";

const MEGABYTE = 1024 * 1024;

/** The most text that is read, after unpacking. */
export const MAX_LOG_BYTES = 32 * MEGABYTE;

export function tooLarge(name: string, limit = MAX_LOG_BYTES): InputError {
  const size = limit >= MEGABYTE ? `${Math.round(limit / MEGABYTE)} MB` : `${limit} bytes`;
  return new InputError(`${name} holds more than ${size} of text. Cut it down to the part around the error.`);
}
