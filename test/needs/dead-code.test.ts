import { describe } from "vitest";
import { cases, findings, manifestOf, needs } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";

const validated = (setup) => ({
  setup,
  code: `var kc client.Client
  type Gadget struct{ metav1.ObjectMeta }
  func (g *Gadget) ValidateCreate() error { return kc.Delete(context.TODO(), &corev1.Pod{}) }
  func (g *Gadget) Default() { kc.Delete(context.TODO(), &corev1.Secret{}) }
  func hook(mgr ctrl.Manager, all ...runtime.Object) { for _, o := range all { ctrl.NewWebhookManagedBy(mgr).For(o).Complete() } }`,
});

describe("a validator or defaulter", () =>
  cases(needs, {
    "does not run for a type that is only in the scheme": [
      validated("mgr.GetScheme().AddKnownTypes(demov1.GroupVersion, &Gadget{}); r.Scheme.Default(&Gadget{})"),
    ],
    "runs where its webhook is registered": [
      validated("ctrl.NewWebhookManagedBy(mgr).For(&Gadget{}).Complete()"),
      "delete pods",
      "delete secrets",
    ],
    "also through a helper that takes an interface": [
      validated("hook(mgr, &Gadget{})"),
      "delete pods",
      "delete secrets",
    ],
  }));

const settling = (reconcile, body, start = "") => ({
  start,
  reconcile,
  code: `func (r *Reconciler) settle(ctx context.Context, desired client.Object) { ${body} }`,
});
const ARMS = `switch desired.(type) { case *batchv1.Job: ${DROP}
  default: r.Delete(ctx, &corev1.Secret{}) }`;

describe("a test of a type", () =>
  cases(needs, {
    "skips the arm that no caller's type takes": [
      settling("r.settle(ctx, &appsv1.Deployment{})", ARMS),
      "delete secrets",
    ],
    "skips the default that none takes": [settling("r.settle(ctx, &batchv1.Job{})", ARMS), "delete pods"],
    "skips an assertion that never holds": [
      settling("r.settle(ctx, widget)", `if _, ok := desired.(*batchv1.Job); ok { ${DROP} }`),
    ],
    "keeps every arm for a value from elsewhere": [
      settling("o, _ := r.Scheme.New(schema.GroupVersionKind{}); r.settle(ctx, o.(client.Object))", ARMS),
      "delete pods",
      "delete secrets",
    ],
    "takes on the condition of the caller": [
      settling('r.settle(ctx, widget); if os.Getenv("JOBS") != "" { r.settle(ctx, &batchv1.Job{}) }', ARMS),
      "delete pods (off)",
      "delete secrets",
    ],
  }));

const KEPT = "func tidy(r *Reconciler) { r.Delete(context.TODO(), &corev1.Pod{}) }";
const inField = `${KEPT}
  type provider struct{ Open func(*Reconciler) }
  var providers = map[string]provider{}
  func init() { providers["a"] = provider{Open: tidy} }`;

describe("a function in a registry", () =>
  cases(needs, {
    "is unproven if nothing calls its field": [{ code: inField }, "delete pods (unproven)"],
    "runs where its field is called": [
      { code: inField, setup: 'if os.Getenv("OPEN") != "" { providers["a"].Open(r) }' },
      "delete pods (off)",
    ],
    "runs when an object can pick it": [
      {
        code: `${inField}
        func init() { providers["b"] = provider{Open: func(*Reconciler) {}} }`,
        reconcile: "providers[widget.Spec.Mode].Open(r)",
      },
      "delete pods",
    ],
    "runs if its field is handed on": [{ code: inField, setup: 'sync.OnceFunc(providers["a"].Open)' }, "delete pods"],
    "runs where it is looked up": [
      {
        code: `${KEPT}
        var steps []func(*Reconciler)
        func register(step func(*Reconciler)) { steps = append(steps, step) }
        func init() { register(tidy) }`,
        setup: 'if os.Getenv("OPEN") != "" { for _, step := range steps { step(r) } }',
      },
      "delete pods (off)",
    ],
  }));

const service = (setup) => ({
  setup,
  code: `import csi "github.com/container-storage-interface/spec/lib/go/csi"
  type node struct{ c client.Client }
  func (n *node) NodeStageVolume(ctx context.Context) { n.c.Delete(ctx, &corev1.Pod{}) }
  type servers struct{ Node csi.NodeServer }
  func serve(s csi.NodeServer) { csi.RegisterNodeServer(nil, s) }
  func serveAll(all servers) { serve(all.Node) }`,
});

describe("a gRPC service", () =>
  cases(needs, {
    "passed as an interface": [service("serve(&node{r.Client})"), "delete pods"],
    "kept in a field": [service("serveAll(servers{Node: &node{r.Client}})"), "delete pods"],
    "made only in one mode": [
      service('var all servers; if os.Getenv("NODE") != "" { all.Node = &node{r.Client} }; serveAll(all)'),
      "delete pods (off)",
    ],
    "never registered": [service("_ = &node{r.Client}; serve(nil)")],
  }));

describe("each container's arguments are its own", () =>
  cases(needs, {
    "beside an upstream program with a like name and flags": [
      {
        start: 'flag.String("config", "", ""); quiet := flag.Bool("quiet", false, ""); flag.Parse()',
        setup: `if !*quiet { ${DROP} }`,
        command: ["/manager"],
        args: ["--quiet"],
        sidecars: [
          { name: "upstream", image: "example.org/kube-demo:v1", command: ["kube-demo"], args: ["--config=a"] },
        ],
      },
      "delete pods (off)",
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
  }));

describe("an image that is left to the user", () =>
  cases(findings, {
    "is not taken for the operator's beside an install that names that": [
      {
        reconcile: DROP,
        rules: ["delete pods"],
        files: { "deploy/plugin.yaml": manifestOf({ name: "plugin", image: ":" }) },
      },
      "unchecked deploy/plugin.yaml: Deployment plugin",
    ],
  }));
