import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { locateTool } from "../../src/tools/locate.js";
import { hasApiServer, startApiServer, userOf } from "../support/api-server.js";
import { checkJson } from "../support/cli.js";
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
