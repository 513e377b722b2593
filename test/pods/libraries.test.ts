import { describe } from "vitest";
import { cases, findings, grant } from "../support/go-operator.js";
import { required } from "../support/pods.js";

const using = (path, setup, rest = {}) => ({ setup: `import "${path}"\n${setup}`, ...rest });
const DRAIN = "k8s.io/kubectl/pkg/drain";
const ACK = "github.com/aws-controllers-k8s/runtime/pkg/runtime";
const BIND = `import ackrt "${ACK}"\nackrt.NewServiceController("demo", "demo.example.com").WithLogger(nil).BindControllerManager(mgr, nil)`;
const RECONCILING = ["--enable-field-export-reconciler=false", "--watch-namespace=a"];

describe("what a well-known library needs", () =>
  cases(required, {
    "the drain helper": [
      using(DRAIN, 'drain.RunNodeDrain(&drain.Helper{Client: r.Clientset}, "n")'),
      "get,list pods cluster",
      "create pods/eviction cluster",
      "get daemonsets.apps cluster",
    ],
    "the drain helper without eviction": [
      using(
        DRAIN,
        "helper := &drain.Helper{Client: r.Clientset, DisableEviction: true}\nhelper.DeleteOrEvictPods(nil)",
      ),
      "delete,get pods cluster",
    ],
    "a cordon": [
      using(DRAIN, "drain.RunCordonOrUncordon(&drain.Helper{Client: r.Clientset}, nil, true)"),
      "patch nodes cluster",
    ],
    "the rotator": [
      using(
        "github.com/open-policy-agent/cert-controller/pkg/rotator",
        `rotator.AddRotator(mgr, &rotator.CertRotator{SecretKey: types.NamespacedName{Namespace: "certs"},
          Webhooks: []rotator.WebhookInfo{{Name: "a"}, {Type: rotator.CRDConversion}}})`,
      ),
      "list,update,watch secrets in certs",
      "list,update,watch validatingwebhookconfigurations.admissionregistration.k8s.io cluster",
      "list,update,watch customresourcedefinitions.apiextensions.k8s.io cluster",
    ],
    "leader for life": [
      using(
        "github.com/operator-framework/operator-lib/leader",
        'leader.Become(ctx, "lock", leader.WithClient(r.Client))',
      ),
      "get pods in system",
      "create,get configmaps in system",
    ],
    "Flux's recorder": [
      using("github.com/fluxcd/pkg/runtime/events", 'events.NewRecorder(mgr, nil, "", "demo")'),
      "create,patch events cluster",
    ],
    "Flux's probes": [using("github.com/fluxcd/pkg/runtime/probes", "probes.SetupChecks(mgr, nil)")],
    "Helm's storage, beside whatever the chart holds": [
      using(
        "helm.sh/helm/v3/pkg/action",
        'helm := new(action.Configuration)\nhelm.Init(nil, "a", "configmap", nil)\naction.NewInstall(helm)',
      ),
      "create,list,update configmaps somewhere (unknown)",
      "unchecked cmd/main.go",
    ],
    "delegated authorization": [
      using("k8s.io/apiserver/pkg/server/options", "options.NewDelegatingAuthorizationOptions().ApplyTo(nil)"),
      "create subjectaccessreviews.authorization.k8s.io cluster (unknown)",
    ],
    "the ACK runtime in one namespace": [
      { setup: BIND, args: RECONCILING },
      "get,patch widgets.demo.example.com in a",
      "patch widgets.demo.example.com/status in a",
    ],
    "the ACK runtime across accounts": [
      { setup: BIND, args: [RECONCILING[0], "--reconcile-resources=Other"], env: { ACK_SYSTEM_NAMESPACE: "ack" } },
      "list,watch namespaces cluster",
      "list,watch configmaps in ack",
    ],
    "another library's manager is no client": [using("example.org/session", "session.Use(session.NewManager())")],
  }));

/** The account's own name, in a namespace where it is not. */
const astray = grant(["list pods"], "other").map((object) =>
  "subjects" in object
    ? { ...object, subjects: [{ kind: "ServiceAccount", name: "demo", namespace: "other" }] }
    : object,
);

describe("findings", () =>
  cases(findings, {
    "the drain helper reads DaemonSets": [
      using(DRAIN, 'drain.RunNodeDrain(&drain.Helper{Client: r.Clientset}, "n")', {
        rules: ["get,list pods", "create pods/eviction"],
      }),
      "error missing-permission get daemonsets.apps",
    ],
    "a binding misses a workload that needs nothing of it": [{ objects: astray }, "note unbound"],
    "a binding misses a workload that leaves requests to a well-known library": [
      using(DRAIN, "drain.RunCordonOrUncordon(nil, nil, true)", { objects: astray, rules: ["patch nodes"] }),
      "warning unbound",
    ],
    "a binding misses a workload that leaves requests to a library": [
      using("example.org/toolkit", "toolkit.Start(mgr)", { objects: astray }),
      "warning unbound",
      "unchecked example.org/toolkit",
    ],
  }));
