import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { triage } from "../../src/commands/triage/index.js";
import { hasApiServer, startApiServer } from "../support/api-server.js";
import { denial, escalation } from "../support/logs.js";

async function stopGapOf(...lines) {
  const { manifest = "", warnings } = (await triage(lines.join("\n"))).stopGap;
  const objects = parseAllDocuments(manifest, { version: "1.1" }).map((document) => document.toJS());
  return { objects, rules: objects.flatMap(({ rules = [] }) => rules), warnings };
}

describe("the stop-gap manifest", () => {
  it("joins the verbs of a resource, and keeps to the namespace", async () => {
    const { objects, rules, warnings } = await stopGapOf(
      denial({ namespace: "no" }),
      denial({ verb: "watch", namespace: "no" }),
    );
    expect(objects.map(({ kind, metadata }) => [kind, metadata.namespace])).toEqual([
      ["Role", "no"],
      ["RoleBinding", "no"],
    ]);
    expect(rules).toEqual([{ apiGroups: ["apps"], resources: ["deployments"], verbs: ["list", "watch"] }]);
    expect(warnings).toEqual([]);
  });

  it.each([
    [`failed to list *v1.Deployment: ${denial()}`, ["list", "watch"]],
    [denial({ verb: "get", group: "coordination.k8s.io", resource: "leases" }), ["get", "create", "update"]],
    [
      `error retrieving resource lock a/b: ${denial({ verb: "get", group: "", resource: "configmaps" })}`,
      ["get", "create", "update"],
    ],
    [denial({ verb: "get", group: "", resource: "configmaps" }), ["get"]],
  ])("has the verbs that come next after %s", async (log, verbs) => {
    expect((await stopGapOf(log)).rules).toMatchObject([{ verbs }]);
  });

  it.each([
    denial({ verb: "create", group: "", resource: "pods/exec" }),
    denial({ verb: "impersonate", group: "", resource: "users" }),
    denial({ verb: "create", group: "rbac.authorization.k8s.io", resource: "clusterrolebindings" }),
    escalation('{APIGroups:["*"], Resources:["*"], Verbs:["*"]}'),
  ])("leaves out what is dangerous, and says so: %s", async (log) => {
    expect(await stopGapOf(log)).toMatchObject({ objects: [], warnings: [expect.stringContaining("too dangerous")] });
  });

  it("warns of Secrets, and grants only the one that was asked for", async () => {
    const log = denial({ verb: "get", group: "", resource: "secrets", namespace: "a" }).replace(
      "secrets is",
      'secrets "tls" is',
    );
    expect(await stopGapOf(log)).toMatchObject({
      rules: [{ resourceNames: ["tls"] }],
      warnings: [expect.stringContaining("only if you trust")],
    });
  });

  it("says what the log does not tell", async () => {
    const { objects, warnings } = await stopGapOf("Failed to watch *v1.Pod: unknown (get pods)");
    expect(objects[1].subjects).toMatchObject([{ name: "SERVICE_ACCOUNT", namespace: "NAMESPACE" }]);
    expect(warnings).toEqual([expect.stringContaining("cluster-wide"), expect.stringContaining("fill in")]);
  });

  it("is not offered to people, or for look-alikes", async () => {
    const { stopGap } = await triage(`${denial({ user: "potter" })}\n${denial({ user: "system:anonymous" })}`);
    expect(stopGap).toBeUndefined();
  });
});

describe.skipIf(!(await hasApiServer()))("on a real API server", () => {
  let server;
  beforeAll(async () => {
    server = await startApiServer();
  }, 240_000);
  afterAll(() => server?.stop());

  it("the manifest ends the refusals, and no others", async () => {
    const get = (route) => server.request("GET", route, undefined, { as: "system:serviceaccount:default:kiln" });
    const refused = ["/api/v1/namespaces/default/pods", "/apis/apps/v1/deployments", "/metrics"];
    const others = ["/api/v1/pods", "/api/v1/namespaces/default/pods/a", "/apis/apps/v1/daemonsets"];
    const statuses = (routes) => Promise.all(routes.map(async (route) => (await get(route)).status));

    const { objects } = await stopGapOf(...(await Promise.all(refused.map(get))).map(({ body }) => body.message));
    for (const object of objects) await server.create(object);
    await server.settle();
    expect(await statuses(refused)).toEqual([200, 200, 200]);
    expect(await statuses(others)).toEqual([403, 403, 403]);
  });
});
