import { describe, expect, test } from "vitest";
import { unjudged } from "../../src/rules/unjudged.js";
import { binding, binds, detect, found, handsOut, install, need, podAccount, role, rule } from "./context.js";

const inNamespaces = (...names) => ({ scope: { in: "namespaces", names } });
const somewhere = { scope: { in: "somewhere" } };
const RBAC = "rbac.authorization.k8s.io";

describe("what meets a need", () => {
  const named = (verbs) => ({ rules: [rule(verbs, "secrets", "", ["tls"])] });

  test.each([
    ["either set of verbs", { rules: [rule("get", "secrets")] }, need("list,watch", "secrets", { orVerbs: ["get"] })],
    [
      "any group, for an unknown one",
      { rules: [rule("get", "widgets", "a.io")] },
      need("get", "widgets", { groupUnknown: true }),
    ],
    ["a Role, when the place is not known", { local: [rule("get", "secrets")] }, need("get", "secrets", somewhere)],
    ["a Role in the right namespace", { local: [rule("get", "secrets")] }, need("get", "secrets", inNamespaces("ops"))],
    ["a Role, for its own Namespace", { local: [rule("get", "namespaces")] }, need("get", "namespaces")],
    ["a named rule, when the name is not known", named("get,update"), need("get,update", "secrets")],
    ["a named rule, for server-side apply", named("create,patch"), need("patch,create", "secrets")],
    ["a named rule, for a watch in one namespace", named("watch"), need("watch", "secrets", inNamespaces("ops"))],
    ["no rule, for a self-review", {}, need("create", "selfsubjectaccessreviews", { group: "authorization.k8s.io" })],
  ])("%s", (_, variant, wanted) => {
    expect(found([variant], { needs: [wanted] })).toEqual([]);
  });

  test.each([
    ["another name", need("get", "secrets", { resourceNames: ["ca"] })],
    ["a POST", need("create", "secrets", { resourceNames: ["tls"] })],
    ["a cluster-wide cache", need("list", "secrets")],
  ])("a named rule does not do for %s", (_, wanted) => {
    expect(found([named("get,list,create")], { needs: [wanted] })).toEqual([
      `error missing-permission secrets ${wanted.verbs}`,
    ]);
  });

  test("a kind of unknown group gets no group and no patch", () => {
    const [finding] = detect([install("chart", [{}])], { needs: [need("get", "widgets", { groupUnknown: true })] });
    expect(finding).toMatchObject({
      severity: "note",
      group: undefined,
      occurrences: [{ remedy: { type: "manual" } }],
    });
  });

  test("a role from outside the install leaves unknown only what its binding can reach", () => {
    const outside = (namespace) => [{ bindings: [binding(role("manager")), binding(role("theirs", [], namespace))] }];
    expect(found(outside(), { needs: [need("get", "secrets")] })).toEqual([]);
    expect(found(outside("ops"), { needs: [need("get", "secrets")] })).toEqual([
      "error missing-permission secrets get",
    ]);
  });

  test("what such a role may meet is listed as not checked", () => {
    const chart = install("chart", [{ bindings: [binding(role("manager")), binding(role("theirs"))] }]);
    const [variant] = chart.variants;
    const run = {
      install: chart,
      variant,
      workload: variant.workloads[0],
      needs: [need("get", "secrets")],
      createdRules: [],
      podAccounts: [],
    };
    expect(unjudged([run], [])).toMatchObject([
      { what: "`demo` in `chart`", why: expect.stringContaining("`get` `secrets` depends on `theirs`") },
    ]);
    expect(unjudged([{ ...run, needs: [need("get", "podtemplates")] }], [])).toEqual([]);
  });

  test("an aggregated role leaves the rest unknown", () => {
    const roles = [{ ...role("manager", []), aggregates: [{ matchLabels: { into: "manager" } }] }];
    expect(found([{ roles }], { needs: [need("get", "secrets")] })).toEqual([]);
  });
});

describe("one finding a cause", () => {
  const at = (line) => ({ evidence: [{ path: "pods.go", line }] });
  const needs = [
    need("list,watch", "pods", { reason: "watch", objectKind: "Pod", ...at(3) }),
    need("delete", "pods", at(9)),
  ];
  const chart = install("chart", [{ rules: [rule("list", "pods")] }, { values: { ha: true } }]);
  const complete = install("deploy", [{ rules: [rule("list,watch,delete", "pods")] }]);

  test("merges installs, variants and call sites", () => {
    const findings = detect([chart, install("overlay", [{ rules: [rule("list,delete", "pods")] }]), complete], {
      needs,
    });
    expect(findings).toMatchObject([
      {
        installs: ["chart", "overlay"],
        variants: [{}],
        affects: [{ group: "", resource: "pods", verbs: ["list", "watch", "delete"] }],
        evidence: [{ line: 3 }, { line: 9 }],
      },
    ]);
    const granted = findings[0].occurrences.map(({ remedy }) => remedy.permissions[0].verbs.join());
    expect(granted).toEqual(["watch,delete", "watch", "list,watch,delete"]);
  });

  test("tells the consequence, the reason and who gets it right", () => {
    const [{ title, explanation }] = detect([install("chart", [{ rules: [rule("list", "pods")] }]), complete], {
      needs,
    });
    expect(title).toBe("`demo` cannot `watch` or `delete` `pods`");
    expect(explanation).toBe(
      "`pods.go:3` watches `Pod` objects. Without `watch` the operator works from stale data. `pods.go:9` deletes them. `deploy` grants it.",
    );
  });

  test("keeps its id when lines move, verbs are mended and installs join", () => {
    const [before] = detect([chart], { needs });
    const [after] = detect([install("moved", [{}]), chart], { needs: [need("delete", "pods", at(40))] });
    expect(after.id).toBe(before.id);
  });

  test("verbs that are misplaced and verbs that are absent are one scope finding", () => {
    const local = [rule("create", "events")];
    const findings = detect([install("chart", [{ local }])], { needs: [need("create,patch", "events")] });
    expect(findings).toMatchObject([
      { rule: "scope", verbs: ["create", "patch"], occurrences: [{ remedy: { misplaced: local } }] },
    ]);
  });

  test("a Role in the wrong namespace names both", () => {
    const needs = [need("get", "pods", inNamespaces("ops", "team-a"))];
    const [finding] = detect([install("chart", [{ local: [rule("get", "pods")] }])], { needs });
    expect(finding.explanation).toContain("only in namespace `ops`, but the requests go to `team-a`.");
  });
});

describe("handing out permissions", () => {
  const pods = handsOut(rule("get", "pods"));
  const delegator = binds("system:auth-delegator");

  test.each([
    ["held", { rules: [rule("get", "pods")] }, pods, []],
    ["`escalate`", { rules: [rule("escalate", "roles", RBAC)] }, pods, []],
    ["`escalate` on the other kind", { rules: [rule("escalate", "clusterroles", RBAC)] }, pods, ["pods get"]],
    ["held in one namespace only", { local: [rule("get", "pods")] }, pods, ["pods get"]],
    ["held for one name only", { rules: [rule("get", "pods", "", ["a"])] }, pods, ["pods get"]],
    ["a wildcard", { rules: [rule("get,list", "pods")] }, handsOut(rule("*", "pods")), ["pods *"]],
    [
      "a ClusterRole",
      { local: [rule("get", "pods")] },
      { ...pods, ...somewhere, roleKinds: ["ClusterRole"] },
      ["pods get"],
    ],
    ["a built-in role", {}, delegator, ["tokenreviews.authentication.k8s.io create"]],
    ["`bind` on that role", { rules: [rule("bind", "clusterroles", RBAC, ["system:auth-delegator"])] }, delegator, []],
    ["a role from elsewhere", {}, binds("theirs"), []],
  ])("%s", (_, variant, delegation, refused) => {
    expect(found([variant], { createdRules: [delegation] })).toEqual(refused.map((what) => `error escalation ${what}`));
  });
});

describe("the account of the operator's pods", () => {
  const shipped = { accounts: [{ namespace: "ops", name: "runner" }] };

  test.each([
    ["shipped in one namespace of many", [shipped], {}, ["warning missing-service-account"]],
    ["never shipped", [{}], inNamespaces("ops"), ["warning missing-service-account"]],
    ["shipped where the pods go", [shipped], inNamespaces("ops"), []],
    ["left to the user by a value", [shipped, { values: { runner: false } }], inNamespaces("ops"), []],
  ])("%s", (_, variants, fields, expected) => {
    expect(found(variants, { podAccounts: [podAccount("runner", fields)] })).toEqual(expected);
  });
});
