import { execFileSync } from "node:child_process";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MEGABYTE } from "../../src/repo/limits.js";
import { openTarball } from "../../src/repo/tarball.js";
import { folderOf } from "../support/folder.js";
import { tarOf } from "../support/tar.js";

const open = (bytes, limits = undefined) => openTarball(Readable.from([bytes]), limits);

test("reads what git archives, with long names, accents, large files and symlinks", async () => {
  const long = `${"folder/".repeat(30)}é x.go`;
  const big = "line\n".repeat(100_000);
  const folder = folderOf({ [long]: "a", "big.yaml": big, empty: "" })
    .link("in", "big.yaml")
    .link("out", "../x");
  const args = ["archive", "--format=tar.gz", "--prefix=owner-repo-1234/", "HEAD"];
  const repo = await open(execFileSync("git", args, { cwd: folder.commit().dir }));
  expect(repo.files).toEqual(["big.yaml", "empty", long, "in"]);
  expect([repo.read(long), repo.read("empty"), repo.read("in") === big]).toEqual(["a", "", true]);
});

test.each(["top/../escape", "/absolute/a", "second/a", "loose"])("refuses a member named %s", async (path) => {
  await expect(open(gzipSync(tarOf({ "top/a": "", [path]: "" })))).rejects.toThrow(/outside its one top folder/);
});

test("stops at the caps", async () => {
  const packed = gzipSync(tarOf({ "top/a": "0".repeat(3 * MEGABYTE) }));
  await expect(open(packed, { packedBytes: MEGABYTE, unpackedBytes: MEGABYTE })).rejects.toThrow("1 MB unpacked");
  await expect(open(packed, { packedBytes: 100, unpackedBytes: 9 * MEGABYTE })).rejects.toThrow("MB packed");
});

const whole = tarOf({ "top/a": "0".repeat(5000) });

test.each([
  ["a web page", Buffer.from("<html>")],
  ["a cut-off download", gzipSync(whole).subarray(0, 60)],
  ["a cut-off archive", gzipSync(whole.subarray(0, 2048))],
  ["a second layer of gzip", gzipSync(gzipSync(whole))],
])("refuses %s", async (_, bytes) => {
  await expect(open(bytes)).rejects.toThrow(/^The tarball could not be read/);
});
