import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Unzip,
  UnzipInflate
} from "./lib-fflate.js";
import {
  MAX_LOG_BYTES,
  tooLarge
} from "./lib-logs-limits.js";
import {
  decodeText
} from "./lib-model-decode.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/logs/unpack.ts
import { gunzipSync } from "node:zlib";
var MAX_ENTRIES = 2e3;
var MAX_NESTING = 2;
var ZIP_STEP = 16 * 1024;
function unpackText(bytes, name, maxBytes = MAX_LOG_BYTES) {
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  let files;
  try {
    files = filesIn(bytes, { bytes: maxBytes, entries: MAX_ENTRIES }, MAX_NESTING);
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(name, maxBytes);
    throw new InputError(`${name} cannot be unpacked: ${messageOf(error)}`);
  }
  const texts = files.map(decodeText).filter((text) => !isBinary(text));
  if (texts.length === 0) throw new InputError(`${name} holds no text. Logs are read as plain text, .gz or .zip.`);
  return texts.join("\n").replaceAll("\0", "");
}
function filesIn(bytes, allowance, nesting) {
  const open = bytes[0] === 31 && bytes[1] === 139 ? gunzip : isZip(bytes) ? unzip : void 0;
  if (!open) return [bytes];
  if (nesting === 0) throw new Error("its archives are nested too deeply");
  return open(bytes, allowance).flatMap((file) => filesIn(file, allowance, nesting - 1));
}
function gunzip(bytes, allowance) {
  const file = gunzipSync(bytes, { maxOutputLength: allowance.bytes });
  allowance.bytes -= file.length;
  return [file];
}
function unzip(bytes, allowance) {
  const files = [];
  const reader = new Unzip((entry) => {
    if (--allowance.entries < 0) throw new Error(`it has more than ${MAX_ENTRIES} files`);
    if (entry.compression !== 0 && entry.compression !== 8) throw new Error("it uses an unknown compression method");
    const parts = [];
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
var isZip = (bytes) => bytes[0] === 80 && bytes[1] === 75 && (bytes[2] === 3 || bytes[2] === 5);
function isBinary(text) {
  const sample = text.slice(0, 4096);
  return sample.split("\uFFFD").length - 1 > Math.max(8, sample.length / 10);
}

export {
  unpackText
};
