import { InputError } from "../model/errors.js";

export const MEGABYTE = 1024 * 1024;

/** The largest files of real operators are bundles of CRDs, at under 20 MB. */
export const MAX_FILE_BYTES = 64 * MEGABYTE;
const MAX_FILES = 500_000;

export function fileTooLarge(path: string): InputError {
  return new InputError(`${path} is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB for one file.`);
}

export function checkFileCount(count: number): void {
  if (count > MAX_FILES)
    throw new InputError(`The repository has more than ${MAX_FILES} files, symlinked ones included.`);
}
