import { describe } from "vitest";
import { cases, findings, grant, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";
import { go } from "../support/go-source.js";

const NAMESPACE_FILE = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";
const owning = (spec) => ({ builder: ".Owns(&corev1.Pod{})", ...spec });
const caching = (namespace) => `Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{${namespace}: {}}}`;

describe("a setting that names an object", () =>
  cases(placedNeeds, {
    "gives the namespace in its first part": [
      {
        setup:
          'parts := strings.Split(os.Getenv("MAP"), "/"); r.Clientset.CoreV1().ConfigMaps(parts[0]).Get(ctx, parts[1], metav1.GetOptions{})',
        env: { MAP: "team/settings" },
      },
      "get configmaps in team",
    ],
  }));

describe("live requests", () =>
  cases(placedNeeds, {
    "a list without a namespace": [
      'r.Live.List(ctx, &corev1.PodList{}, client.MatchingLabels{"a": "b"})',
      "list pods cluster",
    ],
    "a lock whose namespace a later line may replace": [
      {
        start: `options := ctrl.Options{LeaderElection: true, LeaderElectionNamespace: "a"}
        if watched := os.Getenv("WATCHED"); watched != "" { options.LeaderElectionNamespace = watched }
        ctrl.NewManager(cfg, options)`,
        env: { WATCHED: "b" },
      },
      "create events somewhere",
      "create,get,update leases.coordination.k8s.io somewhere",
    ],
    "a lock whose namespace is set only on an error": [
      {
        start: `options := ctrl.Options{LeaderElection: true}
        if _, err := rest.InClusterConfig(); err == rest.ErrNotInCluster { options.LeaderElectionNamespace = "default" }
        ctrl.NewManager(cfg, options)`,
      },
      "create events somewhere",
      "create,get,update leases.coordination.k8s.io somewhere",
    ],
    "a custom resource's namespace, in a mode that starts no manager": [
      {
        files: {
          "cmd/main.go": go(`package main
          func main() {
            if os.Args[1] == "serve" { ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{}); return }
            c, _ := client.New(ctrl.GetConfigOrDie(), client.Options{})
            seed(c, &demov1.Widget{})
          }
          func seed(c client.Client, owner *demov1.Widget) {
            c.Create(context.TODO(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: owner.GetNamespace()}})
          }`),
        },
        command: ["/manager"],
        args: ["seed"],
      },
      "create secrets somewhere",
    ],
    "a named namespace": [
      'r.Live.List(ctx, &corev1.PodList{}, &client.ListOptions{Namespace: "a"}); r.Live.Get(ctx, client.ObjectKey{Namespace: "b"}, &corev1.Secret{})',
      "list pods in a",
      "get secrets in b",
    ],
    "the custom resource's namespace is any that is watched": [
      {
        options: caching('"a"'),
        reconcile: "r.Create(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: widget.Namespace}})",
      },
      "create pods in a",
    ],
    "the request of a custom resource's reconciler is in any namespace": [
      "r.Live.List(ctx, &corev1.PodList{}, client.InNamespace(req.Namespace))",
      "list pods cluster",
    ],
    "the pod's namespace stands in for a flag that is not given": [
      {
        start: `ns := flag.String("namespace", os.Getenv("NAMESPACE"), ""); flag.Parse()
          if *ns == "" { own, _ := os.ReadFile("${NAMESPACE_FILE}"); *ns = string(own) }`,
        setup: "r.Live.List(ctx, &corev1.PodList{}, client.InNamespace(*ns))",
      },
      "list pods in system",
    ],
    "the pod's namespace comes before a last resort, and after a variable that is set": [
      {
        reconcile: `r.Live.List(ctx, &corev1.PodList{}, client.InNamespace(namespaceIn("UNSET")))
          r.Live.List(ctx, &corev1.SecretList{}, client.InNamespace(namespaceIn("SET")))`,
        code: `func namespaceIn(variable string) string {
          if ns, ok := os.LookupEnv(variable); ok { return ns }
          if data, err := os.ReadFile("${NAMESPACE_FILE}"); err == nil { return strings.TrimSpace(string(data)) }
          return "demo"
        }`,
        env: { SET: "a" },
      },
      "list pods in system",
      "list secrets in a",
    ],
    "list options in a slice": [
      'opts := []client.ListOption{client.MatchingLabels{}}; opts = append(opts, client.InNamespace("a")); r.Live.List(ctx, &corev1.PodList{}, opts...)',
      "list pods in a",
    ],
  }));

const secretsIn = (namespaces) =>
  `Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{&corev1.Secret{}: {Namespaces: map[string]cache.Config{${namespaces}}}}}`;
const twoSources = {
  options:
    'Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{os.Getenv("WATCHED"): {}, os.Getenv("OWN"): {}}}',
  env: { WATCHED: "apps", OWN: OWN_NAMESPACE },
};

describe("a Role", () =>
  cases(findings, {
    "does not do for a cluster-wide cache": [owning({ local: ["list,watch pods"] }), "error scope list,watch pods"],
    "does for a cache of its namespace": [owning({ options: caching('"system"'), local: ["list,watch pods"] })],
    "does not do for another namespace": [
      owning({ options: caching('"a"'), local: ["list,watch pods"] }),
      "error scope list,watch pods",
    ],
    "does for a kind that ByObject confines, and not for the others": [
      {
        options: secretsIn('"system": {}'),
        builder: ".Owns(&corev1.Secret{}).Owns(&corev1.Pod{})",
        local: ["list,watch pods", "list,watch secrets"],
      },
      "error scope list,watch pods",
    ],
    "does for writes to a custom resource that the cache keeps to one namespace": [
      {
        options: `Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{
          &demov1.Widget{}: {Field: fields.ParseSelectorOrDie("metadata.namespace=" + os.Getenv("OWN"))}}}`,
        reconcile: "r.Status().Update(ctx, widget)",
        local: ["update widgets.demo.example.com/status"],
      },
    ],
    "does not do where ByObject's empty map widens": [
      { options: secretsIn(""), builder: ".Owns(&corev1.Secret{})", local: ["list,watch secrets"] },
      "error scope list,watch secrets",
    ],
    "does for a read in either of two sources of namespaces": [
      {
        ...twoSources,
        reconcile: "r.Get(ctx, key, &corev1.Pod{}); r.Get(ctx, key, &corev1.Secret{})",
        local: ["list,watch secrets"],
        objects: grant(["list,watch pods"], "apps"),
      },
    ],
    "must be in both for a watch": [
      owning({ ...twoSources, local: ["list,watch pods"] }),
      "error scope list,watch pods",
    ],
    "does for a namespace that is set after the literal": [
      {
        reconcile:
          'p := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: widget.Namespace}}; p.SetNamespace("system"); r.Create(ctx, p)',
        local: ["create pods"],
      },
    ],
    "does for list options that are filled in later": [
      {
        reconcile:
          'o := &client.ListOptions{}; client.InNamespace("system").ApplyToList(o); r.Live.List(ctx, &corev1.PodList{}, o)',
        local: ["list pods"],
      },
    ],
    "does for a namespaced client": [
      {
        reconcile:
          'c, _ := client.New(r.Config, client.Options{}); client.NewNamespacedClient(c, "system").List(ctx, &corev1.PodList{})',
        local: ["list pods"],
      },
    ],
    "with a name does for a get": [
      {
        reconcile: 'r.Live.Get(ctx, client.ObjectKey{Namespace: "system", Name: "ca"}, &corev1.Secret{})',
        local: ["get secrets ca"],
      },
    ],
    "with a name does for a watch of that name": [
      {
        setup: `informers.NewSharedInformerFactoryWithOptions(r.Clientset, 0, informers.WithNamespace("system"),
          informers.WithTweakListOptions(func(o *metav1.ListOptions) { o.FieldSelector = "metadata.name=ca" })).Core().V1().Secrets().Informer()`,
        local: ["list,watch secrets ca"],
      },
    ],
    "with a name does for a cache that selects one, and for that kind alone": [
      {
        code: 'import "k8s.io/apimachinery/pkg/fields"',
        options:
          'Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{&corev1.Node{}: {Field: fields.OneTermEqualSelector("metadata.name", "a")}}}',
        builder: ".Owns(&corev1.Node{}).Owns(&corev1.Namespace{})",
        reconcile: "r.Get(ctx, key, &corev1.Node{})",
        rules: ["list,watch nodes a", "list,watch namespaces a"],
      },
      "error missing-permission list,watch namespaces",
    ],
    "does for a field selector on the namespace": [
      owning({
        code: 'import "k8s.io/apimachinery/pkg/fields"',
        options:
          'Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{&corev1.Pod{}: {Field: fields.OneTermEqualSelector("metadata.namespace", "system")}}}',
        local: ["list,watch pods"],
      }),
    ],
    "with a name does for the lease": [
      {
        options: 'LeaderElection: true, LeaderElectionID: "lock"',
        local: ["create leases.coordination.k8s.io", "get,update leases.coordination.k8s.io lock", "create events"],
      },
    ],
  }));
