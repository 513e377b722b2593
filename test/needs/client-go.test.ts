import { describe } from "vitest";
import { cases, needs, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";
import { go } from "../support/go-source.js";

const pods = "r.Clientset.CoreV1().Pods(key.Namespace)";

describe("clientsets", () =>
  cases(needs, {
    "the verb is the method": [
      `${pods}.Get(ctx, key.Name, metav1.GetOptions{}); ${pods}.Watch(ctx, metav1.ListOptions{})
      r.Clientset.BatchV1().CronJobs(key.Namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{})
      r.Clientset.EventsV1().Events(key.Namespace).List(ctx, metav1.ListOptions{})`,
      "get,watch pods",
      "deletecollection cronjobs.batch",
      "list events.events.k8s.io",
    ],
    "before contexts were passed": [
      `${pods}.Create(&corev1.Pod{}); ${pods}.List(metav1.ListOptions{})`,
      "create,list pods",
    ],
    "a stored interface": [
      {
        reconcile: `drop(ctx, ${pods})`,
        code: 'func drop(ctx context.Context, pods typedcorev1.PodInterface) { pods.Delete(ctx, "a", metav1.DeleteOptions{}) }',
      },
      "delete pods",
    ],
    "a getter interface, and one group's client": [
      {
        reconcile: "read(ctx, typedcorev1.NewForConfigOrDie(r.Config))",
        code: 'func read(ctx context.Context, g typedcorev1.SecretsGetter) { g.Secrets("a").Get(ctx, "b", metav1.GetOptions{}) }',
      },
      "get secrets",
    ],
    "a generic helper over typed clients": [
      {
        reconcile: `drop(ctx, ${pods}); drop(ctx, r.Clientset.AppsV1().Deployments(key.Namespace))`,
        code: `type deleter interface{ Delete(context.Context, string, metav1.DeleteOptions) error }
        func drop[C deleter](ctx context.Context, c C) { c.Delete(ctx, "a", metav1.DeleteOptions{}) }`,
      },
      "delete pods",
      "delete deployments.apps",
    ],
    subresources: [
      `d := r.Clientset.AppsV1().Deployments(key.Namespace)
      d.UpdateStatus(ctx, nil, metav1.UpdateOptions{}); d.ApplyStatus(ctx, nil, metav1.ApplyOptions{})
      d.GetScale(ctx, "a", metav1.GetOptions{}); d.UpdateScale(ctx, "a", nil, metav1.UpdateOptions{})
      ${pods}.GetLogs("a", nil).Stream(ctx); ${pods}.Bind(ctx, nil, metav1.CreateOptions{})
      r.Clientset.CoreV1().Nodes().Patch(ctx, "a", types.MergePatchType, nil, metav1.PatchOptions{}, "status")
      r.Clientset.CertificatesV1().CertificateSigningRequests().UpdateApproval(ctx, "a", nil, metav1.UpdateOptions{})`,
      "patch,update deployments.apps/status",
      "get,update deployments.apps/scale",
      "get pods/log",
      "create pods/binding",
      "patch nodes/status",
      "update certificatesigningrequests.certificates.k8s.io/approval",
    ],
    "eviction through the core client": [`${pods}.EvictV1(ctx, nil)`, "create pods/eviction"],
    "eviction through the policy client": [
      "r.Clientset.PolicyV1().Evictions(key.Namespace).Evict(ctx, nil)",
      "create pods/eviction",
    ],
    exec: [
      'r.Clientset.CoreV1().RESTClient().Post().Namespace(key.Namespace).Resource("pods").Name("a").SubResource("exec").URL()',
      "create pods/exec",
    ],
    "a request built by hand": [
      'r.Clientset.CoreV1().RESTClient().Get().Resource("nodes").Name("a").SubResource("proxy").Suffix("stats").Do(ctx)',
      "get nodes/proxy",
    ],
    "a result is a typed object": [
      `p, _ := ${pods}.Get(ctx, "a", metav1.GetOptions{}); r.Delete(ctx, p)`,
      "delete,get pods",
    ],
    "discovery is open to all": ["r.Clientset.Discovery().ServerVersion(); r.Clientset.Discovery().ServerGroups()"],
    "a third party's clientset": [
      {
        code: 'import routes "github.com/openshift/client-go/route/clientset/versioned"',
        reconcile: 'routes.NewForConfigOrDie(r.Config).RouteV1().Routes("a").Delete(ctx, "b", metav1.DeleteOptions{})',
      },
      "delete routes.route.openshift.io",
    ],
    "a generated clientset for types that have no CRD": [
      {
        code: 'import "example.com/demo/pkg/client/clientset/versioned"',
        reconcile:
          'versioned.NewForConfigOrDie(r.Config).MeshV1().MeshPolicies("a").Delete(ctx, "b", metav1.DeleteOptions{})',
        files: {
          "pkg/apis/mesh/v1/types.go": "// +groupName=mesh.example.org\npackage v1\n\ntype MeshPolicy struct{}\n",
        },
      },
      "delete meshpolicies.mesh.example.org",
      "unchecked example.com/demo/pkg/client/clientset/versioned",
    ],
    "a generated informer for a type whose marker names its resource": [
      {
        code: 'import "example.com/demo/pkg/client/informers/externalversions"',
        setup: "externalversions.NewSharedInformerFactory(r.Clientset, 0).Mesh().V1().MeshPolicies().Informer()",
        files: {
          "pkg/apis/mesh/v1/types.go":
            "// +groupName=mesh.example.org\npackage v1\n\n// +resourceName=mesh-policies\ntype MeshPolicy struct{}\n",
        },
      },
      "list,watch mesh-policies.mesh.example.org",
      "unchecked example.com/demo/pkg/client/informers/externalversions",
    ],
    "the repository's generated clientset": [
      {
        code: 'import "example.com/demo/pkg/client/clientset/versioned"',
        reconcile:
          'versioned.NewForConfigOrDie(r.Config).DemoV1().Widgets("a").UpdateStatus(ctx, widget, metav1.UpdateOptions{})',
        files: {
          "pkg/client/clientset/versioned/clientset.go":
            go(`// Code generated by client-gen. DO NOT EDIT.\n\npackage versioned
          import demov1 "example.com/demo/pkg/client/clientset/versioned/typed/demo/v1"
          type Clientset struct{ demoV1 demov1.DemoV1Interface }
          func NewForConfigOrDie(c *rest.Config) *Clientset { return &Clientset{} }
          func (c *Clientset) DemoV1() demov1.DemoV1Interface { return c.demoV1 }`),
          "pkg/client/clientset/versioned/typed/demo/v1/widget.go":
            go(`// Code generated by client-gen. DO NOT EDIT.\n\npackage v1
          type DemoV1Interface interface{ Widgets(namespace string) WidgetInterface }
          type WidgetInterface interface {
            UpdateStatus(ctx context.Context, w *demov1.Widget, opts metav1.UpdateOptions) (*demov1.Widget, error)
          }`),
        },
      },
      "update widgets.demo.example.com/status",
    ],
  }));

const scaling = (resource) => ({
  code: 'import "k8s.io/client-go/scale"',
  reconcile: `scale.New(nil, nil, nil, nil).Scales("a").Update(ctx, ${resource}, nil, metav1.UpdateOptions{})`,
});

describe("the scale client", () =>
  cases(needs, {
    "a fixed resource": [
      scaling('schema.GroupResource{Group: "apps", Resource: "deployments"}'),
      "update deployments.apps/scale",
    ],
    "one that users choose": [scaling("schema.ParseGroupResource(widget.Spec.Kind)"), "unchecked cmd/main.go"],
  }));

const JOBS = 'schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "jobs"}';

describe("dynamic clients", () =>
  cases(needs, {
    "the resource as written, and trailing subresources": [
      `jobs := r.Dynamic.Resource(${JOBS}).Namespace(key.Namespace)
      jobs.Delete(ctx, "a", metav1.DeleteOptions{}); jobs.Get(ctx, "a", metav1.GetOptions{}, "status")`,
      "delete jobs.batch",
      "get jobs.batch/status",
    ],
    "WithResource, for each caller": [
      {
        reconcile: 'r.all(ctx, appsv1.SchemeGroupVersion.WithResource("daemonsets")); r.all(ctx, things)',
        code: `var things = schema.GroupVersionResource{"other.example.org", "v1", "things"}
        func (r *Reconciler) all(ctx context.Context, gvr schema.GroupVersionResource) { r.Dynamic.Resource(gvr).List(ctx, metav1.ListOptions{}) }`,
      },
      "list daemonsets.apps",
      "list things.other.example.org",
    ],
    "a table keeps each group with its resource": [
      `for _, gvr := range []schema.GroupVersionResource{{Group: "batch", Resource: "jobs"}, {Version: "v1", Resource: "pods"}} {
        r.Dynamic.Resource(gvr).List(ctx, metav1.ListOptions{})
      }`,
      "list jobs.batch",
      "list pods",
    ],
    "the metadata client": [
      `metadata.NewForConfigOrDie(r.Config).Resource(${JOBS}).List(ctx, metav1.ListOptions{})`,
      "list jobs.batch",
    ],
    "a resource from a REST mapping is not checked": [
      "m, _ := r.RESTMapper().RESTMapping(schema.ParseGroupKind(widget.Spec.Kind)); r.Dynamic.Resource(m.Resource).List(ctx, metav1.ListOptions{})",
      "unchecked cmd/main.go",
    ],
  }));

const informing = (factory, use) => ({
  setup: `f := ${factory}; ${use}; f.Start(ctx.Done())`,
  env: { NS: OWN_NAMESPACE },
});
const FACTORY = "informers.NewSharedInformerFactory(r.Clientset, 0)";

describe("informers and their scope", () =>
  cases(placedNeeds, {
    "Informer and Lister register a type, and lister reads send nothing": [
      informing(
        FACTORY,
        'f.Apps().V1().Deployments().Informer(); f.Core().V1().Pods().Lister().Pods("a").Get("b"); _ = f.Core().V1().Secrets()',
      ),
      "list,watch deployments.apps cluster",
      "list,watch pods cluster",
    ],
    "a typed informer passed to a constructor": [
      {
        ...informing(FACTORY, "newController(f.Core().V1().Pods())"),
        code: 'import coreinformers "k8s.io/client-go/informers/core/v1"\nfunc newController(pods coreinformers.PodInformer) { pods.Informer() }',
      },
      "list,watch pods cluster",
    ],
    WithNamespace: [
      informing(
        'informers.NewSharedInformerFactoryWithOptions(r.Clientset, 0, informers.WithNamespace(os.Getenv("NS")))',
        "f.Core().V1().Pods().Informer(); f.Core().V1().Nodes().Informer()",
      ),
      "list,watch pods in system",
      "list,watch nodes cluster",
    ],
    "two factories keep their own scopes": [
      informing(
        FACTORY,
        'f.Core().V1().Pods().Informer(); informers.NewFilteredSharedInformerFactory(r.Clientset, 0, "kube-system", nil).Core().V1().Secrets().Informer()',
      ),
      "list,watch pods cluster",
      "list,watch secrets in kube-system",
    ],
    "a dynamic factory": [
      informing("dynamicinformer.NewDynamicSharedInformerFactory(r.Dynamic, 0)", `f.ForResource(${JOBS}).Informer()`),
      "list,watch jobs.batch cluster",
    ],
    "a ListWatch from a client": [
      {
        setup:
          'toolscache.NewSharedInformer(toolscache.NewListWatchFromClient(r.Clientset.CoreV1().RESTClient(), "pods", metav1.NamespaceAll, nil), &corev1.Pod{}, 0)',
      },
      "list,watch pods cluster",
    ],
    "a clientset's empty namespace is the cluster": [
      'r.Clientset.CoreV1().Pods("").List(ctx, metav1.ListOptions{}); r.Clientset.CoreV1().Secrets(metav1.NamespaceSystem).List(ctx, metav1.ListOptions{})',
      "list pods cluster",
      "list secrets in kube-system",
    ],
  }));
