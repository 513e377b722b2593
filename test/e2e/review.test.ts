// What a maintainer reads about a change is true, and a patch ends the matter.
import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/index.js";
import { changesOf } from "../../src/commands/fix/index.js";
import { overlay } from "../../src/repo/repo.js";
import { formatReport } from "../../src/report/index.js";
import { findingMessage } from "../../src/report/wording.js";
import {
  append,
  CHART_ROLE,
  CONTROLLER,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  findingsOf,
  healthy,
  inReconcile,
  overlayRule,
  replace,
  VALUES,
  write,
} from "../support/example.js";

const marker = (group, resource, verbs) => {
  const next = "// +kubebuilder:rbac:groups=apps";
  return replace(
    CONTROLLER,
    next,
    `// +kubebuilder:rbac:groups=${group},resources=${resource},verbs=${verbs}\n${next}`,
  );
};
const must = (call) => `if err := ${call}; err != nil {\n\t\treturn ctrl.Result{}, err\n\t}`;
const createsService = inReconcile(must("r.Create(ctx, &corev1.Service{})"));
const listsServices = inReconcile(must("r.List(ctx, &corev1.ServiceList{})"));

/** The report on a change, and the one after its patch. */
async function patched(base, ...steps) {
  const head = changed(base, ...steps);
  const before = await check({ base, head });
  const repo = overlay(head, new Map(changesOf(head, before.patch).map(({ path, after }) => [path, after])));
  return { before, repo, after: await check({ base, head: repo }) };
}

describe("a patch", () => {
  test("copies the sibling's rule, so that nothing drifts", async () => {
    const rule = [marker('""', "services", "get;list;watch"), overlayRule("", "services", "get, list, watch")];
    const { repo, after } = await patched(healthy, listsServices, ...rule);
    expect(repo.read(CHART_ROLE)).toMatch(/services\]\n +verbs: \[get, list, watch\]/);
    expect(findingsOf(after)).toEqual([]);
  });

  test("copies a marker that is ahead of the role and the chart, and names the command", async () => {
    const { before, repo, after } = await patched(healthy, createsService, marker('""', "services", "create;delete"));
    expect(before.findings).toMatchObject([{ fix: { verified: true, regenerate: "make manifests" } }]);
    expect(repo.read(CHART_ROLE)).toMatch(/services\]\n +verbs: \[create, delete\]/);
    expect(findingsOf(after)).toEqual([]);
  });

  test("copies no dangerous verb on a marker's word, and no old surplus", async () => {
    const base = changed(healthy, chartRule("", "services", "get"), overlayRule("", "services", "get, delete"));
    const exec = [inReconcile(must("r.Create(ctx, &corev1.Secret{})")), marker('""', "secrets", "create;delete")];
    const { before } = await patched(base, createsService, ...exec);
    expect(before.patch).toContain("create");
    expect(before.patch.match(/^\+.*delete.*/gm)?.filter((line) => !line.includes("[services]")) ?? []).toEqual([]);
  });

  test("for the defaults does not wait for a decision on the namespaced mode", async () => {
    const base = changed(
      healthy,
      append(VALUES, "namespaced: false"),
      replace(CHART_ROLE, "kind: ClusterRole", "kind: {{ if not .Values.namespaced }}Cluster{{ end }}Role"),
    );
    const { before, after } = await patched(base, listsServices, marker('""', "services", "get;list;watch;create"));
    const onServices = ({ findings }) => findings.filter(({ resource }) => resource === "services");
    expect(onServices(before)[0]).toMatchObject({ fix: { verified: true }, noFix: expect.stringContaining("mode") });
    expect(onServices(after)).toMatchObject([
      { installs: ["config/default"], noFix: expect.stringContaining("Run `make manifests`") },
    ]);
  });

  test("knows rules that a recipe pipes from the markers into the chart", async () => {
    const [rules] = chartOnly.read(CHART_ROLE).match(/(?<=rules:\n).*?(?=---)/s);
    const file = "charts/demo/generated/rules.yaml";
    const base = changed(
      chartOnly,
      write(file, rules.replace(/^ {2}/gm, "")),
      replace(CHART_ROLE, rules, '{{ .Files.Get "generated/rules.yaml" }}\n'),
      write(
        "Makefile",
        `rules:\n\tcontroller-gen rbac:roleName=demo paths=./... output:stdout | yq .rules > ${file}\n`,
      ),
    );
    const [{ fix, noFix }] = (await checkChange(base, createsService, marker('""', "services", "create"))).findings;
    expect(fix?.regenerate ?? noFix).toContain("make rules");
  });

  test("takes a foreign kind's API group from its marker and a sibling install", async () => {
    const creates = inReconcile(must("r.Create(ctx, &shopv1.Widget{})"), { shopv1: "example.org/shop/apis/shop/v1" });
    const rule = [
      marker("shop.example.org", "widgets", "create"),
      overlayRule("shop.example.org", "widgets", "create"),
    ];
    const { before, after } = await patched(healthy, creates, ...rule);
    expect(before.patch).toContain("shop.example.org");
    expect(findingsOf(after)).toEqual([]);
    expect((await checkChange(healthy, creates)).patch).toBeUndefined();
  });

  test("names the snapshots that hold the role", async () => {
    const snapshot = (folder, text) => write(`charts/demo/${folder}/__snapshot__/a_test.yaml.snap`, text);
    const base = changed(chartOnly, snapshot("tests", chartOnly.read(CHART_ROLE)), snapshot("other", "verbs: [get]"));
    expect(formatReport(await checkChange(base, createsService), "text")).toContain(
      "Then update the test snapshots in `charts/demo/tests/__snapshot__`.",
    );
  });
});

describe("a headline", () => {
  const both = inReconcile(`${must("r.Create(ctx, &corev1.Service{})")}\n${must("r.Delete(ctx, &corev1.Service{})")}`);

  test("is about the worst install, and the others get a sentence of their own", async () => {
    const [finding] = (await checkEdited(healthy, both, chartRule("", "services", "create"))).findings;
    expect(finding.installs).toEqual(["config/default", "charts/demo"]);
    expect(findingMessage(finding)).toMatch(
      /^`demo-operator` cannot `create` or `delete` `services` in `config\/default`\. .* `charts\/demo` lacks only `delete`\.$/,
    );
  });

  test("names each install's own account", async () => {
    const renamed = replace(VALUES, "name: demo-operator", "name: from-chart");
    const [{ title }] = (await checkEdited(healthy, createsService, renamed)).findings;
    expect(title).toBe("`from-chart` and `demo-operator` cannot `create` `services`");
  });

  test("names no verb that its install has", async () => {
    const rules = [chartRule("", "services", "create"), overlayRule("", "services", "delete")];
    const [finding] = (await checkEdited(healthy, both, ...rules)).findings;
    expect(findingMessage(finding)).toMatch(
      /cannot `delete` `services` in `charts\/demo`\. .*default` lacks only `create`/,
    );
  });
});

describe("the permission diff", () => {
  test("does not call a Role that the operator creates cluster-wide", async () => {
    const rule = '{APIGroups: []string{""}, Resources: []string{"secrets"}, Verbs: []string{"get"}}, ';
    const opening = "Rules: []rbacv1.PolicyRule{";
    const report = await checkChange(healthy, replace("internal/controller/peers.go", opening, opening + rule));
    expect(formatReport(report, "markdown")).toMatch(
      /`secrets` \| in a Role that the operator creates \| `internal\/controller\/peers.go:\d+`/,
    );
  });

  test("calls a resource that joins a wildcard rule broadened only for its own sake", async () => {
    const base = changed(chartOnly, chartRule("", "configmaps", '"*"'));
    const joining = async (name) =>
      findingsOf(await checkChange(base, replace(CHART_ROLE, "[configmaps]", `[configmaps, ${name}]`)));
    expect(await joining("services")).toEqual([]);
    expect(await joining("pods/exec")).toEqual(["new warning broadened pods/exec"]);
  });

  test("tells installs that drift apart in one change once", async () => {
    const report = await checkChange(healthy, overlayRule("", "pods, nodes, services", "get"));
    expect(findingsOf(report)).toEqual(["new warning drift pods"]);
    expect(report.findings[0].affects).toHaveLength(3);
  });
});

describe("an empty aggregated role", () => {
  const extensionPoint = append(
    CHART_ROLE,
    `---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: extras}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {demo.example.com/extend: "true"}}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: extras}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: extras}
subjects: [{kind: ServiceAccount, name: "{{ .Values.serviceAccount.name }}", namespace: "{{ .Release.Namespace }}"}]`,
  );
  const updates = inReconcile(must("r.Update(ctx, cache)"));

  test("excuses nothing", async () => {
    const report = await checkChange(changed(chartOnly, extensionPoint), updates);
    expect(findingsOf(report)).toEqual(["new error missing-permission caches"]);
  });

  test("nor in a strict mode beside defaults that allow everything", async () => {
    const own = "{{ .Release.Name }}-operator";
    const strict = replace(
      CHART_ROLE,
      `  kind: ClusterRole\n  name: ${own}`,
      `  kind: ClusterRole\n  name: {{ if .Values.strict }}${own}{{ else }}cluster-admin{{ end }}`,
    );
    const report = await checkChange(
      changed(chartOnly, extensionPoint, append(VALUES, "strict: false"), strict),
      updates,
    );
    expect(report.findings).toMatchObject([
      { resource: "caches", variants: expect.arrayContaining([{ strict: true }]) },
    ]);
  });
});
