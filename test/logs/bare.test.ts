import { describe, expect, it } from "vitest";
import { diagnose } from "../../src/logs/index.js";
import { denial, diagnosesOf, kindsOf, USER } from "../support/logs.js";

const API = "https://10.0.0.1:443";
const klog = (message) => `E0101 10:00:00.000000       1 kiln.go:12] ${message}\n`;
const javaStack = (call) =>
  `io.kubernetes.client.openapi.ApiException: Forbidden\n\tat io.kubernetes.client.openapi.apis.${call}(Api.java:1)`;

describe("a refusal without the authorizer's sentence", () => {
  it.each([
    [`403 Client Error: Forbidden for url: ${API}/apis/clay.io/v1/kilns`, { group: "clay.io", resource: "kilns" }],
    [`GET ${API}/api/v1/namespaces/a/pods/b/log 403`, { verb: "get", resource: "pods/log", namespaces: ["a"] }],
    [`"Forbidden" URI="/api/v1/nodes?watch=true" reason=""`, { verb: "watch", resource: "nodes", scope: "cluster" }],
    [`"HTTP" verb="LIST" URI="/apis/apps/v1/deployments?limit=500" resp=403`, { verb: "list", group: "apps" }],
    ["kubernetes.client.exceptions.ApiException: (403)\nReason: Forbidden", {}],
    [
      'watcher failed: Api(ErrorResponse { status: "403 Forbidden", reason: "Failed to parse error data", code: 403 })',
      {},
    ],
    ["failed to upgrade to a WebSocket connection: failed to switch protocol: 403 Forbidden", {}],
    [javaStack("NetworkingV1Api.readNamespacedIngressStatus"), { verb: "get", resource: "ingresses/status" }],
    [javaStack("CoreV1Api.listEndpointsForAllNamespaces"), { group: "", resource: "endpoints", scope: "cluster" }],
    [javaStack("RbacAuthorizationV1Api.replaceClusterRoleWithHttpInfo"), { verb: "update", resource: "clusterroles" }],
    [javaStack("CustomObjectsApi.listClusterCustomObject"), {}],
    [
      "Not enough permissions to watch for resources: changes will not be noticed",
      { resource: "customresourcedefinitions" },
    ],
    ["Not enough permissions to list namespaces. Falling back", { verb: "list", resource: "namespaces" }],
    [
      "spec.host: Forbidden: you do not have permission to set the host field of the route",
      { resource: "routes/custom-host" },
    ],
    [`admission webhook "v.clay.io" denied the request: ${denial()}`, { resource: "deployments" }],
    [denial({ verb: "associated-node:update" }), { verb: "associated-node:update" }],
    [denial({ verb: "impersonate:serviceaccount" }), { verb: "impersonate:serviceaccount" }],
    ['Operator cannot list resource "kilns"', { verb: "list", resource: "kilns" }],
    ['Logs "failed to list *v1.Job: jobs.batch is forbidden" at start', { verb: "list", group: "batch" }],
    [
      `RBAC: no rules authorize user "${USER}" with groups ["a" "b"] to "get" resource "jobs.batch" named "j" in namespace "n"`,
      { verb: "get", group: "batch", resource: "jobs", user: USER, namespaces: ["n"] },
    ],
  ])("is read from %s", (text, fields) => {
    expect(diagnosesOf(text)).toMatchObject([{ kind: "missing-permission", ...fields }]);
  });

  it.each([
    "403 Forbidden for url: https://api.metrics.example/api/v1/events",
    `403 Forbidden for url: ${API}/api/v1/users`,
    `403 Forbidden for url: ${API}/api/v1/namespaces/a/services/b/proxy/admin`,
    `POST ${API}/api/v1/namespaces/a/pods 403: pods "b" is forbidden: no PriorityClass with name c was found`,
    "HttpError: 403 Forbidden",
    "Not enough permissions to list files.",
    "Creating pods is forbidden",
  ])("is not seen in %s", (text) => {
    expect(diagnosesOf(text)).toEqual([]);
  });

  it("gives way to the body that follows it", () => {
    const status = `POST ${API}/api/v1/namespaces/a/pods 403\n`;
    expect(kindsOf(`${status}pods "b" is forbidden: exceeded quota: q`)).toEqual(["quota"]);
  });
});

it("a limit range's ratio is no fault of RBAC", () => {
  const text = 'pods "a" is forbidden: memory max limit to request ratio per Pod is 2, but provided ratio is 8.000000';
  expect(kindsOf(text)).toEqual(["quota"]);
});

describe("a cloud's authorizer", () => {
  it.each(["GKEAutopilot authz: no", "GKE Warden authz [denied by managed-namespaces-limitation]: no"])(
    "is no fault of RBAC when it says %s",
    (reason) => expect(kindsOf(`${denial({ namespace: "kube-system" })}: ${reason}`)).toEqual(["admission-denied"]),
  );

  it("has its reason kept", () => {
    const message = "User does not have access to the resource in Azure. Update role assignment to allow access.";
    expect(diagnosesOf(`${denial({ user: "potter" })}: ${message}`)).toMatchObject([{ message }]);
  });
});

it("Terraform's Unauthorized counts only on a Kubernetes resource", () => {
  expect(kindsOf("Error: Unauthorized\n\n  with module.a.kubernetes_secret.b,")).toEqual(["unauthenticated"]);
  expect(kindsOf('Error: Unauthorized on main.tf line 1, in resource "clay_kiln" "a":')).toEqual([]);
});

describe("hints", () => {
  const TIMEOUT = "failed to wait for kiln caches to sync: timed out";

  it.each([
    [TIMEOUT, "cache-sync-timeout"],
    ['no matches for kind "CronJob" in version "batch/v1beta1"', "removed-api-version"],
    ["failed to list *v1beta1.Ingress: the server could not find the requested resource", "removed-api-version"],
    ['failed calling webhook "v.clay.io": connection refused', "webhook-unreachable"],
  ])("%s", (text, kind) => {
    expect(diagnose(text)).toMatchObject({ diagnoses: [], hints: [{ kind, count: 1 }] });
  });

  it("do not ask for lines that are there", () => {
    expect(diagnose(`${denial()}\n${TIMEOUT}`).hints).toEqual([]);
  });
});

it("other errors hold no fragment of a diagnosis", () => {
  const line = `Failed to watch *v1.Deployment: ${denial()}`;
  const text = klog(line.slice(0, 24)) + klog(line) + klog("no luck: jobs.batch is forbi") + klog("timed out");
  expect(diagnose(text).otherErrors).toEqual([{ message: "timed out", count: 1 }]);
});

it("other errors do not hold the heading of an entry whose fields follow on their own lines", () => {
  const entry = 'ERROR Reconciler error\n  controller: kiln\n  error: "unknown (patch jobs.batch fire)"';
  expect(diagnose(entry)).toMatchObject({ diagnoses: [{ resource: "jobs" }], otherErrors: [] });
});
