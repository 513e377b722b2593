import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, patchOf } from "../../src/repo/edits.js";
import { filesOfPatch } from "../../src/repo/patch.js";
import { createRepo } from "../../src/repo/repo.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { folderOf } from "../support/folder.js";
import { repoOf } from "../support/repo.js";

const edit = (line, remove, insert, path = "f") => ({ path, line, remove, insert });
const edited = (text, ...edits) => applyEdits(repoOf({ f: text }), edits).read("f");

test.each([
  ["LF", "a\nb\n", edit(2, 1, ["x", "y"]), "a\nx\ny\n"],
  ["CRLF", "a\r\nb\r\n", edit(2, 0, ["x"]), "a\r\nx\r\nb\r\n"],
  ["a byte order mark", "\uFEFFa\n", edit(1, 1, ["x"]), "\uFEFFx\n"],
  ["the lack of a final newline", "a\nb", edit(3, 0, ["x"]), "a\nb\nx"],
])("an edit keeps %s", (_, before, change, after) => {
  expect(edited(before, change)).toBe(after);
});

test("edits go by the original lines, and equal ones count once", () => {
  expect(edited("a\nb\nc\n", edit(3, 1, ["z"]), edit(1, 0, ["x"]), edit(1, 0, ["x"]))).toBe("x\na\nb\nz\n");
});

test("edits that cannot be made safely are refused", () => {
  expect(() => edited("a\nb\n", edit(1, 2, []), edit(2, 1, ["x"]))).toThrow("Two edits overlap at f:2");
  expect(() => edited("a\n", edit(5, 1, []))).toThrow("f has no line 5");
  const latin1 = createRepo(["f"], () => Buffer.from("é", "latin1"));
  expect(() => patchOf(latin1, [edit(1, 0, ["x"])])).toThrow("f is not UTF-8");
});

test("git applies the patch, and gets what applyEdits does", () => {
  const line = fc.constantFrom("a", "", "  - b", "-- c", "\\ d", "é");
  const file = fc.record({
    name: fc.constantFrom("f", "a b", "é", 'q"\\', "tab\tbed"),
    lines: fc.array(line, { minLength: 1, maxLength: 9 }),
    start: fc.constantFrom("", "\uFEFF"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    isEnded: fc.boolean(),
    at: fc.nat(),
    remove: fc.nat(2),
    insert: fc.array(line, { minLength: 1, maxLength: 3 }),
  });
  const files = {};
  const edits = [edit(1, 0, ["created"], "new folder/file.yaml")];
  for (const [index, sample] of fc.sample(file, { numRuns: 200, seed: 1 }).entries()) {
    const { name, lines, start, lineEnd, isEnded, at, remove, insert } = sample;
    const skipped = at % (lines.length + 2);
    files[`${index}${name}`] = start + [...lines, "end"].join(lineEnd) + (isEnded ? lineEnd : "");
    edits.push(edit(skipped + 1, Math.min(remove, lines.length + 1 - skipped), insert, `${index}${name}`));
  }

  const folder = folderOf(files).applyPatch(patchOf(repoOf(files), edits));
  const expected = applyEdits(repoOf(files), edits);
  expect(expected.files.map(folder.read)).toEqual(expected.files.map(expected.read));
});

test("a patch applies in a sub-folder of a checkout, to the file behind a symlink", () => {
  const folder = folderOf({ "op/real.yaml": "a\n" }).link("op/link.yaml", "real.yaml").commit();
  const patch = patchOf(openWorkTree(join(folder.dir, "op")), [edit(1, 1, ["b"], "link.yaml")]);
  folder.write({ "fix.patch": patch }).git("-C", "op", "apply", "../fix.patch");
  expect(folder.read("op/real.yaml")).toBe("b\n");
});

test("an inserted rule shows whole, though it starts as its neighbour does", () => {
  const repo = createRepo(["a"], () => Buffer.from("- apiGroups:\n  old\n"));
  const patch = patchOf(repo, [{ path: "a", line: 1, remove: 0, insert: ["- apiGroups:", "  new"] }]);
  expect(patch).toContain("\n+- apiGroups:\n+  new\n - apiGroups:\n");
});

test("a patch from a checkout to which git added CRs applies there, and in one without them", () => {
  const plain = folderOf({ "role.yaml": "a\nb\n" }).commit();
  const windows = folderOf();
  windows.git("clone", "--quiet", "--config", "core.autocrlf=true", plain.dir, ".");
  const patch = patchOf(openWorkTree(windows.dir), [{ path: "role.yaml", line: 2, remove: 0, insert: ["x"] }]);
  expect(String(filesOfPatch(patch)[0].apply(Buffer.from("a\r\nb\r\n")))).toBe("a\r\nx\r\nb\r\n");
  expect([plain, windows].map((it) => it.applyPatch(patch).read("role.yaml"))).toEqual([
    "a\nx\nb\n",
    "a\r\nx\r\nb\r\n",
  ]);
});
