import { describe } from "vitest";
import { stringify } from "yaml";
import { cases, findings, manifestOf } from "../support/go-operator.js";
import { python } from "../support/program.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const ruleFor = (verb, resource) => `  - {apiGroups: [""], resources: [${resource}], verbs: [${verb}]}\n`;
const when = (value, text) => `{{- if .Values.${value} }}\n${text}{{- end }}\n`;

/** The operator as a chart. `template` edits the text of its plain manifest. */
const chart = (values, template, spec) => ({
  ...spec,
  files: {
    "deploy/operator.yaml": undefined,
    "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 1.0.0\n",
    "chart/values.yaml": stringify(values),
    "chart/templates/all.yaml": template(manifestOf(spec)),
  },
});
const adding = (rules) => (text) => text.replace("rules:\n", `rules:\n${rules}`);
const byFlag = { start: 'tidy := flag.Bool("tidy", false, ""); flag.Parse()', setup: `if *tidy { ${DROP} }` };
const passed = { ...byFlag, args: ["--tidy={{ .Values.tidy }}"] };

describe("a chart's variants", () =>
  cases(findings, {
    "code and rule share a gate": [chart({ tidy: false }, adding(when("tidy", ruleFor("delete", "pods"))), passed)],
    "a value turns the code on without its rule": [
      chart({ tidy: false, other: false }, adding(when("other", ruleFor("delete", "pods"))), passed),
      "warning missing-permission delete pods",
    ],
    "a rule in a branch that no probe takes counts for gated code": [
      chart(
        { extras: {} },
        (text) =>
          text.replace(
            "rules:\n",
            `rules:\n{{- if eq (len .Values.extras) 3 }}\n${ruleFor("delete", "pods")}{{- end }}\n`,
          ),
        byFlag,
      ),
    ],
    "a rule in such a branch counts for an API that the code looks for": [
      chart({ extras: {} }, adding(`{{- if eq (len .Values.extras) 3 }}\n${ruleFor("delete", "pods")}{{- end }}\n`), {
        setup: `if _, err := mgr.GetRESTMapper().RESTMapping(schema.GroupKind{}); err == nil { ${DROP} }`,
      }),
    ],
    "a program that the defaults' rules speak against is not checked under values that leave fewer": [
      chart(
        { nodes: true },
        adding(when("nodes", `${ruleFor("get", "nodes")}{{- else }}\n${ruleFor("get", "events")}`)),
        {
          reconcile: ["Pod", "Secret", "Service", "ServiceAccount", "Namespace", "LimitRange"]
            .map((kind) => `r.Create(ctx, &corev1.${kind}{})`)
            .join("; "),
          image: "example.com/other:v1",
        },
      ),
      "unchecked chart: Deployment demo",
    ],
    "gated code that no branch grants is a warning": [
      chart({ extras: {} }, (text) => text, byFlag),
      "warning missing-permission delete pods",
    ],
    "a gated rule for code that always runs": [
      chart({ tidy: false }, adding(when("tidy", ruleFor("delete", "pods"))), { reconcile: DROP }),
      "error missing-permission delete pods",
    ],
    "a permission that users opt in to is a note": [
      chart({ rbac: { pods: false } }, adding(when("rbac.pods", ruleFor("delete", "pods"))), {
        reconcile: `if widget.Spec.Exposed { ${DROP} }`,
      }),
      "note missing-permission delete pods",
    ],
    "a cluster-scoped call in a namespaced variant is an error when nothing guards it": [
      chart(
        { namespaced: false },
        (text) =>
          text
            .replaceAll("kind: ClusterRole", "kind: {{ if not .Values.namespaced }}Cluster{{ end }}Role")
            .replace(/^metadata:\n {2}name: demo\n(?! )/gm, "$&  namespace: system\n"),
        {
          options: 'Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{os.Getenv("NS"): {}}}',
          env: { NS: "{{ if .Values.namespaced }}system{{ end }}" },
          reconcile: "r.Live.List(ctx, &corev1.NodeList{})",
          rules: ["list nodes"],
        },
      ),
      "error scope list nodes",
    ],
  }));

const gated = chart({ tidy: false }, adding(when("tidy", ruleFor("delete", "pods"))), passed);
const kustomization = (fields) =>
  stringify({ apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", ...fields });

describe("a lack that is meant", () =>
  cases(findings, {
    "a rule that the chart gates is optional in a sibling install": [
      { ...gated, files: { ...gated.files, "deploy/operator.yaml": manifestOf({}) } },
    ],
    "a variant that the chart refuses": [
      chart(
        { tidy: true },
        (text) =>
          `{{- if not .Values.tidy }}{{ fail "tidy is required" }}{{ end }}\n${adding(when("tidy", ruleFor("delete", "pods")))(text)}`,
        { reconcile: DROP },
      ),
    ],
    "an overlay that strips a gated need's rule": [
      {
        ...byFlag,
        files: {
          "deploy/operator.yaml": undefined,
          "config/default/operator.yaml": manifestOf({ rules: ["delete pods"] }),
          "config/default/kustomization.yaml": kustomization({ resources: ["operator.yaml"] }),
          "config/overlays/lean/kustomization.yaml": kustomization({
            resources: ["../../default"],
            patches: [{ target: { kind: "ClusterRole" }, patch: "- {op: remove, path: /rules/1}" }],
          }),
        },
      },
    ],
    "a line that says why the grant is left to users": [
      `${DROP} // rolecall:ignore missing-permission -- users grant it where they want pods tidied`,
    ],
  }));

const withInstanceChart = (kind, reconcile) => ({
  reconcile,
  files: {
    "charts/instance/Chart.yaml": "apiVersion: v2\nname: instance\nversion: 1.0.0\n",
    "charts/instance/templates/instance.yaml": `apiVersion: demo.example.com/v1\nkind: ${kind}\nmetadata:\n  name: {{ .Release.Name }}\n`,
    "charts/instance/templates/role.yaml": `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ .Release.Name }}
rules:
${ruleFor("delete, list, watch", "pods")}---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ .Release.Name }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "{{ .Release.Name }}"}
subjects:
  - kind: ServiceAccount
    name: demo
    namespace: {{ .Values.operatorNamespace }}
`,
  },
});

describe("a chart for each custom resource", () =>
  cases(findings, {
    "grants what its Role lists": [
      withInstanceChart("Widget", `${DROP}; r.Create(ctx, &corev1.Pod{})`),
      "error missing-permission create pods",
    ],
    "does not feed a cluster-wide cache": [
      withInstanceChart("Widget", "r.List(ctx, &corev1.PodList{})"),
      "error missing-permission list,watch pods",
    ],
    "counts only for a kind that the operator watches": [
      withInstanceChart("Gadget", DROP),
      "error missing-permission delete pods",
    ],
  }));

describe("beside a Python operator", () =>
  python.cases(findings, {
    "a chart whose RBAC is all off by default excuses no other install": [
      {
        code: "for each in core.list_namespace().items: core.list_node()",
        rules: ["list namespaces"],
        files: {
          "README.md": "Run `kubectl apply -f deploy/operator.yaml`.",
          "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 1.0.0",
          "chart/values.yaml": "rbac: {create: false}",
          "chart/templates/all.yaml": manifestOf({ rules: ["list namespaces", "list nodes"] })
            .replace("apiVersion: rbac", "{{ if .Values.rbac.create }}\napiVersion: rbac")
            .concat("{{ end }}"),
        },
      },
      "error missing-permission list nodes",
      "note unbound",
    ],
  }));
