import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { bundle, checkJson, rolecall, runProgram, spawnRolecall } from "../support/cli.js";
import { CHART_ROLE, CONFIG, CONTROLLER, findingsOf } from "../support/example.js";
import { exampleOperator, folderOf } from "../support/folder.js";

const BOTH_BUGS = ["error escalation endpointslices", "error missing-permission secrets"];

async function mendedOperator() {
  const folder = exampleOperator();
  return folder.applyPatch((await checkJson(folder.dir)).report.patch);
}

describe("the example", () => {
  test("has two findings, in the contract's JSON", async () => {
    const { code, report } = await checkJson(exampleOperator().dir);
    const verified = { verified: true, patch: expect.stringContaining(`+++ b/${CHART_ROLE}`) };
    expect(code).toBe(1);
    expect(report).toMatchObject({
      schemaVersion: 1,
      installs: [
        { path: "charts/demo", kind: "helm" },
        { path: "config/default", kind: "kustomize" },
      ],
      notChecked: [],
    });
    expect(report.stats.resolvedCalls).toBe(report.stats.calls);
    expect(report.findings.toSorted((a, b) => a.rule.localeCompare(b.rule))).toMatchObject([
      {
        rule: "escalation",
        installs: ["charts/demo"],
        group: "discovery.k8s.io",
        verbs: ["list", "watch"],
        fix: verified,
      },
      {
        rule: "missing-permission",
        installs: ["charts/demo", "config/default"],
        affects: [{ group: "", resource: "secrets", verbs: ["watch"] }],
        variants: [{}],
        message: expect.stringContaining("`watch`"),
        evidence: expect.arrayContaining([expect.objectContaining({ path: CONTROLLER, line: 41 })]),
        fix: verified,
      },
    ]);
  });

  test("is clean once git has applied the patch", async () => {
    const { code, report } = await checkJson((await mendedOperator()).dir);
    expect([code, report.findings]).toEqual([0, []]);
  });

  test("prints as text with its patches, in colour only on request", async () => {
    const cwd = exampleOperator().dir;
    const { stdout } = await spawnRolecall(["check"], { cwd });
    expect(stdout).toContain(`${CONTROLLER}:41`);
    expect(stdout).toMatch(/\+\s+verbs: \[get, list, watch\]/);
    expect(stdout).not.toContain("\x1b[");
    expect((await rolecall(["check"], { cwd, env: { FORCE_COLOR: "1" } })).stdout).toContain("\x1b[");
  });

  test("prints as Markdown and SARIF", async () => {
    const run = (format) => rolecall(["check", exampleOperator().dir, "--format", format, "--fail-on", "never"]);
    expect(await run("markdown")).toMatchObject({ code: 0, stdout: expect.stringContaining("```diff") });
    expect(JSON.parse((await run("sarif")).stdout).runs[0].results).toHaveLength(2);
  });

  test("gives the same findings with CRLF and byte order marks, in a folder with spaces and accents", async () => {
    const folder = exampleOperator().commit();
    for (const path of folder.git("ls-files").split("\n")) {
      const bom = /\.(go|yaml)$/.test(path) && !path.includes("templates/") ? "\uFEFF" : "";
      folder.write({ [`mon opérateur/${path}`]: bom + folder.read(path).replaceAll("\n", "\r\n") }).remove(path);
    }
    const { report } = await checkJson(join(folder.commit().dir, "mon opérateur"));
    expect(findingsOf(report)).toEqual(BOTH_BUGS);
    expect(report.findings.map(({ fix }) => fix.verified)).toEqual([true, true]);
  });
});

describe("flags", () => {
  test("--install checks only what it names, even where git ignores it", async () => {
    const folder = exampleOperator().move("charts/demo", "dist/chart").write({ ".gitignore": "dist/" }).commit();
    const { report } = await checkJson(folder.dir, "--install", "./dist/chart/");
    expect(report.installs).toMatchObject([{ path: "dist/chart" }]);
    expect(findingsOf(report)).toEqual(BOTH_BUGS);
  });

  test("--set and --values decide the render, also from a file outside the repository", async () => {
    const values = join(folderOf({ "v.yaml": "serviceAccount: {name: from-file}" }).dir, "v.yaml");
    const titles = async (...flags) =>
      (await checkJson(exampleOperator().dir, "--install", "charts/demo", ...flags)).report.findings[0].title;
    expect(await titles("--values", values)).toContain("`from-file`");
    expect(await titles("--values", values, "--set", "serviceAccount.name=from-flag")).toContain("`from-flag`");
  });

  test("--base fails only for what is new, and leaves the checkout as it was", async () => {
    const folder = exampleOperator().commit().replace(CONTROLLER, "import (", "// A comment.\nimport (");
    expect((await checkJson(folder.dir, "--base", "HEAD")).code).toBe(0);

    folder.replace(CONTROLLER, "\tcache.Status.Ready", "\tr.Delete(ctx, deployment)\n\tcache.Status.Ready");
    const { code, report } = await checkJson(folder.dir, "--base", "HEAD");
    expect([code, findingsOf(report).at(-1)]).toEqual([1, "new error missing-permission deployments"]);
    expect(folder.git("status", "--porcelain", "--ignored")).toBe(`M ${CONTROLLER}`);
  });

  test("--base renders and parses nothing for a change to docs and tests", async () => {
    const folder = exampleOperator()
      .write({ "cmd/broken.go": "func {", [CHART_ROLE]: "{{ if }}" })
      .commit();
    folder.write({ "README.md": "", "cmd/main_test.go": "" });
    const { code, report } = await checkJson(folder.dir, "--base", "HEAD");
    expect([code, report]).toMatchObject([0, { skipped: expect.any(String), installs: [], notChecked: [] }]);
  });

  test("--version and --help exit 0", async () => {
    expect(await spawnRolecall(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
    expect(await rolecall(["check", "--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("--base") });
  });

  test.each([
    [[], "Usage:"],
    [["chek"], "Did you mean check?"],
    [["check", "--format", "xml"], "Allowed choices are text, concise, json, markdown, sarif"],
    [["check", "--bsae", "x"], "Did you mean --base?"],
    [["check", "a", "b"], "too many arguments"],
    [["check", "nowhere"], "The folder nowhere does not exist"],
    [["check", "--install", "charts/nope"], "The install charts/nope does not exist"],
    [["check", "--install", ".."], "is outside"],
    [["check", "--values", "nope.yaml"], "The values file nope.yaml does not exist"],
    [["check", "--set", "no-value"], "no-value"],
  ])("%j exits 2 with the cause and no stack", async (args, cause) => {
    const { code, stdout, stderr } = await rolecall(args, { cwd: exampleOperator().dir });
    expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("what cannot be checked does not read as clean", () => {
  test.each([
    ["a chart that fails to render", "charts/demo/templates/extra.yaml", "{{ nope }}", /extra\.yaml.*nope/],
    ["a Go file that does not parse", "internal/controller/extra.go", "package controller\nfunc ((", /extra\.go/],
  ])("%s", async (_, path, text, cause) => {
    const folder = (await mendedOperator()).commit().write({ [path]: text });
    for (const flags of [[], ["--base", "HEAD"]]) {
      const { code, stdout, stderr } = await rolecall(["check", folder.dir, ...flags]);
      expect({ code, stdout, stderr }).toEqual({
        code: 2,
        stdout: expect.stringMatching(cause),
        stderr: expect.stringMatching(cause),
      });
      expect(stdout).toContain("not checked");
    }
    expect((await rolecall(["check", folder.dir, "--fail-on", "never"])).code).toBe(0);
  });

  test("a missing base", async () => {
    expect(await spawnRolecall(["check", exampleOperator().commit().dir, "--base", "origin/main"])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("The base `origin/main` could not be read: there is no such commit"),
    });
  });

  test("a folder with nothing to check, whatever --fail-on says", async () => {
    const { code, report, stderr } = await checkJson(folderOf({ "notes.txt": "" }).dir, "--fail-on", "never");
    expect([code, report.installs]).toEqual([2, []]);
    expect(report.notChecked).toMatchObject([{ why: expect.stringContaining("No Helm chart") }]);
    expect(stderr).toMatch(/Nothing could be checked.*No Helm chart/s);
  });

  test("an invalid config, whose text stays inert", async () => {
    const folder = exampleOperator().write({ [CONFIG]: '"##[error]\\e[2J": 1' });
    const { code, stderr } = await rolecall(["check", folder.dir]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(`${CONFIG}:1: Unknown key`)]);
    expect([stderr.includes("##[error]"), stderr.includes("\x1b")]).toEqual([false, false]);
  });
});

describe("a pipe", () => {
  const ignores = Array.from(
    { length: 1000 },
    (_, n) => `- {rule: drift, resource: r${n}, reason: ${"x".repeat(200)}}`,
  );
  const pipeInto = (reader) => {
    const cwd = exampleOperator().write({ [CONFIG]: `ignore:\n${ignores.join("\n")}` }).dir;
    const script = `"$0" "$1" check --format json | ${reader}`;
    return runProgram("sh", ["-c", script, process.execPath, join(bundle(), "cli.js")], { cwd });
  };

  test("gets the whole of a large report", async () => {
    expect(JSON.parse((await pipeInto("cat")).stdout).ignores).toHaveLength(1000);
  });

  test("may close early", async () => {
    const { stdout, stderr } = await pipeInto("head -n 1");
    expect([stdout, stderr.includes("EPIPE")]).toEqual(["{\n", false]);
  });
});
