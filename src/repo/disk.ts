import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError, messageOf } from "../model/errors.js";
import type { RepoEntry } from "./entries.js";
import { checkFileCount, fileTooLarge, MAX_FILE_BYTES } from "./limits.js";

const NEVER_WALKED = new Set([".git", "node_modules"]);

export function fileOnDisk(root: string, path: string, blobId?: string): RepoEntry {
  return { type: "file", blobId, load: () => readLimited(join(root, path), path) };
}

/** What is at `path` now. A device, socket or pipe is nothing. */
export function entryOnDisk(root: string, path: string): RepoEntry | "folder" | undefined {
  try {
    const stats = lstatSync(join(root, path));
    if (stats.isFile()) return fileOnDisk(root, path);
    if (stats.isSymbolicLink()) return { type: "link", target: readlinkSync(join(root, path)).replaceAll("\\", "/") };
    return stats.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}

/** Everything at or below `start`, without following symlinks. */
export function walk(root: string, start: string): [string, RepoEntry][] {
  const found: [string, RepoEntry][] = [];
  const visit = (path: string, entry: ReturnType<typeof entryOnDisk>) => {
    if (entry === undefined) return;
    if (entry !== "folder") return checkFileCount(found.push([path, entry]));
    for (const child of readFolder(root, path)) {
      if (NEVER_WALKED.has(child.name)) continue;
      const childPath = posix.join(path, child.name);
      visit(childPath, child.isFile() ? fileOnDisk(root, childPath) : entryOnDisk(root, childPath));
    }
  };
  visit(start, entryOnDisk(root, start));
  return found;
}

export function readLimited(file: string, shownAs: string): Buffer {
  try {
    if (statSync(file).size <= MAX_FILE_BYTES) return readFileSync(file);
  } catch (error) {
    throw new InputError(`${shownAs} could not be read: ${messageOf(error)}`);
  }
  throw fileTooLarge(shownAs);
}

function readFolder(root: string, path: string) {
  try {
    return readdirSync(join(root, path), { withFileTypes: true });
  } catch (error) {
    throw new InputError(`The folder ${path} could not be read: ${messageOf(error)}`);
  }
}
