import { describe } from "vitest";
import { cases, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";
import { go } from "../support/go-source.js";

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

const whole = (text, spec) => ({ ...spec, files: { "cmd/main.go": go(`package main\n${text}`) } });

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
    "a field that only a decoder fills": [
      owning({
        start: "var given settings; json.Unmarshal(nil, &given)",
        options: caching("given.Home"),
        code: 'import "encoding/json"\ntype settings struct{ Home string `json:"home"` }',
      }),
      pods("somewhere"),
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
    "options that are changed after the literal": [
      whole(
        `func main() {
        options := ctrl.Options{}
        if ns := os.Getenv("NS"); ns != "" { options.Cache.DefaultNamespaces = map[string]cache.Config{ns: {}} }
        mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), options)
        ctrl.NewControllerManagedBy(mgr).For(&corev1.Pod{})
      }`,
        { env: { NS: "a" } },
      ),
      pods("in a"),
    ],
    "options that a helper changes through a pointer": [
      whole(
        `func main() {
        var options ctrl.Options
        confine(&options, os.Getenv("NS"))
        mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), options)
        ctrl.NewControllerManagedBy(mgr).For(&corev1.Pod{})
      }
      func confine(o *ctrl.Options, ns string) { o.Cache = cache.Options{DefaultNamespaces: map[string]cache.Config{ns: {}}} }`,
        { env: { NS: "a" } },
      ),
      pods("in a"),
    ],
    ...Object.fromEntries(
      [
        ["off", [], "cluster"],
        ["on", ["--own"], "somewhere"],
      ].map(([state, args, place]) => [
        `part of a library's answer, behind a flag that is ${state}`,
        [
          whole(
            `func main() {
            own := flag.Bool("own", false, ""); flag.Parse()
            ns := os.Getenv("NS")
            if *own { ns = current() }
            var options ctrl.Options
            confine(&options, ns)
            mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), options)
            ctrl.NewControllerManagedBy(mgr).For(&corev1.Pod{})
          }
          func current() string { u, _ := url.Parse("x"); return u.Host }
          func confine(o *ctrl.Options, ns string) {
            if ns != "" { o.Cache = cache.Options{DefaultNamespaces: map[string]cache.Config{ns: {}}} }
          }`,
            { args },
          ),
          pods(place),
        ],
      ]),
    ),
    "a NewCache function": [
      owning({
        options:
          'NewCache: func(c *rest.Config, o cache.Options) (cache.Cache, error) { o.DefaultNamespaces = map[string]cache.Config{"a": {}}; return cache.New(c, o) }',
      }),
      pods("in a"),
    ],
    "one namespace or several, before 0.15": [
      whole(
        `func main() {
        ns := os.Getenv("NS")
        options := ctrl.Options{Namespace: ns}
        if strings.Contains(ns, ",") { options.Namespace = ""; options.NewCache = cache.MultiNamespacedCacheBuilder(strings.Split(ns, ",")) }
        mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), options)
        ctrl.NewControllerManagedBy(mgr).For(&corev1.Pod{})
      }`,
        { env: { NS: "a,b" }, runtime: "0.14.0" },
      ),
      pods("in a,b"),
    ],
    "a word that stands for all namespaces": [
      owning({
        start:
          'var o cache.Options; if ns := os.Getenv("NS"); ns != "all" { o.DefaultNamespaces = map[string]cache.Config{ns: {}} }',
        options: "Cache: o",
        env: { NS: "all" },
      }),
      pods("cluster"),
    ],
    "a switch that confines it to the pod's namespace": [
      owning({
        start:
          'local := flag.Bool("namespaced", false, ""); flag.Parse(); var o cache.Options; if *local { o.DefaultNamespaces = map[string]cache.Config{os.Getenv("NS"): {}} }',
        options: "Cache: o",
        env: { NS: OWN_NAMESPACE },
      }),
      pods("cluster"),
    ],
    "a flag that is repeated": [
      owning({
        start:
          'list := pflag.StringSlice("namespace", nil, ""); pflag.Parse(); m := make(map[string]cache.Config); for _, ns := range *list { m[ns] = cache.Config{} }',
        options: "Cache: cache.Options{DefaultNamespaces: m}",
        args: ["--namespace=a", "--namespace=b"],
      }),
      pods("in a,b"),
    ],
    "a default that a variable overrides": [
      owning({
        start: 'ns := "default"; if v := os.Getenv("WATCH"); v != "" { ns = v }',
        options: "Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{ns: {}}}",
        env: { WATCH: "a" },
      }),
      pods("in a"),
    ],
    "a shorthand flag": [
      owning({
        start: 'ns := pflag.StringP("namespace", "n", "", ""); pflag.Parse()',
        options: "Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{*ns: {}}}",
        args: ["-n", "a"],
      }),
      pods("in a"),
    ],
    "a flag that a library also reads from the environment": [
      owning({
        code: 'import "github.com/peterbourgon/ff/v3"',
        start:
          'ns := flag.String("watch-namespace", "", ""); ff.Parse(flag.CommandLine, os.Args[1:], ff.WithEnvVarPrefix("DEMO"))',
        options: "Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{*ns: {}}}",
        env: { DEMO_WATCH_NAMESPACE: "a" },
      }),
      pods("in a"),
    ],
    "envconfig with a prefix": [
      owning({
        code: 'import "github.com/kelseyhightower/envconfig"\ntype settings struct { Namespace string `envconfig:"NAMESPACE"` }',
        start: 'var s settings; envconfig.Process("demo", &s)',
        options: "Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{s.Namespace: {}}}",
        env: { DEMO_NAMESPACE: "a" },
      }),
      pods("in a"),
    ],
  }));
