import { describe, expect, test } from "vitest";
import { brief, detect, found, install, need, rule } from "./context.js";

const detectIn = (rules, needs = []) => detect([install("chart", [{ rules }])], { needs });

describe("resources", () => {
  test.each([
    ["a typo", rule("get", "deploymnets", "apps"), "apps", "deployments"],
    ["a singular", rule("get", "serviceaccount"), "", "serviceaccounts"],
    ["a kind", rule("get", "ConfigMap"), "", "configmaps"],
    ["a wrong ending", rule("get", "networkpolicys", "networking.k8s.io"), "networking.k8s.io", "networkpolicies"],
    ["a subresource", rule("get", "pods/logs"), "", "pods/log"],
    ["a subresource pattern", rule("get", "pods/*"), "", "pods/log"],
    ["a versioned group", rule("get", "deployments", "apps/v1"), "apps", "deployments"],
    ["a version", rule("get", "pods", "v1"), "", "pods"],
    ["`core`", rule("get", "pods", "core"), "", "pods"],
    ["a short group", rule("get", "roles", "rbac"), "rbac.authorization.k8s.io", "roles"],
    ["a long group", rule("get", "jobs", "batch.k8s.io"), "batch", "jobs"],
    ["the wrong group", rule("get", "deployments,pods"), "apps", "deployments"],
    [
      "a third party's typo",
      rule("get", "servicemonitros", "monitoring.coreos.com"),
      "monitoring.coreos.com",
      "servicemonitors",
    ],
  ])("%s is the one cause of the need that it leaves unmet", (_, written, group, resource) => {
    expect(detectIn([written], [need("get", resource, { group })])).toMatchObject([
      {
        rule: "unknown-resource",
        severity: "error",
        group: written.apiGroups[0],
        resource: written.resources[0],
        affects: [{ group, resource, verbs: ["get"] }],
      },
    ]);
  });

  test.each([
    ["a cross product", rule("get", "pods,deployments,jobs", ",apps,batch")],
    ["a right group beside a wrong one", rule("get", "pods", "core,")],
    ["an unknown group", rule("get", "widget,deployments", "example.com")],
    ["a third party's unknown kind", rule("get", "mxjobs,sctproutes", "kubeflow.org,gateway.networking.k8s.io")],
    ["removed kinds", rule("use", "podsecuritypolicies,ingresses", "extensions")],
    ["names for authorization", rule("impersonate", "users,groups,nodes/metrics")],
    ["signers", rule("approve", "signers", "certificates.k8s.io")],
    ["scaffolded subresources", rule("get", "configmaps/status,secrets/finalizers")],
    ["wildcards", rule("*", "*,*/scale,pods", "*")],
  ])("silent on %s", (_, written) => {
    expect(detectIn([written])).toEqual([]);
  });

  test("the domain alone, for a kind of the repository's own", () => {
    const crds = [{ group: "apps.example.com", kind: "Widget", resource: "widgets", namespaced: true }];
    const needs = [need("get", "widgets", { group: "apps.example.com" })];
    const findings = detect([install("chart", [{ rules: [rule("get", "widgets", "example.com")] }])], { needs, crds });
    expect(findings.map(brief)).toEqual(["error unknown-resource widgets.example.com"]);
  });

  test("with no need, it is a note, even if the code was not read", () => {
    const typo = rule("get", "secret");
    expect(found([{ rules: [typo] }])).toEqual(["note unknown-resource secret"]);
    expect(found([{ rules: [typo] }], { known: false })).toEqual(["note unknown-resource secret"]);
    expect(found([{ rules: [typo, rule("get", "secrets")] }], { known: false })).toEqual([
      "note unknown-resource secret",
    ]);
    expect(found([{ rules: [rule("get", "deployments")] }])).toEqual(["note unknown-resource deployments"]);
  });

  test("verbs that the right spelling would not grant are a finding of their own", () => {
    expect(detectIn([rule("get", "secret")], [need("get,delete", "secrets")]).map(brief)).toEqual([
      "error unknown-resource secret",
      "error missing-permission secrets delete",
    ]);
  });

  test("a wrong group is replaced only when the whole rule belongs to the right one", () => {
    const needs = [need("get", "deployments", { group: "apps" })];
    const remedyFor = (written) => detectIn([written], needs).flatMap(({ occurrences }) => occurrences[0].remedy);
    expect(remedyFor(rule("get", "deployments,daemonsets", "apps/v1"))).toMatchObject([
      { type: "respell", to: ["apps"] },
    ]);
    expect(remedyFor(rule("get", "deployments,pods"))).toMatchObject([{ type: "grant" }]);
  });

  describe("a plural that nothing confirms", () => {
    const against = (written, resource, objectKind) =>
      found([{ rules: [rule("get", written, "example.com")] }], {
        needs: [need("get", resource, { group: "example.com", objectKind, pluralGuessed: true })],
      });

    test("points at a near miss in its group", () => {
      expect(against("loadbalancerconfigurations", "lbconfigurations", "LBConfiguration")).toEqual([
        "note unknown-resource loadbalancerconfigurations.example.com",
      ]);
    });

    test("does not point at another kind", () => {
      expect(against("clusterissuers", "issuers", "Issuer")).toEqual([
        "note missing-permission issuers.example.com get",
      ]);
    });

    test("gives way to another plural of the same kind", () => {
      expect(against("redises", "redis", "Redis")).toEqual([]);
      expect(against("indexes", "indices", "Index")).toEqual([]);
    });
  });
});

describe("verbs", () => {
  test.each([
    ["apply", "patch", ["create", "patch"]],
    ["GET", "get", ["get"]],
    ["wacth", "watch", ["watch"]],
    ["deleteCollection", "deletecollection", ["deletecollection"]],
    ["get list", "list", ["get", "list"]],
  ])("`%s` is the one cause of a lacking `%s`", (written, needed, to) => {
    expect(detectIn([rule(written, "pods")], [need(needed, "pods")])).toMatchObject([
      { rule: "unknown-verb", severity: "error", verbs: [written], occurrences: [{ remedy: { from: written, to } }] },
    ]);
  });

  test("one that costs nothing is a note", () => {
    expect(found([{ rules: [rule("create,patch,apply,manage", "pods")] }])).toEqual([
      "note unknown-verb pods apply",
      "note unknown-verb pods manage",
    ]);
  });

  test.each([
    rule("use", "securitycontextconstraints", "security.openshift.io"),
    rule("edit,admin", "tenants", "example.com"),
    rule("impersonate:user-info", "users", "authentication.k8s.io"),
    { ...rule("post", ""), apiGroups: [], resources: [], nonResourceURLs: ["/debug"] },
  ])("silent on $verbs", (written) => {
    expect(detectIn([written])).toEqual([]);
  });
});

describe("a misspelt rule for code that was not read", () => {
  test("is a warning if another install has it right", () => {
    const installs = [
      install("chart", [{ rules: [rule("get", "secret")] }]),
      install("plain", [{ rules: [rule("get", "secrets")] }]),
    ];
    expect(detect(installs, { known: false }).map(brief)).toContain("warning unknown-resource secret");
  });
});
