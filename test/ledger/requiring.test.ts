import { expect, test } from "vitest";
import { checkJson, rolecall } from "../support/cli.js";
import { exampleOperator, folderOf } from "../support/folder.js";
import { GO, hostOperator, mainGo } from "../support/hosted-operator.js";

test("an unread workload is in the last line, and fails only with --require-coverage", async () => {
  const folder = exampleOperator()
    .remove("config")
    .replace("charts/demo/templates/deployment.yaml", "[/manager]", "[python3]");
  const plain = await rolecall(["check", folder.dir]);
  expect([plain.code, plain.stdout.trim().split("\n").at(-1)]).toEqual([
    0,
    "Checked `charts/demo`; 1 workload not read. `--verbose` has the details.",
  ]);

  const strict = await rolecall(["check", folder.dir, "--require-coverage"]);
  expect([strict.code, strict.stderr]).toEqual([2, expect.stringContaining("charts/demo: Deployment")]);

  folder.write({ ".github/rolecall.yml": "workloads: [{name: operator, skip: true}]" });
  expect((await rolecall(["check", folder.dir, "--require-coverage"])).code).toBe(0);
});

test("a pull request that hides code gets an annotation, and fails with require-coverage", async () => {
  const { github, runOn } = await hostOperator();
  const code = mainGo("\ttidy.Pods(ctx, r.mgr.GetClient())\n").replace("import (", 'import (\n\t"example.org/tidy"');
  const pull = github.openPull({ [GO]: code });
  expect(await runOn(pull)).toMatchObject({
    code: 0,
    commands: [expect.stringMatching(/^::warning .*check less than before.*example\.org\/tidy/)],
  });
  expect((await runOn(pull, { inputs: { "require-coverage": "true" } })).code).toBe(1);
});

test("a change inside a submodule is compared with the commit that the base names", async () => {
  const folder = exampleOperator().remove("charts");
  const roles = folderOf(
    Object.fromEntries(
      ["kustomization", "role", "role_binding", "service_account"].map((name) => [
        `${name}.yaml`,
        folder.read(`config/rbac/${name}.yaml`),
      ]),
    ),
  );
  folder.remove("config/rbac").commit();
  folder.git("-c", "protocol.file.allow=always", "submodule", "add", roles.commit().dir, "config/rbac");
  folder.commit().replace("config/rbac/role.yaml", "- serviceaccounts", "- services");
  folder.git("-C", "config/rbac", "commit", "--all", "--message=change");

  const { report } = await checkJson(folder.commit().dir, "--base", "HEAD^");
  expect(report.findings.filter(({ status }) => status === "new")).toMatchObject([{ resource: "serviceaccounts" }]);
});
