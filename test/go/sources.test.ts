import { describe, expect, test } from "vitest";
import { analysisOf, cases, needs } from "../support/go-operator.js";
import { go, helpers } from "../support/go-source.js";

const tidy = (kind, name = "helpers") =>
  go(`package ${name}\nfunc Tidy(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.${kind}{}) }`);
const calling = (files, code = "") => ({ reconcile: "helpers.Tidy(ctx, r.Client)", files, code });

describe("which files count", () =>
  cases(needs, {
    "CRLF and a byte order mark": [
      calling({ "internal/helpers/a.go": `\uFEFF${tidy("Pod").replaceAll("\n", "\r\n")}` }),
      "delete pods",
    ],
    "build tags": [
      calling({
        "internal/helpers/a.go": `//go:build e2e\n\n${tidy("Secret")}`,
        "internal/helpers/b.go": `//go:build !e2e && (linux || darwin)\n\n${tidy("Pod")}`,
        "internal/helpers/c.go": `//go:build ignore\n\n${tidy("Node", "main")}`,
      }),
      "delete pods",
    ],
    "build tags with CRLF": [
      calling({
        "internal/helpers/a.go": `//go:build e2e\n\n${tidy("Secret")}`.replaceAll("\n", "\r\n"),
        "internal/helpers/b.go": `//go:build !e2e\n\n${tidy("Pod")}`.replaceAll("\n", "\r\n"),
      }),
      "delete pods",
    ],
    "old-style build tags": [
      calling({
        "internal/helpers/a.go": `// +build integration\n\n${tidy("Secret")}`,
        "internal/helpers/b.go": `// +build !integration\n\n${tidy("Pod")}`,
      }),
      "delete pods",
    ],
    "tests and other platforms": [
      calling({
        "internal/helpers/a_test.go": tidy("Secret"),
        "internal/helpers/a_windows.go": tidy("Node"),
        "internal/helpers/b_linux.go": tidy("Pod"),
      }),
      "delete pods",
    ],
    "a package named unlike its folder": [
      {
        reconcile: "util.Tidy(ctx, r.Client)",
        code: 'import "example.com/demo/pkg/go-tools"',
        files: { "pkg/go-tools/a.go": tidy("Pod", "util") },
      },
      "delete pods",
    ],
    "another module of the repository": [
      calling(
        { "lib/go.mod": "module example.com/shared/v2\n", "lib/helpers/a.go": tidy("Pod") },
        'import "example.com/shared/v2/helpers"',
      ),
      "delete pods",
    ],
    "a file with a syntax error is named, and the rest is read": [
      calling({ "internal/helpers/a.go": tidy("Pod"), "internal/helpers/b.go": "package helpers\nfunc Broken( {\n" }),
      "delete pods",
      "unchecked internal/helpers/b.go",
    ],
    "a file that nests past the limit is named": [
      calling({
        "internal/helpers/a.go": tidy("Pod"),
        "internal/helpers/b.go": `package helpers\nvar deep = ${"(".repeat(300)}1${")".repeat(300)}\n`,
      }),
      "delete pods",
      "unchecked internal/helpers/b.go",
    ],
    "so is one with an endless expression": [
      calling({
        "internal/helpers/a.go": tidy("Pod"),
        "internal/helpers/b.go": `package helpers\nfunc init() { _ = 1${"+1".repeat(30_000)} }\n`,
      }),
      "delete pods",
      "unchecked internal/helpers/b.go",
    ],
    "a program in which no request is found is not clean": [
      {
        files: { "cmd/main.go": 'package main\nimport "example.org/framework"\nfunc main() { framework.Run() }\n' },
        rules: ["get pods", "get secrets"],
      },
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
    "code in comments and raw strings": [
      "// r.Delete(ctx, &corev1.Pod{})\n_ = `\n}\nfunc x() { r.Delete(ctx, &corev1.Pod{}) }`\n/*\n}\n*/ r.Create(ctx, &corev1.Secret{})",
      "create secrets",
    ],
  }));

describe("vendor/", () =>
  cases(needs, {
    "a library that calls the API is followed, and is unproven": [
      calling({ "vendor/example.org/kit/helpers/a.go": tidy("Pod") }, 'import "example.org/kit/helpers"'),
      "delete pods (unproven)",
    ],
    "a library's wrapper is proven for the caller's kind": [
      {
        reconcile: "kit.Drop(ctx, r.Client, &corev1.Pod{})",
        code: 'import "example.org/kit"',
        files: {
          "vendor/example.org/kit/a.go": go(
            "package kit\nfunc Drop(ctx context.Context, c client.Client, o client.Object) { c.Delete(ctx, o) }",
          ),
        },
      },
      "delete pods",
    ],
    "a library's own table of kinds asks nothing": [
      calling(
        {
          "vendor/example.org/kit/helpers/a.go": go(`package helpers
          var known = []schema.GroupVersionKind{{Group: "apps", Version: "v1", Kind: "DaemonSet"}, {Version: "v1", Kind: "Node"}}
          func Tidy(ctx context.Context, c client.Client) {
            for _, gvk := range known { u := &unstructured.Unstructured{}; u.SetGroupVersionKind(gvk); c.Delete(ctx, u) }
          }`),
        },
        'import "example.org/kit/helpers"',
      ),
    ],
  }));

describe("what can run", () =>
  cases(needs, {
    "not a function that nothing calls": [
      {
        reconcile: "helpers.Used(ctx, r.Client)",
        files: helpers(`func Used(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.Pod{}) }
          func ForTheCLI(ctx context.Context, c client.Client) { Drop(ctx, c, &corev1.Secret{}) }
          func Drop(ctx context.Context, c client.Client, o client.Object) { c.Delete(ctx, o) }`),
      },
      "delete pods",
    ],
    "not a controller that is never set up": [
      {
        code: `type Other struct{ client.Client }
        func (o *Other) SetupWithManager(mgr ctrl.Manager) error { return ctrl.NewControllerManagedBy(mgr).For(&corev1.Node{}).Complete(o) }
        func (o *Other) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) { return ctrl.Result{}, o.Delete(ctx, &corev1.Node{}) }`,
      },
    ],
    "not a branch on a false constant": [
      { reconcile: "if debug { r.Create(ctx, &corev1.Pod{}) }", code: "const debug = false" },
    ],
    "what a blank import registers": [
      {
        setup: "for _, add := range helpers.Controllers { add(mgr) }",
        code: 'import _ "example.com/demo/internal/plugin"',
        files: {
          ...helpers(
            "var Controllers []func(ctrl.Manager)\nfunc Register(f func(ctrl.Manager)) { Controllers = append(Controllers, f) }",
          ),
          "internal/plugin/a.go": go(`package plugin
          func init() { helpers.Register(add) }
          func add(mgr ctrl.Manager) { ctrl.NewControllerManagedBy(mgr).For(&batchv1.Job{}).Complete(nil) }`),
        },
      },
      "list,watch jobs.batch",
    ],
    "a runnable": [
      {
        setup: "mgr.Add(&sweeper{mgr.GetClient()})",
        code: `type sweeper struct{ c client.Client }
        func (s *sweeper) Start(ctx context.Context) error { return s.c.Delete(ctx, &corev1.Pod{}) }`,
      },
      "delete pods",
    ],
    "a webhook's validator, whose For watches nothing": [
      {
        setup:
          "ctrl.NewWebhookManagedBy(mgr).For(&corev1.Pod{}).WithValidator(&validator{mgr.GetAPIReader()}).Complete()",
        code: `type validator struct{ c client.Reader }
        func (v *validator) ValidateCreate(ctx context.Context, o runtime.Object) ([]string, error) { return nil, v.c.List(ctx, &corev1.NodeList{}) }`,
      },
      "list nodes",
    ],
    "a typed object reconciler": [
      {
        setup:
          "ctrl.NewControllerManagedBy(mgr).Complete(reconcile.AsReconciler(mgr.GetClient(), &jobs{mgr.GetClient()}))",
        code: `type jobs struct{ c client.Client }
        func (j *jobs) Reconcile(ctx context.Context, job *batchv1.Job) (ctrl.Result, error) { return ctrl.Result{}, j.c.Delete(ctx, job) }`,
      },
      "delete jobs.batch",
    ],
  }));

test("a need points at the caller, then the wrapper, with the path from main", async () => {
  const text = `\uFEFFpackage helpers
import ("context"; corev1 "k8s.io/api/core/v1"; "sigs.k8s.io/controller-runtime/pkg/client")
// Zażółć gęślą jaźń 🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂
func Tidy(ctx context.Context, c client.Client) {
  drop(ctx, c, &corev1.Pod{})
}
func drop(ctx context.Context, c client.Client, o client.Object) {
  c.Delete(ctx, o)
}`;
  const { runs, stats } = await analysisOf(calling({ "internal/helpers/a.go": text.replaceAll("\n", "\r\n") }));
  const { evidence, callPath } = runs[0].needs.find(({ resource }) => resource === "pods");
  expect(evidence.map(({ path, line }) => `${path}:${line}`)).toEqual([
    "internal/helpers/a.go:5",
    "internal/helpers/a.go:8",
  ]);
  expect(callPath.map((step) => step.function.replace(/.*\./, ""))).toEqual(["main", "Reconcile", "Tidy"]);
  expect(stats).toEqual({ calls: 3, resolvedCalls: 3 });
});
