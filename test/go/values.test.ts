import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";
import { helpers } from "../support/go-source.js";

describe("an object's type is followed through", () =>
  cases(needs, {
    "a literal": ["r.Create(ctx, &corev1.Secret{})", "create secrets"],
    "a declared variable": ["var s corev1.Secret; r.Create(ctx, &s)", "create secrets"],
    "new(T)": ["s := new(corev1.Secret); r.Create(ctx, s)", "create secrets"],
    "Go 1.26's new(expression)": [
      "d := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: new(int32(1) + 2)}}; r.Create(ctx, d); r.Delete(ctx, new(corev1.Pod{}))",
      "create deployments.apps",
      "delete pods",
    ],
    "a copy": ["s := &corev1.Secret{}; r.Update(ctx, s.DeepCopy())", "update secrets"],
    "a copy that is asserted back": [
      "var o client.Object = &corev1.Secret{}; r.Update(ctx, o.DeepCopyObject().(client.Object))",
      "update secrets",
    ],
    "one of several results": [
      {
        reconcile: "_, svc, err := helpers.Build(); if err == nil { r.Create(ctx, svc) }",
        files: helpers("func Build() (*corev1.Secret, *corev1.Service, error) { return nil, &corev1.Service{}, nil }"),
      },
      "create services",
    ],
    "a named result": [
      {
        reconcile: "r.Create(ctx, build())",
        code: "func build() (obj client.Object) { obj = &corev1.Service{}; return }",
      },
      "create services",
    ],
    "a result, but not one returned beside an error": [
      {
        reconcile: "if obj, err := build(widget); err == nil { r.Create(ctx, obj) }",
        code: `func build(w *demov1.Widget) (client.Object, error) {
          if w.Name == "" { return &corev1.Secret{}, fmt.Errorf("no name") }
          return &corev1.Service{}, nil
        }`,
      },
      "create services",
    ],
    "a field": [
      {
        reconcile: "p := plan{keep: &corev1.Secret{}, drop: &corev1.Pod{}}; r.Delete(ctx, p.drop)",
        code: "type plan struct{ keep, drop client.Object }",
      },
      "delete pods",
    ],
    "a field that is set later": [
      {
        reconcile: "p := &plan{}; p.choose(); r.Delete(ctx, p.drop)",
        code: "type plan struct{ drop client.Object }\nfunc (p *plan) choose() { p.drop = &corev1.Pod{} }",
      },
      "delete pods",
    ],
    "a list's items": [
      `var pods corev1.PodList
      r.Live.List(ctx, &pods)
      for i := range pods.Items { r.Delete(ctx, &pods.Items[i]) }
      for _, pod := range pods.Items { r.Update(ctx, &pod) }`,
      "delete,list,update pods",
    ],
    "a mixed slice": [
      `objects := []client.Object{&corev1.Service{}}
      objects = append(objects, &appsv1.Deployment{})
      for _, o := range objects { r.Create(ctx, o) }`,
      "create services",
      "create deployments.apps",
    ],
    "a slice that a callee appends to is not checked": [
      {
        reconcile: "var all []client.Object; add(&all); for _, o := range all { r.Create(ctx, o) }",
        code: "func add(all *[]client.Object) { *all = append(*all, &corev1.Service{}) }",
      },
      "unchecked cmd/main.go",
    ],
    "a map": [
      `m := map[string]client.Object{"a": &corev1.Service{}}
      m["b"] = &corev1.Secret{}
      for _, o := range m { r.Delete(ctx, o) }`,
      "delete services",
      "delete secrets",
    ],
    "a table of anonymous structs": [
      `for _, step := range []struct{ name string; obj client.Object }{{"a", &corev1.Service{}}, {"b", &batchv1.Job{}}} {
        r.Create(ctx, step.obj)
      }`,
      "create services",
      "create jobs.batch",
    ],
    "a package variable": [
      {
        reconcile: "for _, o := range helpers.Owned { r.Delete(ctx, o) }",
        files: helpers("var Owned = []client.Object{&corev1.Service{}}\nvar Other = []client.Object{&corev1.Pod{}}"),
      },
      "delete services",
    ],
    "both arms of a branch": [
      `var o client.Object
      switch widget.Spec.Mode { case "job": o = &batchv1.Job{}; default: o = &corev1.Pod{} }
      r.Create(ctx, o)`,
      "create jobs.batch",
      "create pods",
    ],
    "a variable that is used again for another kind": [
      "var o client.Object = &corev1.Pod{}; r.Delete(ctx, o); o = &corev1.Secret{}; r.Create(ctx, o)",
      "delete pods",
      "create secrets",
    ],
    "a type switch": [
      `for _, o := range []client.Object{&corev1.Pod{}, &corev1.Service{}} {
        switch typed := o.(type) { case *corev1.Pod: r.Delete(ctx, typed); case *corev1.Service: r.Update(ctx, typed) }
      }`,
      "delete pods",
      "update services",
    ],
    "a type switch that picks the verb for the same variable": [
      `for _, o := range []client.Object{&batchv1.Job{}, &corev1.Service{}} {
        switch o.(type) { case *batchv1.Job: r.Delete(ctx, o); default: r.Update(ctx, o) }
      }`,
      "delete jobs.batch",
      "update services",
    ],
    "a type assertion that guards the call": [
      `for _, o := range []client.Object{&batchv1.Job{}, &corev1.Service{}} {
        if _, ok := o.(*batchv1.Job); ok { r.Delete(ctx, o) }
      }`,
      "delete jobs.batch",
    ],
    "a typed channel": [
      "queue := make(chan *corev1.Pod); go func() { for pod := range queue { r.Delete(ctx, pod) } }()",
      "delete pods",
    ],
    "an iterator is not checked": [
      {
        reconcile: "for o := range owned() { r.Delete(ctx, o) }",
        code: `import "iter"
        func owned() iter.Seq[*corev1.Pod] { return func(yield func(*corev1.Pod) bool) { yield(&corev1.Pod{}) } }`,
      },
      "unchecked cmd/main.go",
    ],
    "a type alias": [{ reconcile: "r.Create(ctx, &Job{})", code: "type Job = batchv1.Job" }, "create jobs.batch"],
    "a conversion from a defined type": [
      { reconcile: "j := &Job{}; r.Update(ctx, (*batchv1.Job)(j))", code: "type Job batchv1.Job" },
      "update jobs.batch",
    ],
    "an embedded object": [
      {
        reconcile: "b := &builder{}; r.Create(ctx, b.Service); r.Delete(ctx, &b.Pod)",
        code: "type builder struct { *corev1.Service; corev1.Pod }",
      },
      "create services",
      "delete pods",
    ],
  }));

describe("names", () =>
  cases(needs, {
    "an import alias that misleads": [
      { reconcile: "r.Create(ctx, &corev1.Event{})", code: 'import corev1 "k8s.io/api/events/v1"' },
      "create events.events.k8s.io",
    ],
    "an import without an alias": [
      { reconcile: "r.Create(ctx, &v1.Job{})", code: 'import "k8s.io/api/batch/v1"' },
      "create jobs.batch",
    ],
    "a dot import": [
      { reconcile: "r.Create(ctx, &Job{})", code: 'import . "k8s.io/api/batch/v1"' },
      "create jobs.batch",
    ],
    "a variable shadowed in a block": [
      "o := &corev1.Pod{}; if widget.Spec.Exposed { o := &corev1.Service{}; r.Create(ctx, o) }; r.Delete(ctx, o)",
      "create services",
      "delete pods",
    ],
    "a variable that shadows a package": ["client := r.Client; client.Create(ctx, &corev1.Pod{})", "create pods"],
  }));
