// An error needs a proof that the request is made, as the pod, in that place.
import { describe, expect, test } from "vitest";
import { analysisOf, cases, findings, needs, placedNeeds } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";
const FOREIGN = 'import "example.org/foreign"';
const RETURN = "return ctrl.Result{}, nil";

/** `--tidy` is off. */
const withFlag = (reconcile, code = "", more = {}) => ({
  reconcile,
  code: `${FOREIGN}\nvar tidy = flag.Bool("tidy", false, "")\n${code}`,
  ...more,
});
const inMethod = (body, code = "") =>
  withFlag("r.tidyUp(ctx)", `func (r *Reconciler) tidyUp(ctx context.Context) { ${body} }\n${code}`);
const OFF = "delete pods (off)";
const UNPROVEN = "delete pods (unproven)";

describe("a guard is whatever the line is control-dependent on", () =>
  cases(needs, {
    "a return inside a switch": [inMethod(`switch { case !*tidy: return }; ${DROP}`), OFF],
    "a return inside a nested if": [inMethod(`if true { if !*tidy { return } }; ${DROP}`), OFF],
    "a return in a loop": [inMethod(`for range []int{1} { if !*tidy { return } }; ${DROP}`), OFF],
    "a labelled continue": [
      inMethod(`outer: for range []int{1} { for range []int{1} { if !*tidy { continue outer } }; ${DROP} }`),
      OFF,
    ],
    "not a break that its switch takes": [inMethod(`switch { case !*tidy: break }; ${DROP}`), "delete pods"],
    "a goto, up to its label": [
      inMethod(`if !*tidy { goto done }; ${DROP}\ndone:\nr.Create(ctx, &corev1.Secret{})`),
      OFF,
      "create secrets",
    ],
    "a case that another falls into": [inMethod(`switch { case *tidy: fallthrough; case false: ${DROP} }`), OFF],
    "a loop that runs no times": [
      withFlag(`for i := 0; i < *workers; i++ { ${DROP} }`, 'var workers = flag.Int("workers", 0, "")'),
      OFF,
    ],
    "not one that starts the workers": [
      withFlag(`for i := 0; i < *workers; i++ { ${DROP} }`, 'var workers = flag.Int("workers", 2, "")'),
      "delete pods",
    ],
    "a gate that is returned as an error": [
      withFlag(
        `if err := allowed(); err == nil { ${DROP} }`,
        'func allowed() error { if !*tidy { return fmt.Errorf("off") }; return nil }',
      ),
      OFF,
    ],
    "a flag that is eight helpers away": [
      withFlag(
        `if on0() { ${DROP} }`,
        Array.from(
          { length: 8 },
          (_, i) => `func on${i}() bool { return ${i < 7 ? `on${i + 1}() && true` : "*tidy"} }`,
        ).join("\n"),
      ),
      OFF,
    ],
    "a flag that leaves a name empty": [
      withFlag(
        `var to targets; if *tidy { to.pod = *name }; if to.pod != "" { ${DROP} }`,
        'type targets struct{ pod string }\nvar name = flag.String("name", "", "")',
        { args: ["--name=warm"] },
      ),
      OFF,
    ],
    "a list that a flag fills": [
      withFlag(`var names []string; if *tidy { names = append(names, "a") }; for range names { ${DROP} }`),
      OFF,
    ],
  }));

describe("a test that is no setting, error check or content is unproven", () =>
  cases(needs, {
    "a library's switch": [withFlag(`if foreign.Enabled("tidy") { ${DROP} }`), UNPROVEN],
    "a library's answer about an object": [withFlag(`if foreign.Allows(widget.Name) { ${DROP} }`), UNPROVEN],
    "a flag that is copied into an atomic": [
      withFlag(`on.Store(*tidy); if on.Load() { ${DROP} }`, 'import "sync/atomic"\nvar on atomic.Bool'),
      UNPROVEN,
    ],
    "a variable that is set through a pointer": [`on := false; p := &on; *p = true; if on { ${DROP} }`, UNPROVEN],
    "the type of a value from a library": [
      withFlag(`if _, ok := foreign.Any().(*corev1.Pod); ok { ${DROP} }`),
      UNPROVEN,
    ],
    "a field of the config file, though it lies beside the API's types": [
      {
        reconcile: `var c demov1.Config; if c.Extras.Tidy { ${DROP} }`,
        files: {
          "api/v1/config.go": `package v1\nimport metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"\ntype Config struct {\n\tmetav1.TypeMeta\n\tExtras Extras \`json:"extras"\`\n}\ntype Extras struct {\n\tTidy bool \`json:"tidy"\`\n}\n`,
        },
      },
      UNPROVEN,
    ],
    "not a test that the other half of the condition settles": [
      { start: 'if len(os.Args) > 1 && os.Args[1] == "version" { os.Exit(0) }', reconcile: DROP },
      "delete pods",
    ],
    "not a result that is nil when its call fails": [
      {
        reconcile: `found, _ := find(widget); if found == nil { ${DROP} }`,
        code: 'func find(w *demov1.Widget) (*int, error) { if w.Name == "" { return nil, fmt.Errorf("none") }; return new(int), nil }',
      },
      "delete pods",
    ],
    "a list that a library fills": [
      withFlag(
        `var a, b policy; foreign.Convert(&a, &b); p := a; if *tidy { p = b }; for range p.steps { ${DROP} }`,
        "type policy struct{ steps []string }",
      ),
      UNPROVEN,
    ],
    "not a table of switches that are on unless a variable lists some": [
      withFlag(
        `on := map[string]bool{}; if os.Getenv("ONLY") == "" { for _, name := range []string{"A", "B"} { on[strings.ToLower(name)] = true } }; if on[strings.ToLower("B")] { ${DROP} }`,
      ),
      "delete pods",
    ],
    "a list that a library fills, and the program then changes": [
      withFlag(
        `var p policy; foreign.Decode(&p); for i := range p.steps { p.steps[i] = "x"; ${DROP} }`,
        "type policy struct{ steps []string }",
      ),
      UNPROVEN,
    ],
    "not the parts of a string": [`for range strings.Split(foreign.Names(), ",") { ${DROP} }`, "delete pods"],
    "not an optional field": [`if widget.Spec.Mode == "" { ${DROP} }`, "delete pods"],
    "not a list made from objects": [
      `var stale []string; for _, name := range widget.Finalizers { stale = append(stale, name) }; if len(stale) > 0 { ${DROP} }`,
      "delete pods",
    ],
  }));

const IS_WANTED = (body) => `func isWanted(w *demov1.Widget) bool { ${body} }`;
const MANY_CASES = Array.from({ length: 30 }, (_, i) => `if w.Name == "n${i}" { return verdict{} }`).join("\n");

describe("content decides", () =>
  cases(needs, {
    "a function of an object alone": [
      withFlag(
        `if r.check(widget).ok { ${DROP} }`,
        `type verdict struct{ ok bool }
        func (r *Reconciler) check(w *demov1.Widget) verdict { ${MANY_CASES}\nreturn verdict{ok: true} }`,
      ),
      "delete pods",
    ],
    "not one that also reads a flag": [
      withFlag(`if isWanted(widget) { ${DROP} }`, IS_WANTED('return *tidy && w.Name != ""')),
      OFF,
    ],
    "not one that reads a package's struct": [
      withFlag(
        `if isWanted(widget) { ${DROP} }`,
        `type options struct{ on bool }\nvar given options\n${IS_WANTED('return given.on && w.Name != ""')}`,
        { start: "given.on = *tidy" },
      ),
      OFF,
    ],
    "not a method that reads its receiver": [
      withFlag(
        `if (policy{on: *tidy}).wants(widget) { ${DROP} }`,
        `type policy struct{ on bool }
        func (p policy) wants(w *demov1.Widget) bool { return p.isOn() && w.Name != "" }
        func (p policy) isOn() bool { return p.on }`,
      ),
      OFF,
    ],
    "not a reconciler's field, though its package declares an object": [
      withFlag(
        `if (&sweeper{}).isOn { ${DROP} }`,
        "type sweeper struct{ isOn bool }\ntype reloadEvent struct {\n\tmetav1.TypeMeta\n\tmetav1.ObjectMeta\n}",
      ),
    ],
    "not one that always says no": [withFlag(`if isWanted(widget) { ${DROP} }`, IS_WANTED("return false"))],
    "a lookup by an object's name": [
      withFlag(`if entry := seen[widget.Name]; entry == nil { ${DROP} }`, "var seen = foreign.Table()"),
      "delete pods",
    ],
    "a method of a part of what a lister returned": [
      withFlag(
        `pod, _ := pods.Pods("a").Get("b"); if pod.DeletionTimestamp.IsZero() { ${DROP} }`,
        'import listers "k8s.io/client-go/listers/core/v1"\nvar pods listers.PodLister',
      ),
      "delete pods",
    ],
  }));

describe("no setting is in the way of", () =>
  cases(needs, {
    "what follows a check that ends in an exit code": [
      withFlag(
        "os.Exit(r.run(ctx))",
        `func (r *Reconciler) run(ctx context.Context) int { if !foreign.IsValid() { return 1 }; ${DROP}; return 0 }`,
      ),
      "delete pods",
    ],
    "a loop over a channel": [
      withFlag(`for range ticks() { ${DROP} }`, "func ticks() <-chan int { return foreign.Ticks() }"),
      "delete pods",
    ],
    "what both sides of a flag that is looked up make": [
      withFlag(
        `var c *rest.Config; if flag.Lookup("kubeconfig").Value.String() == "" { c, _ = rest.InClusterConfig() } else { c = ctrl.GetConfigOrDie() }; if c != nil { ${DROP} }`,
      ),
      "delete pods",
    ],
    "one of many functions in a package's list": [
      withFlag(
        "for _, step := range steps { step(ctx, r) }",
        `var steps []func(context.Context, *Reconciler)
        func init() { ${"steps = append(steps, func(context.Context, *Reconciler) {})\n".repeat(12)}
          steps = append(steps, func(ctx context.Context, r *Reconciler) { ${DROP} })
          ${"steps = append(steps, func(context.Context, *Reconciler) {})\n".repeat(12)} }`,
      ),
      "delete pods",
    ],
    "a runnable inside another": [
      {
        setup: "mgr.Add(&leaderless{Runnable: &sweeper{r}})",
        code: `import "sigs.k8s.io/controller-runtime/pkg/manager"
        type leaderless struct{ manager.Runnable }
        type sweeper struct{ r *Reconciler }
        func (s *sweeper) Start(ctx context.Context) error { r := s.r; return ${DROP} }`,
      },
      "delete pods",
    ],
    "the action of an app that a library made": [
      {
        setup: `app := cli.NewApp(); app.Action = func() { ${DROP} }; app.Run(os.Args)`,
        code: 'import "github.com/urfave/cli"',
      },
      "delete pods",
    ],
  }));

const STORES = `type store interface{ save(context.Context) }
  type inMemory struct{}
  type inCluster struct{ r *Reconciler }
  func (inMemory) save(context.Context) {}
  func (s inCluster) save(ctx context.Context) { r := s.r; ${DROP} }
  var kind = flag.String("store", "memory", "")`;

const PICK = `func pick(name string) func(*Reconciler) store {
    return map[string]func(*Reconciler) store{"memory": newInMemory, "cluster": newInCluster}[name]
  }
  func newInMemory(*Reconciler) store { return inMemory{} }
  func newInCluster(r *Reconciler) store { return inCluster{r} }`;

describe("a function value runs where it is called", () =>
  cases(needs, {
    "a closure under a flag": [withFlag(`drop := func() { ${DROP} }; if *tidy { drop() }`), OFF],
    "a closure that a helper calls for one caller only": [
      withFlag(
        `runIf(true, func() {}); runIf(*tidy, func() { ${DROP} })`,
        "func runIf(on bool, f func()) { if on { f() } }",
      ),
      OFF,
    ],
    "a constructor that a flag picks from a map": [withFlag("pick(*kind)(r).save(ctx)", `${STORES}\n${PICK}`), OFF],
    "a constructor that an object's field picks": [
      withFlag("pick(widget.Spec.Mode)(r).save(ctx)", `${STORES}\n${PICK}`),
      "delete pods",
    ],
    "a constructor whose name is worked out from an object": [
      withFlag('pick(strings.Split(widget.Name, "-")[1])(r).save(ctx)', `${STORES}\n${PICK}`),
      UNPROVEN,
    ],
    "an implementation that a flag picks from a registry": [
      withFlag(
        'register("memory", inMemory{}); register("cluster", inCluster{r}); stores[*kind].save(ctx)',
        `${STORES}\nvar stores = map[string]store{}\nfunc register(name string, s store) { stores[name] = s }`,
      ),
      OFF,
    ],
    "a row with a switch of its own": [
      withFlag(
        `for _, step := range []struct{ wanted bool; run func() }{{true, func() {}}, {*tidy, func() { ${DROP} }}} { if step.wanted { step.run() } }`,
      ),
      OFF,
    ],
    "a closure for a library that is not known": [withFlag(`foreign.OnSignal(func() { ${DROP} })`), UNPROVEN],
    "a closure for RetryOnConflict": [
      `retry.RetryOnConflict(retry.DefaultRetry, func() error { return ${DROP} })`,
      "delete pods",
    ],
    "a closure that gets to an errgroup by a variable": [
      {
        reconcile: `var group errgroup.Group; drop := func() error { return ${DROP} }; group.Go(drop)`,
        code: 'import "golang.org/x/sync/errgroup"',
      },
      "delete pods",
    ],
    "a method of what is taken from a work queue": [
      withFlag(
        "queue.Add(inMemory{}); if *tidy { queue.Add(inCluster{r}) }; item, _ := queue.Get(); item.(store).save(ctx)",
        `import "k8s.io/client-go/util/workqueue"\n${STORES}\nvar queue workqueue.Interface\nvar spare store = inCluster{}`,
      ),
      OFF,
    ],
    "constructors for fx, of which only one is asked for": [
      {
        setup: "fx.New(fx.Provide(r.newPart, r.newSpare), fx.Invoke(func(*part) {}))",
        code: `import "go.uber.org/fx"
        type part struct{}
        type spare struct{}
        func (r *Reconciler) newPart() *part { r.Create(context.TODO(), &corev1.Secret{}); return nil }
        func (r *Reconciler) newSpare() *spare { ctx := context.TODO(); ${DROP}; return nil }`,
      },
      "create secrets",
      UNPROVEN,
    ],
    "a method of a plugin that a library makes": [
      withFlag(
        "",
        `type plugin struct{ r *Reconciler }
        func init() { foreign.Register(func() foreign.Plugin { return &plugin{} }) }
        func (p *plugin) Sweep(ctx context.Context) { r := p.r; ${DROP} }`,
      ),
      UNPROVEN,
      "unchecked example.org/foreign",
    ],
  }));

describe("a client is the pod's when it was traced to the pod's credentials", () =>
  cases(needs, {
    "a config from a library": [
      withFlag('far, _ := client.New(foreign.Lookup("a"), client.Options{}); far.Delete(ctx, &corev1.Pod{})'),
      UNPROVEN,
    ],
    "a pool of clients with their callers' tokens": [
      withFlag(
        "clientFor(widget.Name).Delete(ctx, &corev1.Pod{})",
        `var pool sync.Map
        func clientFor(token string) client.Client {
          if known, ok := pool.Load(token); ok { return known.(client.Client) }
          made, _ := client.New(foreign.WithToken(token), client.Options{})
          pool.Store(token, made)
          return made
        }`,
      ),
      UNPROVEN,
    ],
    "a token that a request may bring": [
      withFlag(
        'cfg := rest.CopyConfig(r.Config); token := ""; if widget.Name != "" { token = widget.Name }; cfg.BearerToken = token; c, _ := client.New(cfg, client.Options{}); c.Delete(ctx, &corev1.Pod{})',
      ),
    ],
    "a client that a function variable makes, beside the pod's own": [
      withFlag(
        'c := r.Client; if widget.Name != "" { build := client.New; c, _ = build(foreign.WithToken(widget.Name), client.Options{}) }; c.Delete(ctx, &corev1.Pod{})',
      ),
      UNPROVEN,
    ],
    "another config that only an unset flag would load": [
      withFlag(
        "cfg := r.Config; if *tidy { cfg, _ = clientcmd.RESTConfigFromKubeConfig(nil) }; c, _ := client.New(cfg, client.Options{}); c.Delete(ctx, &corev1.Pod{})",
      ),
      "delete pods",
    ],
  }));

describe("where a request goes", () => {
  cases(placedNeeds, {
    "a namespace that is named after the custom resource may be any": [
      'r.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: strings.Join([]string{"tenant", widget.Name}, "-")}})',
      "create configmaps cluster",
    ],
    "a part of a string is not the string": [
      'name := "kube-system"; r.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: name[:4]}})',
      "create configmaps somewhere",
    ],
  });
  cases(findings, {
    "a library that edits the options may confine the cache": [
      {
        start: "options := ctrl.Options{}; foreign.Confine(&options); ctrl.NewManager(cfg, options)",
        builder: ".Owns(&corev1.Secret{})",
        code: FOREIGN,
        local: ["list,watch secrets"],
      },
    ],
    "a Role beside a custom resource is not covered by a Role at home": [
      {
        reconcile: `r.Create(ctx, &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Namespace: widget.Namespace},
          Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"get"}}}})`,
        rules: ["create roles.rbac.authorization.k8s.io"],
        local: ["get configmaps"],
      },
      "error escalation get configmaps",
    ],
    "the lock is of the kind that a flag's default names": [
      {
        runtime: "0.7.2",
        start: 'lock := flag.String("lock", "configmaps", "")',
        options: "LeaderElection: true, LeaderElectionResourceLock: *lock",
        rules: ["get,create,update configmaps", "create events"],
      },
    ],
  });
});

test("a module under k8s.io is the repository's own code", async () => {
  const helpers = `package helpers\nimport ("context"; corev1 "k8s.io/api/core/v1"; "sigs.k8s.io/controller-runtime/pkg/client")
    func Drop(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.Pod{}) }`;
  const analysis = await analysisOf({
    reconcile: "tools.Drop(ctx, r.Client)",
    code: 'import tools "k8s.io/demo/internal/helpers"',
    files: { "go.mod": "module k8s.io/demo\n", "internal/helpers/helpers.go": helpers },
  });
  expect(needs(analysis)).toContain("delete pods");
});

describe("a stated condition is the whole formula", () => {
  const FLAGS = 'var dry, a, b = flag.Bool("dry-run", false, ""), flag.Bool("a", false, ""), flag.Bool("b", false, "")';
  test.each([
    [
      "both sides of a flag",
      `drop := func() { ${DROP} }; if *dry { drop() } else { drop() }`,
      ["--dry-run"],
      undefined,
    ],
    ["either of two", `if *a || *b { ${DROP} }`, [], "`--a` is on, or `--b` is on"],
    ["both of two", `if *a { if !*b { ${RETURN} }; ${DROP} }`, ["--a"], "`--a` is on and `--b` is on"],
  ])("%s", async (_, reconcile, args, when) => {
    const [run] = (await analysisOf({ reconcile, code: FLAGS, args })).runs;
    expect(run.needs.filter(({ resource }) => resource === "pods").map(({ gate }) => gate?.when)).toEqual([when]);
  });
});

test("clients that are made from each other in every way still get an answer", async () => {
  const makers = Array.from({ length: 12 }, (_, i) => `if foreign.On(${i}) { r.Client = foreign.Wrap${i}(r.Client) }`);
  const analysis = await analysisOf({ setup: makers.join("\n"), reconcile: DROP, code: FOREIGN });
  expect(needs(analysis)).toContain("delete pods");
});
