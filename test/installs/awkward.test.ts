// Installs that a release script finishes, or that lie in unusual places, and installs that nobody uses.
import { describe, expect, test } from "vitest";
import { defaultConfig } from "../../src/config/schema.js";
import { loadInstalls } from "../../src/installs/index.js";
import {
  append,
  CHART_ROLE,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  DEPLOYMENT,
  findingsOf,
  healthy,
  inReconcile,
  move,
  remove,
  replace,
  VALUES,
  write,
} from "../support/example.js";

const SECRETS = ["error missing-permission secrets"];
const withoutWatch = changed(
  chartOnly,
  replace(CHART_ROLE, "resources: [secrets]\n    verbs: [watch]", "resources: [secrets]\n    verbs: [get]"),
);
const version = (text) => (repo) =>
  write(
    "charts/demo/Chart.yaml",
    repo.read("charts/demo/Chart.yaml").replace(/^version: .*/m, `version: ${text}`),
  )(repo);
const needsPool = (template) => [
  append(VALUES, "pools: {}"),
  write(
    "charts/demo/templates/pools.yaml",
    `{{- if not .Values.pools }}{{ fail "describe a pool" }}{{ end }}\n${template}`,
  ),
];

describe("a chart is still checked with", () => {
  test.each(
    Object.entries({
      "a version in braces": [version("{release}")],
      "a word for its version": [version("REPLACE_ME")],
      "values that are made from a template": [
        append(VALUES, "log: {level: $LEVEL}"),
        append(DEPLOYMENT, "          env: [{name: LEVEL, value: {{ .Values.log.level | trim }}}]"),
        move(VALUES, "charts/demo/values.tmpl.yaml"),
      ],
      "placeholders that are no YAML among its values": [append(VALUES, "tag: {{ TAG }}\nrepo: @REPO@/demo")],
      "a map that must have an entry": needsPool("kind: ConfigMap\napiVersion: v1\nmetadata: {name: pools}\n"),
    }),
  )("%s", async (_, steps) => expect(findingsOf(await checkEdited(withoutWatch, ...steps))).toEqual(SECRETS));
});

test.each([
  ["# Such as kinds: [Pod]", "Pod"],
  ["", "Secret"],
])("a list that must have an entry gets one that the chart knows: %j", async (comment, entry) => {
  const chart = changed(
    chartOnly,
    append(VALUES, `${comment}\nkinds: []`),
    write("charts/demo/templates/kinds.yaml", '{{- if empty .Values.kinds }}{{ fail "name a kind" }}{{ end }}\n'),
    chartRule("", "secrets", "create", 'has "Secret" .Values.kinds'),
  );
  const { installs } = await loadInstalls(chart, { config: defaultConfig() });
  expect(installs[0].variants[0].values).toEqual({ kinds: [entry] });
});

test("a chart whose RBAC is rendered from a made-up entry is unproven", async () => {
  const accounts =
    "{{- range $name, $_ := .Values.pools }}\nkind: ServiceAccount\napiVersion: v1\nmetadata: {name: {{ $name }}}\n{{- end }}\n";
  const { installs } = await loadInstalls(changed(chartOnly, ...needsPool(accounts)), { config: defaultConfig() });
  expect(installs).toMatchObject([{ unproven: { claim: "install", why: expect.stringContaining("`pools.made-up`") } }]);
});

test("a pod for each made-up entry is unproven, and the chart's other pods are not", async () => {
  const jobs =
    "{{- range $name, $_ := .Values.pools }}\nkind: Job\napiVersion: batch/v1\nmetadata: {name: {{ $name }}}\nspec: {template: {spec: {containers: [{name: a, image: busybox}]}}}\n{{- end }}\n";
  const { installs } = await loadInstalls(changed(chartOnly, ...needsPool(jobs)), { config: defaultConfig() });
  expect(installs[0].unproven).toBeUndefined();
  expect(installs[0].variants[0].workloads.map(({ kind, unproven }) => [kind, unproven?.claim])).toEqual([
    ["Job", "install"],
    ["Deployment", undefined],
  ]);
});

test.each([
  ["may name an account", "{{- range .Values.accounts }}\n      serviceAccountName: {{ . }}\n{{- end }}\n", "note"],
  ["never names one", "", "error"],
])("a chart without RBAC whose pod %s", async (_, account, severity) => {
  const job = `kind: Job
apiVersion: batch/v1
metadata: {name: load}
spec:
  template:
    spec:
${account}      containers: [{name: load, image: bitnami/kubectl, command: [kubectl, get, pods]}]
`;
  const { findings } = await checkEdited(
    chartOnly,
    write("charts/loader/Chart.yaml", "apiVersion: v2\nname: loader\nversion: 1.0.0\n"),
    write("charts/loader/templates/job.yaml", job),
  );
  expect(findings).toMatchObject([{ rule: "unbound", installs: ["charts/loader"], severity }]);
});

test("plain manifests may keep the operator in a folder named controller", async () => {
  const head = (kind) => `apiVersion: rbac.authorization.k8s.io/v1\nkind: ${kind}\nmetadata: {name: demo}\n`;
  const report = await checkEdited(
    chartOnly,
    remove("charts"),
    write(
      "deploy/rbac/all.yaml",
      `${head("ClusterRole")}rules: [{apiGroups: [demo.example.com], resources: [caches], verbs: [list, watch]}]\n---\n${head("ClusterRoleBinding")}roleRef: {kind: ClusterRole, name: demo}\nsubjects: [{kind: ServiceAccount, name: demo, namespace: demo}]\n`,
    ),
    write(
      "deploy/controller/deployment.yaml",
      "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: demo, namespace: demo}\nspec: {template: {spec: {serviceAccountName: demo, containers: [{name: manager, image: example.com/demo-operator, command: [/manager]}]}}}\n",
    ),
  );
  expect(report.installs).toMatchObject([{ path: "deploy" }]);
  expect(report.findings.flatMap(({ affects }) => affects.map(({ resource }) => resource))).toContain("secrets");
});

describe("a pod's account", () => {
  const MOVED = "{{ .Values.namespaceOverride | default .Release.Namespace }}";
  const movesPod = [
    append(VALUES, 'namespaceOverride: ""'),
    replace(DEPLOYMENT, "\nmetadata:\n", `\nmetadata:\n  namespace: ${MOVED}\n`),
  ];
  const movesSubject = replace(CHART_ROLE, "{{ .Release.Namespace }}", MOVED);

  test.each([
    ["with its bindings' subjects", [movesSubject]],
    ["alone", []],
  ])("is missing when a value moves the pod %s", async (_, steps) => {
    const { findings } = await checkEdited(chartOnly, ...movesPod, ...steps);
    expect(findings).toMatchObject([
      { rule: "unbound", severity: "error", title: "`demo-operator` does not exist in its pod's namespace" },
    ]);
  });

  test("is where the user installs the chart, if the pod and its bindings presume one namespace", async () => {
    const report = await checkEdited(
      chartOnly,
      ...movesPod,
      movesSubject,
      replace(VALUES, 'namespaceOverride: ""', "namespaceOverride: demo"),
    );
    expect(findingsOf(report)).toEqual([]);
  });

  test("is the user's own when a component's value names one that the chart neither creates nor binds", async () => {
    const report = await checkEdited(
      chartOnly,
      append(VALUES, "manager: {serviceAccount: {name: ''}}"),
      replace(
        DEPLOYMENT,
        ".Values.serviceAccount.name",
        ".Values.manager.serviceAccount.name | default .Values.serviceAccount.name",
      ),
    );
    expect(findingsOf(report)).toEqual([]);
  });
});

describe("an overlay beside a chart", () => {
  const readme = (text) => write("README.md", `# Demo\n\n    helm install demo charts/demo\n${text}`);
  const inChartAlone = ["Pod", "Node"].flatMap((kind) => [
    inReconcile(`_ = r.Delete(ctx, &corev1.${kind}{})`),
    chartRule("", `${kind.toLowerCase()}s`, "delete"),
  ]);

  test("that nothing installs is one note", async () => {
    const { findings, patch } = await checkEdited(healthy, readme(""), ...inChartAlone);
    expect(findings).toMatchObject([
      { severity: "note", installs: ["config/default"], unproven: [{ claim: "install" }] },
    ]);
    expect(findings[0].affects).toHaveLength(2);
    expect(patch).toBeUndefined();
  });

  test("that nothing installs gets warnings for what a change adds", async () => {
    const { findings } = await checkChange(changed(healthy, readme("")), ...inChartAlone);
    expect(new Set(findings.map(({ status, severity }) => `${status} ${severity}`))).toEqual(new Set(["new warning"]));
  });

  test("that the README installs gets errors", async () => {
    const { findings } = await checkEdited(healthy, readme("    kubectl apply -k config/default\n"), ...inChartAlone);
    expect(new Set(findings.map(({ severity }) => severity))).toEqual(new Set(["error"]));
  });
});

test("a question about a chart is not put down to an overlay that nobody applies", async () => {
  const { findings } = await checkEdited(
    healthy,
    remove("Makefile"),
    append(DEPLOYMENT, "          env: [{name: POLICY, value: ask}]"),
    inReconcile(
      'if os.Getenv("POLICY") == "" || os.Getenv("POLICY") == "ask" && vendor.IsOn() { r.Delete(ctx, &corev1.Pod{}) }',
      {
        os: "os",
        vendor: "example.org/vendor",
      },
    ),
  );
  expect(findings).toMatchObject([{ severity: "note", resource: "pods", unproven: [{ claim: "reach" }] }]);
  expect(findings[0].installs.toSorted()).toEqual(["charts/demo", "config/default"]);
});
