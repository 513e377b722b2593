import { describe, expect, test } from "vitest";
import { binding, brief, detect, found, install, need, podAccount, role, rule } from "./context.js";

const manager = role("manager", [rule("list", "pods,secrets,services")]);
const election = role("election", [rule("get", "leases", "coordination.k8s.io")], "ops");
const lease = need("get", "leases", { group: "coordination.k8s.io", scope: { in: "namespaces", names: ["ops"] } });
const needs = [need("list", "pods"), need("list", "secrets"), need("list", "services"), lease];
const healthy = { roles: [manager, election], bindings: [binding(manager), binding(election)] };
const withManager = (...bindings) => ({ ...healthy, bindings: [...bindings, binding(election)] });

describe("one finding, although leader election is still bound", () => {
  test.each([
    [
      "a pinned namespace",
      withManager(binding(manager, { namespace: "demo-system" })),
      { type: "rebind", wrong: "namespace" },
    ],
    ["another name", withManager(binding(manager, { name: "controller" })), { type: "rebind", wrong: "name" }],
    [
      "another name in another namespace",
      withManager(binding(manager, { name: "controller", namespace: "system" })),
      { type: "rebind", wrong: "name" },
    ],
    ["a role that is not there", withManager(binding(role("demo-manager-role"))), { type: "rebind", wrong: "role" }],
    ["no binding", withManager(), { type: "bind", role: { kind: "ClusterRole", name: "manager" } }],
  ])("%s", (_, variant, remedy) => {
    const findings = detect([install("chart", [variant])], { needs });
    expect(findings).toMatchObject([{ rule: "unbound", severity: "error", occurrences: [{ remedy }] }]);
    expect(findings[0].affects.map(({ resource }) => resource)).toEqual(["pods", "secrets", "services"]);
  });
});

test("bindings that ignore a custom name are one finding with a remedy for each", () => {
  const variants = [healthy, { ...healthy, account: "custom", values: { name: "custom" } }];
  const findings = detect([install("chart", variants)], { needs });
  expect(findings).toMatchObject([{ rule: "unbound", variants: [{ name: "custom" }] }]);
  expect(findings[0].occurrences.map(({ remedy }) => remedy.binding.name)).toEqual(["manager", "election"]);
  expect(found(variants, { known: false })).toEqual(["warning unbound"]);
});

test("a small role whose subject an overlay left behind is not granted a second time", () => {
  const reviews = role("reviews", [rule("list", "nodes")]);
  const stray = binding(reviews, { name: "controller-manager", namespace: "system" });
  const variant = { roles: [...healthy.roles, reviews], bindings: [...healthy.bindings, stray] };
  expect(found([variant], { needs: [...needs, need("list", "nodes")] })).toEqual(["error unbound"]);
});

test("the `default` account is never offered the role", () => {
  const variant = { ...healthy, account: "default", accounts: [{ namespace: "ops", name: "demo" }] };
  const [finding, ...others] = detect([install("chart", [variant])], { needs });
  expect([finding.rule, others]).toEqual(["unbound", []]);
  expect(finding.occurrences.filter(({ remedy }) => remedy)).toEqual([]);
});

test("what the role would not grant either is a finding of its own", () => {
  expect(found([withManager()], { needs: [...needs, need("list", "nodes")] })).toEqual([
    "error unbound",
    "error missing-permission nodes list",
  ]);
});

test.each([
  ["a wide role that happens to have it", [role("operand", [rule("list", "nodes,pods,secrets")])], []],
  [
    "another team's account",
    [role("scraper", [rule("list", "nodes")])],
    [binding(role("scraper"), { name: "prometheus", namespace: "monitoring" })],
  ],
])("%s does not explain a missing permission", (_, roles, bindings) => {
  const variant = { roles: [...healthy.roles, ...roles], bindings: [...healthy.bindings, ...bindings] };
  expect(found([variant], { needs: [...needs, need("list", "nodes")] })).toEqual([
    "error missing-permission nodes list",
  ]);
});

test("a variant that leaves RBAC to the user is skipped", () => {
  const bare = { values: { managed: false }, roles: [], bindings: [] };
  expect(found([healthy, { ...bare, leavesRbacToUser: true }], { needs })).toEqual([]);
  expect(found([healthy, bare], { needs })).toEqual(["error unbound"]);
});

test("a role for a cluster's people does not explain a missing permission", () => {
  const viewer = role("any-name", [rule("list", "widgets", "example.com")]);
  const variant = { ...healthy, roles: [...healthy.roles, viewer] };
  expect(found([variant], { needs: [...needs, need("list", "widgets", { group: "example.com" })] })).toEqual([
    "error missing-permission widgets.example.com list",
  ]);
});

test("a variant that swaps the ClusterRole for a Role is checked", () => {
  const local = role("manager", [rule("list", "pods,secrets")], "ops");
  const variant = {
    values: { "rbac.clusterWide": false },
    roles: [local],
    bindings: [binding(local)],
    needs: needs.slice(0, 3).map((wanted) => ({ ...wanted, scope: lease.scope })),
  };
  expect(found([healthy, variant], { needs })).toEqual(["error missing-permission services list"]);
});

test("a kustomize base, whose subjects get their namespace from an overlay, is checked as bound", () => {
  const base = install("base", [withManager(binding(manager, { namespace: undefined }))], "kustomize");
  expect(detect([base], { needs: [...needs, need("list", "nodes")] })).toMatchObject([{ resource: "nodes" }]);
});

test("a chart's ClusterRoleBinding whose subject has no namespace is an error, whatever the code needs", () => {
  const variant = withManager(binding(manager, { namespace: undefined }));
  const findings = detect([install("chart", [variant])], { needs });
  expect(findings).toMatchObject([{ rule: "unbound", explanation: expect.stringContaining("API server refuses") }]);
  expect(findings[0].affects.map(({ resource }) => resource)).toEqual(["pods", "secrets", "services"]);
  expect(found([variant], { known: false })).toEqual(["error unbound"]);
});

test("a subject that is pinned to both a namespace and a name is two faults, and no missing permissions", () => {
  const pinned = binding(manager, { namespace: "demo-system" });
  const custom = {
    ...healthy,
    bindings: [pinned, binding(election, { name: "custom" })],
    account: "custom",
    values: { name: "custom" },
  };
  const findings = detect([install("chart", [withManager(pinned), custom])], { needs });
  expect(findings.map(({ rule, occurrences }) => [rule, occurrences[0].remedy.wrong])).toEqual([
    ["unbound", "namespace"],
    ["unbound", "name"],
  ]);
});

describe("an operand's binding is not taken for the operator's", () => {
  const agent = role("agent", [rule("list", "pods")]);
  const withAgent = ({ roles, bindings }) => ({
    roles: [...roles, agent],
    bindings: [binding(agent, { name: "demo-agent" }), ...bindings],
  });

  test("when its role happens to have what the operator lacks", () => {
    const lesser = role("manager", [rule("list", "secrets,services")]);
    const variant = withAgent({ ...healthy, roles: [lesser, election] });
    expect(found([variant], { needs })).toEqual(["error missing-permission pods list"]);
  });

  test("when the operator's own binding is wrong too", () => {
    const variant = withAgent(withManager(binding(manager, { name: "controller" })));
    const [{ occurrences }] = detect([install("chart", [variant])], { needs });
    expect(occurrences.map(({ remedy }) => remedy.binding.name)).toEqual(["manager"]);
  });

  test("when the code starts pods under its account", () => {
    const variant = withAgent({ roles: [election], bindings: [binding(election)] });
    const findings = detect([install("chart", [variant])], { needs, podAccounts: [podAccount("demo-agent")] });
    expect(findings.map(({ rule }) => rule)).not.toContain("unbound");
  });
});

describe("a namespace that a later step fills in", () => {
  const workloadIn = (namespace, env = {}) => [
    { kind: "Deployment", name: "demo", account: { name: "demo", namespace }, containers: [{ name: "manager", env }] },
  ];
  const judged = (variant, context = { needs }) =>
    detect([install("overlay", [variant], "kustomize")], context).map(brief);
  const podsIn = (namespace) => ({
    needs: [need("list", "pods", { scope: { in: "namespaces", names: [namespace] } })],
  });
  const boundIn = (namespace, subject) => {
    const local = role("manager", [rule("list", "pods")], namespace);
    return { roles: [local], bindings: [binding(local, subject)] };
  };

  test("is no finding for a workload that an overlay leaves in `system`", () => {
    expect(judged({ ...healthy, workloads: workloadIn("system") })).toEqual([]);
    expect(judged({ ...healthy, workloads: workloadIn("elsewhere") })).toEqual(["error unbound"]);
  });

  test("is no finding when envsubst decides where a role or the work goes", () => {
    expect(judged(boundIn("$TARGET"), podsIn("ops"))).toEqual([]);
    const told = { ...boundIn("ops"), workloads: workloadIn("ops", { WATCH_NAMESPACE: "$TARGET" }) };
    expect(judged(told, podsIn("$TARGET"))).toEqual([]);
  });

  test("hides nothing where it stands everywhere alike", () => {
    const variant = { ...boundIn("$TARGET", { namespace: "$TARGET" }), workloads: workloadIn("$TARGET"), accounts: [] };
    expect(judged(variant, { needs: [need("list", "pods")] })).toEqual(["error scope pods list"]);
  });
});

test("a binding with the wrong role in the wrong namespace is one finding, and no rule is called missing", () => {
  const local = role("manager", [rule("list", "pods,secrets,services")], "ops");
  const elsewhere = binding(role("manager", [], "team-a"));
  const variant = { roles: [local, election], bindings: [elsewhere, binding(election)] };
  const inOps = ["pods", "secrets"].map((resource) => need("list", resource, { scope: lease.scope }));
  expect(found([variant], { needs: [...inOps, lease] })).toEqual(["error unbound"]);
});
