import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/commands/init/index.js";
import { folderOf, PROJECT } from "../support/folder.js";

const WORKFLOW = ".github/workflows/rolecall.yml";
const action = "acme/rolecall@v1";

test("one workflow checks, triages and fixes, each job with its least permissions", () => {
  const folder = folderOf().commit();
  init(folder.dir, { action });
  const { permissions, concurrency, jobs } = parse(folder.read(WORKFLOW));
  expect(permissions).toEqual({});
  expect(Object.entries(jobs).map(([id, job]) => [id, job.permissions, job.steps.at(-1)])).toEqual([
    ["rbac", { contents: "read", "pull-requests": "write" }, { uses: action }],
    ["triage", { contents: "read", issues: "write" }, { uses: action }],
    ["fix", { contents: "write", issues: "write", "pull-requests": "write" }, { uses: action }],
  ]);
  // A group holds one waiting run, and a newer one cancels it.
  expect([concurrency, jobs.fix.concurrency]).toEqual([undefined, undefined]);
});

test("the page on the Action shows what it writes", () => {
  const [{ text }] = init(folderOf().dir, { dryRun: true });
  expect(readFileSync(join(PROJECT, "docs/action.md"), "utf8")).toContain(text);
});

test("it never overwrites, and then writes no other part either", () => {
  const folder = folderOf({ [WORKFLOW]: "mine" });
  expect(() => init(folder.dir, { forks: true })).toThrow(/rolecall.yml exists, so nothing was written/);
  expect(folder.read(WORKFLOW)).toBe("mine");
  expect(() => folder.read(".github/workflows/rolecall-forks.yml")).toThrow(/ENOENT/);
});

test("for an operator in a sub-folder, the parts go to the root and name that folder", () => {
  const folder = folderOf({ "op: one/go.mod": "" }).commit();
  init(join(folder.dir, "op: one"), { action, forks: true, codeScanning: true });
  const { on, jobs } = parse(folder.read(WORKFLOW));
  const own = Object.values(jobs).map(({ steps }) => steps.find(({ uses }) => uses === action));
  expect(own.map((step) => step.with["working-directory"])).toEqual(Array(4).fill("op: one"));
  expect(on.push).toEqual({ branches: ["main"] });
  expect(folder.read(".github/workflows/rolecall-forks.yml")).toMatch(/Enterprise Server.*uses: acme\/rolecall@v1/s);
});

test("an action that would not stay one word of YAML is refused", () => {
  expect(() => init(folderOf().dir, { action: "a/b@v1\n      - run: x" })).toThrow(/expected OWNER\/REPO@REF/);
});
