import { describe } from "vitest";
import { cases, findings, needs } from "../support/go-operator.js";
import { go, helpers } from "../support/go-source.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const drop = (state) => `delete pods (${state})`;
const byFlag = (args, fallback = false) => ({
  start: `var tidy bool; flag.BoolVar(&tidy, "tidy", ${fallback}, ""); flag.Parse()`,
  setup: `if tidy { ${DROP} }`,
  args,
});
const byVariable = (test, env) => ({ setup: `if ${test} { ${DROP} }`, env });

const ownGates = (feature, args) => ({
  start: `g := &gates{state: map[Feature]bool{Tidy: false, Sweep: true}}; flag.Var(g, "feature-gates", ""); flag.Parse()`,
  setup: `on := g.Enabled(${feature}); if on { ${DROP} }`,
  code: `type Feature string
    const ( Tidy Feature = "Tidy"; Sweep Feature = "Sweep" )
    type gates struct{ state map[Feature]bool }
    func (g *gates) Enabled(feature Feature) bool { return g.state[feature] }`,
  args,
});

describe("settings of the program's own making", () =>
  cases(needs, {
    "a gate at its default": [ownGates("Tidy", []), drop("off")],
    "a gate that is turned on": [ownGates("Tidy", ["--feature-gates=Tidy=true"]), drop("on")],
    "a gate that is on unless it is set": [ownGates("Sweep", []), "delete pods"],
    "what only a flag's `Set` method writes is not constant": [
      {
        start: 'm := &mode{}; flag.Var(m, "mode", ""); flag.Parse()',
        setup: `if m.tidy { ${DROP} }`,
        code: `type mode struct{ tidy bool }
          func (m *mode) Set(text string) error { m.tidy = text == "tidy"; return nil }`,
      },
      "delete pods (off)",
    ],
  }));

describe("flags and variables", () =>
  cases(needs, {
    "a switch that is given": [byFlag(["--tidy"]), drop("on")],
    "a switch at its default": [byFlag([]), drop("off")],
    "a switch that is turned off": [byFlag(["--tidy=false"], true), drop("off")],
    "a switch that a helper binds through a pointer": [
      {
        ...byFlag(["--tidy=false"]),
        start: "var tidy bool; addFlags(&tidy); flag.Parse()",
        code: 'func addFlags(tidy *bool) { flag.BoolVar(tidy, "tidy", true, "") }',
      },
      drop("off"),
    ],
    "the last of two wins": [byFlag(["--tidy=false", "--tidy=true"]), drop("on")],
    "a variable that is compared": [byVariable('os.Getenv("TIDY") != "false"', { TIDY: "false" }), drop("off")],
    "what is on unless it is set has no condition": [byVariable('os.Getenv("TIDY") != "false"', {}), "delete pods"],
    "a variable that is lower-cased": [
      byVariable('strings.ToLower(os.Getenv("TIDY")) == "true"', { TIDY: "True" }),
      drop("on"),
    ],
    "a variable that is parsed": [
      byVariable('on, _ := strconv.ParseBool(os.Getenv("TIDY")); on', { TIDY: "0" }),
      drop("off"),
    ],
    "a variable from a ConfigMap": [
      byVariable('os.Getenv("TIDY") == "true"', { TIDY: { configMapKeyRef: { name: "a", key: "b" } } }),
      drop("unknown"),
    ],
    "a variable that is compared with a converted constant": [
      {
        ...byVariable('mode := os.Getenv("MODE"); mode == string(tidy)', {}),
        code: 'type Mode string\nconst tidy Mode = "tidy"',
      },
      drop("off"),
    ],
    "a switch statement": [
      {
        setup: `switch os.Getenv("MODE") { case "a", "b": ${DROP}; default: r.Create(ctx, &corev1.Pod{}) }`,
        env: { MODE: "b" },
      },
      drop("on"),
      "create pods (off)",
    ],
    "a list that is searched": [
      {
        start: 'on := pflag.StringSlice("controllers", nil, ""); pflag.Parse()',
        setup: `if slices.Contains(*on, "tidy") { ${DROP} }`,
        args: ["--controllers=a,tidy"],
      },
      drop("on"),
    ],
    "an option in a field, with an early return": [
      {
        setup: 'j := &janitor{Client: r.Client}; flag.BoolVar(&j.Enabled, "tidy", false, ""); flag.Parse(); mgr.Add(j)',
        code: `type janitor struct { client.Client; Enabled bool }
        func (r *janitor) Start(ctx context.Context) error {
          if !r.Enabled { return nil }
          return ${DROP}
        }`,
      },
      drop("off"),
    ],
    "a controller that is set up under a flag": [
      {
        ...byFlag([]),
        setup: "if tidy { (&janitor{r.Client}).SetupWithManager(mgr) }",
        code: `type janitor struct{ client.Client }
        func (r *janitor) SetupWithManager(mgr ctrl.Manager) error { return ctrl.NewControllerManagedBy(mgr).For(&corev1.Node{}).Complete(r) }
        func (r *janitor) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) { return ctrl.Result{}, ${DROP} }`,
      },
      "list,watch nodes (off)",
      drop("off"),
    ],
    "a helper that exists only under a flag": [
      {
        ...byFlag([]),
        setup: "var j *janitor; if tidy { j = &janitor{r.Client} }; use(ctx, j)",
        code: `type janitor struct{ client.Client }
        func use(ctx context.Context, r *janitor) { if r != nil { ${DROP} } }`,
      },
      drop("off"),
    ],
    "an implementation that a flag picks": [
      {
        setup: 'name := flag.String("scheduler", "", ""); flag.Parse(); pick(*name).Run(ctx, r)',
        code: `type scheduler interface{ Run(context.Context, *Reconciler) }
        type plain struct{}
        func (plain) Run(context.Context, *Reconciler) {}
        type gang struct{}
        func (gang) Run(ctx context.Context, r *Reconciler) { ${DROP} }
        func pick(name string) scheduler { if name == "gang" { return gang{} }; return plain{} }`,
      },
      drop("off"),
    ],
    "a table of controllers, each with its switch": [
      {
        ...byFlag([]),
        setup: `for _, c := range []struct{ on bool; run func() }{{tidy, func() { ${DROP} }}, {true, func() { r.Create(ctx, &corev1.Secret{}) }}} {
          if c.on { c.run() }
        }`,
      },
      drop("off"),
      "create secrets",
    ],
    "a struct filled from the environment": [
      {
        setup: `var c settings; env.Parse(&c); if c.Tidy { ${DROP} }`,
        code: 'import "github.com/caarlos0/env/v11"\ntype settings struct { Tidy bool `env:"TIDY" envDefault:"true"` }',
        env: { TIDY: "false" },
      },
      drop("off"),
    ],
    "a config file": [
      {
        setup: `var c Config; data, _ := os.ReadFile("/etc/demo.yaml"); yaml.Unmarshal(data, &c); if c.Tidy { ${DROP} }`,
        code: 'type Config struct { Tidy bool `json:"tidy"` }',
      },
      drop("unknown"),
    ],
    "a check of the settings that exits gates nothing": [
      { setup: `if os.Getenv("IMAGE") == "" { os.Exit(1) }; ${DROP}`, env: { IMAGE: "a" } },
      "delete pods",
    ],
    "a branch on the custom resource is taken": [
      `if widget.Spec.Exposed && widget.Annotations["a"] == "b" { ${DROP} }`,
      "delete pods",
    ],
  }));

const byFeature = (args) => ({
  args,
  reconcile: `if helpers.Enabled(helpers.Tidy) { ${DROP} }`,
  files: helpers(`import utilfeature "k8s.io/apiserver/pkg/util/feature"
    const Tidy featuregate.Feature = "Tidy"
    var defaults = map[featuregate.Feature]featuregate.FeatureSpec{Tidy: {Default: false, PreRelease: featuregate.Alpha}}
    func init() { utilfeature.DefaultMutableFeatureGate.Add(defaults) }
    func Enabled(f featuregate.Feature) bool { return utilfeature.DefaultFeatureGate.Enabled(f) }`),
});

describe("feature gates", () =>
  cases(needs, {
    "at the default": [byFeature([]), drop("off")],
    "switched on": [byFeature(["--feature-gates=Other=false,Tidy=true"]), drop("on")],
  }));

const ROUTES = "delete routes.route.openshift.io (crd)";
const dropRoute = "r.Delete(ctx, &routev1.Route{})";

describe("asking whether a CRD exists", () =>
  cases(needs, {
    "the REST mapper": [
      `if _, err := r.RESTMapper().RESTMapping(schema.GroupKind{Kind: "Route"}); err == nil { ${dropRoute} }`,
      ROUTES,
    ],
    "discovery, in a helper whose answer is kept": [
      {
        setup: "helpers.OpenShift = helpers.Serves(cfg)",
        reconcile: `if helpers.OpenShift { ${dropRoute} }`,
        files: helpers(`var OpenShift bool
        func Serves(cfg *rest.Config) bool {
          groups, err := discovery.NewDiscoveryClientForConfigOrDie(cfg).ServerGroups()
          if err != nil { return false }
          for _, g := range groups.Groups { if g.Name == "route.openshift.io" { return true } }
          return false
        }`),
      },
      ROUTES,
    ],
    "a call whose no-match error is ignored": [
      `if err := ${dropRoute}; err != nil && !meta.IsNoMatchError(err) { return ctrl.Result{}, err }`,
      ROUTES,
    ],
  }));

describe("severity under a setting", () =>
  cases(findings, {
    "on in the install": [byFlag(["--tidy"]), "error missing-permission delete pods"],
    "off by default, and granted nowhere": [byFlag([]), "warning missing-permission delete pods"],
    "switched off by the install": [byFlag(["--tidy=false"], true)],
    "a CRD that may be there": [
      `if _, err := r.RESTMapper().RESTMapping(schema.GroupKind{Kind: "Route"}); err == nil { ${dropRoute} }`,
      "warning missing-permission delete routes.route.openshift.io",
    ],
  }));

const cobra = (args) => ({
  args,
  command: ["/manager"],
  files: {
    "cmd/main.go": go(`package main
    func main() {
      root := &cobra.Command{Use: "manager", PersistentPreRun: func(*cobra.Command, []string) { drop(&corev1.Event{}) }}
      instance := &cobra.Command{Use: "instance"}
      instance.AddCommand(&cobra.Command{Use: "run [flags]", Run: func(*cobra.Command, []string) { drop(&corev1.Secret{}) }})
      root.AddCommand(newController(), instance)
      root.Execute()
    }
    func newController() *cobra.Command {
      cmd := cobra.Command{Use: "controller", Aliases: []string{"ctl"}, RunE: run}
      cmd.Flags().String("role", "", "")
      return &cmd
    }
    func run(*cobra.Command, []string) error { return drop(&corev1.Pod{}) }
    func drop(o client.Object) error {
      c, _ := client.New(ctrl.GetConfigOrDie(), client.Options{})
      return c.Delete(context.TODO(), o)
    }`),
  },
});

describe("subcommands", () =>
  cases(needs, {
    "only the one that is picked": [cobra(["controller"]), "delete events", "delete pods"],
    "by an alias": [cobra(["ctl", "--role", "instance"]), "delete events", "delete pods"],
    nested: [cobra(["instance", "run"]), "delete events", "delete secrets"],
    "not one that is a flag's value": [cobra(["--role", "instance", "controller"]), "delete events", "delete pods"],
  }));

describe("modes without a framework", () =>
  cases(findings, {
    "a switch on the first argument": [
      {
        command: ["/manager"],
        args: ["serve"],
        setup: `switch os.Args[1] { case "cleanup": ${DROP}; case "serve": r.Create(ctx, &corev1.Secret{}) }`,
      },
      "error missing-permission create secrets",
    ],
  }));

describe("the subcommand that a workload runs", () =>
  cases(needs, {
    "is no condition of its needs": [
      { command: ["/manager"], args: ["serve"], setup: `if os.Args[1] == "serve" { ${DROP} }` },
      "delete pods",
    ],
  }));
