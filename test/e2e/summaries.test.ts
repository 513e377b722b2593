// What is true, and that a maintainer does not want to hear one error at a time.
import { describe, expect, test } from "vitest";
import { withOnePerCause } from "../../src/rules/shared/one-cause.js";
import {
  append,
  CHART_ROLE,
  CONFIG,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  DEPLOYMENT,
  findingsOf,
  goFile,
  healthy,
  inReconcile,
  overlayRule,
  remove,
  replace,
  VALUES,
  write,
} from "../support/example.js";
import { analysisOf } from "../support/go-operator.js";

const KINDS = {
  Pod: "pods",
  Node: "nodes",
  Endpoints: "endpoints",
  LimitRange: "limitranges",
  Namespace: "namespaces",
};
const deletes = (...kinds) => kinds.map((kind) => inReconcile(`_ = r.Delete(ctx, &corev1.${kind}{})`));
const inChartAlone = (...kinds) => [...deletes(...kinds), ...kinds.map((kind) => chartRule("", KINDS[kind], "delete"))];
const FOUR = ["Pod", "Node", "Endpoints", "LimitRange"];

describe("an overlay behind its sibling", () => {
  const stale = changed(healthy, ...inChartAlone(...FOUR));

  test("gets errors if people install it, however much it lacks", async () => {
    const { findings } = await checkEdited(stale);
    expect(findings.map(({ severity, installs }) => `${severity} ${installs}`)).toEqual(
      Array(4).fill("error config/default"),
    );
  });

  test("is one note if nobody is shown to", async () => {
    const { findings } = await checkEdited(stale, write("README.md", ""), write("Makefile", ""));
    expect(findings).toMatchObject([
      { severity: "note", title: "If anyone installs `config/default`, it is out of date" },
    ]);
  });
});

test("drift is one note for a pair of installs", async () => {
  const { findings } = await checkEdited(
    healthy,
    chartRule("", "nodes", "get"),
    chartRule("", "pods", "get"),
    overlayRule("", "limitranges", "get"),
  );
  expect(findings).toMatchObject([
    { rule: "drift", severity: "note", installs: expect.arrayContaining(["charts/demo", "config/default"]) },
  ]);
  expect(findings[0].affects).toHaveLength(3);
});

test("values that work once a companion is set are a note that names it", async () => {
  const { findings } = await checkEdited(
    chartOnly,
    goFile(
      "internal/controller/env.go",
      'package controller\n\nfunc sweeps() bool { return os.Getenv("SWEEP") == "true" }\n',
    ),
    inReconcile("if sweeps() {\n_ = r.Delete(ctx, &corev1.Pod{})\n}"),
    append(VALUES, "sweep: false\nsweepRights: false"),
    append(DEPLOYMENT, '          env: [{name: SWEEP, value: "{{ .Values.sweep }}"}]'),
    replace(
      CHART_ROLE,
      "rules:\n",
      'rules:\n{{- if .Values.sweep }}{{- if .Values.sweepRights }}\n  - {apiGroups: [""], resources: [pods], verbs: [delete]}\n{{- end }}{{- end }}\n',
    ),
  );
  expect(findings).toMatchObject([
    { severity: "note", resource: "pods", explanation: expect.stringContaining("`sweepRights`") },
  ]);
});

describe("the config", () => {
  const broken = changed(healthy, ...deletes("Pod"));
  const ignoring = (key) => write(CONFIG, `ignore: [{rule: missing-permission, ${key}, reason: by design}]\n`);
  const turning = (path, level) =>
    write(CONFIG, `installs: [{path: ${path}, rules: {missing-permission: ${level}}}]\n`);

  test.each([
    ['workload: "demo-*"', ["charts/demo"]],
    ["account: demo-operator, install: charts/demo", ["config/default"]],
    ["account: nobody", ["charts/demo", "config/default"]],
  ])("ignores %s alone", async (key, installs) => {
    expect((await checkEdited(broken, ignoring(key))).findings).toMatchObject([{ installs }]);
  });

  test("sets a severity for one install", async () => {
    const chartBroken = changed(broken, overlayRule("", "pods", "delete"));
    expect(findingsOf(await checkEdited(chartBroken, turning("charts/demo", "warning")))).toEqual([
      "warning missing-permission pods",
    ]);
    expect(findingsOf(await checkEdited(chartBroken, turning("config/default", "warning")))).toEqual([
      "error missing-permission pods",
    ]);
    expect((await checkEdited(broken, turning("charts/demo", "off"))).findings).toMatchObject([
      { installs: ["config/default"] },
    ]);
  });

  test("cannot turn an install's rule down unseen", async () => {
    const { ignores } = await checkChange(broken, turning("charts/demo", "off"));
    expect(ignores).toContainEqual(
      expect.objectContaining({ new: true, reason: "rules.missing-permission: off for charts/demo" }),
    );
  });
});

test("values that cut an account off from its roles are one finding, whatever else the role lacks", async () => {
  const report = await checkEdited(
    chartOnly,
    ...deletes("Pod"),
    chartRule("", "pods", "delete", "not .Values.small"),
    append(VALUES, "small: false"),
    replace(
      CHART_ROLE,
      "    namespace: {{ .Release.Namespace }}",
      '    namespace: {{ .Values.small | ternary "kube-system" .Release.Namespace }}',
    ),
  );
  expect(findingsOf(report)).toEqual(["error unbound"]);
});

test("two accounts that lack one permission are two findings, each with its own severity", async () => {
  const deletesPods =
    'kubernetes.NewForConfigOrDie(ctrl.GetConfigOrDie()).CoreV1().Pods("a").Delete(nil, "a", metav1.DeleteOptions{})';
  const head = (kind) => `---\napiVersion: rbac.authorization.k8s.io/v1\nkind: ${kind}\nmetadata: {name: sweeper}\n`;
  const { findings } = await checkEdited(
    chartOnly,
    ...deletes("Pod"),
    goFile(
      "cmd/sweeper/main.go",
      `package main\n\nfunc main() {\nif os.Getenv("SWEEP") == "true" { ${deletesPods} }\n}\n`,
    ),
    write(
      "charts/demo/templates/sweeper.yaml",
      `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: sweeper}\nspec: {template: {spec: {serviceAccountName: sweeper, containers: [{name: a, image: example.com/demo-operator, command: [/sweeper]}]}}}\n${head("ClusterRole")}rules: [{apiGroups: [""], resources: [pods], verbs: [list]}]\n${head("ClusterRoleBinding")}roleRef: {kind: ClusterRole, name: sweeper}\nsubjects: [{kind: ServiceAccount, name: sweeper, namespace: {{ .Release.Namespace }}}]\n`,
    ),
  );
  expect(findings.map(({ severity, title }) => `${severity} ${title}`)).toEqual([
    "error `demo-operator` cannot `delete` `pods`",
    "warning `sweeper` cannot `delete` `pods`",
  ]);
  expect(findings[0].id).not.toBe(findings[1].id);
});

test("several accounts that are shipped in one namespace and needed in all are one finding", async () => {
  const accounts = ["runner", "builder"];
  const pod = (name) => `r.Create(ctx, &corev1.Pod{Spec: corev1.PodSpec{ServiceAccountName: "${name}"}})`;
  const { detections } = await analysisOf({
    reconcile: accounts.map(pod).join("\n"),
    rules: ["create pods"],
    objects: accounts.map((name) => ({
      apiVersion: "v1",
      kind: "ServiceAccount",
      metadata: { name, namespace: "system" },
    })),
  });
  expect(withOnePerCause(detections)).toMatchObject([{ rule: "missing-service-account", evidence: [{}, {}] }]);
});

test("a condition does not repeat itself", async () => {
  const { findings } = await checkEdited(
    chartOnly,
    goFile(
      "internal/controller/env.go",
      'package controller\n\nfunc sweeps() bool { return os.Getenv("SWEEP") == "all" || os.Getenv("SWEEP") != "" }\n',
    ),
    inReconcile("if sweeps() {\n_ = r.Delete(ctx, &corev1.Pod{})\n}"),
  );
  expect(findings[0].explanation).toContain("This happens when `SWEEP` is set.");
});

test("a misspelt rule for code that was not read is a warning in the change that adds it", async () => {
  const unread = changed(chartOnly, remove("cmd"), remove("internal"), remove("api"));
  const { findings } = await checkChange(unread, chartRule("", "pod", "get"));
  expect(findings).toMatchObject([
    { severity: "warning", title: "The rule for `pod` matches nothing", fix: { verified: true } },
  ]);
});
