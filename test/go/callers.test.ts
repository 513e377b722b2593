import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";

describe("one caller's kind does not get another's verbs", () =>
  cases(needs, {
    "a builder chain that holds the object proves no kind": [
      {
        reconcile:
          "newSync(r.Client).With(&corev1.Service{}).Ensure(ctx); newSync(r.Client).With(&corev1.Pod{}).Remove(ctx)",
        code: `type syncer struct { c client.Client; o client.Object }
        func newSync(c client.Client) *syncer { return &syncer{c: c} }
        func (s *syncer) With(o client.Object) *syncer { s.o = o; return s }
        func (s *syncer) Ensure(ctx context.Context) { s.c.Create(ctx, s.o) }
        func (s *syncer) Remove(ctx context.Context) { s.c.Delete(ctx, s.o) }`,
      },
      "create,delete pods (unproven)",
      "create,delete services (unproven)",
    ],
    "a plan with a list for each verb": [
      {
        reconcile: "p := &plan{}; p.Add(&corev1.Service{}); p.Drop(&corev1.Pod{}); p.run(ctx, r.Client)",
        code: `type plan struct{ add, drop []client.Object }
        func (p *plan) Add(o client.Object) { p.add = append(p.add, o) }
        func (p *plan) Drop(o client.Object) { p.drop = append(p.drop, o) }
        func (p *plan) run(ctx context.Context, c client.Client) {
          for _, o := range p.add { c.Create(ctx, o) }
          for _, o := range p.drop { c.Delete(ctx, o) }
        }`,
      },
      "create services",
      "delete pods",
    ],
    "a table whose rows say what to do proves only what is done to all": [
      `for _, row := range []struct{ o client.Object; recreate bool }{{o: &batchv1.Job{}, recreate: true}, {o: &corev1.Service{}}} {
        if row.recreate { r.Delete(ctx, row.o) }
        r.Create(ctx, row.o)
      }`,
      "create jobs.batch",
      "create services",
      "delete jobs.batch (unproven)",
      "delete services (unproven)",
    ],
    "an options struct picks the branch": [
      {
        reconcile: "r.sync(ctx, &corev1.Service{}, options{}); r.sync(ctx, &batchv1.Job{}, options{Recreate: true})",
        code: `type options struct{ Recreate bool }
        func (r *Reconciler) sync(ctx context.Context, o client.Object, opts options) { if opts.Recreate { r.Delete(ctx, o) }; r.Create(ctx, o) }`,
      },
      "create services",
      "create,delete jobs.batch",
    ],
    "an iota constant picks the branch": [
      {
        reconcile: "r.do(ctx, add, &corev1.Service{}); r.do(ctx, drop, &corev1.Pod{})",
        code: `type action int
        const ( add action = iota; drop )
        func (r *Reconciler) do(ctx context.Context, a action, o client.Object) { switch a { case add: r.Create(ctx, o); case drop: r.Delete(ctx, o) } }`,
      },
      "create services",
      "delete pods",
    ],
    "a nil callback skips the write": [
      {
        reconcile: "r.ensure(ctx, &corev1.Secret{}, nil); r.ensure(ctx, &corev1.Service{}, func() {})",
        code: `func (r *Reconciler) ensure(ctx context.Context, o client.Object, mutate func()) {
          r.Create(ctx, o)
          if mutate == nil { return }
          r.Update(ctx, o)
        }`,
      },
      "create secrets",
      "create,update services",
    ],
    "a wrapper that skips a kind": [
      {
        reconcile: "r.prune(ctx, &corev1.Namespace{}); r.prune(ctx, &corev1.Pod{})",
        code: `func (r *Reconciler) prune(ctx context.Context, o client.Object) {
          if _, ok := o.(*corev1.Namespace); ok { return }
          r.Delete(ctx, o)
        }`,
      },
      "delete pods",
    ],
    "a wrapper that writes status only for objects that have an interface": [
      {
        reconcile: "r.save(ctx, widget); r.save(ctx, &corev1.ConfigMap{})",
        code: `type conditioned interface{ client.Object; SetReady() }
        func (r *Reconciler) save(ctx context.Context, o client.Object) {
          if c, ok := o.(conditioned); ok { r.Status().Update(ctx, c) }
        }`,
        files: { "api/v1/ready.go": "package v1\nfunc (w *Widget) SetReady() {}\n" },
      },
      "update widgets.demo.example.com/status",
    ],
    "a map looked up by a constant": [
      {
        reconcile: 'r.Delete(ctx, kinds["pod"]())',
        code: 'var kinds = map[string]func() client.Object{"pod": func() client.Object { return &corev1.Pod{} }, "node": func() client.Object { return &corev1.Node{} }}',
      },
      "delete pods",
    ],
    "a base type that calls back into its embedder proves no kind": [
      {
        reconcile:
          "a := &web{}; a.base = base{r.Client, a}; a.Ensure(ctx); b := &task{}; b.base = base{r.Client, b}; b.Remove(ctx)",
        code: `type base struct { c client.Client; self interface{ Object() client.Object } }
        func (b *base) Ensure(ctx context.Context) { b.c.Create(ctx, b.self.Object()) }
        func (b *base) Remove(ctx context.Context) { b.c.Delete(ctx, b.self.Object()) }
        type web struct{ base }
        func (*web) Object() client.Object { return &corev1.Service{} }
        type task struct{ base }
        func (*task) Object() client.Object { return &batchv1.Job{} }`,
      },
      "create,delete jobs.batch (unproven)",
      "create,delete services (unproven)",
    ],
  }));

describe("more chains of callers than are told apart", () => {
  const calls = (next) => Array.from({ length: 14 }, () => `${next}(ctx, c, a, b)`).join("; ");
  const level = (name, body) => `func ${name}(ctx context.Context, c client.Client, a, b client.Object) { ${body} }`;
  cases(needs, {
    "still give every kind": [
      {
        reconcile: "one(ctx, r.Client, &corev1.Pod{}, nil); one(ctx, r.Client, &corev1.Service{}, nil)",
        code: [
          level("one", calls("two")),
          level("two", calls("three")),
          level("three", calls("four")),
          level("four", "c.Delete(ctx, a)"),
        ].join("\n"),
      },
      "delete pods",
      "delete services",
    ],
  });
});
