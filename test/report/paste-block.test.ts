import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { patchOf } from "../../src/repo/edits.js";
import { terminalText } from "../../src/report/escape.js";
import { pasteBlock } from "../../src/report/paste-block.js";
import { folderOf } from "../support/folder.js";
import { firstCodeBlock } from "../support/markdown.js";
import { repoOf } from "../support/repo.js";

test.each([
  ["quotes and expansions", "'; touch made; '\n$(touch made) `touch made` $HOME !! %s\nEOF\n"],
  ["backslashes", "a\\\n\\c \\n \\0101\n"],
  ["tabs and carriage returns", "\ta\r\n\tb \r\n"],
  ["fences and workflow commands", "```\n::error::x\n##[group]\n"],
  ["what cannot be seen, and no last line end", "\uFEFF\u001b[2J1\u202e2\u00a0é😀"],
])("the block applies a patch to a file with %s, and does nothing else", (_, text) => {
  const files = { "it's a role.yaml": text };
  const patch = patchOf(repoOf(files), [{ path: "it's a role.yaml", line: 2, remove: 0, insert: ["added"] }]);
  const page = terminalText(pasteBlock({ patch, findings: [] }));
  const content = firstCodeBlock(page);
  expect(content).not.toContain("\t");

  for (const shell of ["sh", "bash"]) {
    const folder = folderOf(files);
    execFileSync(shell, { cwd: folder.dir, input: content, stdio: "pipe" });
    expect(readdirSync(folder.dir)).toEqual(Object.keys(files));
    expect(folder.read("it's a role.yaml")).toBe(folderOf(files).applyPatch(patch).read("it's a role.yaml"));
  }
});

test("a patch that would not fit in a comment is left to the command", () => {
  expect(
    pasteBlock({ patch: "+\n".repeat(20_000), findings: [], permissionDiff: [] }, ["my op", "--base", "origin/main"]),
  ).toMatch(/^The patch is too long.*`rolecall fix 'my op' --base origin\/main`/);
});
