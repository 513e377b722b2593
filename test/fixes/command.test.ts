import { chmodSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkJson, rolecall } from "../support/cli.js";
import { binding, manifests, role, rule } from "../support/fixes.js";
import { exampleOperator, folderOf } from "../support/folder.js";

const RBAC = "deploy/rbac.yaml";
const manager = (verbs) => role("manager", rule("", "pods", verbs)) + binding("manager");
const needing = (...verbs) => ({
  ".github/rolecall.yml": JSON.stringify({
    workloads: [{ name: "operator", needs: [{ resource: "pods", verbs }] }],
  }),
});

test("fixes the example as its dry run says, and changes nothing the second time", async () => {
  const [example, patched] = [exampleOperator().commit(), exampleOperator().commit()];
  const dry = await rolecall(["fix", example.dir, "--dry-run"]);
  expect(dry).toMatchObject({ code: 0, stderr: expect.stringContaining("The patch fixes") });
  expect(example.git("status", "--porcelain")).toBe("");

  const first = await rolecall(["fix", example.dir]);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("\n  charts/demo/templates/rbac.yaml\n") });
  expect(example.git("diff")).toBe(patched.applyPatch(dry.stdout).git("diff"));
  expect((await checkJson(example.dir)).report.findings).toEqual([]);

  example.commit();
  expect(await rolecall(["fix", example.dir])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Nothing was changed/),
  });
  expect(example.git("status", "--porcelain")).toBe("");
});

test("keeps a file's mode, byte order mark and line ends, and edits a symlink's target", async () => {
  const target = 'shared/rôle "1".txt';
  const saved = (verbs) => `\uFEFF${manager(verbs).trimEnd().replaceAll("\n", "\r\n")}`;
  const folder = folderOf({ ...manifests(""), ...needing("get", "list"), [target]: saved("get") });
  folder.remove(RBAC).link(RBAC, `../${target}`);
  chmodSync(join(folder.dir, target), 0o640);

  expect(await rolecall(["fix", folder.dir])).toMatchObject({ code: 0 });
  expect(folder.read(target)).toBe(saved("get, list"));
  expect(lstatSync(join(folder.dir, target)).mode & 0o777).toBe(0o640);
  expect(lstatSync(join(folder.dir, RBAC)).isSymbolicLink()).toBe(true);
});

test("touches only the install that is selected", async () => {
  const other = Object.entries(manifests(manager("get"))).map(([path, text]) => [`other/${path}`, text]);
  const folder = folderOf({ ...manifests(manager("get")), ...Object.fromEntries(other), ...needing("list") });
  await rolecall(["fix", folder.dir, "--install", "deploy"]);
  expect([folder.read(RBAC), folder.read(`other/${RBAC}`)]).toEqual([manager("get, list"), manager("get")]);
});

test.each([[[]], [["--dry-run"]]])("says what is left and exits 1, with flags %j", async (flags) => {
  const folder = folderOf({ ...manifests(manager("get")), ...needing("escalate") });
  const { code, stdout, stderr } = await rolecall(["fix", folder.dir, ...flags]);
  expect(stdout + stderr).toContain("cannot `escalate` `pods`");
  expect(code).toBe(1);
});

test("a folder with nothing to check does not pass for fixed", async () => {
  const { code, stderr } = await rolecall(["fix", folderOf({ "README.md": "" }).dir]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("Nothing could be checked") });
});
