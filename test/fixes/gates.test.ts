// A need that only some installs have is granted to those alone.
import { describe, expect, test } from "vitest";
import { conditionFor } from "../../src/fixes/remedies/condition.js";
import { shortened } from "../../src/report/short-patch.js";
import { binding, chart, manifests, need, OWN, propose, RELEASE_NAMESPACE, role, rule } from "../support/fixes.js";
import { repoOf } from "../support/repo.js";

const TEMPLATE = "chart/templates/rbac.yaml";
const PODS = rule("", "pods", "get, list");
const inChart = { accountNamespace: RELEASE_NAMESPACE };
const manager = (rules) => role("manager", rules) + binding("manager", inChart);
const when = (condition, text) => `{{- if ${condition} }}\n${text}{{- end }}\n`;
const flag = (name, state) => ({ gate: { kind: "setting", state, setting: name, when: `\`--${name}\` is on` } });

describe("a rule behind too narrow a test", () => {
  const JOBS = rule("batch", "jobs", "get");
  const VALUES = "legacy: false\njobs: false\n";
  const workload = { args: "--jobs={{ or .Values.legacy .Values.jobs }}" };
  const needs = ({ values }) => (values.legacy || values.jobs ? [need("batch/jobs", "get", flag("jobs", "on"))] : []);

  test("gets the other value in its test", async () => {
    const files = chart({ "rbac.yaml": manager(PODS + when(".Values.legacy", JOBS)) }, VALUES, workload);
    expect((await propose(files, needs)).changed).toEqual({
      [TEMPLATE]: manager(PODS + when("or .Values.legacy .Values.jobs", JOBS)),
    });
  });

  test("gets it where a define is handed the test's result", async () => {
    const include = (on) => manager(`{{ include "rules" (dict "jobs" ${on}) }}\n`);
    const templates = {
      "rbac.yaml": include(".Values.legacy"),
      "_helpers.tpl": `{{- define "rules" -}}\n${PODS}${when(".jobs", JOBS)}{{- end -}}\n`,
    };
    expect((await propose(chart(templates, VALUES, workload), needs)).changed).toEqual({
      [TEMPLATE]: include("(or .Values.legacy .Values.jobs)"),
    });
  });

  test("loses its test if every install needs it", async () => {
    const files = chart({ "rbac.yaml": manager(PODS + when(".Values.legacy", JOBS)) }, VALUES);
    expect((await propose(files, [need("batch/jobs", "get")])).changed).toEqual({ [TEMPLATE]: manager(PODS + JOBS) });
  });

  test.each([
    ["another resource", JOBS + rule("", "secrets", "get")],
    ["a write", rule("batch", "jobs", "get, delete")],
  ])("keeps its test if that also holds back %s", async (_, rules) => {
    const gated = when(".Values.legacy", rules);
    const files = chart({ "rbac.yaml": manager(PODS + gated) }, VALUES);
    expect((await propose(files, [need("batch/jobs", "get")])).changed).toEqual({
      [TEMPLATE]: manager(PODS + JOBS + gated),
    });
  });
});

test("a new role takes the test under which the chart passes the flag", async () => {
  const REPLICATED = "gt (int .Values.replicaCount) 1";
  const files = chart({ "rbac.yaml": manager(PODS) }, "replicaCount: 1\n", {
    args: `{{ if ${REPLICATED} }}"--elect"{{ end }}`,
  });
  // With the flag off, the lock's namespace is the flag's default, where the new role does not reach.
  const leases = (isOn) =>
    need("coordination.k8s.io/leases", "get", {
      reason: "leader-election",
      scope: isOn ? OWN : { in: "namespaces", names: ["locks"] },
      ...flag("elect", isOn ? "on" : "off"),
    });
  const { changed, left } = await propose(files, ({ values }) => [leases(values.replicaCount > 1)]);
  const [name, namespace] = ["manager-leader-election", RELEASE_NAMESPACE];
  const pair =
    role(name, rule("coordination.k8s.io", "leases", "get"), namespace) + binding(name, { ...inChart, namespace });
  expect([changed, left]).toEqual([{ [TEMPLATE]: manager(PODS) + when(REPLICATED, pair) }, []]);
});

describe("a need whose setting no variant turns on", () => {
  const needs = [need("namespaces", "list", flag("selector", "off"))];
  const workload = { args: '"--selector={{ .Values.selector }}"' };
  const VALUES = 'selector: ""\n';
  const gated = when(".Values.selector", rule("", "namespaces", "list"));

  test("goes behind the value that the chart passes, and plain manifests do without it", async () => {
    const files = {
      ...chart({ "rbac.yaml": manager(PODS) }, VALUES, workload),
      ...manifests(role("manager", PODS) + binding("manager")),
    };
    const { changed, left } = await propose(files, needs);
    expect([changed, left]).toEqual([{ [TEMPLATE]: manager(PODS + gated) }, []]);
  });

  test("goes into the template, if the other rules come from a file that cannot test a value", async () => {
    const copy = '{{- toYaml (.Files.Get "files/role.yaml" | fromYaml).rules | nindent 0 }}\n';
    const files = {
      ...chart({ "rbac.yaml": manager(copy) }, VALUES, workload),
      "chart/files/role.yaml": `rules:\n${PODS}`,
    };
    expect((await propose(files, needs)).changed).toEqual({ [TEMPLATE]: manager(copy + gated) });
  });
});

describe("a grant that leads to other accounts' powers", () => {
  const files = manifests(role("manager", PODS) + binding("manager"));

  test.each([
    ["some objects need", { onContent: true }],
    ["a flag that is off needs", flag("debug", "off")],
  ])("is a decision when only %s it", async (_, condition) => {
    const { findings } = await propose(files, [need("pods/exec", "create", condition)]);
    expect(findings).toMatchObject([{ fix: undefined, noFix: expect.stringContaining("users opt in to") }]);
  });

  test("gets a patch when every run needs it", async () => {
    expect((await propose(files, [need("pods/exec", "create")])).left).toEqual([]);
  });
});

describe("a request whose namespace is not known", () => {
  const update = need("configmaps", "update", { scope: { in: "somewhere" } });

  test("is not granted in the account's own namespace alone if it works in all", async () => {
    const shared = role("manager", PODS) + binding("manager", { accounts: ["operator", "stranger"] });
    const [finding] = (await propose(manifests(shared), [update])).findings;
    expect(finding).toMatchObject({ fix: undefined, noFix: expect.stringContaining("does not show which namespace") });
  });

  test("nor in a Role that it has there for something else", async () => {
    const shared = role("manager", PODS) + binding("manager", { accounts: ["operator", "stranger"] });
    const local = role("certs", rule("", "secrets", "get"), "system") + binding("certs", { namespace: "system" });
    expect((await propose(manifests(shared + local), [update])).findings[0].fix).toBeUndefined();
  });

  test("is granted under the one value that turns it on", () => {
    const variant = (values) => ({ values, alike: [] });
    const install = { kind: "helm", path: "chart", variants: [] };
    const demands = [{ planner: true }, { planner: true, debug: true }].map((values) => ({
      install,
      variant: variant(values),
      switchedOff: [],
    }));
    const repo = repoOf({ "chart/values.yaml": "planner: false\ndebug: false\n" });
    expect(conditionFor(repo, demands, [variant({})])).toBe(".Values.planner");
  });
});

describe("a cluster-wide role for something else", () => {
  const policy = role("policy", rule("security.openshift.io", "securitycontextconstraints", "use")) + binding("policy");

  test("takes no other rule", async () => {
    const { findings } = await propose(manifests(policy), [need("pods", "get"), need("nodes", "get")]);
    expect(findings.map(({ fix }) => fix.patch).join()).toMatch(/^\+kind: ClusterRole$/m);
  });

  test("is not widened for a need in one namespace", async () => {
    const local = need("jobs", "get", { group: "batch", scope: OWN });
    const { combined } = await propose(manifests(role("manager", PODS) + binding("manager")), [local]);
    expect(combined.patch).toMatch(/^\+kind: Role$/m);
  });
});

test("a single finding's patch names its dangerous grants first", async () => {
  const { findings } = await propose(manifests(role("manager", PODS) + binding("manager")), [need("pods", "create")]);
  expect(findings[0].fix.patch).toMatch(/^# Adds dangerous grants: create pods\n--- /);
  expect(shortened(findings[0].fix.patch)).toEqual({ patch: findings[0].fix.patch, alike: "" });
});
