import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import { findCondaClient, installFromConda } from "../../src/tools/conda.js";
import { appEnvironment, spawnServer } from "../support/app/server.js";
import { bundle, runProgram, spawnRolecall } from "../support/cli.js";
import { exampleOperator, folderOf, PROJECT } from "../support/folder.js";

const DENIAL =
  'secrets is forbidden: User "system:serviceaccount:demo-system:demo-operator" cannot watch resource "secrets" in API group "" at the cluster scope';

/** The project as a clone holds it, with a current bundle and no node_modules. */
function freshClone() {
  const clone = folderOf();
  for (const path of ["package.json", "package-lock.json", ".gitignore", ".gitattributes", ...manifest.files]) {
    cpSync(path === "dist" ? bundle() : join(PROJECT, path), join(clone.dir, path), { recursive: true });
  }
  return clone.commit();
}

/** With an empty cache and no network, so the package must hold all that it needs. */
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--offline", "--no-audit", "--no-fund", "--cache", folderOf().dir], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

describe.each([
  ["npm pack", ({ dir }) => join(dir, npm(dir, "pack"))],
  ["a git URL", ({ dir }) => `git+file://${dir}`],
])("installed from %s", (_, sourceOf) => {
  let project;
  let rolecall;

  beforeAll(() => {
    project = folderOf({ "package.json": '{ "type": "module" }' });
    const clone = freshClone();
    npm(project.dir, "install", sourceOf(clone));
    clone.remove("dist");
    rolecall = join(project.dir, "node_modules/.bin/rolecall");
  });

  test("check finds the example's bugs", async () => {
    const { code, stdout } = await runProgram(rolecall, ["check", exampleOperator().dir, "--format", "json"]);
    expect([code, JSON.parse(stdout).findings.length]).toEqual([1, 2]);
  });

  test("triage reads a log", async () => {
    const { stdout } = await runProgram(rolecall, ["triage", "-", "--format", "json"], { input: DENIAL });
    expect(JSON.parse(stdout).labels).toEqual(["rbac/missing-permission"]);
  });

  test("serve answers, and stops on a signal", async () => {
    const server = await spawnServer([rolecall, "serve"], appEnvironment({ origin: "http://127.0.0.1" }));
    onTestFinished(() => server.stop("SIGKILL"));
    expect((await fetch(`${server.url}/ping`)).status).toBe(200);
    expect(await server.stop()).toBe(0);
  });

  test("the API runs, and its types hold", async () => {
    project.write({
      "use.ts": `
        import { check, InputError, outcomeOf, type Report, triage } from "kube-rolecall";
        declare const console: { log(...words: unknown[]): void };
        const repo = ${JSON.stringify(exampleOperator().dir)};
        const report: Report = await check(repo, { installs: ["config/default"] });
        const { labels } = await triage(${JSON.stringify(DENIAL)}, { repo });
        // @ts-expect-error A base is a string.
        const isRefused = await check("nowhere", { base: 1 }).catch((error) => error instanceof InputError);
        console.log(report.findings[0]?.rule, outcomeOf(report, "error"), labels[0], isRefused);`,
    });
    const tsc = join(PROJECT, "node_modules/.bin/tsc");
    const compiled = await runProgram(tsc, ["--strict", "--module", "nodenext", "--lib", "es2022", "use.ts"], {
      cwd: project.dir,
    });
    expect(compiled).toMatchObject({ code: 0, stdout: "" });
    const { stdout } = await runProgram(process.execPath, ["use.js"], { cwd: project.dir });
    expect(stdout).toBe("missing-permission findings rbac/missing-permission true\n");
  });
});

const canGetNode24 = findCondaClient() !== undefined || process.env.CI === "true";
if (!canGetNode24) process.stderr.write("\n*** SKIPPED: the Action on Node 24. It needs a conda client. ***\n\n");

test.skipIf(!canGetNode24)(
  "the Action runs on Node 24 from a clone with no node_modules",
  async () => {
    const node = join(await installFromConda(["nodejs=24"]), "node");
    const clone = freshClone();
    const { runs } = parse(clone.read("action.yml"));
    expect(execFileSync(node, ["--version"], { encoding: "utf8" })).toMatch(`v${runs.using.replace("node", "")}.`);

    const runner = folderOf({ "event.json": "{}", output: "", summary: "" });
    const workspace = exampleOperator().commit();
    const { code, stdout, stderr } = await runProgram(node, [join(clone.dir, runs.main)], {
      cwd: workspace.dir,
      env: {
        GITHUB_TOKEN: "",
        GITHUB_REPOSITORY: "acme/operator",
        GITHUB_SHA: workspace.git("rev-parse", "HEAD"),
        GITHUB_WORKSPACE: workspace.dir,
        GITHUB_EVENT_NAME: "workflow_dispatch",
        GITHUB_EVENT_PATH: join(runner.dir, "event.json"),
        GITHUB_OUTPUT: join(runner.dir, "output"),
        GITHUB_STEP_SUMMARY: join(runner.dir, "summary"),
        RUNNER_TEMP: runner.dir,
      },
    });
    expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
    expect(stdout).toMatch(/^::error .*file=internal\/controller\/cache_controller\.go/m);
    expect(runner.read("summary")).toContain("endpointslices");
  },
  600_000,
);

test("the bundle does not tell where it was built", () => {
  const scripts = readdirSync(bundle()).filter((name) => name.endsWith(".js"));
  expect(scripts.filter((name) => readFileSync(join(bundle(), name), "utf8").includes(PROJECT))).toEqual([]);
});

test("the pre-commit hook stops a commit for what it adds, and for nothing older", async () => {
  const [{ entry, args }] = parse(readFileSync(join(PROJECT, ".pre-commit-hooks.yaml"), "utf8"));
  const command = [entry.replace("rolecall", `"${process.execPath}" "${join(bundle(), "cli.js")}"`), ...args].join(" ");
  const folder = exampleOperator()
    .commit()
    .write({ ".git/hooks/pre-commit": `#!/bin/sh\n${command}\n` });
  execFileSync("chmod", ["+x", join(folder.dir, ".git/hooks/pre-commit")]);
  const commitWith = (line) => () =>
    folder.replace("internal/controller/peers.go", "\treturn nil", `\t${line}\n\treturn nil`).git("commit", "-am", "x");

  expect(commitWith("// A comment.")).not.toThrow();
  expect(commitWith("r.Delete(ctx, role)")).toThrow(/cannot `?delete/);
});

test.each([
  ["with nothing to check passes", () => folderOf({ "README.md": "Hello\n" }), 0],
  ["of an operator is judged whole", exampleOperator, 1],
])("a repository's first commit %s", async (_, create, expected) => {
  const [{ args }] = parse(readFileSync(join(PROJECT, ".pre-commit-hooks.yaml"), "utf8"));
  const folder = create();
  folder.git("init", "--quiet");
  folder.git("add", "--all");
  const { code, stderr } = await spawnRolecall(["check", ...args], { cwd: folder.dir });
  expect(code, stderr).toBe(expected);
});
