// Needs with no visible call.
import { describe } from "vitest";
import { cases, findings, needs, placedNeeds } from "../support/go-operator.js";

const LEASES = "create,get,update leases.coordination.k8s.io";
const EVENT = "create events in system";
const electing = (runtime, more = "") => ({ runtime, options: `LeaderElection: true, ${more}` });

describe("leader election", () =>
  cases(placedNeeds, {
    "leases from 0.12": [electing("0.12.0"), EVENT, `${LEASES} in system`],
    "both locks from 0.7": [electing("0.11.2"), EVENT, `${LEASES} in system`, "create,get,update configmaps in system"],
    "configmaps to 0.6": [electing("0.6.4"), EVENT, "create,get,update configmaps in system"],
    "a chosen lock and namespace": [
      electing(
        "0.10.0",
        'LeaderElectionResourceLock: resourcelock.LeasesResourceLock, LeaderElectionNamespace: "kube-system"',
      ),
      `${LEASES} in kube-system`,
      "create events in kube-system",
    ],
    "switched off in the code": [{ options: "LeaderElection: false" }],
    "client-go's resourcelock.New": [
      {
        setup:
          'resourcelock.New(resourcelock.LeasesResourceLock, "locks", "a", r.Clientset.CoreV1(), r.Clientset.CoordinationV1(), resourcelock.ResourceLockConfig{})',
      },
      `${LEASES} in locks`,
    ],
    "client-go's LeaseLock": [
      {
        setup:
          'leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{Lock: &resourcelock.LeaseLock{LeaseMeta: metav1.ObjectMeta{Namespace: "locks"}, Client: r.Clientset.CoordinationV1()}})',
      },
      `${LEASES} in locks`,
    ],
  }));

const recording = (recorder) => ({ setup: `${recorder}.Eventf(&demov1.Widget{}, "Normal", "Made", "made")` });
const AUTH = "FilterProvider: filters.WithAuthenticationAndAuthorization";

describe("events", () =>
  cases(findings, {
    "core events": [recording('mgr.GetEventRecorderFor("demo")'), "warning missing-permission create,patch events"],
    "a core grant does not cover the new events": [
      { ...recording('mgr.GetEventRecorder("demo")'), runtime: "0.23.0", rules: ["create,patch events"] },
      "warning missing-permission create,patch events.events.k8s.io",
    ],
    "the program's own GetEventRecorder": [
      {
        ...recording('holder{mgr.GetEventRecorderFor("demo")}.GetEventRecorder()'),
        code: "type holder struct{ r record.EventRecorder }\nfunc (h holder) GetEventRecorder() record.EventRecorder { return h.r }",
        rules: ["create,patch events"],
      },
    ],
    "a broadcaster with a sink": [
      recording(
        'b := record.NewBroadcaster(); b.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: r.Clientset.CoreV1().Events("")}); b.NewRecorder(nil, corev1.EventSource{})',
      ),
      "warning missing-permission create,patch events",
    ],
    "a broadcaster that only logs": [
      recording("b := record.NewBroadcaster(); b.StartStructuredLogging(0); b.NewRecorder(nil, corev1.EventSource{})"),
    ],
    "a recorder that records nothing": [{ setup: 'mgr.GetEventRecorderFor("demo")' }],
    "events in the operator's namespace only": [
      {
        setup: 'mgr.GetEventRecorderFor("demo").Event(&demov1.Widget{}, "Normal", "a", "b")',
        local: ["create,patch events"],
      },
      "warning scope create,patch events",
    ],
  }));

describe("the metrics filter", () =>
  cases(needs, {
    "reviews each scraper": [
      { options: `Metrics: metricsserver.Options{${AUTH}}` },
      "create tokenreviews.authentication.k8s.io",
      "create subjectaccessreviews.authorization.k8s.io",
    ],
    "not when the server is off": [{ options: `Metrics: metricsserver.Options{BindAddress: "0", ${AUTH}}` }],
  }));

describe("what a scaffold leaves off is a note", () =>
  cases(findings, {
    metrics: [
      {
        start: `var addr string; var secure bool
        flag.StringVar(&addr, "metrics-bind-address", "0", ""); flag.BoolVar(&secure, "metrics-secure", true, ""); flag.Parse()
        o := metricsserver.Options{BindAddress: addr, SecureServing: secure}
        if secure { o.FilterProvider = filters.WithAuthenticationAndAuthorization }`,
        options: "Metrics: o",
      },
      "note missing-permission create tokenreviews.authentication.k8s.io",
    ],
    "leader election": [
      {
        start: 'var elect bool; flag.BoolVar(&elect, "leader-elect", false, ""); flag.Parse()',
        options: "LeaderElection: elect",
      },
      "note missing-permission create,get,update leases.coordination.k8s.io",
    ],
  }));
