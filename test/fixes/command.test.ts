import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fixFolder } from "../../src/commands/fix/index.js";
import { bundle, checkJson, rolecall } from "../support/cli.js";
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
  expect(dry).toMatchObject({ code: 0, stderr: expect.stringContaining("The patch would fix") });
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
  expect(stdout + stderr).toMatch(/cannot `escalate` `pods`.*never writes `escalate`/s);
  expect(code).toBe(1);
});

test("a folder with nothing to check does not pass for fixed", async () => {
  const { code, stderr } = await rolecall(["fix", folderOf({ "README.md": "" }).dir]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("Nothing could be checked") });
});

test("with a base, leaves what was there before, in one line", async () => {
  const folder = folderOf({ ...manifests(manager("get")), ...needing("get", "list") }).commit();
  const needs = [
    { resource: "pods", verbs: ["get", "list"] },
    { resource: "nodes", verbs: ["delete"] },
  ];
  folder.write({ ".github/rolecall.yml": JSON.stringify({ workloads: [{ name: "operator", needs }] }) });
  folder
    .commit()
    .replace(RBAC, "rules:\n", `rules:\n${rule("", "nodes", "delete")}`)
    .commit();
  folder.replace(RBAC, "[delete]", "[get]");

  const { code, stdout } = await rolecall(["fix", folder.dir, "--base", "HEAD"]);
  expect([code, folder.read(RBAC).match(/verbs: .*/g)]).toEqual([0, ["verbs: [delete, get]", "verbs: [get]"]]);
  expect(stdout).toMatch(/^Fixed 1 finding:.*; 1 finding from before this change\./ms);
  expect(stdout).not.toContain("`list`");
});

test("a dangerous grant is named in the first line, of the patch and of what was done", async () => {
  const needs = "[{ group: security.openshift.io, resource: securitycontextconstraints, verbs: [use] }]";
  const folder = folderOf({
    ...manifests(manager("get")),
    ".github/rolecall.yml": `workloads: [{ name: "*", needs: ${needs} }]`,
  });
  const firstLine = async (...flags) => (await rolecall(["fix", folder.dir, ...flags])).stdout.split("\n")[0];
  for (const line of [await firstLine("--dry-run"), await firstLine()])
    expect(line).toMatch(/dangerous grants: .?use.*securitycontextconstraints/);
});

test("writes nothing over a file that is saved during the proof", async () => {
  const folder = folderOf({ ...manifests(manager("get")), ...needing("list") });
  const saved = `${manager("get")}# Saved meanwhile.\n`;
  const onStage = (stage) => stage === "Proving fixes" && folder.write({ [RBAC]: saved });
  await expect(fixFolder(folder.dir, { onStage })).rejects.toThrow("changed while it was being checked");
  expect(folder.read(RBAC)).toBe(saved);
});

test("a signal to Rolecall alone ends its children and leaves no temporary folder", async () => {
  const [temporary, bin] = [folderOf(), folderOf()];
  bin.write({
    helm: `#!/bin/sh\n[ "$1" = template ] && echo $$ >${bin.dir}/pid && exec /bin/sleep 60\necho v3.19.0\n`,
  });
  chmodSync(join(bin.dir, "helm"), 0o755);
  const env = { ...process.env, TMPDIR: temporary.dir, PATH: `${bin.dir}:${process.env.PATH}` };
  const child = spawn(process.execPath, [join(bundle(), "cli.js"), "fix", exampleOperator().dir], {
    env,
    stdio: "ignore",
  });
  const pid = await vi.waitUntil(() => readdirSync(bin.dir).includes("pid") && bin.read("pid").trim(), 30_000);
  child.kill("SIGTERM");
  expect([(await once(child, "close"))[0], readdirSync(temporary.dir)]).toEqual([143, []]);
  // A process that nothing has reaped yet is listed as a zombie.
  await expect
    .poll(() => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout)
    .toMatch(/^(Z.*)?\s*$/);
});

test("an interrupt during an analysis that never waits changes no file", async () => {
  const folder = exampleOperator()
    .remove("charts")
    .remove("config")
    .write(manifests(manager("get")));
  const body = Array.from({ length: 300 }, (_, line) => `\tprintln(${line})\n`).join("");
  for (let file = 0; file < 99; file++)
    folder.write({ [`internal/controller/more${file}.go`]: `package controller\n\nfunc init() {\n${body}}\n` });
  folder.write(needing("list")).commit();
  // Git is asked first, and the analysis follows.
  const env = { ...process.env, GIT_TRACE: join(folderOf().dir, "trace") };
  const child = spawn(process.execPath, [join(bundle(), "cli.js"), "fix", folder.dir], { env, stdio: "ignore" });
  await vi.waitUntil(() => existsSync(env.GIT_TRACE), { timeout: 30_000, interval: 5 });
  child.kill("SIGINT");
  const [code, signal] = await once(child, "close");
  expect([code === 130 || signal === "SIGINT", folder.git("status", "--short")]).toEqual([true, ""]);
});
