import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const tidyFlag = 'tidy := flag.Bool("tidy", false, ""); flag.Parse()';

describe("a setting gates code through", () =>
  cases(needs, {
    "a setting copied through two structs": [
      {
        start: tidyFlag,
        setup: "newJanitor(r, options{Tidy: *tidy}).run(ctx)",
        code: `type options struct{ Tidy bool }
        type janitor struct { *Reconciler; opts options }
        func newJanitor(r *Reconciler, o options) *janitor { return &janitor{r, o} }
        func (j *janitor) enabled() bool { return j.opts.Tidy }
        func (r *janitor) run(ctx context.Context) { if r.enabled() { ${DROP} } }`,
      },
      "delete pods (off)",
    ],
    "an object that is appended under a flag": [
      {
        start: tidyFlag,
        setup:
          "all := []client.Object{&corev1.Secret{}}; if *tidy { all = append(all, &corev1.Pod{}) }; for _, o := range all { r.Delete(ctx, o) }",
      },
      "delete secrets",
      "delete pods (off)",
    ],
    "a step that is appended under a flag": [
      {
        start: tidyFlag,
        setup: `var steps []func(); if *tidy { steps = append(steps, func() { ${DROP} }) }; for _, step := range steps { step() }`,
      },
      "delete pods (off)",
    ],
    "a map of controllers by name": [
      {
        start: 'names := flag.String("controllers", "a", ""); flag.Parse()',
        setup: `all := map[string]func(){"a": func() { r.Create(ctx, &corev1.Pod{}) }, "b": func() { ${DROP} }}
        for _, name := range strings.Split(*names, ",") { all[name]() }`,
      },
      "create pods",
      "delete pods (off)",
    ],
    "a loop over a list that is empty by default": [
      {
        start: 'names := pflag.StringSlice("copy-secrets", nil, ""); pflag.Parse()',
        setup: `for range *names { ${DROP} }`,
      },
      "delete pods (off)",
    ],
    "an interval of zero": [
      { start: 'every := flag.Duration("sweep", 0, ""); flag.Parse()', setup: `if *every > 0 { ${DROP} }` },
      "delete pods (off)",
    ],
    "a helper's fallback for an empty variable": [
      {
        setup: `if envOr("SKIP", "true") != "true" { ${DROP} }`,
        code: 'func envOr(name, fallback string) string { if v := os.Getenv(name); v != "" { return v }; return fallback }',
      },
      "delete pods (off)",
    ],
    "a helper's fallback for a variable that is not set": [
      {
        reconcile: `if skip == "true" { return ctrl.Result{}, nil }; ${DROP}`,
        code: `var skip = envOr("SKIP", "true")
          func envOr(name, fallback string) string { if v, ok := os.LookupEnv(name); ok { return v }; return fallback }`,
      },
      "delete pods (off)",
    ],
    ...Object.fromEntries(
      [
        ["a/b", "delete pods (on)"],
        ["a", "delete pods (off)"],
      ].map(([value, need]) => [
        `the number of parts of ${value}`,
        [{ setup: `if len(strings.Split(os.Getenv("NAME"), "/")) == 2 { ${DROP} }`, env: { NAME: value } }, need],
      ]),
    ),
    "either of two variables, apart from the first alone": [
      {
        setup: `if os.Getenv("OLD") != "" { r.Create(ctx, &corev1.Secret{}) }; if name() != "" { ${DROP} }`,
        code: 'func name() string { v, ok := os.LookupEnv("OLD"); if ok { return v }; v, _ = os.LookupEnv("NEW"); return v }',
        env: { NEW: "a" },
      },
      "create secrets (off)",
      "delete pods (on)",
    ],
    "a length": [{ setup: `if name := os.Getenv("PULL_SECRET"); len(name) > 0 { ${DROP} }` }, "delete pods (off)"],
    "a one-shot mode that exits": [
      {
        start: tidyFlag,
        setup: `if *tidy { ${DROP}; os.Exit(0) }`,
        builder: ".Owns(&corev1.Secret{})",
        args: ["--tidy"],
      },
      "delete pods (on)",
      "list,watch secrets (off)",
    ],
    "a set of enabled names": [
      {
        setup: `on := map[string]bool{}; for _, name := range strings.Split(os.Getenv("ON"), ",") { on[name] = true }; if on["tidy"] { ${DROP} }`,
      },
      "delete pods (off)",
    ],
    "a short circuit": [{ start: tidyFlag, setup: `if *tidy && ${DROP} != nil { os.Exit(1) }` }, "delete pods (off)"],
    "a pointer to an optional config section": [
      {
        setup: `var c Config; yaml.Unmarshal(nil, &c); if c.Tidy != nil { ${DROP} }`,
        code: 'type Config struct { Tidy *struct{} `json:"tidy"` }',
      },
      "delete pods (unknown)",
    ],
    viper: [
      { code: 'import "github.com/spf13/viper"', setup: `if viper.GetBool("tidy") { ${DROP} }` },
      "delete pods (unknown)",
    ],
    "a setting or the custom resource": [
      `if os.Getenv("TIDY") == "true" || widget.Spec.Exposed { ${DROP} }`,
      "delete pods",
    ],
    "kubebuilder's leader election flag": [
      {
        start: 'var elect bool; flag.BoolVar(&elect, "leader-elect", false, ""); flag.Parse()',
        options: "LeaderElection: elect",
        args: ["--leader-elect"],
      },
      "create,get,update leases.coordination.k8s.io (on)",
      "create events (on)",
    ],
    "a list that tries whether a kind is served": [
      `if err := r.Live.List(ctx, &demov1.WidgetList{}); err != nil { if meta.IsNoMatchError(err) { return ctrl.Result{}, nil }; return ctrl.Result{}, err }; ${DROP}`,
      "delete pods (crd)",
      "list widgets.demo.example.com",
    ],
    "an early return when the cluster lacks an API": [
      `if _, err := r.RESTMapper().RESTMapping(schema.GroupKind{}); meta.IsNoMatchError(err) { return ctrl.Result{}, nil }; ${DROP}`,
      "delete pods (crd)",
    ],
  }));
