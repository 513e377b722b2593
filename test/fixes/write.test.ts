import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { writeAll } from "../../src/fixes/write.js";

let top;
let dir;
const change = (path, before?) => ({ path, before: before && Buffer.from(before), after: Buffer.from("new") });
const contents = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? [[entry.name, fs.readFileSync(join(folder, entry.name), "utf8")]] : [])),
  );

beforeEach(() => {
  top = fs.mkdtempSync(join(tmpdir(), "rolecall-write-"));
  dir = join(top, "repo");
  fs.mkdirSync(dir);
  for (const path of ["repo/a", "repo/b", "outside"]) fs.writeFileSync(join(top, path), "old");
});
afterEach(() => fs.rmSync(top, { recursive: true }));

test("keeps modes and leaves nothing else behind", () => {
  fs.chmodSync(join(dir, "a"), 0o766);
  writeAll(dir, [change("a", "old"), change("c")]);
  expect(contents(dir)).toEqual({ a: "new", b: "old", c: "new" });
  expect(fs.statSync(join(dir, "a")).mode & 0o777).toBe(0o766);
});

test.each([
  ["changed meanwhile", change("b", "older"), /^b could not be written.*changed while/],
  ["is there although it should be new", change("b"), /^b could not be written.*already there/],
  ["is a symlink", change("link", "old"), /^link could not be written.*symlink/],
  ["is in a linked folder", change("up/outside", "old"), /^up\/outside could not be written.*symlink/],
])("writes nothing when a file %s", (_, bad, message) => {
  fs.symlinkSync("../outside", join(dir, "link"));
  fs.symlinkSync("..", join(dir, "up"));
  expect(() => writeAll(dir, [change("a", "old"), bad])).toThrow(message);
  expect(contents(dir)).toEqual({ a: "old", b: "old" });
  expect(contents(top)).toEqual({ outside: "old" });
});

test("puts back what it has written when a later file fails", () => {
  const { renameSync } = fs;
  const rename = vi
    .spyOn(fs, "renameSync")
    .mockImplementationOnce(renameSync)
    .mockImplementationOnce(renameSync)
    .mockImplementationOnce(() => {
      throw new Error("the disk is gone");
    });
  syncBuiltinESMExports();
  onTestFinished(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => writeAll(dir, [change("a", "old"), change("c"), change("b", "old")])).toThrow(
    /^b could not.*disk is gone/,
  );
  expect(contents(dir)).toEqual({ a: "old", b: "old" });
});

test.runIf(process.getuid?.() === 0)("root leaves a file with its owner, and gives a new one its folder's", () => {
  fs.writeFileSync(join(dir, "owned"), "old");
  fs.chownSync(join(dir, "owned"), 1234, 1235);
  fs.chownSync(dir, 2345, 2346);
  writeAll(dir, [change("owned", "old"), change("made")]);
  expect(["owned", "made"].map((name) => fs.statSync(join(dir, name)))).toMatchObject([
    { uid: 1234, gid: 1235 },
    { uid: 2345, gid: 2346 },
  ]);
});
