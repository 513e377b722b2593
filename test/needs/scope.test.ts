import { describe } from "vitest";
import { cases, findings, grant, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";

const owning = (spec) => ({ builder: ".Owns(&corev1.Pod{})", ...spec });
const caching = (namespace) => `Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{${namespace}: {}}}`;
const byFlag = {
  start: 'var ns string; flag.StringVar(&ns, "namespace", "", ""); flag.Parse()',
  options: caching("ns"),
};
const byList = {
  start: `var namespaces map[string]cache.Config
  if list, ok := os.LookupEnv("WATCH_NAMESPACES"); ok && list != "" {
    namespaces = map[string]cache.Config{}
    for _, ns := range strings.Split(list, ",") { namespaces[strings.TrimSpace(ns)] = cache.Config{} }
  }`,
  options: "Cache: cache.Options{DefaultNamespaces: namespaces}",
};
const pods = (place) => `list,watch pods ${place}`;

describe("the cache's namespaces", () =>
  cases(placedNeeds, {
    "all by default, whatever a read names": [
      'r.List(ctx, &corev1.PodList{}, client.InNamespace("a"))',
      pods("cluster"),
    ],
    "a constant": [owning({ options: caching('"a"') }), pods("in a")],
    "the key for all namespaces": [owning({ options: caching("cache.AllNamespaces") }), pods("cluster")],
    "a flag that is set": [owning({ ...byFlag, args: ["--namespace=a"] }), pods("in a")],
    "a flag with its value apart": [owning({ ...byFlag, args: ["-namespace", "a"] }), pods("in a")],
    "a flag from a variable": [
      owning({ ...byFlag, args: ["--namespace=$(NS)"], env: { NS: OWN_NAMESPACE } }),
      pods("in system"),
    ],
    "a flag that is not set": [owning(byFlag), pods("cluster")],
    "a flag whose default is a variable": [
      owning({
        start: 'ns := flag.String("namespace", os.Getenv("NS"), ""); flag.Parse()',
        options: caching("*ns"),
        env: { NS: "a" },
      }),
      pods("in a"),
    ],
    "a list in a variable": [owning({ ...byList, env: { WATCH_NAMESPACES: "a,b" } }), pods("in a,b")],
    "an empty list": [owning({ ...byList, env: { WATCH_NAMESPACES: "" } }), pods("cluster")],
    "a variable that the render does not show": [
      owning({ ...byList, env: { WATCH_NAMESPACES: { configMapKeyRef: { name: "a", key: "b" } } } }),
      pods("somewhere"),
    ],
    "Operator SDK's getWatchNamespace, before 0.16": [
      owning({
        runtime: "0.14.0",
        start: "ns, _ := getWatchNamespace()",
        options: "Namespace: ns",
        code: `func getWatchNamespace() (string, error) {
          var name = "WATCH_NAMESPACE"
          ns, found := os.LookupEnv(name)
          if !found { return "", fmt.Errorf("%s must be set", name) }
          return ns, nil
        }`,
        env: { WATCH_NAMESPACE: OWN_NAMESPACE },
      }),
      pods("in system"),
    ],
    "a helper with a fallback": [
      owning({
        options: caching('envOr("NS", "fallback")'),
        code: 'func envOr(name, fallback string) string { if v := os.Getenv(name); v != "" { return v }; return fallback }',
        env: { NS: "a" },
      }),
      pods("in a"),
    ],
    MultiNamespacedCacheBuilder: [
      owning({ runtime: "0.13.0", options: 'NewCache: cache.MultiNamespacedCacheBuilder([]string{"a", "b"})' }),
      pods("in a,b"),
    ],
    "Cache.Namespaces in 0.15": [
      owning({ runtime: "0.15.0", options: 'Cache: cache.Options{Namespaces: []string{"a"}}' }),
      pods("in a"),
    ],
    "the account's namespace file": [
      owning({
        start: 'ns, _ := os.ReadFile("/var/run/secrets/kubernetes.io/serviceaccount/namespace")',
        options: caching("string(ns)"),
      }),
      pods("in system"),
    ],
    "a cluster-scoped kind ignores them": [
      { options: caching('"a"'), builder: ".Owns(&corev1.Node{})" },
      "list,watch nodes cluster",
    ],
    "a label selector changes nothing": [
      owning({
        options: "Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{&corev1.Pod{}: {Label: nil}}}",
      }),
      pods("cluster"),
    ],
  }));

describe("live requests", () =>
  cases(placedNeeds, {
    "a list without a namespace": [
      'r.Live.List(ctx, &corev1.PodList{}, client.MatchingLabels{"a": "b"})',
      "list pods cluster",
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
    "does for a cache of its namespace": [
      owning({ ...byFlag, args: ["--namespace=system"], local: ["list,watch pods"] }),
    ],
    "does not do for another namespace": [
      owning({ ...byFlag, args: ["--namespace=a"], local: ["list,watch pods"] }),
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
  }));
