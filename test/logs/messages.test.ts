import { describe, expect, it } from "vitest";
import { denial, diagnosesOf, escalation, kindsOf, USER } from "../support/logs.js";

const one = (fields) => [{ ...fields, count: 1 }];
const byAccount = { user: USER, requester: "service-account" };

describe("missing-permission", () => {
  const cluster = { scope: "cluster", ...byAccount };
  const studio = { scope: "namespace", namespaces: ["studio"], ...byAccount };

  it.each([
    [`User "${USER}" cannot list pods at the cluster scope`, { verb: "list", group: "", resource: "pods", ...cluster }],
    [
      `User "${USER}" cannot update deployments.apps/scale in the namespace "studio"`,
      { verb: "update", group: "apps", resource: "deployments/scale", ...studio },
    ],
    [`User "${USER}" cannot list all nodes in the cluster`, { verb: "list", group: "", resource: "nodes", ...cluster }],
    [
      `User "${USER}" cannot "get" "pods" with name "web" in project "studio"`,
      { verb: "get", group: "", resource: "pods", ...studio },
    ],
    [
      `User "${USER}" cannot list jobs.batch in the namespace "studio": User "${USER}" cannot list jobs.batch in project "studio" (get jobs.batch)`,
      { verb: "list", group: "batch", resource: "jobs", ...studio },
    ],
    [
      `RBAC DENY: user "${USER}" groups ["system:authenticated"] cannot "get" resource "jobs.batch" named "a" cluster-wide`,
      { verb: "get", group: "batch", resource: "jobs", ...cluster },
    ],
    [`forbidden: User "${USER}" cannot post path "/apis/x"`, { verb: "post", resource: "/apis/x", ...byAccount }],
    [
      denial({ verb: "fire", resource: "kilns", group: "clay.io" }),
      { verb: "fire", group: "clay.io", resource: "kilns", ...cluster },
    ],
    [
      denial({ verb: "deletecollection" }),
      { verb: "deletecollection", group: "apps", resource: "deployments", ...cluster },
    ],
    [
      `User "${USER}" cannot get resource "kilns" in API group "<ours>" at the cluster scope`,
      { verb: "get", resource: "kilns", ...cluster },
    ],
    [
      `Forbidden (user=${USER}, verb=get, resource=nodes, subresource(s)=[stats proxy])`,
      { verb: "get", group: "", resource: "nodes/stats", ...cluster },
    ],
    [
      'user not permitted to approve requests with signerName "clay.io/a"',
      { verb: "approve", group: "certificates.k8s.io", resource: "signers", names: ["clay.io/a"], scope: "cluster" },
    ],
    ["Failed to watch *v1.Job: unknown (get jobs.batch)", { verb: "watch", group: "batch", resource: "jobs" }],
    ['"Failed to watch" err="unknown (get pods)" type="*v1.Pod"', { verb: "watch", group: "", resource: "pods" }],
    [
      "Failed to watch *v1.Pod: failed to list *v1.Pod: unknown (get pods)",
      { verb: "list", group: "", resource: "pods" },
    ],
    ["Failed to watch *v1.Lease: unknown (get lea", { verb: "watch", objectKind: "Lease" }],
    [
      "cannot get resource \\nodes\\ in API group \\\\ at the cluster scope",
      { verb: "get", group: "", resource: "nodes", scope: "cluster" },
    ],
    ['is forbidden: ... cannot get resource "kilns" ...', { verb: "get", resource: "kilns" }],
    ["Failed to watch *v1.Lease: unknown", { verb: "watch", objectKind: "Lease" }],
    [
      "the server does not allow access to the requested resource (post events)",
      { verb: "create", group: "", resource: "events" },
    ],
  ])("%s", (text, fields) => {
    expect(diagnosesOf(text)).toEqual(one({ kind: "missing-permission", ...fields }));
  });

  it("unfolds the verbs that a reporter joined", () => {
    expect(diagnosesOf(denial({ verb: "get/list" })).map(({ verb }) => verb)).toEqual(["get", "list"]);
  });

  it("lists the roles that do not exist", () => {
    const roles =
      '[clusterrole.rbac.authorization.k8s.io "a" not found, role.rbac.authorization.k8s.io "b:c" not found]';
    expect(diagnosesOf(`${denial()}: RBAC: ${roles}`)[0].missingRoles).toEqual([
      { kind: "ClusterRole", name: "a" },
      { kind: "Role", name: "b:c" },
    ]);
  });

  it.each([
    ["potter@example.com", "person"],
    ["system:node:worker-1", "system"],
    ["system:serviceaccount:***:***", "service-account"],
    ["****", undefined],
  ])("takes %s for a %s", (user, requester) => {
    expect(diagnosesOf(denial({ user }))[0].requester).toBe(requester);
  });

  it("groups repeats across namespaces, and keeps users apart", () => {
    const text = [denial({ namespace: "a" }), denial({ namespace: "b" }), denial({ namespace: "a", user: "potter" })];
    expect(diagnosesOf(text.join("\n"))).toMatchObject([
      { user: USER, namespaces: ["a", "b"], count: 2 },
      { user: "potter", namespaces: ["a"], count: 1 },
    ]);
  });
});

describe("escalation", () => {
  const rulesOf = (text) => diagnosesOf(text).map(({ group, resource, verbs }) => [group, resource, verbs]);
  const old = (rules, held) =>
    `roles.rbac.authorization.k8s.io "a" is forbidden: attempt to grant extra privileges: [${rules}] user=&{${USER} 1 [system:authenticated] map[]} ownerrules=[${held}] ruleResolutionErrors=[]`;

  it("has one diagnosis for each group and resource", () => {
    const text = escalation(
      '{APIGroups:["" "apps"], Resources:["pods"], Verbs:["get" "list"]}',
      '{APIGroups:[""], Resources:["pods"], ResourceNames:["web"], Verbs:["delete"]}',
      '{NonResourceURLs:["/metrics"], Verbs:["get"]}',
    );
    const expected = [
      ["", "pods", ["get", "list", "delete"]],
      ["apps", "pods", ["get", "list"]],
      [undefined, "/metrics", ["get"]],
    ];
    expect(rulesOf(text)).toEqual(expected);
    expect(rulesOf(text.replaceAll("\n", "\n2025-01-01 10:00:00 operator | "))).toEqual(expected);
    expect(diagnosesOf(text)[0]).toMatchObject({ user: USER, count: 1 });
  });

  it.each([
    [
      'PolicyRule{Resources:["pods"], APIGroups:[""], Verbs:["get"]} PolicyRule{Resources:["pods"], APIGroups:[""], Verbs:["list"]}',
      'PolicyRule{Resources:["nodes"], APIGroups:[""], Verbs:["get"]}',
    ],
    ["{[get] [] [pods] [] []} {[list] [] [pods] [] []}", "{[get] [] [nodes] [] []}"],
  ])("leaves out the rules that an old message says are held", (rules, held) => {
    expect(diagnosesOf(old(rules, held))).toEqual(
      one({ kind: "escalation", group: "", resource: "pods", verbs: ["get", "list"], ...byAccount }),
    );
  });

  it("does not take a role that is pasted after it for its rules", () => {
    const text = `${escalation()}\nMy role:\n- apiGroups: [""]\n  resources: ["pods"]\n  verbs: ["get"]`;
    expect(diagnosesOf(text)).toEqual(one({ kind: "escalation", ...byAccount }));
  });

  it("takes what is left of a rule that was cut off", () => {
    expect(rulesOf(escalation('{APIGroups:["apps"], Resources:["deployments"], Verbs:["get" "li'))).toEqual([
      ["apps", "deployments", ["get"]],
    ]);
    expect(kindsOf(escalation().slice(0, 140))).toEqual(["escalation"]);
  });

  it("reads a reporter's summary of the rules", () => {
    expect(rulesOf(escalation("- core: pods, services (get/list)", "- apps: deployments [patch]"))).toEqual([
      ["", "pods", ["get", "list"]],
      ["", "services", ["get", "list"]],
      ["apps", "deployments", ["patch"]],
    ]);
  });

  it("names a role that could not be resolved", () => {
    const tail = '; resolution errors: [clusterroles.rbac.authorization.k8s.io "gone" not found]';
    const [{ missingRoles }] = diagnosesOf(escalation(`{APIGroups:[""], Resources:["pods"], Verbs:["get"]}${tail}`));
    expect(missingRoles).toEqual([{ kind: "ClusterRole", name: "gone" }]);
  });
});

describe("owner-reference", () => {
  const head = 'jobs.batch "fire" is forbidden: ';
  const owned = { kind: "owner-reference", group: "batch", resource: "jobs", names: ["fire"] };

  it("tells the two refusals apart", () => {
    const text = `${head}cannot set an ownerRef on a resource you can't delete: , <nil>`;
    expect(diagnosesOf(text)).toEqual(one({ ...owned, verb: "delete" }));
  });

  it("is read from a line that was cut off, and not from an owner of an unknown kind", () => {
    const cut = `${head}cannot set blockOwnerDeletion`;
    expect(diagnosesOf(cut)).toEqual(one(owned));
    expect(kindsOf(`${cut} in this case because cannot find RESTMapping: no matches for kind "Kiln"`)).toEqual([
      "missing-crd",
    ]);
  });

  it("takes OpenShift 3's reason for the owner, not for another refusal", () => {
    const text = `${head}cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: User "${USER}" cannot update kilns/finalizers.clay.io in project "studio", <nil>`;
    expect(diagnosesOf(text)).toEqual(one({ ...owned, owner: { group: "clay.io", resource: "kilns" }, ...byAccount }));
  });
});

describe("missing-crd", () => {
  const kiln = { group: "clay.io", objectKind: "Kiln" };
  const kilns = { group: "clay.io", resource: "kilns" };

  it.each([
    ['no matches for kind "Kiln" in version "clay.io/v1"', { ...kiln, version: "v1" }],
    ["no matches for kind Kiln in version clay.io/v1.", { ...kiln, version: "v1" }],
    ['no matches for kind "Kiln" in group "clay.io"', kiln],
    ['no matches for kind "Kiln" in versions ["clay.io/v2" "clay.io/v1"]', { ...kiln, version: "v2" }],
    ['no matches for kind "Kiln" in version "clay.io/v', kiln],
    ['failed to get restmapping: failed to find API group "clay.io"', { group: "clay.io" }],
    ["no matches for clay.io/, Kind=Kiln", kiln],
    ["no matches for clay.io/v1, Resource=kilns", { ...kilns, version: "v1" }],
    ["the server could not find the requested resource (post kilns.clay.io)", kilns],
    [
      "unable to retrieve the complete list of server APIs: clay.io/v1: the server could not find the requested resource",
      { group: "clay.io", version: "v1" },
    ],
    ["failed to list *v1.Kiln: the server could not find the requested resource", { objectKind: "Kiln" }],
    ['error: the server doesn\'t have a resource type "kilns"', { resource: "kilns" }],
    ['customresourcedefinitions.apiextensions.k8s.io "kilns.clay.io" not found', kilns],
    ["The Kubernetes API could not find clay.io/Kiln for requested resource studio/a.", kiln],
    [
      "Failed to find exact match for clay.io/v1.Kiln by [kind, name, singularName, shortNames]",
      { ...kiln, version: "v1" },
    ],
    ['if kind is a CRD, it should be installed before calling Start {"kind": "Kiln.clay.io", "err', kiln],
  ])("%s", (text, fields) => {
    expect(diagnosesOf(text)).toEqual(one({ kind: "missing-crd", ...fields }));
  });
});

describe("look-alikes", () => {
  it.each([
    ["quota", 'pods "a" is forbidden: failed quota: q: must specify limits.cpu'],
    ["quota", 'pods "a" is forbidden: [maximum memory usage per Container is 1Gi, but limit is 2Gi]'],
    ["pod-security", 'pods "a" is forbidden: violates PodSecurity "baseline:latest": privileged'],
    ["pod-security", 'pods "a" is forbidden: unable to validate against any pod security policy: []'],
    ["admission-denied", 'admission webhook "v.clay.io" denied the request: spec.size: Forbidden: field is immutable'],
    [
      "immutable-field",
      'Job.batch "a" is invalid: spec.template: Invalid value: core.PodTemplateSpec{}: field is immutable',
    ],
    ["immutable-field", 'RoleBinding "a" is invalid: roleRef: Invalid value: rbac.RoleRef{}: cannot change roleRef'],
    ["immutable-field", 'PersistentVolumeClaim "a" is invalid: spec: Forbidden: spec is immutable after creation'],
    ["immutable-field", 'Kiln.clay.io "a" is invalid: spec.cone: Invalid value: "string": cone is immutable'],
    ["missing-service-account", 'MountVolume.SetUp failed: failed to fetch token: serviceaccounts "a" not found'],
    ["unauthenticated", "error: You must be logged in to the server (Unauthorized)"],
    ["unauthenticated", "failed to list *v1.Pod: Unauthorized"],
    [
      "unauthenticated",
      "kubernetes.client.exceptions.ApiException: (401)\nReason: Unauthorized\nHTTP response headers",
    ],
    [
      "unauthenticated",
      "KubernetesClientException: Failure executing: GET. Message: Unauthorized! Token may have expired!",
    ],
    ["unauthenticated", "401 Unauthorized for url: https://10.0.0.1/api/v1/namespaces/studio/pods"],
    ["unauthenticated", denial({ user: "system:anonymous" })],
    ["unauthenticated", "Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=stats)"],
  ])("%s: %s", (kind, text) => {
    expect(diagnosesOf(text)).toMatchObject(one({ kind }));
  });

  it("quotes the message without the fields after it", () => {
    const error = 'pods "a" is forbidden: exceeded quota: q, requested: pods=1';
    expect(diagnosesOf(JSON.stringify({ error, stacktrace: "main.main" }))[0].message).toBe(
      "exceeded quota: q, requested: pods=1",
    );
  });
});

it.each([
  "The operator cannot list pods in the namespace studio, so I think a user cannot create roles in the cluster.",
  'rules:\n- apiGroups: [""]\n  resources: ["pods"]\n  verbs: ["get", "list"]',
  'Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: timed out',
  'cannot get resource "bucket": connection refused',
  'cannot get resource "buckets": connection refused',
  'projectrequests.project.openshift.io "a" is forbidden: user "potter" cannot create more than 1 project(s).',
  'return fmt.Errorf("User %q cannot %s resource %q in API group %q", user, verb, resource, group)',
  "googleapi: Error 403: Required 'compute.disks.get' permission for 'projects/a', forbidden",
  "googleapi: Error 403: Quota exceeded for quota metric 'Queries'",
  'Failed to pull image "a" for pod "b": failed to authorize: 401 Unauthorized',
  'E0101 10:00:00.000000 1 pod.go:1] failed to pull image "a": Unauthorized',
  "login failed: Unauthorized",
  'no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"',
  "failed to list *v1beta1.CronJob: the server could not find the requested resource",
  "the server could not find the requested resource (get pods.metrics.k8s.io)",
  'no kind is registered for the type v1.Kiln in scheme "pkg/runtime/scheme.go:100"',
  "Failed to watch *v1.Pod: unknown field in selector",
  'Failed to watch *v1.Pod: an error on the server ("unknown") has prevented the request from succeeding (get pods)',
  'Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true',
  'Internal error occurred: failed calling webhook "v.clay.io": connection refused',
  'Kiln.clay.io "a" is invalid: spec.cone: Forbidden: may not be set with spec.temperature',
  "I know that this field is immutable, and that we exceeded quota last week.",
  'serviceaccounts "a" not found',
])("finds no diagnosis in: %s", (text) => {
  expect(diagnosesOf(text)).toEqual([]);
});
