import { describe, expect, test } from "vitest";
import { analysisOf, cases, needs } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const [ON, OFF, UNKNOWN] = ["on", "off", "unknown"].map((state) => `delete pods (${state})`);
const behind = (test, spec = {}) => ({ setup: `if ${test} { ${DROP} }`, ...spec });

const gates = (args, test = 'gates["sweep"]') =>
  behind(test, {
    args,
    start: `list := flag.String("gates", "", ""); flag.Parse()
    for _, pair := range strings.Split(*list, ",") { name, value, _ := strings.Cut(pair, "="); gates[name] = value == "true" }`,
    code: `var gates = map[string]bool{"sweep": false, "usual": true}
    func has(name string) bool { return gates[name] }`,
  });
const names = (args, fill, test) =>
  behind(test, {
    args,
    code: 'import "k8s.io/apimachinery/pkg/util/sets"',
    start: `list := pflag.StringSlice("controllers", nil, ""); pflag.Parse(); ${fill}`,
  });
const KEYS = 'on := map[string]struct{}{}; for _, name := range *list { on[name] = struct{}{} }; _, ok := on["sweep"]';
const chosen = (args) =>
  behind('chosen.On("Sweep")', {
    args,
    start:
      'list := flag.String("controllers", "", ""); flag.Parse(); chosen = choose(*list, []string{"Sweep", "Other"})',
    code: `type Chosen struct{ on map[string]bool }
    var chosen *Chosen
    func choose(list string, all []string) *Chosen {
      on := map[string]bool{}
      for _, name := range all { on[strings.ToLower(name)] = list == "" }
      for _, item := range strings.Split(list, ",") { on[strings.TrimPrefix(item, "-")] = !strings.HasPrefix(item, "-") }
      return &Chosen{on: on}
    }
    func (c *Chosen) On(name string) bool { if c == nil { return false }; return c.on[strings.ToLower(name)] }`,
  });

describe("switches kept by name", () =>
  cases(needs, {
    "a map's default": [gates([]), OFF],
    "a map's entry that is given": [gates(["--gates=other=false,sweep=true"]), ON],
    "a default that is on": [gates([], 'gates["usual"]'), "delete pods"],
    "through a helper": [gates(["--gates=usual=false"], 'has("usual")'), OFF],
    "a key's presence": [names(["--controllers=a,sweep"], KEYS, "ok"), ON],
    "a key's absence": [names(["--controllers=a"], KEYS, "ok"), OFF],
    "a set": [names(["--controllers=a"], "on := sets.New(*list...)", 'on.Has("sweep")'), OFF],
    "all but one": [names(["--controllers=*,-sweep"], "on := sets.New(*list...)", 'on.Has("sweep")'), OFF],
    "a name in another case, behind a test for nil": [chosen(["--controllers=other,sweep"]), ON],
    "the same, switched off": [chosen(["--controllers=*,-sweep"]), OFF],
    "a default that a loop fills in": [chosen([]), UNKNOWN],
    "a table behind a flag's own Set method": [
      behind('table.On("sweep")', {
        start: 'flag.Var(table, "gates", "")',
        code: `type Table struct{ m map[string]bool }
        func (t *Table) On(name string) bool { on, ok := t.m[name]; if !ok { return false }; return on }
        func (t *Table) Set(name string) error { t.m[name] = true; return nil }
        var table = &Table{m: map[string]bool{"sweep": false}}`,
      }),
      OFF,
    ],
    "a map that a library fills": [
      behind('gates["sweep"]', {
        args: ["--features=sweep=true"],
        code: 'import cliflag "k8s.io/component-base/cli/flag"',
        start: 'gates := map[string]bool{"sweep": false}; flag.Var(cliflag.NewMapStringBool(&gates), "features", "")',
      }),
      ON,
    ],
  }));

const KINGPIN = 'import "github.com/alecthomas/kingpin/v2"';
const URFAVE = 'import cli "github.com/urfave/cli/v2"';
const urfave = (flag, test, spec = {}) => ({
  code: URFAVE,
  setup: `var tidy bool
  app := &cli.App{Flags: []cli.Flag{&cli.BoolFlag{Name: "tidy", ${flag}}}, Action: func(c *cli.Context) error { if ${test} { ${DROP} }; return nil }}
  app.Run(os.Args)`,
  ...spec,
});

describe("flag libraries", () =>
  cases(needs, {
    kingpin: [behind("*tidy", { code: KINGPIN, start: 'tidy := kingpin.Flag("tidy", "").Bool()' }), OFF],
    "kingpin's subcommands": [
      {
        code: KINGPIN,
        args: ["node", "drain", "/config"],
        setup: `app := kingpin.New("", ""); serve := app.Command("serve", ""); drain := app.Command("node", "").Command("drain", "")
        switch kingpin.MustParse(app.Parse(os.Args[1:])) {
        case serve.FullCommand(): r.Create(ctx, &corev1.Secret{})
        case drain.FullCommand(): ${DROP}
        }`,
      },
      "delete pods",
    ],
    "kingpin's variable": [
      behind("tidy", {
        code: KINGPIN,
        start: 'var tidy bool; kingpin.New("", "").Flag("tidy", "").Envar("TIDY").BoolVar(&tidy)',
        env: { TIDY: "true" },
      }),
      ON,
    ],
    "kingpin's negation": [
      behind("*tidy", {
        code: KINGPIN,
        start: 'tidy := kingpin.Flag("tidy", "").Default("true").Bool()',
        args: ["--no-tidy"],
      }),
      OFF,
    ],
    "urfave's destination": [urfave("Destination: &tidy", "tidy", { args: ["--tidy"] }), ON],
    "urfave's lookup": [urfave('EnvVars: []string{"TIDY"}', 'c.Bool("tidy")', { env: { TIDY: "1" } }), ON],
    "urfave's default": [urfave("", 'c.Bool("tidy")'), OFF],
    "cobra's lookup": [
      behind("tidy", {
        start: 'cmd := &cobra.Command{}; cmd.Flags().Bool("tidy", false, ""); tidy, _ := cmd.Flags().GetBool("tidy")',
      }),
      OFF,
    ],
    kong: [
      behind("o.TidyPods", {
        code: 'import "github.com/alecthomas/kong"\ntype options struct { TidyPods bool `help:"Tidy."` }',
        start: "var o options; kong.Parse(&o)",
        args: ["--tidy-pods"],
      }),
      ON,
    ],
    "envconfig without tags": [
      behind("o.Tidy", {
        code: 'import "github.com/kelseyhightower/envconfig"\ntype options struct { Tidy bool }',
        start: 'var o options; envconfig.Process("demo", &o)',
        env: { DEMO_TIDY: "true" },
      }),
      ON,
    ],
    "flags that the program fills from variables": [
      behind("*tidy", {
        start: `tidy := flag.Bool("tidy", false, "")
        flag.VisitAll(func(f *flag.Flag) { f.Value.Set(os.Getenv("DEMO_" + strings.ToUpper(f.Name))) })`,
        env: { DEMO_TIDY: "true" },
      }),
      ON,
    ],
    "options that a library returns": [
      behind("base.ParseFlags().Tidy", { code: 'import "example.org/base"' }),
      UNKNOWN,
    ],
    "a flag's own function": [
      behind("tidy", {
        code: "var tidy bool",
        start: 'flag.BoolFunc("tidy", "", func(string) error { tidy = true; return nil })',
      }),
      OFF,
    ],
    "a blank struct that a library fills": [
      behind("o.Tidy", {
        code: 'import "example.org/base"\ntype options struct{ Tidy bool }',
        start: "o := &options{}; base.Load(o)",
      }),
      UNKNOWN,
    ],
    "a library's options inside the program's": [
      behind("o.Tidy", {
        code: 'import "example.org/base"\ntype options struct{ base.Options }',
        start: "var o options; o.BindFlags()",
      }),
      UNKNOWN,
    ],
    "a flag that a variable overrides": [
      behind("!*dry", {
        start: 'dry := flag.Bool("dry-run", false, ""); if os.Getenv("DRY") != "" { *dry = true }',
        env: { DRY: "1" },
      }),
      OFF,
    ],
    "options that a library binds": [
      behind("o.Tidy", { code: 'import "example.org/base"', start: "var o base.Options; o.BindFlags()" }),
      UNKNOWN,
    ],
  }));

describe("a variable that every pod has", () =>
  cases(needs, {
    "is set": [behind('os.Getenv("KUBERNETES_SERVICE_HOST") != ""'), "delete pods"],
    "is found": [behind('_, ok := os.LookupEnv("KUBERNETES_SERVICE_PORT"); ok'), "delete pods"],
    "is never empty": [behind('len(os.Getenv("HOSTNAME")) == 0')],
    "may be anything": [behind('os.Getenv("HOSTNAME") == "demo-0"'), "delete pods (unproven)"],
  }));

const DRY = 'dry := flag.Bool("dry-run", true, ""); workers := flag.Int("workers", 1, ""); flag.Parse()';

test.each([
  [`if !*dry { ${DROP} }`, "`--dry-run` is off"],
  [`if *dry { return }; ${DROP}`, "`--dry-run` is off"],
  [`if *dry { fmt.Print() } else { ${DROP} }`, "`--dry-run` is off"],
  [`if *dry == false { ${DROP} }`, "`--dry-run` is off"],
  [`if *dry != true { ${DROP} }`, "`--dry-run` is off"],
  [`write := !*dry; if write { ${DROP} }`, "`--dry-run` is off"],
  [`write := true; if *dry { write = false }; if write { ${DROP} }`, "`--dry-run` is off"],
  [`skip := false; if *dry { skip = true }; if !skip { ${DROP} }`, "`--dry-run` is off"],
  [`if *workers > 1 { ${DROP} }`, "`--workers` is above 1"],
  [`if *workers != 1 { ${DROP} }`, "`--workers` is not 1"],
  [`if _, ok := os.LookupEnv("TIDY"); ok { ${DROP} }`, "`TIDY` is set"],
])("the condition of %s", async (setup, when) => {
  const [{ needs }] = (await analysisOf({ start: DRY, setup })).runs;
  expect(needs.filter(({ resource }) => resource === "pods").map(({ gate }) => gate)).toMatchObject([
    { state: "off", when },
  ]);
});

const ASK = "mapper.RESTMapping(schema.GroupKind{})";
const BUSY = "fmt.Print(); ".repeat(40);
const asking = (test, code) => ({ reconcile: `mapper := r.RESTMapper(); if ${test} { ${DROP} }`, code });

describe("a check that an API is served", () =>
  cases(needs, {
    "whatever its error is called": [asking(`_, e := ${ASK}; e == nil`, ""), "delete pods (crd)"],
    "however long its helper is": [
      asking(
        "served(mapper)",
        `func served(mapper meta.RESTMapper) bool { ${BUSY} _, e := ${ASK}; if e != nil { return false }; return true }`,
      ),
      "delete pods (crd)",
    ],
    "through a helper that returns the list": [
      asking(
        "served(mapper)",
        `func all(mapper meta.RESTMapper) []*meta.RESTMapping { list, _ := mapper.RESTMappings(schema.GroupKind{}); return list }
      func served(mapper meta.RESTMapper) bool { found := false; for range all(mapper) { found = true }; return found }`,
      ),
      "delete pods (crd)",
    ],
    "but not a helper that asks in passing": [
      asking(
        "work(ctx, r, mapper) == nil",
        `func work(ctx context.Context, r *Reconciler, mapper meta.RESTMapper) error { ${ASK}; return nil }`,
      ),
      "delete pods",
    ],
  }));
