import { describe } from "vitest";
import { cases, findings, needs } from "../support/go-operator.js";
import { helpers } from "../support/go-source.js";

const WIDGETS = "widgets.demo.example.com";

describe("watches", () =>
  cases(needs, {
    "Owns, Watches and WatchesMetadata need list and watch, and no write": [
      {
        builder: `.Owns(&appsv1.Deployment{}, builder.OnlyMetadata).
          Watches(&corev1.Secret{}, &handler.EnqueueRequestForObject{}).
          WatchesMetadata(&corev1.Node{}, &handler.EnqueueRequestForObject{})`,
      },
      "list,watch deployments.apps",
      "list,watch secrets",
      "list,watch nodes",
    ],
    "a builder that is kept and passed on": [
      {
        setup: "b := builder.ControllerManagedBy(mgr); b = b.Owns(&corev1.Pod{}); extend(b).Complete(r)",
        code: "func extend(b *builder.Builder) *builder.Builder { return b.Owns(&batchv1.Job{}) }",
      },
      "list,watch pods",
      "list,watch jobs.batch",
    ],
    "a typed builder": [
      { setup: "builder.TypedControllerManagedBy[string](mgr).Watches(&corev1.Pod{}, nil).Complete(nil)" },
      "list,watch pods",
    ],
    "source.Kind as a struct, before 0.15": [
      {
        runtime: "0.12.3",
        builder:
          ".Watches(&source.Kind{Type: &corev1.Secret{}}, &handler.EnqueueRequestForOwner{OwnerType: &corev1.Node{}})",
        setup:
          'c, _ := controller.New("c", mgr, controller.Options{}); c.Watch(&source.Kind{Type: &corev1.Pod{}}, nil)',
      },
      "list,watch secrets",
      "list,watch pods",
    ],
    "source.Kind as a function": [
      {
        builder: ".WatchesRawSource(source.Kind[client.Object](mgr.GetCache(), &corev1.Secret{}, nil))",
        setup:
          'c, _ := controller.New("c", mgr, controller.Options{}); c.Watch(source.Kind(mgr.GetCache(), &corev1.Pod{}), nil, nil)',
      },
      "list,watch secrets",
      "list,watch pods",
    ],
    "a channel source asks nothing": [
      { runtime: "0.14.6", builder: ".Watches(&source.Channel{Source: nil}, &handler.EnqueueRequestForObject{})" },
    ],
    "an index and an informer": [
      {
        setup:
          'mgr.GetFieldIndexer().IndexField(ctx, &corev1.Pod{}, "node", nil); mgr.GetCache().GetInformer(ctx, &corev1.Node{})',
      },
      "list,watch pods",
      "list,watch nodes",
    ],
    "an informer for a kind": [
      { setup: 'mgr.GetCache().GetInformerForKind(ctx, appsv1.SchemeGroupVersion.WithKind("DaemonSet"))' },
      "list,watch daemonsets.apps",
    ],
    "a map function's reads": [
      {
        builder: ".Watches(&corev1.Node{}, handler.EnqueueRequestsFromMapFunc(r.affected))",
        code: "func (r *Reconciler) affected(ctx context.Context, o client.Object) []reconcile.Request { r.List(ctx, &corev1.PodList{}); return nil }",
      },
      "list,watch nodes",
      "list,watch pods",
    ],
  }));

const getSecret = "r.Get(ctx, key, &corev1.Secret{})";
const unstructuredJob =
  'u := &unstructured.Unstructured{}; u.SetGroupVersionKind(batchv1.SchemeGroupVersion.WithKind("Job"))';

describe("cached or live", () =>
  cases(needs, {
    "the manager's client lists and watches, and never gets": [getSecret, "list,watch secrets"],
    "the API reader": [
      "r.Live.Get(ctx, key, &corev1.Secret{}); r.Live.List(ctx, &corev1.PodList{})",
      "get secrets",
      "list pods",
    ],
    "client.New": ["c, _ := client.New(r.Config, client.Options{}); c.Get(ctx, key, &corev1.Secret{})", "get secrets"],
    "client.New with a cache as its reader": [
      {
        setup:
          "c, _ := client.New(cfg, client.Options{Cache: &client.CacheOptions{Reader: mgr.GetCache()}}); c.List(ctx, &corev1.PodList{})",
      },
      "list,watch pods",
    ],
    "client.NewWithWatch": [
      "c, _ := client.NewWithWatch(r.Config, client.Options{}); c.Watch(ctx, &corev1.PodList{})",
      "watch pods",
    ],
    "a wrapped manager's client": [
      `client.WithFieldOwner(r.Client, "demo").Get(ctx, key, &corev1.Secret{})`,
      "list,watch secrets",
    ],
    "DisableFor covers the list type, and no other kind": [
      {
        options: "Client: client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}}",
        reconcile: `${getSecret}; r.List(ctx, &corev1.SecretList{}); r.Get(ctx, key, &corev1.Pod{})`,
      },
      "get,list secrets",
      "list,watch pods",
    ],
    "DisableFor leaves a watch as it is": [
      {
        options: "Client: client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}}",
        builder: ".Owns(&corev1.Secret{})",
        reconcile: getSecret,
      },
      "get,list,watch secrets",
    ],
    "ClientDisableCacheFor, from a helper": [
      {
        runtime: "0.13.0",
        options: "ClientDisableCacheFor: helpers.Uncached()",
        files: helpers("func Uncached() []client.Object { return []client.Object{&corev1.Secret{}} }"),
        reconcile: getSecret,
      },
      "get secrets",
    ],
    "a NewClient of the program's own may be either": [
      { options: "NewClient: kit.NewClient", code: 'import "example.org/kit"', reconcile: getSecret },
      "get secrets or list,watch",
    ],
    "unstructured is live": [`${unstructuredJob}; r.Get(ctx, key, u)`, "get jobs.batch"],
    "unstructured is cached on request": [
      {
        options: "Client: client.Options{Cache: &client.CacheOptions{Unstructured: true}}",
        reconcile: `${unstructuredJob}; r.Get(ctx, key, u)`,
      },
      "list,watch jobs.batch",
    ],
    "metadata-only is cached": [
      'r.Get(ctx, key, &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}})',
      "list,watch secrets",
    ],
    "a fake client asks nothing": [
      {
        code: 'import "sigs.k8s.io/controller-runtime/pkg/client/fake"',
        reconcile: "fake.NewClientBuilder().Build().Create(ctx, &corev1.Pod{})",
      },
    ],
  }));

const service = "&corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: key.Name, Namespace: key.Namespace}}";

describe("writes", () =>
  cases(needs, {
    "each its own verb": [
      "p := &corev1.Pod{}; r.Create(ctx, p); r.Update(ctx, p); r.Patch(ctx, p, client.MergeFrom(p)); r.Delete(ctx, p); r.DeleteAllOf(ctx, p)",
      "create,delete,deletecollection,patch,update pods",
    ],
    status: [
      "r.Status().Update(ctx, widget); w := r.Client.Status(); w.Patch(ctx, widget, client.MergeFrom(widget))",
      `patch,update ${WIDGETS}/status`,
    ],
    "subresources, live even for Get": [
      `r.SubResource("scale").Get(ctx, &appsv1.Deployment{}, &autoscalingv1.Scale{})
      r.SubResource("eviction").Create(ctx, &corev1.Pod{}, &policyv1.Eviction{})`,
      "get deployments.apps/scale",
      "create pods/eviction",
    ],
    "a status writer kept in a field": [
      {
        reconcile: "(&reporter{r.Status()}).report(ctx, widget)",
        code: `type reporter struct{ status client.StatusWriter }
        func (p *reporter) report(ctx context.Context, w *demov1.Widget) { p.status.Update(ctx, w) }`,
      },
      `update ${WIDGETS}/status`,
    ],
    "server-side apply of an operand also creates": [
      `r.Patch(ctx, &corev1.Service{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
        ObjectMeta: metav1.ObjectMeta{Name: key.Name}, Spec: corev1.ServiceSpec{}}, client.Apply, client.ForceOwnership)`,
      "create,patch services",
    ],
    "server-side apply of a ConfigMap that is filled in afterwards": [
      `cm := &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: metav1.ObjectMeta{Name: key.Name}}
      cm.Data = map[string]string{"a": "b"}
      r.Patch(ctx, cm, client.Apply)`,
      "create,patch configmaps",
    ],
    "Apply with an apply configuration": [
      "r.Apply(ctx, corev1ac.ConfigMap(key.Name, key.Namespace).WithData(nil))",
      "create,patch configmaps",
    ],
    "applying to the reconciled object only patches": [
      "r.Patch(ctx, widget, client.Apply); r.Status().Patch(ctx, widget, client.Apply)",
      `patch ${WIDGETS}`,
      `patch ${WIDGETS}/status`,
    ],
    CreateOrUpdate: [
      `ctrl.CreateOrUpdate(ctx, r.Client, ${service}, func() error { return fill() })`,
      "create,list,update,watch services",
    ],
    "CreateOrPatch through a live client": [
      `c, _ := client.New(r.Config, client.Options{}); controllerutil.CreateOrPatch(ctx, c, ${service}, func() error { return fill() })`,
      "create,get,patch services",
    ],
    "a finalizer is an ordinary write": [
      'controllerutil.AddFinalizer(widget, "x"); r.Update(ctx, widget)',
      `update ${WIDGETS}`,
    ],
  }));

const owning = (call) => `s := ${service}; ${call}; r.Create(ctx, s)`;
const FINALIZERS = `update ${WIDGETS}/finalizers`;

describe("owner references", () =>
  cases(needs, {
    "a controller reference blocks": [
      owning("ctrl.SetControllerReference(widget, s, r.Scheme)"),
      "create services",
      FINALIZERS,
    ],
    NewControllerRef: [
      owning(
        's.OwnerReferences = append(s.OwnerReferences, *metav1.NewControllerRef(widget, demov1.GroupVersion.WithKind("Widget")))',
      ),
      "create services",
      FINALIZERS,
    ],
    "a literal that blocks": [
      owning("s.OwnerReferences = []metav1.OwnerReference{{UID: widget.UID, BlockOwnerDeletion: ptr.To(true)}}"),
      "create services",
      FINALIZERS,
    ],
    "a plain reference does not": [owning("controllerutil.SetOwnerReference(widget, s, r.Scheme)"), "create services"],
    "one that a mutating webhook adds is its caller's to hold": [
      {
        setup: "ctrl.NewWebhookManagedBy(mgr).For(&corev1.Pod{}).WithDefaulter(&defaulter{}).Complete()",
        code: `type defaulter struct{}
        func (*defaulter) Default(ctx context.Context, o runtime.Object) error { return ctrl.SetControllerReference(&demov1.Widget{}, o.(*corev1.Pod), nil) }`,
      },
    ],
    "the block is taken back afterwards": [
      owning(
        "ctrl.SetControllerReference(widget, s, r.Scheme); s.OwnerReferences[0].BlockOwnerDeletion = ptr.To(false)",
      ),
      "create services",
    ],
    "an option overrides": [
      owning(
        "controllerutil.SetControllerReference(widget, s, r.Scheme, controllerutil.WithBlockOwnerDeletion(false))",
      ),
      "create services",
    ],
  }));

describe("findings", () =>
  cases(findings, {
    "a cached read with get alone": [
      { reconcile: getSecret, rules: ["get secrets"] },
      "error missing-permission list,watch secrets",
    ],
    "a cached read without get": [{ reconcile: getSecret, rules: ["list,watch secrets"] }],
    "finalizers are a warning": [
      { reconcile: owning("ctrl.SetControllerReference(widget, s, r.Scheme)"), rules: ["create services"] },
      `warning missing-permission ${FINALIZERS}`,
    ],
    "finalizers are a warning where others are granted": [
      {
        reconcile: owning("ctrl.SetControllerReference(widget, s, r.Scheme)"),
        rules: ["create services", "update deployments.apps/finalizers"],
      },
      `warning missing-permission ${FINALIZERS}`,
    ],
    "a marker alone makes no finding": [
      { code: "// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=delete\n\nvar _ = 1" },
    ],
  }));
