import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  checkFileCount,
  fileTooLarge
} from "./lib-repo-limits.js";
import {
  rt
} from "./lib-model-keyed-limiter.js";
import {
  code
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/repo/tarball.ts
import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
var LIMITS = { packedBytes: 256 * MEGABYTE, unpackedBytes: 768 * MEGABYTE };
async function openTarball(stream, limits = LIMITS) {
  const entries = /* @__PURE__ */ new Map();
  try {
    await pipeline(
      capped(stream, limits.packedBytes, "packed"),
      createGunzip(),
      (tar) => parse(capped(tar, limits.unpackedBytes, "unpacked"), entries)
    );
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`The tarball could not be read: ${messageOf(error)}`);
  }
  return repoFromEntries(withoutTopFolder(entries));
}
async function* capped(chunks, limit, state) {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > limit) throw new InputError(`The tarball is over the limit of ${limit / MEGABYTE} MB ${state}.`);
    yield chunk;
  }
}
async function parse(tar, entries) {
  let failure;
  const onReadEntry = (member) => {
    const entry = entryOf(member);
    if (entry) entries.set(member.path, entry);
    member.resume();
  };
  const parser = new rt({ strict: true, brotli: false, zstd: false, onReadEntry });
  parser.on("error", (error) => {
    failure ??= error;
  });
  let isFirst = true;
  for await (const chunk of tar) {
    if (isFirst && chunk[0] === 31) throw new Error("it is compressed twice");
    isFirst = false;
    parser.write(chunk);
    checkFileCount(entries.size);
    if (failure) throw failure;
  }
  parser.end();
  if (failure) throw failure;
}
function entryOf(member) {
  const { type, path, size, linkpath = "" } = member;
  if (type === "SymbolicLink") return { type: "link", target: linkpath };
  if (type !== "File") return void 0;
  const content = size <= MAX_FILE_BYTES ? Buffer.alloc(size) : void 0;
  let filled = 0;
  member.on("data", (chunk) => {
    if (content) filled += chunk.copy(content, filled);
  });
  const load = () => {
    if (!content) throw fileTooLarge(path);
    return content;
  };
  return { type: "file", load };
}
function withoutTopFolder(entries) {
  const inside = /* @__PURE__ */ new Map();
  let top;
  for (const [path, entry] of entries) {
    const [folder, ...rest] = path.split("/");
    top ??= folder;
    if (posix.isAbsolute(path) || path.split(/[/\\]/).includes("..") || folder !== top || rest.length === 0) {
      throw new InputError(`The tarball holds ${code(path)}, which is outside its one top folder.`);
    }
    inside.set(posix.join(...rest), entry);
  }
  return inside;
}

export {
  openTarball
};
