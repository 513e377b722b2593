import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";
import { helpers } from "../support/go-source.js";

describe("objects that pass through a library", () =>
  cases(needs, {
    "items by ExtractList": [
      "l := &corev1.PodList{}; r.Live.List(ctx, l); items, _ := meta.ExtractList(l); for _, o := range items { r.Delete(ctx, o.(client.Object)) }",
      "delete,list pods",
    ],
    "items by EachListItem are not checked": [
      "l := &corev1.PodList{}; r.Live.List(ctx, l); meta.EachListItem(l, func(o runtime.Object) error { return r.Delete(ctx, o.(client.Object)) })",
      "list pods",
      "unchecked cmd/main.go",
    ],
    "a reference is not the object that it names": [
      "ref := &corev1.ObjectReference{Kind: widget.Spec.Mode}; o, _ := r.Scheme().New(ref.GroupVersionKind()); r.Create(ctx, o.(client.Object))",
      "unchecked cmd/main.go",
    ],
    "a typed object turned unstructured": [
      "m, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&corev1.Service{}); r.Create(ctx, &unstructured.Unstructured{Object: m})",
      "create services",
    ],
  }));

describe("clients that come by other ways", () =>
  cases(needs, {
    "a client in a package variable, set once": [
      {
        setup: "helpers.Init(mgr.GetAPIReader())",
        reconcile: "helpers.Reader().Get(ctx, key, &corev1.Secret{})",
        files: helpers(
          "var (\n once sync.Once\n reader client.Reader\n)\nfunc Init(r client.Reader) { once.Do(func() { reader = r }) }\nfunc Reader() client.Reader { return reader }",
        ),
      },
      "get secrets",
    ],
    "a client from the context": ['ctx.Value("client").(client.Client).Delete(ctx, &corev1.Pod{})', "delete pods"],
    "a client that is injected, before 0.15": [
      {
        runtime: "0.11.0",
        setup: 'mgr.GetWebhookServer().Register("/a", &webhook.Admission{Handler: &hook{}})',
        code: `import "sigs.k8s.io/controller-runtime/pkg/webhook"
        import "sigs.k8s.io/controller-runtime/pkg/webhook/admission"
        type hook struct{ c client.Client }
        func (h *hook) InjectClient(c client.Client) error { h.c = c; return nil }
        func (h *hook) Handle(ctx context.Context, req admission.Request) admission.Response { h.c.Delete(ctx, &corev1.Pod{}); return admission.Allowed("") }`,
      },
      "delete pods",
    ],
    "a live read when the cache misses": [
      "s := &corev1.Secret{}; if err := r.Get(ctx, key, s); apierrors.IsNotFound(err) { r.Live.Get(ctx, key, s) }",
      "get,list,watch secrets",
    ],
    "a reader that the custom resource picks may be either": [
      "var c client.Reader = r.Client; if widget.Spec.Exposed { c = r.Live }; c.Get(ctx, key, &corev1.Secret{})",
      "get secrets or list,watch",
    ],
    "a dry-run client still needs the verb": [
      "client.NewDryRunClient(r.Client).Create(ctx, &corev1.Pod{})",
      "create pods",
    ],
  }));

describe("helpers that make several requests", () =>
  cases(needs, {
    "CreateOrPatch that changes status": [
      "p := &corev1.Pod{}; controllerutil.CreateOrPatch(ctx, r.Client, p, func() error { p.Status.Phase = corev1.PodFailed; return nil })",
      "create,list,watch pods",
      "patch pods/status",
    ],
    "Cluster API's patch helper": [
      {
        code: 'import "sigs.k8s.io/cluster-api/util/patch"',
        reconcile:
          'h, _ := patch.NewHelper(widget, r.Client); widget.Spec.Mode = "a"; widget.Status.Ready = true; h.Patch(ctx, widget)',
      },
      "patch widgets.demo.example.com (unproven)",
      "patch widgets.demo.example.com/status",
    ],
    "a clientset's Apply": [
      'r.Clientset.CoreV1().ConfigMaps("a").Apply(ctx, corev1ac.ConfigMap("b", "a").WithData(nil), metav1.ApplyOptions{})',
      "create,patch configmaps",
    ],
  }));

describe("resources that are named unlike their accessor or type", () =>
  cases(needs, {
    "the apiextensions clientset": [
      {
        code: 'import apiext "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"',
        reconcile:
          "apiext.NewForConfigOrDie(r.Config).ApiextensionsV1().CustomResourceDefinitions().Create(ctx, nil, metav1.CreateOptions{})",
      },
      "create customresourcedefinitions.apiextensions.k8s.io",
    ],
    "an accessor without a plural s": [
      'r.Clientset.CoreV1().Endpoints("a").Get(ctx, "b", metav1.GetOptions{}); r.Clientset.StorageV1().CSIStorageCapacities("a").List(ctx, metav1.ListOptions{}); r.Clientset.NetworkingV1().Ingresses("a").List(ctx, metav1.ListOptions{})',
      "get endpoints",
      "list csistoragecapacities.storage.k8s.io",
      "list ingresses.networking.k8s.io",
    ],
    "the metrics clientset": [
      {
        code: 'import metrics "k8s.io/metrics/pkg/client/clientset/versioned"',
        reconcile:
          'metrics.NewForConfigOrDie(r.Config).MetricsV1beta1().PodMetricses("a").List(ctx, metav1.ListOptions{})',
      },
      "list pods.metrics.k8s.io",
    ],
    "pod metrics by type": [
      {
        code: 'import metrics "k8s.io/metrics/pkg/apis/metrics/v1beta1"',
        reconcile: "r.Live.List(ctx, &metrics.PodMetricsList{})",
      },
      "list pods.metrics.k8s.io",
    ],
  }));

const STEPS = Array.from(
  { length: 6 },
  (_, n) => `then(func(o client.Object) client.Object { o.SetName("${n}"); return o })`,
);

describe("a builder that wraps its own function again and again", () =>
  cases(needs, {
    "is listed as not checked, and costs no other call": [
      {
        reconcile: `t := &template{build: func() client.Object { return &corev1.Service{} }}; r.Create(ctx, t.${STEPS.join(".")}.build()); r.Create(ctx, &corev1.Pod{})`,
        code: `type template struct{ build func() client.Object }
func (t *template) then(step func(client.Object) client.Object) *template {
  before := t.build
  t.build = func() client.Object { return step(before()) }
  return t
}`,
      },
      "create pods",
      "unchecked cmd/main.go",
    ],
  }));
