import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { locateTool } from "../../src/tools/locate.js";
import { hasApiServer, startApiServer, userOf } from "../support/api-server.js";
import { checkJson, rolecall } from "../support/cli.js";
import { exampleOperator } from "../support/folder.js";

/** The Role that the example builds in internal/controller/peers.go. */
const PEER_ROLE = {
  apiVersion: "rbac.authorization.k8s.io/v1",
  kind: "Role",
  metadata: { namespace: "default", name: "cache" },
  rules: [{ apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], verbs: ["list", "watch"] }],
};

test.skipIf(!(await hasApiServer()))("a real API server agrees with the example's escalation and its fix", async () => {
  const server = await startApiServer();
  onTestFinished(server.stop);
  const folder = exampleOperator();

  async function createRoleAs(namespace, tool, args) {
    const rendered = execFileSync(await locateTool(tool), args, { cwd: folder.dir, encoding: "utf8" });
    for (const object of parseAllDocuments(rendered).map((document) => document.toJS())) {
      if (object?.kind.startsWith("ClusterRole")) expect((await server.create(object)).status).toBe(201);
    }
    await server.settle();
    return server.create(PEER_ROLE, { dryRun: true, as: userOf({ namespace, name: "demo-operator" }) });
  }
  const kubeconfig = join(folder.write({ kubeconfig: "" }).dir, "kubeconfig");
  const underChart = (release) =>
    createRoleAs(release, "helm", ["template", release, "charts/demo", "-n", release, "--kubeconfig", kubeconfig]);

  const { findings } = (await checkJson(folder.dir)).report;
  const { installs, fix } = findings.find(({ rule }) => rule === "escalation");
  expect(installs).toEqual(["charts/demo"]);

  expect((await createRoleAs("demo-system", "kustomize", ["build", "config/default"])).status).toBe(201);
  expect(await underChart("before")).toMatchObject({
    status: 403,
    body: { message: expect.stringMatching(/not currently held.*endpointslices/s) },
  });
  folder.applyPatch(fix.patch);
  expect((await underChart("after")).status).toBe(201);
});

test.skipIf(!(await hasApiServer()))(
  "after fix --unused it allows every need and refuses what was removed",
  async () => {
    const server = await startApiServer();
    onTestFinished(server.stop);
    const surplus = 'rules:\n  - {apiGroups: [""], resources: [pods, pods/exec], verbs: ["*"]}\n';
    const folder = exampleOperator().replace("charts/demo/templates/rbac.yaml", "rules:\n", surplus);
    await rolecall(["fix", folder.dir]);
    const { accounts } = JSON.parse((await rolecall(["permissions", folder.dir, "--format", "json"])).stdout);
    expect(await rolecall(["fix", folder.dir, "--unused"])).toMatchObject({ code: 0 });

    const kubeconfig = join(folder.write({ kubeconfig: "" }).dir, "kubeconfig");
    const args = ["template", "demo", "charts/demo", "-n", "demo", "--kubeconfig", kubeconfig];
    const rendered = execFileSync(await locateTool("helm"), args, { cwd: folder.dir, encoding: "utf8" });
    for (const object of parseAllDocuments(rendered).map((document) => document.toJS())) {
      if (object?.kind.startsWith("ClusterRole")) await server.create(object);
    }
    await server.settle();

    const account = { namespace: "demo", name: "demo-operator" };
    const { grants } = accounts.find(({ install }) => install === "charts/demo");
    expect(new Set(grants.map(({ status }) => status))).toEqual(new Set(["needed", "unused"]));
    for (const { group, verb, status, ...grant } of grants) {
      const [resource, subresource] = grant.resource.split("/");
      const allowed = await server.review(account, { resourceAttributes: { group, resource, subresource, verb } });
      expect(allowed, `${verb} ${grant.resource}`).toBe(status === "needed");
    }
    expect((await server.create(PEER_ROLE, { dryRun: true, as: userOf(account) })).status).toBe(201);
  },
);
