import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../src/repo/limits.js";
import { overlay } from "../../src/repo/repo.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { folderOf } from "../support/folder.js";

describe("a git checkout", () => {
  test("shows tracked and untracked files as they are on disk, and not ignored or deleted ones", () => {
    const folder = folderOf({ ".gitignore": "bin/\n", "kept.go": "old", "gone.go": "" }).commit();
    folder.write({ "kept.go": "new", "a folder/café.yaml": "é", "bin/manager": "" }).remove("gone.go");
    const repo = openWorkTree(folder.dir);
    expect(repo.files).toEqual([".gitignore", "a folder/café.yaml", "kept.go"]);
    expect([repo.read("kept.go"), repo.read("a folder/café.yaml"), repo.read("gone.go")]).toEqual([
      "new",
      "é",
      undefined,
    ]);
  });

  test("shows a chart's downloaded dependencies although git ignores them", () => {
    const files = { ".gitignore": "*.tgz\n", "demo/Chart.yaml": "", "demo/charts/db-1.0.0.tgz": "", "demo.tgz": "" };
    expect(openWorkTree(folderOf(files).commit().dir).files).toEqual([
      ".gitignore",
      "demo/Chart.yaml",
      "demo/charts/db-1.0.0.tgz",
    ]);
  });

  test("shows an ignored folder that is asked for, but nothing of .git or outside", () => {
    const folder = folderOf({ "op/.gitignore": "dist/\n", "op/dist/install.yaml": "", "other.txt": "" }).commit();
    expect(openWorkTree(join(folder.dir, "op"), ["dist", "../other.txt"]).files).toEqual([
      ".gitignore",
      "dist/install.yaml",
    ]);
    expect(openWorkTree(folder.dir, [".git/config"]).has(".git/config")).toBe(false);
  });

  test("shows another repository that is checked out inside it", () => {
    const folder = folderOf({ "main.go": "" }).commit();
    folder.git("clone", "--quiet", folderOf({ "Chart.yaml": "name: x" }).commit().dir, "charts");
    expect(openWorkTree(folder.dir).read("charts/Chart.yaml")).toBe("name: x");
  });

  test("takes a sub-folder as the root", () => {
    const folder = folderOf({ "operator/main.go": "a", "web/index.js": "" }).commit();
    expect(openWorkTree(join(folder.dir, "operator")).files).toEqual(["main.go"]);
  });

  test("leaves out what a sparse checkout does", () => {
    const folder = folderOf({ "a/x.go": "", "b/y.go": "" }).commit();
    folder.git("sparse-checkout", "set", "a");
    expect(openWorkTree(folder.dir).files).toEqual(["a/x.go"]);
  });
});

describe.each(["plain", "committed"])("symlinks in a %s folder", (state) => {
  const open = (folder) => openWorkTree((state === "plain" ? folder : folder.commit()).dir);

  test("count as the files and folders that they point to", () => {
    const folder = folderOf({ "config/crd/a.yaml": "a" }).link("chart/crds", "../config/crd");
    const repo = open(folder.link("b.yaml", "chart/crds/a.yaml"));
    expect(repo.files).toEqual(["b.yaml", "chart/crds/a.yaml", "config/crd/a.yaml"]);
    expect([repo.read("b.yaml"), repo.realPath("b.yaml")]).toEqual(["a", "config/crd/a.yaml"]);
    expect(overlay(repo, new Map([["b.yaml", "edited"]])).read("chart/crds/a.yaml")).toBe("edited");
  });

  test("are nothing when they lead outside, into .git, nowhere or in a circle", () => {
    const outside = folderOf({ "private.txt": "" });
    const folder = folderOf({ "a/x": "" })
      .link("absolute", join(outside.dir, "private.txt"))
      .link("relative", `../${outside.dir.split("/").at(-1)}`)
      .link("config", ".git/config")
      .link("dangling", "missing")
      .link("self", "self")
      .link("a/up", "..");
    expect(open(folder).files).toEqual(["a/x"]);
  });
});

test("a file over the limit is refused by name when it is read", () => {
  const folder = folderOf({ "huge.yaml": "", "small.yaml": "ok" });
  truncateSync(join(folder.dir, "huge.yaml"), MAX_FILE_BYTES + 1);
  const repo = openWorkTree(folder.dir);
  expect(repo.read("small.yaml")).toBe("ok");
  expect(() => repo.read("huge.yaml")).toThrow("huge.yaml is larger than the limit of 64 MB");
});

test("a path that is no folder is refused", () => {
  const { dir } = folderOf({ file: "" });
  expect(() => openWorkTree(join(dir, "nope"))).toThrow(/nope does not exist/);
  expect(() => openWorkTree(join(dir, "file"))).toThrow(/is a file, not a folder/);
});
