import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changesBetween } from "../../src/repo/changes.js";
import { openGitRef } from "../../src/repo/git-ref.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { folderOf } from "../support/folder.js";

const contents = (repo) => Object.fromEntries(repo.files.map((path) => [path, repo.read(path)]));
const twoCommits = () => folderOf({ "a.go": "1", "same.go": "s" }).commit().write({ "a.go": "2" }).commit();

function cloneOf(origin, ...flags) {
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = folderOf();
  clone.git("clone", "--quiet", ...flags, `file://${origin.dir}`, ".");
  return clone;
}

test("shows a commit whatever has been committed, staged or edited since", () => {
  const files = { "same.go": "s", "committed.go": "1", "staged.go": "1", "edited.go": "1", "dé jà/gone.go": "1" };
  const folder = folderOf(files).link("link.go", "edited.go").commit();
  folder.write({ "committed.go": "2", "added.go": "2" }).remove("dé jà").commit();
  folder.write({ "staged.go": "2" }).git("add", ".");
  folder.write({ "edited.go": "2", "untracked.go": "2" });
  expect(contents(openGitRef(folder.dir, "HEAD^"))).toEqual({ ...files, "link.go": "1" });
});

test("touches neither the index nor the work tree", () => {
  const folder = twoCommits();
  utimesSync(join(folder.dir, "same.go"), 1, 1);
  const index = readFileSync(join(folder.dir, ".git/index"));
  expect(openGitRef(folder.dir, "HEAD^").read("a.go")).toBe("1");
  expect(readFileSync(join(folder.dir, ".git/index")).equals(index)).toBe(true);
  expect(folder.read("a.go")).toBe("2");
});

test("takes a sub-folder as the root, also one that the commit lacks", () => {
  const folder = folderOf({ "op/a.go": "1" }).commit().write({ "op/a.go": "2", "new/b.go": "" }).commit();
  expect(contents(openGitRef(join(folder.dir, "op"), "HEAD^"))).toEqual({ "a.go": "1" });
  expect(openGitRef(join(folder.dir, "new"), "HEAD^").files).toEqual([]);
});

test("what no commit holds is no change", () => {
  const folder = folderOf({ ".gitignore": "*.tgz", "Chart.yaml": "", "charts/db.tgz": "" }).commit();
  folder.git("clone", "--quiet", twoCommits().dir, "other");
  expect(changesBetween(openGitRef(folder.dir, "HEAD"), openWorkTree(folder.dir)).paths).toEqual([]);
});

test.each(["nope", "--output=x", "-h", "", "HEAD:a.go"])("the ref %j is refused", (ref) => {
  expect(() => openGitRef(twoCommits().dir, ref)).toThrow(/^The base .* could not be read: there is no such commit/);
});

test("says when the clone is shallow, or there is no repository", () => {
  expect(() => openGitRef(cloneOf(twoCommits(), "--depth=1").dir, "HEAD^")).toThrow(/shallow clone/);
  expect(() => openGitRef(folderOf({ a: "" }).dir, "main")).toThrow(/not a git repository/);
});

test("a partial clone fetches what it lacks, and names the file when it cannot", () => {
  const origin = twoCommits();
  expect(openGitRef(cloneOf(origin, "--filter=blob:none").dir, "HEAD^").read("a.go")).toBe("1");

  const cutOff = cloneOf(origin, "--filter=blob:none");
  origin.remove(".git");
  const base = openGitRef(cutOff.dir, "HEAD^");
  expect(base.read("same.go")).toBe("s");
  expect(() => base.read("a.go")).toThrow("a.go at HEAD^ is not in this partial clone");
});

test("changes list what differs and pair moved files, edited or not", () => {
  const lines = (word) => Array.from({ length: 10 }, (_, index) => `${word} ${index}\n`).join("");
  const files = { "same.go": "s", "edit.go": "1", "old/a.go": lines("a"), "old/b.go": lines("b"), "gone.go": "g" };
  const folder = folderOf(files).commit().move("old/a.go", "new/a.go").remove("gone.go").commit();
  folder.remove("old").write({ "edit.go": "2", "new/renamed.go": `${lines("b")}more\n`, "unrelated.go": lines("u") });

  const { paths, renames } = changesBetween(openGitRef(folder.dir, "HEAD^"), openWorkTree(folder.dir));
  expect(paths).toEqual(["edit.go", "gone.go", "new/a.go", "new/renamed.go", "old/a.go", "old/b.go", "unrelated.go"]);
  expect(Object.fromEntries(renames)).toEqual({ "old/a.go": "new/a.go", "old/b.go": "new/renamed.go" });
});
