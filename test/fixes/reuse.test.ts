// A patch mends what is written before it adds anything.
import { describe, expect, test } from "vitest";
import { binding, chart, manifests, need, OWN, propose, RELEASE_NAMESPACE, role, rule } from "../support/fixes.js";

const TEMPLATE = "chart/templates/rbac.yaml";
const RBAC = "deploy/rbac.yaml";
const PODS = rule("", "pods", "get, list");
const inChart = { accountNamespace: RELEASE_NAMESPACE };
const manager = (rules) => role("manager", rules) + binding("manager");

test("a rule gets a verb that all of its resources lack", async () => {
  const needs = [need("pods", "get watch"), need("services", "get watch")];
  const { changed } = await propose(manifests(manager(rule("", "pods, services", "get"))), needs);
  expect(changed).toEqual({ [RBAC]: manager(rule("", "pods, services", "get, watch")) });
});

test("a rule without names gets `watch`, though the code watches one name", async () => {
  const { changed } = await propose(manifests(manager(PODS)), [need("pods", "watch", { resourceNames: ["db"] })]);
  expect(changed).toEqual({ [RBAC]: manager(rule("", "pods", "get, list, watch")) });
});

describe("in a chart that watches the namespaces in a value", () => {
  const watching =
    (more = []) =>
    ({ values }) => [
      need("pods", "list", {
        scope: values.watchNamespaces ? { in: "namespaces", names: values.watchNamespaces.split(",") } : OWN,
      }),
      ...more,
    ];
  const chartOf = (rbac, value = ".Values.watchNamespaces") =>
    chart({ "rbac.yaml": rbac }, 'watchNamespaces: ""\n', { args: `"--namespaces={{ ${value} }}"` });
  const pair = (name, rules, namespace) =>
    role(name, rules, namespace) + binding(name, { namespace, accountNamespace: "{{ $.Release.Namespace }}" });

  test("a Role that a loop puts into one fixed namespace gets the loop's", async () => {
    const loop = (namespace) =>
      `{{- range splitList "," (.Values.watchNamespaces | default .Release.Namespace) }}\n${pair("manager", PODS, namespace)}{{- end }}\n`;
    const { changed, left } = await propose(chartOf(loop("{{ $.Release.Namespace }}")), watching());
    expect([changed, left]).toEqual([{ [TEMPLATE]: loop("{{ . }}") }, []]);
  });

  test("one new Role serves the namespace that the value names, and the release's when it names none", async () => {
    const before = role("manager", rule("", "nodes", "get")) + binding("manager", inChart);
    const { changed, left } = await propose(
      chartOf(before, "default .Release.Namespace .Values.watchNamespaces"),
      watching(),
    );
    expect(changed[TEMPLATE].match(/^kind: Role\n.*\n.*\n.*/gm)).toEqual([
      expect.stringContaining("namespace: {{ default $.Release.Namespace $.Values.watchNamespaces }}"),
    ]);
    expect(left).toEqual([]);
  });
});

test("a misspelt rule that lacks a verb too gets one edit for both, from either finding", async () => {
  const files = manifests(manager(PODS + rule("rbac", "rolebindings, roles", "get")));
  const needs = ["rolebindings", "roles"].map((resource) => need(`rbac.authorization.k8s.io/${resource}`, "get list"));
  const { findings, combined, changed } = await propose(files, needs);
  expect(changed).toEqual({
    [RBAC]: manager(PODS + rule("rbac.authorization.k8s.io", "rolebindings, roles", "get, list")),
  });
  expect(findings.length).toBeGreaterThan(1);
  for (const { fix } of findings) expect(fix.patch).toBe(combined.patch);
});
