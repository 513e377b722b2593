import { userOf } from "./api-server.js";

const RBAC = "rbac.authorization.k8s.io";
const namespace = "default";
const account = { namespace, name: "kiln-operator" };
const user = userOf(account);
const as = { as: user };

const object = (apiVersion, kind, name, rest = {}, where = namespace) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: where },
  ...rest,
});
const role = (name, rules) => object(`${RBAC}/v1`, "Role", name, { rules });
const binding = (name, roleRef, subject) =>
  object(`${RBAC}/v1`, "RoleBinding", name, { roleRef, subjects: [{ kind: "ServiceAccount", ...subject }] });
const pod = (spec, where) =>
  object("v1", "Pod", "fire", { spec: { containers: [{ name: "a", image: "a" }], ...spec } }, where);

/** Makes a real API server refuse requests in each way that it can. Gives its words, with what they should mean. */
export async function provokeRefusals(server) {
  await prepare(server);
  const refusals = [];
  async function refused(answer, ...expected) {
    const { status, body } = await answer;
    if (status < 400) throw new Error(`The server did not refuse ${JSON.stringify(expected)}`);
    refusals.push({ message: body.message, expected });
  }
  const denied = (method, route, fields, who = as) =>
    refused(server.request(method, route, undefined, who), { kind: "missing-permission", user: who.as, ...fields });

  const cluster = { scope: "cluster" };
  const studio = { scope: "namespace", namespaces: ["studio"] };
  await denied("GET", "/api/v1/pods", { verb: "list", group: "", resource: "pods", ...cluster });
  await denied("GET", "/apis/apps/v1/deployments?watch=1", {
    verb: "watch",
    group: "apps",
    resource: "deployments",
    ...cluster,
  });
  await denied("GET", "/api/v1/namespaces/studio/pods/a/log", {
    verb: "get",
    group: "",
    resource: "pods/log",
    ...studio,
  });
  await denied("DELETE", "/apis/batch/v1/namespaces/studio/jobs", {
    verb: "deletecollection",
    group: "batch",
    resource: "jobs",
    ...studio,
  });
  await denied("PUT", "/apis/clay.example.io/v1/namespaces/studio/kilns/a/status", {
    verb: "update",
    group: "clay.example.io",
    resource: "kilns/status",
    ...studio,
  });
  await denied("GET", "/metrics", { verb: "get", resource: "/metrics" });
  await denied(
    "POST",
    "/api/v1/nodes",
    { verb: "create", resource: "nodes", requester: "person" },
    { as: "potter@example.com" },
  );
  await denied(
    "GET",
    "/api/v1/namespaces/default/secrets",
    { verb: "list", resource: "secrets", missingRoles: [{ kind: "ClusterRole", name: "gone" }] },
    { as: userOf({ namespace, name: "dangling" }) },
  );

  const rules = [
    { apiGroups: ["", "apps"], resources: ["pods"], verbs: ["get", "list"] },
    { apiGroups: ["clay.example.io"], resources: ["kilns/status"], resourceNames: ["a"], verbs: ["*"] },
  ];
  await refused(
    server.create(role("wider", rules), as),
    { kind: "escalation", group: "", resource: "pods", verbs: ["get", "list"], user },
    { kind: "escalation", group: "apps", resource: "pods", verbs: ["get", "list"], user },
    { kind: "escalation", group: "clay.example.io", resource: "kilns/status", names: ["a"], verbs: ["*"], user },
  );

  const owned = object("v1", "ConfigMap", "owned");
  owned.metadata.ownerReferences = [{ apiVersion: "v1", kind: "Pod", name: "a", uid: "1", blockOwnerDeletion: true }];
  await refused(server.create(owned, as), { kind: "owner-reference" });

  await refused(server.create(object("v1", "ConfigMap", "a", {}, "leaving")), {
    kind: "namespace-terminating",
    namespaces: ["leaving"],
  });
  await refused(server.create(pod({ serviceAccountName: "absent" })), { kind: "missing-service-account" });
  await refused(server.create(pod({ hostNetwork: true }, "guarded")), { kind: "pod-security" });
  await refused(
    server.request("PUT", "/api/v1/namespaces/default/secrets/fixed", object("v1", "Secret", "fixed", { type: "a/b" })),
    { kind: "immutable-field" },
  );
  await refused(server.request("GET", "/api/v1/pods", undefined, { as: "system:anonymous" }), {
    kind: "unauthenticated",
  });
  await refused(server.create(object("v1", "ConfigMap", "a", {}, "guarded")), { kind: "quota" });
  return refusals;
}

async function prepare(server) {
  const space = (name, labels) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });
  const hard = { configmaps: "0" };
  for (const wanted of [
    role("operator", [{ apiGroups: ["", RBAC], resources: ["configmaps", "roles"], verbs: ["create"] }]),
    binding("operator", { kind: "Role", name: "operator" }, account),
    binding("dangling", { kind: "ClusterRole", name: "gone" }, { namespace, name: "dangling" }),
    object("v1", "Secret", "fixed"),
    space("leaving"),
    space("guarded", { "pod-security.kubernetes.io/enforce": "baseline" }),
    object("v1", "ServiceAccount", "default", {}, "guarded"),
    object("v1", "ResourceQuota", "none", { spec: { hard } }, "guarded"),
  ]) {
    await server.create(wanted);
  }
  // No controller runs, so nothing fills in the quota's status or finishes deleting the namespace.
  const counted = object("v1", "ResourceQuota", "none", { spec: { hard }, status: { hard, used: hard } }, "guarded");
  await server.request("PUT", "/api/v1/namespaces/guarded/resourcequotas/none/status", counted);
  await server.request("DELETE", "/api/v1/namespaces/leaving");
  await server.settle();
  for (const where of ["leaving", "guarded"]) {
    const probe = () => server.create(object("v1", "ConfigMap", "probe", {}, where), { dryRun: true });
    await server.until("admission to catch up", async () => (await probe()).status === 403);
  }
}
