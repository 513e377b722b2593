import { expect, test } from "vitest";
import { readChart } from "../../src/installs/helm/chart.js";
import { readTemplates } from "../../src/installs/helm/variants/chart-model.js";
import { planProbes } from "../../src/installs/helm/variants/plan.js";
import { chart, deployment } from "../support/installs.js";
import { repoOf } from "../support/repo.js";

/** The probes for a template that stands among a container's arguments. */
function probesOf(template, values, files = {}) {
  const container = `          args:\n${template}`;
  const repo = repoOf(
    chart({ "templates/deployment.yaml": deployment({ container }), "values.yaml": values, ...files }),
  );
  return planProbes(readTemplates(readChart(repo, "chart")), {}).map((probe) => probe.values);
}

const when = (condition) => `{{ if ${condition} }}\n- --flag\n{{ end }}`;

test.each([
  ["a boolean", when(".Values.a"), "a: true", [{ a: false }]],
  ["a YAML 1.1 boolean", when(".Values.a"), "a: off", [{ a: true }]],
  ["a switch with no default", when("(.Values.a).enabled"), "", [{ "a.enabled": true }]],
  ["compared text", when('eq .Values.mode "x" "y"'), "mode: z", [{ mode: "x" }, { mode: "y" }]],
  ["text among a list", when('has .Values.mode (list "x")'), "mode: z", [{ mode: "x" }]],
  ["a list's member", when('has "x" .Values.on_list'), "on_list: [y1]", [{ on_list: ["y1", "x"] }]],
  ["a replica count", when("gt (int .Values.replicaCount) 1"), "replicaCount: 1", [{ replicaCount: 2 }]],
  ["a namespace", "- --watch={{ .Values.watchNamespace }}", 'watchNamespace: ""', [{ watchNamespace: "team-a" }]],
  ["a list of namespaces", '- --watch={{ join "," .Values.namespaces }}', "", [{ namespaces: ["team-a", "team-b"] }]],
  ["a selector", "- --only={{ .Values.labelSelector }}", 'labelSelector: ""', [{ labelSelector: "environment=dev" }]],
  [
    "an account's name",
    "- {{ .Values.serviceAccount.name }}",
    "serviceAccount: {name: x}",
    [{ "serviceAccount.name": "custom-sa" }],
  ],
  ["a key with a dot", when('index .Values.gates "a.b"'), "gates: {a.b: false}", [{ "gates.a\\.b": true }]],
  [
    "a map's entries",
    "{{ range $k, $v := .Values.gates }}\n- {{ $k }}={{ $v }}{{ end }}",
    "gates: {A: false}",
    [{ "gates.A": true }],
  ],
  [
    "documented choices",
    "- --kind={{ .Values.backend }}",
    '# Supported values are "a" or "b".\nbackend: a',
    [{ backend: "b" }],
  ],
  [
    "listed choices",
    "- --kind={{ .Values.backend }}",
    'backend: "" # One of: a, b',
    [{ backend: "a" }, { backend: "b" }],
  ],
  ["nothing for text that is set", "- --image={{ .Values.image }}", "image: x", []],
])("probes %s", (_, template, values, expected) => {
  expect(probesOf(template, values)).toEqual(expected);
});

test("arguments that a comment spells out are probed", () => {
  const values = '# For two, set `extra: ["--elect=true", "--gates=a,b"]`.\nreplicas: 1\nextra: []';
  expect(probesOf("{{ with .Values.extra }}{{ toYaml . }}{{ end }}", values)).toContainEqual({
    extra: ["--elect=true", "--gates=a,b"],
  });
});

test("a nested value comes with the switches that enclose it", () => {
  const template = `{{ with .Values.webhook }}{{ if .enabled }}${when('eq .mode "strict"')}{{ end }}{{ end }}`;
  expect(probesOf(template, "webhook: {enabled: false, mode: lax}")).toEqual([
    { "webhook.enabled": true },
    { "webhook.enabled": true, "webhook.mode": "strict" },
  ]);
});

test("values are followed through variables, dicts and helpers", () => {
  const helpers = `{{ define "isVolcano" }}{{ if eq (lower .scheduler) "volcano" }}true{{ end }}{{ end }}`;
  const template = `{{ $name := .Values.scheduler | default "none" }}${when('eq (include "isVolcano" (dict "scheduler" $name)) "true"')}`;
  expect(probesOf(template, "scheduler: other", { "templates/_helpers.tpl": helpers })).toContainEqual({
    scheduler: "volcano",
  });
});

test("every one of a long run of appended arguments is probed", () => {
  const names = Array.from({ length: 30 }, (_, index) => `flag${index}`);
  const appends = names.map((name) => `{{ if .Values.${name} }}{{ $args = append $args "--${name}" }}{{ end }}`);
  const template = `{{ $args := list }}${appends.join("")}{{ toYaml $args }}`;
  expect(probesOf(template, names.map((name) => `${name}: false`).join("\n"))).toEqual(
    names.map((name) => ({ [name]: true })),
  );
});

test("a list of gates has its entries switched, and gains one that a template looks for", () => {
  const template = `{{ range .Values.gates }}${when('and (eq .name "New") .enabled')}\n- {{ .enabled }}{{ end }}`;
  const probes = probesOf(template, "gates: [{name: Old, enabled: false}]");
  expect(probes).toContainEqual({ gates: [{ name: "Old", enabled: true }] });
  expect(probes).toContainEqual({
    gates: [
      { name: "Old", enabled: false },
      { name: "New", enabled: true },
    ],
  });
});

test("a probe brings what the chart then requires", () => {
  const files = { "templates/check.yaml": '{{ if and .Values.scoped .Values.migrate }}{{ fail "not both" }}{{ end }}' };
  expect(probesOf(when(".Values.scoped"), "scoped: false\nmigrate: true", files)).toContainEqual({
    scoped: true,
    migrate: false,
  });
});

test("what shapes arguments ranks above what is cosmetic", () => {
  const files = { "templates/a-service.yaml": "{{ if .Values.service }}\nkind: Service\n{{ end }}" };
  expect(probesOf(when(".Values.flag"), "service: false\nflag: false", files)).toEqual([
    { flag: true },
    { service: true },
  ]);
});

test("a helper that includes itself ends, and the reading says that it is incomplete", () => {
  const helpers = `{{ define "loop" }}${'{{ include "loop" . }}'.repeat(9)}{{ end }}`;
  const repo = repoOf(chart({ "templates/_helpers.tpl": helpers, "templates/x.yaml": '{{ include "loop" . }}' }));
  expect(readTemplates(readChart(repo, "chart")).isComplete()).toBe(false);
});
