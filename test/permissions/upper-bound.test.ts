// A grant is unused only if no code that is linked in could ask for it, whatever the conditions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { usagesOf } from "../../src/access/usage/index.js";
import { analysisOf } from "../support/go-operator.js";

const DROP = "r.Delete(context.TODO(), &corev1.Pod{})";
const FOREIGN = 'import "example.org/foreign"';
const sweeper = (method) =>
  `type sweeper struct{ r *Reconciler }\nfunc (s *sweeper) ${method}() error { r := s.r; return ${DROP} }`;

async function statusOf(spec, verb = "delete", resource = "pods", group = "") {
  const rule = `${verb} ${resource.replace(/^[^/]*/, (name) => (group ? `${name}.${group}` : name))}`;
  const [usage] = usagesOf(await analysisOf({ ...spec, rules: [rule] }));
  return usage.verdictOn({ group, resource, verb }).status;
}

test.each([
  ["no code", {}],
  ["a function that nothing names", { code: `func unused(r *Reconciler) { ${DROP} }` }],
  [
    "a logger that is given the reconciler",
    { reconcile: 'logrus.Info("at work", r)', code: 'import "github.com/sirupsen/logrus"' },
  ],
  ["a library that is given its own config", { reconcile: "foreign.Use(foreign.Load().GetConfig())", code: FOREIGN }],
])("with %s, a grant is unused", async (_, spec) => expect(await statusOf(spec)).toBe("unused"));

test.each([
  [
    "flags that are bound from a table",
    {
      reconcile: `if options.sweep { ${DROP} }`,
      code: `var options struct{ sweep bool }
      func init() { for name, to := range map[string]*bool{"sweep": &options.sweep} { flag.BoolVar(to, name, true, "") } }`,
    },
  ],
  ["a store through a pointer", { reconcile: `on := false; p := &on; *p = true; if on { ${DROP} }` }],
  ["a branch that seems dead", { reconcile: `if false { ${DROP} }` }],
  [
    "a method behind io.Closer",
    { setup: "var c io.Closer = &sweeper{r}; defer c.Close()", code: `import "io"\n${sweeper("Close")}` },
  ],
  ["a method that a library calls", { setup: "foreign.Every(&sweeper{r})", code: `${FOREIGN}\n${sweeper("Run")}` }],
  ["a client in a library's field", { setup: "var job foreign.Job; job.Via = r.Client; job.Run()", code: FOREIGN }],
  [
    "a part of client-go that has no model",
    { setup: "novel.Run(r.Clientset)", code: 'import "k8s.io/client-go/tools/novel"' },
  ],
  [
    "an informer that is made in a way that has no model",
    {
      setup: "podinformers.NewSomeInformer2(r.Clientset)",
      code: 'import podinformers "k8s.io/client-go/informers/core/v1"',
    },
  ],
])("%s keeps a grant", async (_, spec) => expect(await statusOf(spec)).not.toBe("unused"));

test("a patch of the program's own type may be an apply, which creates", async () => {
  const spec = { reconcile: "r.Patch(ctx, &corev1.Pod{}, whole{})", code: "type whole struct{}" };
  expect(await statusOf(spec, "create")).toBe("unknown");
  expect(await statusOf({ reconcile: "r.Patch(ctx, &corev1.Pod{}, client.MergeFrom(nil))" }, "create")).toBe("unused");
});

test("a status write on a kind of unknown group is needed", async () => {
  const spec = {
    reconcile: "r.Status().Update(ctx, &gizmov1.Gizmo{})",
    code: 'import gizmov1 "example.org/gizmo/api/v1"',
  };
  expect(await statusOf(spec, "update", "gizmos/status", "gizmo.example.org")).toBe("needed");
});

/** Each turns the statement `run` into another that may run it, with the declarations that this takes. */
const HIDINGS = [
  (run) => [`foreign.Later(func() { ${run} })`],
  (run, n) => [`on${n} := false; p${n} := &on${n}; *p${n} = true; if on${n} { ${run} }`],
  (run, n) => [
    `foreign.Every(&job${n}{r})`,
    `type job${n} struct{ r *Reconciler }\nfunc (j *job${n}) Run() { r := j.r; ${run} }`,
  ],
  (run, n) => [
    `var s${n} fmt.Stringer = job${n}{r}; _ = s${n}.String()`,
    `type job${n} struct{ r *Reconciler }\nfunc (j job${n}) String() string { r := j.r; ${run}; return "" }`,
  ],
  (run, n) => [
    `var box${n} sync.Map; box${n}.Store(1, job${n}{r}); v${n}, _ := box${n}.Load(1); v${n}.(runner${n}).run()`,
    `type runner${n} interface{ run() }\ntype job${n} struct{ r *Reconciler }\nfunc (j job${n}) run() { r := j.r; ${run} }`,
  ],
  (run, n) => [`var f${n} func(); to${n} := &f${n}; *to${n} = func() { ${run} }; f${n}()`],
  (_, n) => [`var held${n} any = r.Client; foreign.Sweep(held${n})`],
];

test("hiding code behind a library, an interface or a pointer never makes a grant unused", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...HIDINGS), { minLength: 1, maxLength: 4 }),
    async (steps) => {
      let [run, code] = [DROP, FOREIGN];
      for (const [n, hide] of steps.entries()) {
        const [hidden, declarations = ""] = hide(run, n);
        [run, code] = [hidden, `${code}\n${declarations}`];
      }
      expect(await statusOf({ reconcile: run, code })).not.toBe("unused");
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 40 });
});

test("a change of owners keeps `delete` on what is written, and `update` on finalizers", async () => {
  const write = (change) =>
    `pod := &corev1.Pod{}; r.Create(ctx, pod); next := pod.DeepCopy(); ${change}; r.Update(ctx, next)`;
  const adopting = { reconcile: write("next.OwnerReferences = widget.OwnerReferences") };
  expect(await statusOf(adopting)).toBe("unknown");
  expect(await statusOf(adopting, "update", "deployments/finalizers", "apps")).toBe("unknown");
  expect(await statusOf({ reconcile: write("next.Labels = nil") })).toBe("unused");
});
