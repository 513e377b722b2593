// Names that are right in a rule although the server behind the generated catalog does not list them.
import { kindsIn } from "./kind-table.js";

/** Kinds that Kubernetes has removed, or has added since. */
export const OTHER_VERSIONS_KINDS = kindsIn({
  "auditregistration.k8s.io": { cluster: "AuditSink" },
  extensions: { namespaced: "DaemonSet Deployment Ingress NetworkPolicy ReplicaSet", cluster: "PodSecurityPolicy" },
  "networking.k8s.io": { cluster: "ClusterCIDR" },
  policy: { cluster: "PodSecurityPolicy" },
  "resource.k8s.io": {
    namespaced: "PodSchedulingContext ResourceClaimParameters=resourceclaimparameters",
    cluster: "ResourceClass ResourcePoolStatusRequest",
  },
  "scheduling.k8s.io": { namespaced: "PodGroup Workload" },
  "settings.k8s.io": { namespaced: "PodPreset" },
});

/** Resources that exist only for authorization: impersonation, signing and the kubelet's API. */
export const AUTHORIZATION_ONLY: Record<string, string[]> = {
  "": [
    "users",
    "groups",
    ...["checkpoint", "configz", "healthz", "log", "metrics", "pods", "spec", "stats"].map((path) => `nodes/${path}`),
  ],
  "authentication.k8s.io": ["users", "groups", "uids", "userextras", "serviceaccounts", "nodes"],
  "certificates.k8s.io": [
    "signers",
    "certificatesigningrequests/nodeclient",
    "certificatesigningrequests/selfnodeclient",
  ],
  "resource.k8s.io": ["resourceclaims/binding", "resourceclaims/driver"],
};

export const STANDARD_VERBS = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];

/** Verbs that Kubernetes' own admission plugins and authorizers ask about. */
export const SPECIAL_VERBS = ["approve", "attest", "bind", "escalate", "impersonate", "proxy", "sign", "use"];
