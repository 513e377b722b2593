import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import { InputError, messageOf, Unavailable } from "../model/errors.js";
import { code } from "../model/prose.js";
import { type Entries, type RepoEntry, repoFromEntries } from "./entries.js";
import { checkFileCount, fileTooLarge, MAX_FILE_BYTES, MEGABYTE } from "./limits.js";
import type { Repo } from "./repo.js";

export interface TarballLimits {
  packedBytes: number;
  unpackedBytes: number;
}

const LIMITS: TarballLimits = { packedBytes: 256 * MEGABYTE, unpackedBytes: 768 * MEGABYTE };

/** A gzipped tar with one top folder, as GitHub serves a commit. It is held in memory; nothing is written to disk. */
export async function openTarball(stream: AsyncIterable<Uint8Array>, limits = LIMITS): Promise<Repo> {
  const entries: Entries = new Map();
  try {
    await pipeline(capped(stream, limits.packedBytes, "packed"), createGunzip(), (tar: AsyncIterable<Buffer>) =>
      parse(capped(tar, limits.unpackedBytes, "unpacked"), entries),
    );
  } catch (error) {
    throw error instanceof InputError ? error : new Unavailable(`The tarball could not be read: ${messageOf(error)}`);
  }
  return repoFromEntries(withoutTopFolder(entries));
}

async function* capped<Chunk extends Uint8Array>(chunks: AsyncIterable<Chunk>, limit: number, state: string) {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > limit) throw new InputError(`The tarball is over the limit of ${limit / MEGABYTE} MB ${state}.`);
    yield chunk;
  }
}

async function parse(tar: AsyncIterable<Buffer>, entries: Entries): Promise<void> {
  let failure: unknown;
  const onReadEntry = (member: ReadEntry) => {
    const entry = entryOf(member);
    if (entry) entries.set(member.path, entry);
    member.resume();
  };
  const parser = new Parser({ strict: true, brotli: false, zstd: false, onReadEntry });
  parser.on("error", (error) => {
    failure ??= error;
  });

  let isFirst = true;
  for await (const chunk of tar) {
    // The parser would unpack a second layer of gzip by itself, past the cap.
    if (isFirst && chunk[0] === 0x1f) throw new Error("it is compressed twice");
    isFirst = false;
    parser.write(chunk);
    checkFileCount(entries.size);
    if (failure) throw failure;
  }
  parser.end();
  if (failure) throw failure;
}

function entryOf(member: ReadEntry): RepoEntry | undefined {
  const { type, path, size, linkpath = "" } = member;
  if (type === "SymbolicLink") return { type: "link", target: linkpath };
  if (type !== "File") return undefined;

  const content = size <= MAX_FILE_BYTES ? Buffer.alloc(size) : undefined;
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

function withoutTopFolder(entries: Entries): Entries {
  const inside: Entries = new Map();
  let top: string | undefined;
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
