import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  triage
} from "./lib-commands-triage.js";
import {
  unpackText
} from "./lib-logs-decode.js";
import {
  rt
} from "./lib-tar.js";
import {
  MAX_LOG_BYTES
} from "./lib-logs-limits.js";
import {
  repoFromEntries
} from "./lib-repo-entries.js";
import {
  overlay
} from "./lib-repo-repo.js";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  checkFileCount,
  fileTooLarge
} from "./lib-repo-limits.js";
import {
  CONFIG_PATHS,
  loadConfig
} from "./lib-config-load.js";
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

// src/commands/triage/issue.ts
var SEPARATOR = "\n\n";
async function readIssue({ texts, attachments }) {
  let log = texts.join(SEPARATOR).slice(0, MAX_LOG_BYTES);
  const unread = [];
  for (const { name, bytes } of attachments.filter(({ bytes: bytes2 }) => bytes2.length > 0)) {
    try {
      log += SEPARATOR + unpackText(bytes, "it", Math.max(0, MAX_LOG_BYTES - log.length - SEPARATOR.length));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push({ name, why: error.message });
    }
  }
  log = log.slice(0, MAX_LOG_BYTES);
  return { log, unread, report: await triage(log) };
}
async function createJudge(files) {
  const repo = withoutBrokenConfig(files);
  const { analyzeWithPolicy } = await import("./load-pipeline-with-policy.js");
  const analysis = await analyzeWithPolicy(repo);
  return (log) => triage(log, { repo, analysis });
}
function withoutBrokenConfig(repo) {
  try {
    loadConfig(repo);
    return repo;
  } catch {
    return overlay(repo, new Map(CONFIG_PATHS.map((path) => [path, void 0])));
  }
}

export {
  openTarball,
  readIssue,
  createJudge
};
