import { describe } from "vitest";
import { cases, crdOf, findings, needs, placedNeeds } from "../support/go-operator.js";
import { go, helpers } from "../support/go-source.js";

const ownKind = (kind, marker = "", files = {}) => ({
  reconcile: `r.Delete(ctx, &demov1.${kind}{})`,
  files: {
    "api/v1/more.go": go(
      `package v1\n\n// +kubebuilder:object:root=true\n${marker}\ntype ${kind} struct {\n metav1.TypeMeta\n metav1.ObjectMeta\n}`,
    ),
    ...files,
  },
});
const foreign = (path, kind, more = {}) => ({
  code: `import other "${path}"`,
  reconcile: `r.Delete(ctx, &other.${kind}{})`,
  ...more,
});

describe("kinds to resources", () =>
  cases(needs, {
    "a CRD's plural is the authority": [
      ownKind("Mouse", "", { "config/crd/mice.yaml": crdOf("Mouse", "mouses") }),
      "delete mouses.demo.example.com",
    ],
    "a path marker": [
      ownKind("Mouse", "// +kubebuilder:resource:path=rodents,shortName=m"),
      "delete rodents.demo.example.com",
    ],
    ...Object.fromEntries(
      Object.entries({
        BackupPolicy: "backuppolicies",
        Gateway: "gateways",
        SearchIndex: "searchindices",
        Redis: "redis",
        Box: "boxes",
      }).map(([kind, plural]) => [
        `controller-gen's plural of ${kind}`,
        [ownKind(kind), `delete ${plural}.demo.example.com`],
      ]),
    ),
    "irregular built-in kinds": [
      "r.Delete(ctx, &corev1.Endpoints{}); r.Live.List(ctx, &networkingv1.IngressList{})",
      "delete endpoints",
      "list ingresses.networking.k8s.io",
    ],
    "Gateway API": [
      foreign("sigs.k8s.io/gateway-api/apis/v1", "HTTPRoute"),
      "delete httproutes.gateway.networking.k8s.io",
    ],
    "Istio's Gateway": [
      foreign("istio.io/client-go/pkg/apis/networking/v1beta1", "Gateway"),
      "delete gateways.networking.istio.io",
    ],
    "Knative's Service": [
      foreign("knative.dev/serving/pkg/apis/serving/v1", "Service"),
      "delete services.serving.knative.dev",
    ],
    "a package in no catalog has no group": [foreign("example.org/zoo/api/v1", "Zebra"), "delete zebras.?"],
    "a vendored groupName": [
      foreign("example.org/zoo/api/v1", "Zebra", {
        files: {
          "vendor/example.org/zoo/api/v1/a.go": go(
            "// +groupName=zoo.example.org\npackage v1\ntype Zebra struct {\n metav1.TypeMeta\n metav1.ObjectMeta\n}",
          ),
        },
      }),
      "delete zebras.zoo.example.org",
    ],
    "a kind from the config": [
      foreign("example.org/zoo/api/v1", "Goose", {
        config: {
          kinds: [{ group: "zoo.example.org", kind: "Goose", resource: "geese", package: "example.org/zoo/api/v1" }],
        },
      }),
      "delete geese.zoo.example.org",
    ],
  }));

describe("scope of a kind", () =>
  cases(placedNeeds, {
    "from a marker": [
      ownKind("Fleet", "// +kubebuilder:resource:scope=Cluster"),
      "delete fleets.demo.example.com cluster",
    ],
    "from a CRD": [
      ownKind("Fleet", "", { "config/crd/f.yaml": crdOf("Fleet", "fleets", "Cluster") }),
      "delete fleets.demo.example.com cluster",
    ],
  }));

describe("a package in no catalog", () =>
  cases(findings, {
    "is granted by its plural in any group": [
      foreign("example.org/zoo/api/v1", "Zebra", { rules: ["delete zebras.animals.example.org"] }),
    ],
  }));

const deleting = (build) => `u := &unstructured.Unstructured{}\n${build}\nr.Delete(ctx, u)`;

describe("unstructured objects", () =>
  cases(needs, {
    "a GVK from constants": [
      {
        reconcile: deleting("u.SetGroupVersionKind(helpers.Certificate)"),
        files: helpers(
          'const group = "cert-manager" + ".io"\nvar Certificate = schema.GroupVersionKind{Group: group, Version: "v1", Kind: "Certificate"}',
        ),
      },
      "delete certificates.cert-manager.io",
    ],
    setters: [deleting('u.SetAPIVersion("batch/v1"); u.SetKind("Job")'), "delete jobs.batch"],
    "an API version from Sprintf": [
      deleting('u.SetAPIVersion(fmt.Sprintf("%s/%s", batchv1.GroupName, "v1")); u.SetKind("Job")'),
      "delete jobs.batch",
    ],
    FromAPIVersionAndKind: [
      deleting('u.SetGroupVersionKind(schema.FromAPIVersionAndKind("apps/v1", "DaemonSet"))'),
      "delete daemonsets.apps",
    ],
    "map keys": [
      'r.Create(ctx, &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Service", "spec": map[string]any{"kind": "Pod"}}})',
      "create services",
    ],
    "a list": [
      `l := &unstructured.UnstructuredList{}
      l.SetGroupVersionKind(schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "JobList"})
      r.List(ctx, l)
      for i := range l.Items { r.Delete(ctx, &l.Items[i]) }`,
      "delete,list jobs.batch",
    ],
    "a constructor keeps its callers apart": [
      {
        reconcile: 'r.Create(ctx, empty("batch", "Job")); r.Delete(ctx, empty("apps", "DaemonSet"))',
        code: `func empty(group, kind string) *unstructured.Unstructured {
          u := &unstructured.Unstructured{}
          u.SetGroupVersionKind(schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind})
          return u
        }`,
      },
      "create jobs.batch",
      "delete daemonsets.apps",
    ],
    "a table of strings never pairs a version with another row's kind": [
      `for _, t := range []struct{ version, kind string }{{"batch/v1", "Job"}, {"v1", "Pod"}} { ${deleting("u.SetAPIVersion(t.version); u.SetKind(t.kind)")} }`,
      "unchecked cmd/main.go",
    ],
    "the kind of another object": [
      `want := &unstructured.Unstructured{}; want.SetAPIVersion("batch/v1"); want.SetKind("Job")
      ${deleting("u.SetGroupVersionKind(want.GroupVersionKind())")}`,
      "delete jobs.batch",
    ],
    "a kind from the custom resource is not checked": [
      deleting('u.SetAPIVersion("apps/v1"); u.SetKind(widget.Spec.Kind)'),
      "unchecked cmd/main.go",
    ],
    "one unknown caller leaves the others checked": [
      {
        reconcile: 'r.drop(ctx, "DaemonSet"); r.drop(ctx, widget.Spec.Kind)',
        code: `func (r *Reconciler) drop(ctx context.Context, kind string) { ${deleting('u.SetAPIVersion("apps/v1"); u.SetKind(kind)')} }`,
      },
      "delete daemonsets.apps",
      "unchecked cmd/main.go",
    ],
  }));

describe("look-alikes ask nothing", () =>
  cases(needs, {
    "a store of the program's own": [
      {
        reconcile: "s := &memory{}; s.Create(ctx, &corev1.Pod{}); s.Get(ctx, key, &corev1.Secret{})",
        code: `type memory struct{}
        func (*memory) Create(ctx context.Context, o client.Object) error { return nil }
        func (*memory) Get(ctx context.Context, key client.ObjectKey, o client.Object) error { return nil }`,
      },
    ],
    "a package function": [
      {
        reconcile: "helpers.Delete(ctx, &corev1.Pod{})",
        files: helpers("func Delete(ctx context.Context, p *corev1.Pod) {}"),
      },
    ],
    "a method that hides the embedded client's": [
      {
        reconcile: "r.Delete(ctx, &corev1.Pod{})",
        code: "func (r *Reconciler) Delete(ctx context.Context, p *corev1.Pod) error { return r.Client.Update(ctx, p) }",
      },
      "update pods",
    ],
    "a cloud SDK": [
      {
        code: 'import "example.org/cloud/compute"',
        reconcile:
          'c := compute.NewClient(); c.Get(ctx, "zone", "vm"); c.Create(ctx, &compute.Instance{}); c.Nodes().Delete(ctx, "a", compute.DeleteOptions{})',
      },
    ],
    "the standard library, a queue and a cache": [
      `var m sync.Map; m.Delete(key); http.Get("a"); widget.Labels = nil
      store := toolscache.NewStore(nil); store.Update(&corev1.Pod{}); store.Delete(&corev1.Pod{}); store.List()`,
    ],
    "an event handler": [
      "h := &handler.EnqueueRequestForObject{}; h.Create(ctx, event.CreateEvent{Object: &corev1.Pod{}}, nil)",
    ],
    "a sub-reconciler behind an interface": [
      {
        reconcile: "var s steps = noop{}; s.Delete(ctx, widget)",
        code: `type steps interface{ Delete(context.Context, client.Object) error }
        type noop struct{}
        func (noop) Delete(context.Context, client.Object) error { return nil }`,
      },
    ],
  }));
