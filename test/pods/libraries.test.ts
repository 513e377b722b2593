import { describe } from "vitest";
import { cases, findings, grant } from "../support/go-operator.js";
import { required } from "../support/pods.js";

const using = (path, setup, rest = {}) => ({ setup: `import "${path}"\n${setup}`, ...rest });
const helm = (version, actions) =>
  using(
    `helm.sh/helm/v${version}/pkg/action`,
    `helm := new(action.Configuration)\nhelm.Init(nil, "a", "secret", nil)\n${actions}`,
  );
const claim = (field) => ({
  setup: `import resourcev1 "k8s.io/api/resource/v1"
  claim := &resourcev1.ResourceClaim{}
  claim.Status.${field} = nil
  r.Clientset.ResourceV1().ResourceClaims("a").UpdateStatus(context.TODO(), claim, metav1.UpdateOptions{})`,
});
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
    "Helm 3 that only renders": [
      helm(3, "install := action.NewInstall(helm)\ninstall.ClientOnly = true"),
      "unchecked cmd/main.go",
    ],
    "Helm 4 that only renders": [
      helm(4, "install := action.NewInstall(helm)\ninstall.DryRunStrategy = action.DryRunClient"),
      "unchecked cmd/main.go",
    ],
    "Helm that renders, and uninstalls": [
      helm(3, "install := action.NewInstall(helm)\ninstall.ClientOnly = true\naction.NewUninstall(helm)"),
      "delete,get,list,update secrets somewhere (unknown)",
      "unchecked cmd/main.go",
    ],
    "Helm that rolls back": [
      helm(3, "action.NewRollback(helm)"),
      "create,get,list,update secrets somewhere (unknown)",
      "unchecked cmd/main.go",
    ],
    "a candidate for coordinated election": [
      using(
        "k8s.io/client-go/tools/leaderelection",
        'leaderelection.NewCandidate(r.Clientset, "a", "b", "c", "1", "1", "")',
      ),
      "create,list,update,watch leasecandidates.coordination.k8s.io in a",
    ],
    "a request for a certificate": [
      using(
        "k8s.io/client-go/util/certificate/csr",
        'csr.RequestCertificate(r.Clientset, nil, "", "a", nil, nil, nil)',
      ),
      "create certificatesigningrequests.certificates.k8s.io cluster",
    ],
    "controller-runtime's own lock": [
      using(
        "sigs.k8s.io/controller-runtime/pkg/leaderelection",
        'leaderelection.NewResourceLock(mgr.GetConfig(), nil, leaderelection.Options{LeaderElection: true, LeaderElectionNamespace: "a"})',
      ),
      "create,get,update leases.coordination.k8s.io in a",
      "create events in a",
      "unchecked sigs.k8s.io/controller-runtime/pkg/leaderelection",
    ],
    "an informer with options": [
      using(
        "k8s.io/client-go/informers/core/v1",
        'import "k8s.io/client-go/informers/internalinterfaces"\nv1.NewTypedPodInformerWithOptions(r.Clientset, "a", internalinterfaces.InformerOptions{})',
      ),
      "list,watch pods in a",
    ],
    "a factory's typed informer": [
      using(
        "k8s.io/client-go/informers",
        "informers.NewSharedInformerFactory(r.Clientset, 0).Core().V1().Pods().TypedInformer()",
      ),
      "list,watch pods cluster",
    ],
    "a broadcaster of the newer events": [
      using(
        "k8s.io/client-go/tools/events",
        `broadcaster := events.NewBroadcaster(&events.EventSinkImpl{Interface: r.Clientset.EventsV1()})
        broadcaster.StartRecordingToSink(nil)
        broadcaster.NewRecorder(nil, "demo").Eventf(&corev1.Pod{}, nil, "Normal", "a", "b", "c")`,
      ),
      "create,patch events.events.k8s.io somewhere",
      "unchecked k8s.io/client-go/tools/events",
    ],
    "a search for events": [
      { setup: 'r.Clientset.CoreV1().Events("a").Search(nil, &corev1.Pod{})' },
      "list events in a",
    ],
    "a claim's devices": [
      claim("Devices"),
      "update resourceclaims.resource.k8s.io/status in a",
      "associated-node:update resourceclaims.resource.k8s.io/driver or arbitrary-node:update in a (unknown)",
    ],
    "a claim's allocation": [
      claim("Allocation"),
      "update resourceclaims.resource.k8s.io/status in a",
      "update resourceclaims.resource.k8s.io/binding cluster (unknown)",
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
