import { describe } from "vitest";
import { cases, needs } from "../support/go-operator.js";

const DROP = "r.Delete(ctx, &corev1.Pod{})";

describe("code that a library or a variable calls", () =>
  cases(needs, {
    "a function variable that tests replace": [
      {
        reconcile: "drop(ctx, r)",
        code: `var drop = func(ctx context.Context, r *Reconciler) { ${DROP} }\nvar unused = func(ctx context.Context, r *Reconciler) { r.Delete(ctx, &corev1.Node{}) }`,
      },
      "delete pods",
    ],
    "a cron job's Run": [
      {
        setup: 'cron.New().AddJob("@hourly", &sweep{r.Client})',
        code: `import "github.com/robfig/cron/v3"
        type sweep struct{ client.Client }
        func (r *sweep) Run() { ctx := context.TODO(); ${DROP} }`,
      },
      "delete pods",
    ],
    "a gRPC service's method": [
      {
        setup: "csi.RegisterControllerServer(nil, &driver{r.Client})",
        code: `import "github.com/container-storage-interface/spec/lib/go/csi"
        type driver struct{ client.Client }
        func (r *driver) DeleteVolume(ctx context.Context, req *csi.DeleteVolumeRequest) (*csi.DeleteVolumeResponse, error) { return nil, ${DROP} }`,
      },
      "delete pods",
    ],
  }));

describe("a branch that can be taken", () =>
  cases(needs, {
    "a goto and a labelled loop": [
      `outer:\nfor { select { case <-ctx.Done(): break outer; default: continue outer } }\nif widget.Spec.Exposed { goto done }\nreturn ctrl.Result{}, nil\ndone:\n${DROP}`,
      "delete pods",
    ],
    "a flag variable that a loop sets": [
      `found := false; for _, f := range widget.Finalizers { if f == "a" { found = true } }; if found { ${DROP} }`,
      "delete pods",
    ],
    "the second run of a closure that is retried": [
      `first := true; retry.RetryOnConflict(retry.DefaultRetry, func() error { if !first { ${DROP} }; first = false; return nil })`,
      "delete pods",
    ],
    "a pointer to a field that nothing sets": [
      {
        reconcile: "loader := loader{}; mark(ctx, r, &loader.names)",
        code: `type loader struct{ names []string }
          func mark(ctx context.Context, r *Reconciler, names *[]string) { if names == nil { return }; ${DROP} }`,
      },
      "delete pods",
    ],
    "a variable that a closure sets": [
      `changed := false; mark := func() { changed = true }; mark(); if changed { ${DROP} }`,
      "delete pods",
    ],
    "a variable that is set through a pointer": [
      {
        reconcile: `var changed bool; mark(&changed); if changed { ${DROP} }`,
        code: "func mark(b *bool) { *b = true }",
      },
      "delete pods (unproven)",
    ],
    "a counter": [
      `n := 0; for range widget.Finalizers { n++ }; if n > 0 { ${DROP} }; m := 0; m += len(key.Name); if m != 0 { r.Create(ctx, &corev1.Pod{}) }`,
      "create,delete pods",
    ],
    "a field of an untagged struct that is decoded": [
      {
        reconcile: `var p policy; yaml.Unmarshal([]byte(widget.Spec.Mode), &p); if p.Evict { ${DROP} }`,
        code: "type policy struct{ Evict bool }",
      },
      "delete pods",
    ],
    "a deferred write that depends on the named error": [
      {
        reconcile: "r.try(ctx)",
        code: `func (r *Reconciler) try(ctx context.Context) (err error) { defer func() { if err != nil { ${DROP} } }(); return r.Create(ctx, &corev1.Pod{}) }`,
      },
      "create,delete pods",
    ],
    fallthrough: [
      {
        reconcile: 'r.do(ctx, "all")',
        code: `func (r *Reconciler) do(ctx context.Context, what string) { switch what { case "all": r.Create(ctx, &corev1.Pod{}); fallthrough; case "pods": ${DROP} } }`,
      },
      "create,delete pods",
    ],
  }));
