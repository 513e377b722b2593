import { describe, expect, test } from "vitest";
import { createCatalog } from "../../src/rbac/catalog.js";
import { runChecks } from "../../src/rules/index.js";
import { withOnePerCause } from "../../src/rules/shared/one-cause.js";
import { binds, brief, detect, found, install, need, rule } from "./context.js";

const inNamespace = (name) => ({ scope: { in: "namespaces", names: [name] } });
const at = (line) => ({ evidence: [{ path: "main.go", line }] });
const resourcesOf = ({ affects }) => affects.map(({ resource }) => resource);
const only = (variant, context) => {
  const [finding, ...others] = detect([install("chart", [variant])], context);
  expect(others).toEqual([]);
  return finding;
};

describe("a role in the wrong place", () => {
  const RESOURCES = ["pods", "secrets", "services"];
  const variant = {
    local: [rule("list", "pods,secrets,services,nodes"), rule("get", "leases", "coordination.k8s.io")],
  };
  const lease = need("get", "leases", { group: "coordination.k8s.io", ...inNamespace("ops") });

  test.each([
    ["another namespace", inNamespace("team-a"), "in namespace `team-a`"],
    ["all namespaces", {}, "cluster-wide"],
  ])("for work in %s is one finding, with a remedy for all of it", (_, place, where) => {
    const finding = only(variant, { needs: [lease, ...RESOURCES.map((name) => need("list", name, place))] });
    expect([brief(finding), resourcesOf(finding)]).toEqual(["error scope pods list", RESOURCES]);
    expect(finding.title).toBe(`\`demo\` cannot \`list\` \`pods\`, \`secrets\` and \`services\` ${where}`);
    expect(finding.occurrences.flatMap(({ remedy }) => remedy.permissions)).toEqual(finding.affects);
  });

  test("keeps its id as needs come and go", () => {
    const idWith = (names) => only(variant, { needs: names.map((name) => need("list", name)) }).id;
    expect(idWith(["secrets"])).toBe(idWith(RESOURCES));
  });

  test("does not explain a resource that it lacks", () => {
    const needs = [...RESOURCES, "endpoints"].map((name) => need("list", name));
    expect(found([variant], { needs })).toEqual(["error scope pods list", "error missing-permission endpoints list"]);
  });

  test("is not one that serves most of its needs, or fails only on cluster-scoped kinds", () => {
    const nodes = need("list", "nodes", { scope: { in: "cluster", why: "cluster-scoped" } });
    const served = ["pods", "services"].map((name) => need("list", name, inNamespace("ops")));
    expect(found([variant], { needs: [...served, need("list", "secrets"), nodes] })).toEqual([
      "error scope secrets list",
      "error scope nodes list",
    ]);
  });
});

test.each([
  [
    "the metrics filter's",
    {
      needs: [
        need("create", "tokenreviews", { group: "authentication.k8s.io", reason: "metrics-auth" }),
        need("create", "subjectaccessreviews", { group: "authorization.k8s.io", reason: "metrics-auth" }),
      ],
    },
  ],
  ["a bound role's", { createdRules: [binds("system:auth-delegator")] }],
])("%s two reviews are one finding, which keeps its id when one is granted", (_, context) => {
  const finding = only({}, context);
  expect(resourcesOf(finding)).toEqual(["tokenreviews", "subjectaccessreviews"]);
  expect(only({ rules: [rule("create", "tokenreviews", "authentication.k8s.io")] }, context).id).toBe(finding.id);
});

describe("wording", () => {
  function twoPrograms(managerVerb, webhookVerb) {
    const chart = install("chart", [{ rules: [rule("list", "nodes")] }]);
    const [variant] = chart.variants;
    const runs = [managerVerb, webhookVerb].map((verb, index) => {
      const program = ["manager", "webhook"][index];
      const account = { namespace: "ops", name: program };
      variant.bindings[0].subjects.push({ kind: "ServiceAccount", ...account });
      const workload = { ...variant.workloads[0], name: program, account };
      const needs = [need(verb, "pods", at(index + 1))];
      return { install: chart, variant, workload, program, needs, createdRules: [], podAccounts: [] };
    });
    const findings = runChecks({ installs: [chart], runs, crds: [], catalog: createCatalog() });
    return findings.map(({ title, explanation }) => `${title}. ${explanation}`);
  }

  test("a title names only what the values that it cites lack", () => {
    const chart = install("chart", [
      { rules: [rule("get", "pods"), rule("list", "nodes")] },
      { values: { lean: true }, rules: [rule("list", "nodes")] },
    ]);
    const [{ title, explanation, verbs }] = detect([chart], { needs: [need("get,delete", "pods")] });
    expect([title, verbs]).toEqual(["`demo` cannot `delete` `pods`", ["get", "delete"]]);
    expect(explanation).toContain("With other values it cannot `get` `pods` either.");
  });

  test("two programs are each told with their own verbs and line", () => {
    expect(twoPrograms("get", "get")).toEqual([
      "`manager` cannot `get` `pods`. `main.go:1` reads `pods`.",
      "`webhook` cannot `get` `pods`. `main.go:2` reads `pods`.",
    ]);
    expect(twoPrograms("get", "delete")).toEqual([
      "`manager` cannot `get` `pods`. `main.go:1` reads `pods`.",
      "`webhook` cannot `delete` `pods`. `main.go:2` deletes `pods`.",
    ]);
  });

  test("a condition and a line are each named once", () => {
    const gate = { kind: "setting", state: "off", when: "`--gc` is on" };
    const needs = [need("create,update", "pods", { gate, ...at(1) }), need("delete", "pods", { gate, ...at(2) })];
    expect(only({}, { needs }).explanation).toBe(
      "`main.go:1` creates and updates `pods`. This happens when `--gc` is on. `main.go:2` deletes them.",
    );
  });

  test("the newer events API is told from the core one", () => {
    const needs = [need("create", "events", { group: "events.k8s.io", reason: "event" })];
    expect(only({ rules: [rule("create", "events")] }, { needs })).toMatchObject({
      title: "`demo` cannot `create` `events` (`events.k8s.io`)",
      explanation: expect.stringContaining("a rule for the core group does not cover"),
    });
  });
});

test.each([
  ["none of its work is one finding", [rule("get", "leases", "coordination.k8s.io")], 1],
  ["some of its work has a finding for each other resource", [rule("list", "pods")], 2],
])("an account with a role for %s", (_, local, count) => {
  const needs = ["pods", "secrets", "services"].map((name, line) =>
    need("list", name, { ...inNamespace("ops"), ...at(line + 1) }),
  );
  expect(withOnePerCause(detect([install("chart", [{ local }])], { needs }))).toHaveLength(count);
});
