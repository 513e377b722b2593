import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../model/errors.js";
import { uninterrupted } from "../repo/interrupts.js";

export interface FileChange {
  /** Relative to the repository, with symlinks already followed. */
  path: string;
  /** What the file held when it was checked; absent for a new one. */
  before?: Buffer;
  after: Buffer;
}

/** Writes all the files or none. Each is staged beside its target and then renamed over it, so none is ever half written. */
export function writeAll(dir: string, changes: readonly FileChange[]): void {
  uninterrupted(() => replaceFiles(dir, changes));
}

function replaceFiles(dir: string, changes: readonly FileChange[]): void {
  const root = realpathSync(dir);
  const files = changes.map((change) => {
    const target = join(root, change.path);
    const temporary = () => join(dirname(target), `.rolecall-${randomUUID()}`);
    return { ...change, target, staged: temporary(), backup: temporary() };
  });
  const written: typeof files = [];
  const forEach = (step: (file: (typeof files)[number]) => void) => {
    for (const file of files) {
      try {
        step(file);
      } catch (error) {
        throw new InputError(`${file.path} could not be written, so no file was changed: ${messageOf(error)}`);
      }
    }
  };

  forEach(({ target, before }) => ensureUnchanged(target, before));
  try {
    forEach(({ target, before, after, staged, backup }) => {
      const like = lstatSync(before ? target : dirname(target));
      stage(staged, after, like);
      if (before) stage(backup, before, like);
    });
    forEach((file) => {
      // Staging waits for the disk, which is long enough for an editor to save.
      ensureUnchanged(file.target, file.before);
      renameSync(file.staged, file.target);
      written.push(file);
    });
  } catch (error) {
    for (const { target, before, backup } of written) {
      if (before) renameSync(backup, target);
      else rmSync(target);
    }
    throw error;
  } finally {
    for (const path of files.flatMap(({ staged, backup }) => [staged, backup])) rmSync(path, { force: true });
  }
}

function ensureUnchanged(target: string, before: Buffer | undefined): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (realpathSync(dirname(target)) !== dirname(target) || stats?.isSymbolicLink()) {
    throw new Error("it lies behind a symlink.");
  }
  if (!before) {
    if (stats) throw new Error("something that Rolecall did not check is already there.");
    return;
  }
  if (!stats || !readFileSync(target).equals(before)) throw new Error("it changed while it was being checked.");
  accessSync(target, constants.W_OK);
}

/** `like` is the file that it replaces, or for a new one its folder. */
function stage(path: string, content: Buffer, like: Stats): void {
  const mode = like.isFile() ? like.mode : undefined;
  writeFileSync(path, content, { flag: "wx", mode, flush: true });
  // Only root may give a file away.
  if (process.getuid?.() === 0) chownSync(path, like.uid, like.gid);
  // The umask has cut the mode that the file was created with.
  if (mode !== undefined) chmodSync(path, mode);
}
