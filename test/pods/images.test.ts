import { describe, expect, test } from "vitest";
import { analysisOf, cases, findings } from "../support/go-operator.js";
import { required } from "../support/pods.js";

const beside = (image, args = [], env = {}, rest = {}) => ({
  sidecars: [
    { name: "sidecar", image, args, env: Object.entries(env).map(([name, value]) => ({ name, value })), ...rest },
  ],
});
const CSI = "registry.k8s.io/sig-storage";
const RESIZING = [
  "list,patch,watch persistentvolumes cluster",
  "list,watch persistentvolumeclaims cluster",
  "patch persistentvolumeclaims/status cluster",
  "create,patch events somewhere",
];
const SNAPSHOTTING = [
  "list,watch volumesnapshotclasses.snapshot.storage.k8s.io cluster",
  "create,patch events somewhere",
];
const QUIET = ["--handle-volume-inuse-error=false"];

describe("what a well-known image needs", () =>
  cases(required, {
    "k8s-sidecar by default": [beside("kiwigrid/k8s-sidecar:1.25.0"), "watch configmaps in system"],
    "k8s-sidecar that polls": [
      beside("kiwigrid/k8s-sidecar:2.1.0", [], { METHOD: "SLEEP", RESOURCE: "both", NAMESPACE: "ALL" }),
      "list configmaps cluster",
      "list secrets cluster",
    ],
    "k8s-sidecar with a name for one kind": [
      beside("kiwigrid/k8s-sidecar:2.5.0", [], { RESOURCE: "both", RESOURCE_NAME: "secret/one" }),
      "get secrets in system",
      "list configmaps in system",
    ],
    "k8s-sidecar with a name in one namespace": [
      beside("kiwigrid/k8s-sidecar:2.5.0", [], { NAMESPACE: "a,b", RESOURCE_NAME: "a/configmap/one" }),
      "get configmaps in a",
      "list configmaps in b",
    ],
    "certgen that applies": [
      beside("ghcr.io/jkroepke/kube-webhook-certgen:1.7.3", [
        "patch",
        "--webhook-name=a",
        "--patch-mutating=false",
        "--patch-mode=patch",
      ]),
      "get secrets in system",
      "get,patch validatingwebhookconfigurations.admissionregistration.k8s.io cluster",
    ],
    "certgen that creates": [
      beside("jettech/kube-webhook-certgen:v1.5.2", ["create", "--namespace=certs"]),
      "create,get secrets in certs",
    ],
    "certgen that patches": [
      beside("registry.k8s.io/ingress-nginx/kube-webhook-certgen:v1.6.0@sha256:0", [
        "patch",
        "--webhook-name=a",
        "--patch-mutating=false",
      ]),
      "get secrets in system",
      "get,update validatingwebhookconfigurations.admissionregistration.k8s.io cluster",
    ],
    "the resizer before attribute classes": [
      beside(`${CSI}/csi-resizer:v1.14.0`),
      ...RESIZING,
      "list,watch pods cluster",
    ],
    "the resizer with them": [
      beside(`${CSI}/csi-resizer:v2.0.0`, QUIET),
      ...RESIZING,
      "list,watch volumeattributesclasses.storage.k8s.io cluster",
    ],
    "the resizer with them switched off, and an election": [
      beside(`${CSI}/csi-resizer:v2.0.0`, [
        ...QUIET,
        "--feature-gates=VolumeAttributesClass=false",
        "--leader-election",
      ]),
      ...RESIZING,
      "create,get,update leases.coordination.k8s.io in system",
    ],
    "the snapshotter, which came to patch": [
      beside(`${CSI}/csi-snapshotter:v7.0.1`),
      ...SNAPSHOTTING,
      "get,list,patch,watch volumesnapshotcontents.snapshot.storage.k8s.io cluster",
      "patch,update volumesnapshotcontents.snapshot.storage.k8s.io/status cluster",
    ],
    "the provisioner, which came to patch volumes": [
      beside(`${CSI}/csi-provisioner:v5.0.1`),
      "create,delete,list,patch,watch persistentvolumes cluster",
      "list,watch persistentvolumeclaims cluster",
      "list,watch storageclasses.storage.k8s.io cluster",
      "create,patch events somewhere",
    ],
    "an image without a client": [beside("busybox:1.36", ["sh", "-c", "chown 1 /data"])],
    "a helper that only runs utilities, in any image": [
      beside("example.org/tools", [], {}, { command: ["sh", "-c", "until [ -f /ready ]; do sleep 1; done"] }),
    ],
    "one that is told to call the API server": [
      beside("curlimages/curl", ["https://kubernetes.default.svc/api"]),
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
    "one that runs a program from a volume": [
      beside("busybox", [], {}, { command: ["/tools/agent"] }),
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
  }));

describe("how loud its refusal is", () =>
  cases(findings, {
    "kube-rbac-proxy": [
      beside("quay.io/brancz/kube-rbac-proxy:v0.18.0"),
      "warning missing-permission create tokenreviews.authentication.k8s.io",
    ],
    "a version that was read": [beside("kiwigrid/k8s-sidecar:2.1.0"), "error missing-permission list,watch configmaps"],
    "a version that was not": [
      beside("kiwigrid/k8s-sidecar:latest"),
      "note missing-permission list,watch configmaps",
      "unchecked k8s-sidecar in kiwigrid/k8s-sidecar:latest",
    ],
    "what turns on the driver": [
      {
        ...beside(`${CSI}/csi-attacher:v4.8.0`),
        rules: [
          "list,watch volumeattachments.storage.k8s.io",
          "list,watch persistentvolumes",
          "patch volumeattachments.storage.k8s.io/status",
        ],
      },
    ],
  }));

test("a known sidecar does not speak for a pod whose own program is not known", async () => {
  const { workloads } = await analysisOf({ ...beside("quay.io/brancz/kube-rbac-proxy:v0.18.0"), command: ["python3"] });
  expect(workloads).toMatchObject([{ coverage: "none" }]);
});
