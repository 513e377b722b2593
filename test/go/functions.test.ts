import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";
import { helpers } from "../support/go-source.js";

describe("wrappers", () =>
  cases(needs, {
    "each caller's kind gets only its own wrapper's verbs": [
      {
        reconcile: "helpers.Ensure(ctx, r.Client, &corev1.Service{}); helpers.Remove(ctx, r, &corev1.Pod{})",
        files:
          helpers(`func Ensure(ctx context.Context, c client.Client, o client.Object) error { return write(ctx, c, o) }
          func write(ctx context.Context, c client.Writer, o client.Object) error { return c.Create(ctx, o) }
          func Remove(ctx context.Context, c client.Client, o client.Object) error { return c.Delete(ctx, o) }`),
      },
      "create services",
      "delete pods",
    ],
    "a helper that returns its argument keeps callers apart": [
      {
        reconcile: "r.Create(ctx, label(&corev1.Service{})); r.Delete(ctx, label(&corev1.Pod{}))",
        code: "func label(o client.Object) client.Object { o.SetLabels(nil); return o }",
      },
      "create services",
      "delete pods",
    ],
    "each caller's client decides between cached and live": [
      {
        reconcile: "read(ctx, r.Client, key, &corev1.Service{}); read(ctx, r.Live, key, &corev1.Secret{})",
        code: "func read(ctx context.Context, c client.Reader, key client.ObjectKey, o client.Object) { c.Get(ctx, key, o) }",
      },
      "list,watch services",
      "get secrets",
    ],
    "a constant argument picks the branch": [
      {
        reconcile: "r.sync(ctx, &corev1.Service{}, false); r.sync(ctx, &batchv1.Job{}, true)",
        code: `func (r *Reconciler) sync(ctx context.Context, o client.Object, recreate bool) {
          if recreate { r.Delete(ctx, o) }
          r.Create(ctx, o)
        }`,
      },
      "create services",
      "create,delete jobs.batch",
    ],
    "a factory chosen by a constant": [
      {
        reconcile: 'r.Create(ctx, empty("Job"))',
        code: `func empty(kind string) client.Object {
          switch kind { case "Job": return &batchv1.Job{}; case "Pod": return &corev1.Pod{} }
          return nil
        }`,
      },
      "create jobs.batch",
    ],
    "variadic and recursive": [
      {
        reconcile: "r.drop(ctx, &corev1.Service{}, &corev1.Pod{})",
        code: `func (r *Reconciler) drop(ctx context.Context, all ...client.Object) {
          if len(all) > 0 { r.Delete(ctx, all[0]); r.drop(ctx, all[1:]...) }
        }`,
      },
      "delete services",
      "delete pods",
    ],
    "an empty object made by reflection": [
      {
        reconcile: "r.fetch(ctx, key, &corev1.Service{})",
        code: `import "reflect"
        func (r *Reconciler) fetch(ctx context.Context, key client.ObjectKey, want client.Object) {
          r.Live.Get(ctx, key, reflect.New(reflect.TypeOf(want).Elem()).Interface().(client.Object))
        }`,
      },
      "get services",
    ],
    "a client that decorates another": [
      {
        reconcile:
          "var c client.Client = &counting{Client: r.Client}; c.Create(ctx, &corev1.Pod{}); c.Delete(ctx, &batchv1.Job{})",
        code: `type counting struct { client.Client; n int }
        func (c *counting) Create(ctx context.Context, o client.Object, opts ...client.CreateOption) error {
          c.n++
          return c.Client.Create(ctx, o, opts...)
        }`,
      },
      "create pods",
      "delete jobs.batch",
    ],
  }));

describe("closures and method values", () =>
  cases(needs, {
    "a closure handed to a library": [
      "retry.RetryOnConflict(retry.DefaultRetry, func() error { return r.Update(ctx, widget) })",
      "update widgets.demo.example.com",
    ],
    "go and defer": [
      "go r.Delete(ctx, &corev1.Pod{}); defer func() { r.Create(ctx, &corev1.Pod{}) }()",
      "create,delete pods",
    ],
    "local closures with parameters": [
      `add := func(o client.Object) { r.Create(ctx, o) }
      drop := func(o client.Object) { r.Delete(ctx, o) }
      add(&corev1.Service{}); drop(&corev1.Pod{})`,
      "create services",
      "delete pods",
    ],
    "a factory argument": [
      {
        reconcile: "r.ensure(ctx, func() (client.Object, error) { return &corev1.Service{}, nil })",
        code: "func (r *Reconciler) ensure(ctx context.Context, build func() (client.Object, error)) { o, _ := build(); r.Create(ctx, o) }",
      },
      "create services",
    ],
    "a list of steps": [
      {
        reconcile: "for _, step := range []func(context.Context){r.first, r.second} { step(ctx) }",
        code: `func (r *Reconciler) first(ctx context.Context) { r.Create(ctx, &corev1.Service{}) }
        func (r *Reconciler) second(ctx context.Context) { r.Create(ctx, &corev1.Pod{}) }
        func (r *Reconciler) unused(ctx context.Context) { r.Create(ctx, &corev1.Secret{}) }`,
      },
      "create services",
      "create pods",
    ],
    "a method expression": [
      {
        reconcile: "step := (*Reconciler).add; step(r, ctx, &corev1.Pod{})",
        code: "func (r *Reconciler) add(ctx context.Context, o client.Object) { r.Create(ctx, o) }",
      },
      "create pods",
    ],
    "the client's own method as a value": ["create := r.Client.Create; create(ctx, &corev1.Pod{})", "create pods"],
    "functional options": [
      {
        reconcile: "newJanitor(withClient(r.Live)).look(ctx, key)",
        code: `type janitor struct{ reader client.Reader }
        func withClient(c client.Reader) func(*janitor) { return func(j *janitor) { j.reader = c } }
        func newJanitor(opts ...func(*janitor)) *janitor { j := &janitor{}; for _, o := range opts { o(j) }; return j }
        func (j *janitor) look(ctx context.Context, key client.ObjectKey) { j.reader.Get(ctx, key, &corev1.Pod{}) }`,
      },
      "get pods",
    ],
  }));

describe("generics", () =>
  cases(needs, {
    "an inferred type argument": [
      {
        reconcile: "r.Delete(ctx, same(&corev1.Pod{})); save(ctx, r.Client, &corev1.Secret{})",
        code: `func same[T any](v T) T { return v }
        func save[T client.Object](ctx context.Context, c client.Client, o T) { c.Update(ctx, o) }`,
      },
      "delete pods",
      "update secrets",
    ],
    "a pointer constraint": [
      {
        reconcile: "fetch[corev1.Secret](ctx, r.Live, key); fetch[batchv1.Job](ctx, r.Client, key)",
        code: `func fetch[T any, P interface{ *T; client.Object }](ctx context.Context, c client.Reader, key client.ObjectKey) P {
          o := P(new(T))
          c.Get(ctx, key, o)
          return o
        }`,
      },
      "get secrets",
      "list,watch jobs.batch",
    ],
    "two instances of a generic type": [
      {
        reconcile: `(&store[*corev1.Pod]{r.Client}).drop(ctx, &corev1.Pod{})
        secrets := store[*corev1.Secret]{c: r.Client}
        secrets.add(ctx, &corev1.Secret{})`,
        code: `type store[T client.Object] struct{ c client.Client }
        func (s *store[T]) add(ctx context.Context, o T) { s.c.Create(ctx, o) }
        func (s *store[T]) drop(ctx context.Context, o T) { s.c.Delete(ctx, o) }`,
      },
      "delete pods",
      "create secrets",
    ],
  }));

const COMPONENTS = `type component interface{ Object() client.Object }
  type web struct{}
  func (web) Object() client.Object { return &corev1.Service{} }
  type task struct{}
  func (*task) Object() client.Object { return &batchv1.Job{} }
  type retired struct{}
  func (retired) Object() client.Object { return &corev1.Secret{} }`;

describe("interfaces", () =>
  cases(needs, {
    "the implementers that are made": [
      { reconcile: "for _, c := range []component{web{}, &task{}} { r.Create(ctx, c.Object()) }", code: COMPONENTS },
      "create services",
      "create jobs.batch",
    ],
    "only the implementer that arrives": [
      {
        reconcile: "var a, b component = web{}, &task{}; r.Create(ctx, a.Object()); r.Delete(ctx, b.Object())",
        code: COMPONENTS,
      },
      "create services",
      "delete jobs.batch",
    ],
    "a compile-time assertion makes no implementer": [
      {
        reconcile: "var s step = tidy{}; s.Run(ctx, r.Client)",
        code: `type step interface{ Run(context.Context, client.Client) }
        type tidy struct{}
        func (tidy) Run(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.Pod{}) }
        type retired struct{}
        var _ step = &retired{}
        func (*retired) Run(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.Secret{}) }`,
      },
      "delete pods",
    ],
    "a narrow interface over the client": [
      {
        reconcile: "drop(ctx, r.Client)",
        code: `type deleter interface{ Delete(context.Context, client.Object, ...client.DeleteOption) error }
        func drop(ctx context.Context, d deleter) { d.Delete(ctx, &corev1.Pod{}) }`,
      },
      "delete pods",
    ],
    "a client embedded two levels down": [
      {
        reconcile: "o := outer{base{r.Client}}; o.Create(ctx, &corev1.Pod{})",
        code: "type base struct{ client.Client }\ntype outer struct{ base }",
      },
      "create pods",
    ],
  }));
