import { gunzipSync } from "node:zlib";
import { Unzip, UnzipInflate } from "fflate";
import { decodeText } from "../model/decode.js";
import { InputError, messageOf } from "../model/errors.js";
import { MAX_LOG_BYTES, tooLarge } from "./limits.js";

const MAX_ENTRIES = 2000;
const MAX_NESTING = 2;
const ZIP_STEP = 16 * 1024;

/** What one archive, with all that it holds, may still use. */
interface ArchiveBudget {
  bytes: number;
  entries: number;
}

/**
 * The text of a plain, gzip or zip file, told apart by content. A zip's text files are joined.
 * Throws an `InputError` that starts with `name` if it is damaged, binary, or unpacks to more than `maxBytes`.
 */
export function unpackText(bytes: Uint8Array, name: string, maxBytes = MAX_LOG_BYTES): string {
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  let files: Uint8Array[];
  try {
    files = filesIn(bytes, { bytes: maxBytes, entries: MAX_ENTRIES }, MAX_NESTING);
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(name, maxBytes);
    throw new InputError(`${name} cannot be unpacked: ${messageOf(error)}`);
  }
  const texts = files.map(decodeText).filter((text) => !isBinary(text));
  if (texts.length === 0) throw new InputError(`${name} holds no text. Logs are read as plain text, .gz or .zip.`);
  // A terminal shows no zeros. They pad rotated logs, and every letter in a piece that was cut from UTF-16.
  return texts.join("\n").replaceAll("\0", "");
}

function filesIn(bytes: Uint8Array, allowance: ArchiveBudget, nesting: number): Uint8Array[] {
  const open = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip : isZip(bytes) ? unzip : undefined;
  if (!open) return [bytes];
  if (nesting === 0) throw new Error("its archives are nested too deeply");
  return open(bytes, allowance).flatMap((file) => filesIn(file, allowance, nesting - 1));
}

function gunzip(bytes: Uint8Array, allowance: ArchiveBudget): Uint8Array[] {
  const file = gunzipSync(bytes, { maxOutputLength: allowance.bytes });
  allowance.bytes -= file.length;
  return [file];
}

/** Read as a stream in small steps, since the sizes that a zip declares may be false. */
function unzip(bytes: Uint8Array, allowance: ArchiveBudget): Uint8Array[] {
  const files: Uint8Array[][] = [];
  const reader = new Unzip((entry) => {
    if (--allowance.entries < 0) throw new Error(`it has more than ${MAX_ENTRIES} files`);
    if (entry.compression !== 0 && entry.compression !== 8) throw new Error("it uses an unknown compression method");
    const parts: Uint8Array[] = [];
    files.push(parts);
    entry.ondata = (error, part) => {
      if (error) throw error;
      allowance.bytes -= part.length;
      if (allowance.bytes < 0) throw new RangeError();
      parts.push(part);
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += ZIP_STEP) {
    reader.push(bytes.subarray(at, at + ZIP_STEP), at + ZIP_STEP >= bytes.length);
  }
  return files.map((parts) => Buffer.concat(parts)).filter((file) => file.length > 0);
}

const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

/** Text may have control characters, and a tar file pads with zeros, but neither is mostly undecodable. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return sample.split("\uFFFD").length - 1 > Math.max(8, sample.length / 10);
}
