import { describe } from "vitest";
import { cases, findings, needs } from "../support/go-operator.js";

const REMOTE =
  "cfg, _ := clientcmd.RESTConfigFromKubeConfig([]byte(widget.Spec.Mode)); far, _ := client.New(cfg, client.Options{})";

describe("other clusters and identities", () =>
  cases(needs, {
    "a client from kubeconfig bytes": [
      `${REMOTE}; far.Create(ctx, &batchv1.Job{}); r.Create(ctx, &corev1.Pod{})`,
      "create pods",
    ],
    "an owner that lives in the other cluster": [
      `${REMOTE}; job, pod := &batchv1.Job{}, &corev1.Pod{}; far.Create(ctx, job)
       ctrl.SetControllerReference(job, pod, r.Scheme); ctrl.SetControllerReference(widget, &corev1.Secret{}, r.Scheme)`,
      "update widgets.demo.example.com/finalizers",
    ],
    "a client in a library's struct is the workload's own where there is no other": [
      {
        reconcile: "h := &helper{}; h.Client.Create(ctx, &corev1.Pod{})",
        code: 'import "example.org/tools/reconciler"\ntype helper struct{ *reconciler.Generic }',
      },
      "create pods",
    ],
    "local and remote in one function": [
      {
        reconcile: `${REMOTE}; mirror(ctx, r.Client, far)`,
        code: "func mirror(ctx context.Context, a, b client.Client) { a.Update(ctx, &batchv1.Job{}); b.Create(ctx, &batchv1.Job{}) }",
      },
      "update jobs.batch",
    ],
    "one wrapper for both": [
      {
        reconcile: `${REMOTE}; add(ctx, r.Client, &corev1.Pod{}); add(ctx, far, &batchv1.Job{})`,
        code: "func add(ctx context.Context, c client.Client, o client.Object) { c.Create(ctx, o) }",
      },
      "create pods",
    ],
    "remote clients kept in a sync.Map are not traced, and that is said": [
      `${REMOTE}; var all sync.Map; all.Store("a", far); c, _ := all.Load("a"); c.(client.Client).Create(ctx, &batchv1.Job{})`,
      "create jobs.batch (unproven)",
    ],
    "a clientset with a user's token": [
      'cfg := rest.CopyConfig(r.Config); cfg.BearerToken = widget.Spec.Account; kubernetes.NewForConfigOrDie(cfg).CoreV1().Pods("").List(ctx, metav1.ListOptions{})',
    ],
    "an impersonated user": [
      "cfg := *r.Config; cfg.Impersonate = rest.ImpersonationConfig{UserName: widget.Spec.Account}; c, _ := client.New(&cfg, client.Options{}); c.Create(ctx, &corev1.Pod{})",
    ],
    "an impersonation flag that is not set": [
      {
        start: 'as := flag.String("as", "", ""); flag.Parse(); cfg.Impersonate.UserName = *as',
        reconcile: "r.Create(ctx, &corev1.Pod{})",
      },
      "create pods",
    ],
    "a kubeconfig flag that is not set": [
      {
        start:
          'path := flag.String("kubeconfig", "", ""); flag.Parse(); cfg, _ = clientcmd.BuildConfigFromFlags("", *path)',
        reconcile: "r.Create(ctx, &corev1.Pod{})",
      },
      "create pods",
    ],
    "a hub's kubeconfig file": [
      {
        setup: `path := flag.String("hub-kubeconfig", "", ""); flag.Parse()
        hubConfig, _ := clientcmd.BuildConfigFromFlags("", *path)
        hub, _ := client.New(hubConfig, client.Options{})
        hub.Create(ctx, &corev1.Secret{})`,
        args: ["--hub-kubeconfig=/etc/hub/kubeconfig"],
      },
    ],
    "a watch on another cluster's cache": [
      {
        start: "far, _ := clientcmd.RESTConfigFromKubeConfig(nil); other, _ := cluster.New(far)",
        builder: ".WatchesRawSource(source.Kind(other.GetCache(), &corev1.Node{}, nil))",
      },
    ],
    "a second manager for another cluster": [
      {
        setup:
          "far, _ := clientcmd.RESTConfigFromKubeConfig(nil); other, _ := ctrl.NewManager(far, ctrl.Options{}); ctrl.NewControllerManagedBy(other).For(&corev1.Node{}).Complete(nil)",
      },
    ],
    "informers of another cluster": [
      {
        setup:
          "far, _ := clientcmd.RESTConfigFromKubeConfig(nil); informers.NewSharedInformerFactory(kubernetes.NewForConfigOrDie(far), 0).Core().V1().Nodes().Informer()",
      },
    ],
    "Cluster API's workload client": [
      {
        code: 'import "sigs.k8s.io/cluster-api/controllers/remote"',
        reconcile:
          'c, _ := remote.NewClusterClient(ctx, "demo", r.Client, key); add := func(c client.Client) { c.Delete(ctx, &corev1.Node{}) }; add(c)',
      },
      "unchecked sigs.k8s.io/cluster-api/controllers/remote",
    ],
    "a nil client": [
      {
        reconcile: "tidy(ctx, nil)",
        code: "func tidy(ctx context.Context, c client.Client) { if c != nil { c.Delete(ctx, &corev1.Pod{}) } }",
      },
    ],
  }));

const review = (resource) =>
  `r.Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
    ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "list", Resource: "${resource}"}}})`;

describe("refusals that are expected", () =>
  cases(findings, {
    "an IsForbidden branch makes a note": [
      "if err := r.Live.List(ctx, &corev1.NodeList{}); apierrors.IsForbidden(err) { return ctrl.Result{}, nil }",
      "note missing-permission list nodes",
    ],
    "and so does a write to that kind elsewhere, which the refusal may keep from running": [
      {
        reconcile: "r.Delete(ctx, &corev1.Node{}); r.Delete(ctx, &corev1.Pod{})",
        setup: "if err := r.Live.List(ctx, &corev1.NodeList{}); apierrors.IsForbidden(err) { fmt.Println(err) }",
      },
      "note missing-permission list nodes",
      "note missing-permission delete nodes",
      "error missing-permission delete pods",
    ],
    "but not for the next call that sets the same variable": [
      "err := r.Live.List(ctx, &corev1.NodeList{}); if apierrors.IsForbidden(err) { err = nil }; err = r.Delete(ctx, &corev1.Pod{})",
      "note missing-permission list nodes",
      "error missing-permission delete pods",
    ],
    "nor for a cached read, which stalls": [
      "if err := r.List(ctx, &corev1.NodeList{}); apierrors.IsForbidden(err) { return ctrl.Result{}, nil }",
      "error missing-permission list,watch nodes",
    ],
    "logging and carrying on is still an error": [
      "if err := r.Delete(ctx, &corev1.Pod{}); err != nil { fmt.Println(err) }",
      "error missing-permission delete pods",
    ],
    "a resource that the operator reviews its own access to": [
      `${review("nodes")}; r.Live.List(ctx, &corev1.NodeList{}); r.Live.List(ctx, &corev1.PodList{})`,
      "note missing-permission list nodes",
      "error missing-permission list pods",
    ],
    "tokens for the accounts that objects name are left to users": [
      'if widget.Spec.Account != "" { r.Clientset.CoreV1().ServiceAccounts(key.Namespace).CreateToken(ctx, widget.Spec.Account, nil, metav1.CreateOptions{}) }',
      "note missing-permission create serviceaccounts/token",
    ],
    "but not tokens that are always minted": [
      'r.Clientset.CoreV1().ServiceAccounts(key.Namespace).CreateToken(ctx, "a", nil, metav1.CreateOptions{})',
      "error missing-permission create serviceaccounts/token",
    ],
    "a review of oneself is open to all, and one of others is not": [
      {
        reconcile:
          "r.Create(ctx, &authorizationv1.SubjectAccessReview{}); r.Create(ctx, &authenticationv1.SelfSubjectReview{})",
      },
      "error missing-permission create subjectaccessreviews.authorization.k8s.io",
    ],
  }));

const eitherCluster = (calls) => ({
  reconcile: `site := &site{to: r.Client}; if widget.Spec.Mode != "" { ${REMOTE}; site.to = far }; site.run(ctx, widget.Spec.Mode)`,
  code: `type site struct{ to client.Client }\nfunc (s *site) run(ctx context.Context, mode string) { ${calls} }`,
});

describe("a client that is another cluster's for some objects", () =>
  cases(findings, {
    "may make a guarded call only there": [
      eitherCluster('if mode != "" { s.to.Create(ctx, &corev1.Namespace{}) }'),
      "note missing-permission create namespaces",
    ],
    "is not shown to make an unguarded one here": [
      eitherCluster("s.to.Create(ctx, &corev1.Pod{})"),
      "note missing-permission create pods",
    ],
  }));
