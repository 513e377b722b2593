import { isUtf8 } from "node:buffer";
import { createHash, randomUUID } from "node:crypto";
import { structuredPatch } from "diff";
import { InputError } from "../model/errors.js";
import type { Edit } from "../model/finding.js";
import { overlay, type Repo } from "./repo.js";

const BOM = "\uFEFF";

/** Keeps the diff from matching an inserted line with an old one, which would show a new rule cut in two. */
const NEW = randomUUID();

/** Lines are numbered as in `repo`. Equal edits count once; edits that overlap are refused. */
export function applyEdits(repo: Repo, edits: readonly Edit[]): Repo {
  return overlay(repo, editedFiles(repo, edits));
}

/** The edits as a unified diff that `git apply` takes in the repository's root. */
export function patchOf(repo: Repo, edits: readonly Edit[]): string {
  const marked = edits.map((edit) => (edit.remove ? edit : { ...edit, insert: edit.insert.map((line) => NEW + line) }));
  const diffs = [...editedFiles(repo, marked)].map(([path, text]) => {
    const diff = diffOf(path, repo.read(path), text);
    return isStoredWithLf(repo, path) ? diff.replaceAll("\r\n", "\n") : diff;
  });
  return diffs.join("").replaceAll(NEW, "");
}

/** Git added the file's CRs on checkout. A patch without them applies here, and in every other checkout too. */
function isStoredWithLf(repo: Repo, path: string): boolean {
  const [id, text] = [repo.blobId(path), repo.read(path)];
  if (!id || !text?.includes("\r\n")) return false;
  const stored = Buffer.from(text.replaceAll("\r\n", "\n"));
  return (
    createHash(id.length === 40 ? "sha1" : "sha256")
      .update(`blob ${stored.length}\0`)
      .update(stored)
      .digest("hex") === id
  );
}

/** The new text of each file, by its real path: git does not patch through a symlink. */
function editedFiles(repo: Repo, edits: readonly Edit[]): Map<string, string> {
  const paths = [...new Set(edits.map(({ path }) => repo.realPath(path)))].sort();
  return new Map(
    paths.map((path) => {
      const bytes = repo.bytes(path) ?? Buffer.alloc(0);
      if (!isUtf8(bytes)) throw new InputError(`${path} is not UTF-8 text, so it cannot be edited safely.`);
      const own = edits.filter((edit) => repo.realPath(edit.path) === path);
      return [path, editText(bytes.toString(), own)];
    }),
  );
}

/** Keeps the file's byte order mark, its line ends and its lack of a final one. */
function editText(text: string, edits: readonly Edit[]): string {
  const bom = text.startsWith(BOM) ? BOM : "";
  const body = text.slice(bom.length);
  const lineEnd = /\r?\n/.exec(body)?.[0] ?? "\n";
  const isUnended = body !== "" && !body.endsWith("\n");
  const lines = (isUnended ? body + lineEnd : body).match(/[^\n]*\n/g) ?? [];

  let result = bom;
  let copied = 0;
  for (const { path, line, remove, insert } of inOrder(edits)) {
    const start = line - 1;
    if (start < 0 || start + remove > lines.length) throw new InputError(`${path} has no line ${line} to edit.`);
    if (start < copied) throw new InputError(`Two edits overlap at ${path}:${line}.`);
    result += lines.slice(copied, start).join("") + insert.map((added) => added + lineEnd).join("");
    copied = start + remove;
  }
  result += lines.slice(copied).join("");
  return isUnended ? result.replace(/\r?\n$/, "") : result;
}

function inOrder(edits: readonly Edit[]): Edit[] {
  const distinct = new Map(edits.map((edit) => [JSON.stringify([edit.line, edit.remove, edit.insert]), edit]));
  return [...distinct.values()].sort((a, b) => a.line - b.line || a.remove - b.remove);
}

// There is no `diff --git` line: with one, git takes paths from the top of the checkout, not from a sub-folder.
function diffOf(path: string, before: string | undefined, after: string): string {
  const { hunks } = structuredPatch(path, path, before ?? "", after, undefined, undefined, { context: 3 });
  if (hunks.length === 0) return "";
  const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
  return [
    `--- ${before === undefined ? "/dev/null" : headerName(`a/${path}`)}`,
    `+++ ${headerName(`b/${path}`)}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
    "",
  ].join("\n");
}

function headerName(name: string): string {
  const octal = (byte: number) => `\\${byte.toString(8).padStart(3, "0")}`;
  const escaped = name.replace(/["\\\p{Cc}]/gu, (character) => [...Buffer.from(character)].map(octal).join(""));
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(" ") ? `${name}\t` : name;
}
