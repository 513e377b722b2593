import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MAX_LOG_BYTES } from "../../src/logs/index.js";
import { rolecall, spawnRolecall } from "../support/cli.js";
import { exampleOperator, folderOf } from "../support/folder.js";
import { denial, USER } from "../support/logs.js";

describe("rolecall triage", () => {
  it("reads standard input and prints the contract's JSON", async () => {
    const { code, stdout } = await spawnRolecall(["triage", "-", "--format", "json"], {
      input: `${denial()}\n`.repeat(3),
    });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      schemaVersion: 1,
      labels: ["rbac/missing-permission"],
      diagnoses: [
        {
          kind: "missing-permission",
          verb: "list",
          group: "apps",
          resource: "deployments",
          scope: "cluster",
          user: USER,
          count: 3,
        },
      ],
      otherErrors: [],
    });
  });

  it("reads a gzipped log that PowerShell wrote", async () => {
    const { dir } = folderOf({ "a.log.gz": gzipSync(Buffer.from(`\uFEFF${denial()}\r\n`, "utf16le")) });
    const { stdout } = await rolecall(["triage", join(dir, "a.log.gz")]);
    expect(stdout).toContain(`\`${USER}\` cannot \`list\` \`deployments.apps\` at the cluster scope`);
  });

  it("says when it recognises nothing", async () => {
    expect(await rolecall(["triage", "-"], { input: "all is well" })).toEqual({
      code: 0,
      stdout: "No refusal by a Kubernetes API server was recognised.\n",
      stderr: "",
    });
  });

  it("gives the repository's lines and the patch with --repo", async () => {
    const input = "Failed to watch *v1.Secret: unknown (get secrets)";
    const { stdout } = await rolecall(["triage", "-", "--repo", exampleOperator().dir], { input });
    expect(stdout).toContain("charts/demo/templates/rbac.yaml:6");
    expect(stdout).toContain("internal/controller/cache_controller.go:41");
    expect(stdout).toMatch(/\+ +verbs: \[get, list, watch\]/);
  });

  it("keeps a log's text from mentioning, linking or formatting in Markdown", async () => {
    const text = "@octocat `[a](b) <img src=x> #1";
    const input = `ERROR ${text}\nERROR admission webhook "a" denied the request: ${text}\nERROR ${denial({ user: "@octocat <b" })}`;
    const { stdout } = await rolecall(["triage", "-", "--format", "markdown"], { input });
    expect(stdout.match(/@octocat/g)).toHaveLength(3);
    expect(stdout.replace(/`[^`\n]*`/g, "")).not.toMatch(/@octocat|<img|#1|\]\(/);
  });

  it("exits 2 and names the cause when it cannot read the log", async () => {
    const { dir } = folderOf({ "large.log": "" });
    truncateSync(join(dir, "large.log"), MAX_LOG_BYTES + 1);
    for (const [args, cause] of [
      [["absent.log"], "absent.log does not exist"],
      [["."], ". is a folder"],
      [["large.log"], "large.log holds more than 32 MB"],
      [["-", "--repo", "absent"], "absent does not exist"],
      [["-", "--charts", "."], "need --repo"],
    ]) {
      expect(await rolecall(["triage", ...args], { cwd: dir })).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringContaining(cause),
      });
    }
  });
});
