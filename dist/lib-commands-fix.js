import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFolder
} from "./lib-commands-check-folder.js";
import {
  filesOfPatch
} from "./lib-repo-patch.js";
import {
  idsOf,
  isToFix
} from "./lib-model-finding.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/fixes/write.ts
import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { dirname, join } from "node:path";
function writeAll(dir, changes) {
  const root = realpathSync(dir);
  const files = changes.map((change) => {
    const target = join(root, change.path);
    const temporary = () => join(dirname(target), `.rolecall-${randomUUID()}`);
    return { ...change, target, staged: temporary(), backup: temporary() };
  });
  const written = [];
  const forEach = (step) => {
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
      const mode = before && lstatSync(target).mode;
      stage(staged, after, mode);
      if (before) stage(backup, before, mode);
    });
    forEach((file) => {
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
function ensureUnchanged(target, before) {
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
function stage(path, content, mode) {
  writeFileSync(path, content, { flag: "wx", mode, flush: true });
  if (mode !== void 0) chmodSync(path, mode);
}

// src/commands/fix/index.ts
var MOST_PASSES = 5;
async function fixFolder(dir, options = {}) {
  const check = () => checkFolder(dir, { ...options, snapshot: true });
  const fixed = [];
  const changed = /* @__PURE__ */ new Set();
  let current = await check();
  for (let pass = 0; current.report.patch && pass < MOST_PASSES; pass++) {
    const { report, head } = current;
    const changes = changesOf(head, current.report.patch);
    writeAll(dir, changes);
    for (const { path } of changes) changed.add(path);
    current = await check();
    const left = new Set(current.report.findings.filter(isToFix).flatMap(idsOf));
    fixed.push(...report.findings.filter((finding) => isToFix(finding) && !idsOf(finding).some((id) => left.has(id))));
  }
  return { fixed, changed: [...changed].sort(), ...current };
}
function changesOf(repo, patch) {
  return filesOfPatch(patch).map(({ path, apply }) => {
    const before = repo.bytes(path);
    const after = apply(before);
    if (!after) throw new Error(`The patch for ${path} does not apply to the text that it was made from.`);
    return { path, before, after };
  });
}

export {
  writeAll,
  fixFolder,
  changesOf
};
