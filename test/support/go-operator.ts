// A kubebuilder-style operator in memory, with holes for the Go that a test is about.
import { test } from "vitest";
import { stringify } from "yaml";
import { resourceName } from "../../src/model/prose.js";
import { analyzeWithPolicy } from "../../src/pipeline/with-policy.js";
import { go, MODULE } from "./go-source.js";
import { repoOf } from "./repo.js";

const RBAC = "rbac.authorization.k8s.io";

const mainFile = ({ start = "", options = "", setup = "", builder = "", reconcile = "", code = "" }) =>
  go(`package main

type Reconciler struct {
  client.Client
  Scheme    *runtime.Scheme
  Live      client.Reader
  Clientset kubernetes.Interface
  Dynamic   dynamic.Interface
  Config    *rest.Config
}

func main() {
  ctx := ctrl.SetupSignalHandler()
  cfg := ctrl.GetConfigOrDie()
  ${start}
  mgr, _ := ctrl.NewManager(cfg, ctrl.Options{${options}})
  r := &Reconciler{Client: mgr.GetClient(), Scheme: mgr.GetScheme(), Live: mgr.GetAPIReader(), Config: cfg,
    Clientset: kubernetes.NewForConfigOrDie(cfg), Dynamic: dynamic.NewForConfigOrDie(cfg)}
  ${setup}
  ctrl.NewControllerManagedBy(mgr).For(&demov1.Widget{})${builder}.Complete(r)
  mgr.Start(ctx)
}

func (r *Reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
  key, widget := req.NamespacedName, &demov1.Widget{}
  r.Get(ctx, key, widget)
  ${reconcile}
  return ctrl.Result{}, nil
}

${code}`);

const API_TYPES = go(`// +groupName=demo.example.com
package v1

var GroupVersion = schema.GroupVersion{Group: "demo.example.com", Version: "v1"}

// +kubebuilder:object:root=true
type Widget struct {
  metav1.TypeMeta
  metav1.ObjectMeta
  Spec   WidgetSpec           \`json:"spec"\`
  Status struct{ Ready bool } \`json:"status"\`
}

type WidgetSpec struct {
  Exposed bool   \`json:"exposed"\`
  Mode    string \`json:"mode"\`
  Account string \`json:"account"\`
  Kind    string \`json:"kind"\`
}

// +kubebuilder:object:root=true
type WidgetList struct {
  metav1.TypeMeta
  metav1.ListMeta
  Items []Widget
}`);

export const crdOf = (kind, plural, scope = "Namespaced") =>
  stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.demo.example.com` },
    spec: { group: "demo.example.com", names: { kind, plural }, scope },
  });

/** From `get,list deployments.apps/scale`, with any resource names as further words. */
function ruleOf(text) {
  const [verbs, target, ...names] = text.split(" ");
  const [, resource, group = "", subresource = ""] = /^([^./]+)(?:\.([^/]+))?(\/.+)?$/.exec(target);
  const resourceNames = names.length > 0 ? names : undefined;
  return { apiGroups: [group], resources: [resource + subresource], verbs: verbs.split(","), resourceNames };
}

/** A role of the account `name` in `system`, and its binding. Without a namespace, they are cluster-wide. */
export function grant(rules, namespace = undefined, name = "demo") {
  const [apiVersion, kind, metadata] = [`${RBAC}/v1`, namespace ? "Role" : "ClusterRole", { name, namespace }];
  const subjects = [{ kind: "ServiceAccount", name, namespace: "system" }];
  return [
    { apiVersion, kind, metadata, rules: rules.map(ruleOf) },
    { apiVersion, kind: `${kind}Binding`, metadata, roleRef: { apiGroup: RBAC, kind, name }, subjects },
  ];
}

export const OWN_NAMESPACE = { fieldRef: { fieldPath: "metadata.namespace" } };

/** A Deployment in `system` with its account and grants. `local` rules are granted in `system` only. */
export function manifestOf(spec) {
  const { name = "demo", image = "example.com/demo:v1", command, args, env = {} } = spec;
  const { rules = [], local, objects = [], sidecars = [] } = spec;
  const variables = Object.entries(env).map(([name, value]) =>
    typeof value === "string" ? { name, value } : { name, valueFrom: value },
  );
  const containers = [...sidecars, { name: "manager", image, command, args, env: variables }];
  const metadata = { name, namespace: "system" };
  return [
    { apiVersion: "v1", kind: "ServiceAccount", metadata },
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata,
      spec: { template: { spec: { serviceAccountName: name, containers } } },
    },
    ...grant(["get,list,watch widgets.demo.example.com", ...rules], undefined, name),
    ...(local ? grant(local, "system", name) : []),
    ...objects,
  ]
    .map((object) => stringify(object))
    .join("---\n");
}

/** A spec that is only text is the body of `Reconcile`. A file given as `undefined` is left out. */
function operatorFiles(given) {
  const spec = typeof given === "string" ? { reconcile: given } : given;
  const files = {
    "go.mod": `module ${MODULE}\n\ngo 1.24\n\nrequire sigs.k8s.io/controller-runtime v${spec.runtime ?? "0.22.0"}\n`,
    Dockerfile: 'FROM golang\nRUN go build -o manager cmd/main.go\nFROM scratch\nENTRYPOINT ["/manager"]\n',
    "cmd/main.go": mainFile(spec),
    "api/v1/types.go": API_TYPES,
    "config/crd/widgets.yaml": crdOf("Widget", "widgets"),
    "deploy/operator.yaml": manifestOf(spec),
    ".github/rolecall.yml": spec.config && stringify(spec.config),
    ...spec.files,
  };
  return Object.fromEntries(Object.entries<string>(files).filter(([, text]) => text !== undefined));
}

export const analysisOf = (spec) => analyzeWithPolicy(repoOf(operatorFiles(spec)));

const unchecked = ({ notChecked }) => notChecked.map(({ what }) => `unchecked ${what.replace(/:\d+$/, "")}`);

const isScaffold = ({ resource, verbs }) => resource === "widgets" && /^(get|list,watch)$/.test(verbs.join());

function listNeeds(analysis, detailOf) {
  const verbs = new Map();
  for (const need of analysis.runs.flatMap((run) => run.needs)) {
    if (isScaffold(need)) continue;
    const name = resourceName(need.groupUnknown ? { ...need, group: "?" } : need);
    const gate = need.gate ? `(${need.gate.kind === "crd" ? "crd" : need.gate.state})` : need.unproven && "(unproven)";
    const key = [name, need.orVerbs && `or ${need.orVerbs}`, detailOf(need), gate].filter(Boolean).join(" ");
    verbs.set(key, new Set([...(verbs.get(key) ?? []), ...need.verbs]));
  }
  const lines = [...verbs].map(([key, all]) => `${[...all].sort()} ${key}`);
  return [...lines, ...unchecked(analysis)];
}

/** Every need but the scaffold's reading of Widgets, as `VERBS RESOURCE (GATE or unproven)`, and all that was not checked. */
export const needs = (analysis) => listNeeds(analysis, () => "");

/** The same, with where each must be granted. */
export const placedNeeds = (analysis) =>
  listNeeds(analysis, ({ scope }) => (scope.in === "namespaces" ? `in ${scope.names.toSorted()}` : scope.in));

/** Every finding as `SEVERITY RULE VERBS RESOURCE`, and all that was not checked. */
export const findings = (analysis) => [
  ...analysis.detections.map((found) =>
    [found.severity, found.rule, found.verbs?.toSorted().join(), found.resource && resourceName(found)]
      .filter(Boolean)
      .join(" "),
  ),
  ...unchecked(analysis),
];

/** One test for each `name: [spec, ...lines]`. The lines are all that `list` may give, in any order. */
export function cases(list, table) {
  for (const [name, [spec, ...lines]] of Object.entries<unknown[]>(table)) {
    test(name, async ({ expect }) => expect(list(await analysisOf(spec)).sort()).toEqual(lines.sort()));
  }
}
