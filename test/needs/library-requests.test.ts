import { describe } from "vitest";
import { cases, findings, needs, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";

const REST = "r.Clientset.CoreV1().RESTClient()";
const LIBRARY = 'import "example.org/base"';

describe("requests built by hand", () =>
  cases(needs, {
    "for one object": [`${REST}.Get().Resource("configmaps").Namespace("a").Name("b").Do(ctx)`, "get configmaps"],
    "for a list": ['r.Clientset.AppsV1().RESTClient().Get().Resource("deployments").Do(ctx)', "list deployments.apps"],
    "in steps": [`q := ${REST}.Verb("DELETE"); q = q.Resource("pods"); q.Name("a"); q.Do(ctx)`, "delete pods"],
    "for a watch": [`${REST}.Get().Resource("pods").Watch(ctx)`, "watch pods"],
    "by path": [
      `${REST}.Get().AbsPath(fmt.Sprintf("/api/v1/nodes/%s/proxy/stats", key.Name)).DoRaw(ctx)`,
      "get nodes/proxy",
    ],
    "by a path that is open to all": [`${REST}.Get().AbsPath("/healthz").DoRaw(ctx)`],
    "by a path that is not known": [`${REST}.Get().AbsPath(widget.Spec.Mode).DoRaw(ctx)`, "unchecked cmd/main.go"],
  }));

const executing = (...executors) => ({
  code: 'import "k8s.io/client-go/tools/remotecommand"',
  reconcile: `url := ${REST}.Get().Resource("pods").Name("a").SubResource("exec").URL()
  ${executors.map((name) => `remotecommand.New${name}Executor(r.Config, "GET", url)`).join("; ")}`,
  rules: ["create pods/exec"],
});

describe("exec", () =>
  cases(findings, {
    "over WebSocket alone": [executing("WebSocket"), "error missing-permission get pods/exec"],
    "with SPDY to fall back on": [executing("WebSocket", "SPDY")],
  }));

const ADOPT =
  "s := &corev1.Secret{}; r.Live.Get(ctx, key, s); controllerutil.SetOwnerReference(widget, s, r.Scheme); r.Update(ctx, s)";

describe("what a library asks on the side", () =>
  cases(findings, {
    "leader election records core events": [
      {
        options: "LeaderElection: true",
        rules: ["get,create,update leases.coordination.k8s.io", "create,patch events.events.k8s.io"],
      },
      "warning missing-permission create events",
    ],
    "adopting an object takes delete": [
      { reconcile: ADOPT, rules: ["get,update secrets"] },
      "warning missing-permission delete secrets",
    ],
    "also for the items of a list, and by hand": [
      {
        reconcile:
          "l := &corev1.PodList{}; r.Live.List(ctx, l); for _, pod := range l.Items { pod.OwnerReferences = nil; r.Update(ctx, &pod) }",
        rules: ["list,update pods"],
      },
      "warning missing-permission delete pods",
    ],
    "but not for a kind that the program creates": [
      { reconcile: `${ADOPT}; r.Create(ctx, &corev1.Secret{})`, rules: ["get,create,update secrets"] },
    ],
  }));

describe("clients in other forms", () =>
  cases(needs, {
    "wrapped by a library": [
      {
        code: LIBRARY,
        reconcile: "c := base.WithTracing(r.Client); c.Delete(ctx, &corev1.Pod{}); c.Status().Update(ctx, widget)",
      },
      "delete pods",
      "update widgets.demo.example.com/status",
      "unchecked example.org/base",
    ],
    "from nowhere that is seen": [
      { code: LIBRARY, reconcile: "base.Connect().Delete(ctx, &corev1.Pod{})" },
      "unchecked cmd/main.go",
    ],
    "a method expression": ["client.Client.Delete(r.Client, ctx, &corev1.Pod{})", "delete pods"],
    "another project's clientset": [
      {
        code: 'import "example.org/base/pkg/clientset/versioned"',
        reconcile: 'versioned.NewForConfigOrDie(r.Config).ShopV1().Baskets("a").List(ctx, metav1.ListOptions{})',
      },
      "list baskets.?",
    ],
    "a copy of an object": [
      "var o client.Object = &corev1.Pod{}; r.Delete(ctx, o.DeepCopyObject().(client.Object))",
      "delete pods",
    ],
  }));

const byObject = (entry, more = "") => ({
  code: 'import "k8s.io/apimachinery/pkg/fields"',
  options: `Cache: cache.Options{${more} ByObject: map[client.Object]cache.ByObject{&corev1.Pod{}: {${entry}}}}`,
  builder: ".Owns(&corev1.Pod{})",
});
const IN_A = 'map[string]cache.Config{"a": {}}';
const ON_NODE = 'Field: fields.OneTermEqualSelector("spec.nodeName", os.Getenv("NODE"))';

describe("where requests go", () =>
  cases(placedNeeds, {
    "a field selector narrows nothing": [byObject(ON_NODE), "list,watch pods cluster"],
    "and widens nothing": [byObject(ON_NODE, `DefaultNamespaces: ${IN_A},`), "list,watch pods in a"],
    "unless it is on the namespace": [
      byObject('Field: fields.SelectorFromSet(fields.Set{"metadata.namespace": "a"})'),
      "list,watch pods somewhere",
    ],
    "a kind's own namespaces": [byObject(`Namespaces: ${IN_A}`), "list,watch pods in a"],
    "all namespaces among named ones": [
      {
        options:
          'Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{os.Getenv("NS"): {}, cache.AllNamespaces: {}}}',
        reconcile: "r.List(ctx, &corev1.PodList{})",
        env: { NS: OWN_NAMESPACE },
      },
      "list,watch pods cluster",
    ],
    "a filtered dynamic informer": [
      {
        setup:
          'dynamicinformer.NewFilteredDynamicInformer(r.Dynamic, corev1.SchemeGroupVersion.WithResource("pods"), "a", 0, nil, nil)',
      },
      "list,watch pods in a",
    ],
    "an object that a library renders beside the custom resource": [
      {
        code: LIBRARY,
        reconcile: "cm := &corev1.ConfigMap{}; base.Render(widget.GetNamespace(), cm); r.Create(ctx, cm)",
      },
      "create configmaps cluster",
    ],
    "an object in the request's namespace": [
      "r.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace}})",
      "create configmaps cluster",
    ],
    "an object that is decoded for a custom resource": [
      {
        code: "func settings(w *demov1.Widget) *corev1.ConfigMap { cm := &corev1.ConfigMap{}; yaml.Unmarshal(render(w), cm); return cm }",
        reconcile: "r.Create(ctx, settings(widget))",
      },
      "create configmaps cluster",
    ],
    "an apply configuration": [
      'r.Apply(ctx, corev1ac.ConfigMap("a", widget.Namespace).WithData(nil))',
      "create,patch configmaps cluster",
    ],
    "the items of a list": [
      'l := &corev1.PodList{}; r.Live.List(ctx, l, client.InNamespace("a")); for i := range l.Items { r.Delete(ctx, &l.Items[i]) }',
      "delete,list pods in a",
    ],
    "an object goes back where it was read": [
      'cm := &corev1.ConfigMap{}; r.Live.Get(ctx, types.NamespacedName{Namespace: "a"}, cm); r.Update(ctx, cm)',
      "get,update configmaps in a",
    ],
  }));
