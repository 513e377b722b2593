import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  h
} from "./lib-lru-cache.js";
import {
  permissionOf,
  ruleOf
} from "./lib-rbac-kind-table.js";
import {
  cached
} from "./lib-model-collections.js";
import {
  CHOSEN
} from "./lib-model-install.js";

// src/model/need.ts
var SOMEWHERE = { in: "somewhere" };
var CLUSTER_SCOPED = { in: "cluster", why: "cluster-scoped" };
var ALL_NAMESPACES = { in: "cluster", why: "all-namespaces" };
var usesOf = ({ needs, createdRules, podAccounts }) => [
  ...needs,
  ...createdRules,
  ...podAccounts
];

// src/rbac/match.ts
function ruleAllows(rule, request) {
  if (!listAllows(rule.verbs, request.verb)) return false;
  if ("url" in request) return rule.nonResourceURLs.some((pattern) => urlMatches(pattern, request.url));
  return ruleNames(rule, request) && (rule.resourceNames.length === 0 || rule.resourceNames.includes(request.name ?? ""));
}
function ruleNames(rule, { group, resource }) {
  return listAllows(rule.apiGroups, group) && resourcesAllow(rule.resources, resource);
}
function listAllows(list, item) {
  return list.includes(item) || list.includes("*");
}
function resourcesAllow(resources, resource) {
  if (listAllows(resources, resource)) return true;
  const slash = resource.indexOf("/");
  return slash >= 0 && resources.includes(`*${resource.slice(slash)}`);
}
function urlMatches(pattern, url) {
  if (!pattern.endsWith("*")) return pattern === url;
  let end = pattern.length;
  while (pattern[end - 1] === "*") end--;
  return url.startsWith(pattern.slice(0, end));
}

// src/rbac/coverage.ts
function expandRule(rule) {
  const names = rule.resourceNames.length ? rule.resourceNames.map((name) => ({ name })) : [{}];
  return rule.verbs.flatMap((verb) => [
    ...rule.apiGroups.flatMap(
      (group) => rule.resources.flatMap((resource) => names.map((named) => ({ verb, group, resource, ...named })))
    ),
    ...rule.nonResourceURLs.map((url) => ({ verb, url }))
  ]);
}
function ruleCovers(rule, wanted) {
  const everyName = "resource" in wanted && wanted.name === void 0;
  return !(everyName && rule.resourceNames.length) && ruleAllows(rule, wanted);
}
function uncovered(held, wanted) {
  return wanted.flatMap(expandRule).filter((request) => !held.some((rule) => ruleCovers(rule, request)));
}

// src/rbac/escalation.ts
var RBAC_GROUP = "rbac.authorization.k8s.io";
var resourceOf = (kind) => `${kind.toLowerCase()}s`;
function refusedInRole(held, kind, rules) {
  const escalate = { verb: "escalate", group: RBAC_GROUP, resource: resourceOf(kind) };
  return held.some((rule) => ruleAllows(rule, escalate)) ? [] : uncovered(held, rules);
}
function refusedInBinding(held, { kind, name, rules }) {
  const bind = { verb: "bind", group: RBAC_GROUP, resource: resourceOf(kind), name };
  return held.some((rule) => ruleAllows(rule, bind)) ? [] : uncovered(held, rules);
}

// src/rbac/aggregation.ts
function effectiveRules(role, roles) {
  const rules = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Set([role]);
  for (const current of reached) {
    const members = roles.filter((other) => other !== current && gathers(current, other));
    for (const member of members) reached.add(member);
    if (!members.some((member) => member.rules.length || member.aggregates)) {
      for (const rule of current.rules) rules.add(rule);
    }
  }
  return [...rules];
}
function gathers(role, other) {
  return other.kind === "ClusterRole" && (role.aggregates ?? []).some((selector) => selects(selector, other.labels));
}
function selects({ matchLabels = {}, matchExpressions = [] }, labels) {
  return Object.entries(matchLabels).every(([key, value]) => labels[key] === value) && matchExpressions.every(({ key, operator, values = [] }) => {
    const present = Object.hasOwn(labels, key);
    const listed = values.some((value) => value === labels[key]);
    return { In: listed, NotIn: !listed, Exists: present, DoesNotExist: !present }[operator] === true;
  });
}

// src/rbac/built-in.generated.json
var built_in_generated_default = {
  kinds: [
    { group: "", kind: "Binding", resource: "bindings", namespaced: true, subresources: [] },
    { group: "", kind: "ComponentStatus", resource: "componentstatuses", namespaced: false, subresources: [] },
    { group: "", kind: "ConfigMap", resource: "configmaps", namespaced: true, subresources: [] },
    { group: "", kind: "Endpoints", resource: "endpoints", namespaced: true, subresources: [] },
    { group: "", kind: "Event", resource: "events", namespaced: true, subresources: [] },
    { group: "", kind: "LimitRange", resource: "limitranges", namespaced: true, subresources: [] },
    { group: "", kind: "Namespace", resource: "namespaces", namespaced: false, subresources: ["finalize", "status"] },
    { group: "", kind: "Node", resource: "nodes", namespaced: false, subresources: ["proxy", "status"] },
    { group: "", kind: "PersistentVolumeClaim", resource: "persistentvolumeclaims", namespaced: true, subresources: ["status"] },
    { group: "", kind: "PersistentVolume", resource: "persistentvolumes", namespaced: false, subresources: ["status"] },
    { group: "", kind: "Pod", resource: "pods", namespaced: true, subresources: ["attach", "binding", "ephemeralcontainers", "eviction", "exec", "log", "portforward", "proxy", "resize", "status"] },
    { group: "", kind: "PodTemplate", resource: "podtemplates", namespaced: true, subresources: [] },
    { group: "", kind: "ReplicationController", resource: "replicationcontrollers", namespaced: true, subresources: ["scale", "status"] },
    { group: "", kind: "ResourceQuota", resource: "resourcequotas", namespaced: true, subresources: ["status"] },
    { group: "", kind: "Secret", resource: "secrets", namespaced: true, subresources: [] },
    { group: "", kind: "ServiceAccount", resource: "serviceaccounts", namespaced: true, subresources: ["token"] },
    { group: "", kind: "Service", resource: "services", namespaced: true, subresources: ["proxy", "status"] },
    { group: "admissionregistration.k8s.io", kind: "MutatingAdmissionPolicy", resource: "mutatingadmissionpolicies", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "MutatingAdmissionPolicyBinding", resource: "mutatingadmissionpolicybindings", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "MutatingWebhookConfiguration", resource: "mutatingwebhookconfigurations", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingAdmissionPolicy", resource: "validatingadmissionpolicies", namespaced: false, subresources: ["status"] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingAdmissionPolicyBinding", resource: "validatingadmissionpolicybindings", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingWebhookConfiguration", resource: "validatingwebhookconfigurations", namespaced: false, subresources: [] },
    { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition", resource: "customresourcedefinitions", namespaced: false, subresources: ["status"] },
    { group: "apiregistration.k8s.io", kind: "APIService", resource: "apiservices", namespaced: false, subresources: ["status"] },
    { group: "apps", kind: "ControllerRevision", resource: "controllerrevisions", namespaced: true, subresources: [] },
    { group: "apps", kind: "DaemonSet", resource: "daemonsets", namespaced: true, subresources: ["status"] },
    { group: "apps", kind: "Deployment", resource: "deployments", namespaced: true, subresources: ["scale", "status"] },
    { group: "apps", kind: "ReplicaSet", resource: "replicasets", namespaced: true, subresources: ["scale", "status"] },
    { group: "apps", kind: "StatefulSet", resource: "statefulsets", namespaced: true, subresources: ["scale", "status"] },
    { group: "authentication.k8s.io", kind: "SelfSubjectReview", resource: "selfsubjectreviews", namespaced: false, subresources: [] },
    { group: "authentication.k8s.io", kind: "TokenReview", resource: "tokenreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "LocalSubjectAccessReview", resource: "localsubjectaccessreviews", namespaced: true, subresources: [] },
    { group: "authorization.k8s.io", kind: "SelfSubjectAccessReview", resource: "selfsubjectaccessreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "SelfSubjectRulesReview", resource: "selfsubjectrulesreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "SubjectAccessReview", resource: "subjectaccessreviews", namespaced: false, subresources: [] },
    { group: "autoscaling", kind: "HorizontalPodAutoscaler", resource: "horizontalpodautoscalers", namespaced: true, subresources: ["status"] },
    { group: "batch", kind: "CronJob", resource: "cronjobs", namespaced: true, subresources: ["status"] },
    { group: "batch", kind: "Job", resource: "jobs", namespaced: true, subresources: ["status"] },
    { group: "certificates.k8s.io", kind: "CertificateSigningRequest", resource: "certificatesigningrequests", namespaced: false, subresources: ["approval", "status"] },
    { group: "certificates.k8s.io", kind: "ClusterTrustBundle", resource: "clustertrustbundles", namespaced: false, subresources: [] },
    { group: "certificates.k8s.io", kind: "PodCertificateRequest", resource: "podcertificaterequests", namespaced: true, subresources: ["status"] },
    { group: "coordination.k8s.io", kind: "LeaseCandidate", resource: "leasecandidates", namespaced: true, subresources: [] },
    { group: "coordination.k8s.io", kind: "Lease", resource: "leases", namespaced: true, subresources: [] },
    { group: "discovery.k8s.io", kind: "EndpointSlice", resource: "endpointslices", namespaced: true, subresources: [] },
    { group: "events.k8s.io", kind: "Event", resource: "events", namespaced: true, subresources: [] },
    { group: "flowcontrol.apiserver.k8s.io", kind: "FlowSchema", resource: "flowschemas", namespaced: false, subresources: ["status"] },
    { group: "flowcontrol.apiserver.k8s.io", kind: "PriorityLevelConfiguration", resource: "prioritylevelconfigurations", namespaced: false, subresources: ["status"] },
    { group: "internal.apiserver.k8s.io", kind: "StorageVersion", resource: "storageversions", namespaced: false, subresources: ["status"] },
    { group: "networking.k8s.io", kind: "IngressClass", resource: "ingressclasses", namespaced: false, subresources: [] },
    { group: "networking.k8s.io", kind: "Ingress", resource: "ingresses", namespaced: true, subresources: ["status"] },
    { group: "networking.k8s.io", kind: "IPAddress", resource: "ipaddresses", namespaced: false, subresources: [] },
    { group: "networking.k8s.io", kind: "NetworkPolicy", resource: "networkpolicies", namespaced: true, subresources: [] },
    { group: "networking.k8s.io", kind: "ServiceCIDR", resource: "servicecidrs", namespaced: false, subresources: ["status"] },
    { group: "node.k8s.io", kind: "RuntimeClass", resource: "runtimeclasses", namespaced: false, subresources: [] },
    { group: "policy", kind: "PodDisruptionBudget", resource: "poddisruptionbudgets", namespaced: true, subresources: ["status"] },
    { group: "rbac.authorization.k8s.io", kind: "ClusterRoleBinding", resource: "clusterrolebindings", namespaced: false, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "ClusterRole", resource: "clusterroles", namespaced: false, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "RoleBinding", resource: "rolebindings", namespaced: true, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "Role", resource: "roles", namespaced: true, subresources: [] },
    { group: "resource.k8s.io", kind: "DeviceClass", resource: "deviceclasses", namespaced: false, subresources: [] },
    { group: "resource.k8s.io", kind: "DeviceTaintRule", resource: "devicetaintrules", namespaced: false, subresources: [] },
    { group: "resource.k8s.io", kind: "ResourceClaim", resource: "resourceclaims", namespaced: true, subresources: ["status"] },
    { group: "resource.k8s.io", kind: "ResourceClaimTemplate", resource: "resourceclaimtemplates", namespaced: true, subresources: [] },
    { group: "resource.k8s.io", kind: "ResourceSlice", resource: "resourceslices", namespaced: false, subresources: [] },
    { group: "scheduling.k8s.io", kind: "PriorityClass", resource: "priorityclasses", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSIDriver", resource: "csidrivers", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSINode", resource: "csinodes", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSIStorageCapacity", resource: "csistoragecapacities", namespaced: true, subresources: [] },
    { group: "storage.k8s.io", kind: "StorageClass", resource: "storageclasses", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "VolumeAttachment", resource: "volumeattachments", namespaced: false, subresources: ["status"] },
    { group: "storage.k8s.io", kind: "VolumeAttributesClass", resource: "volumeattributesclasses", namespaced: false, subresources: [] },
    { group: "storagemigration.k8s.io", kind: "StorageVersionMigration", resource: "storageversionmigrations", namespaced: false, subresources: ["status"] }
  ],
  roles: [
    { kind: "ClusterRole", name: "admin", labels: {}, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" } }], rules: [] },
    { kind: "ClusterRole", name: "cluster-admin", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }, { apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["*"], verbs: ["*"] }] },
    { kind: "ClusterRole", name: "edit", labels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" }, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" } }], rules: [] },
    { kind: "ClusterRole", name: "system:aggregate-to-admin", labels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" }, rules: [{ apiGroups: ["authorization.k8s.io"], resources: ["localsubjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["rbac.authorization.k8s.io"], resources: ["rolebindings", "roles"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "system:aggregate-to-edit", labels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" }, rules: [{ apiGroups: [""], resources: ["pods/attach", "pods/exec", "pods/portforward", "pods/proxy", "secrets", "services/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["impersonate"] }, { apiGroups: [""], resources: ["pods", "pods/attach", "pods/exec", "pods/portforward", "pods/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: [""], resources: ["pods/eviction"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["configmaps", "events", "persistentvolumeclaims", "replicationcontrollers", "replicationcontrollers/scale", "secrets", "serviceaccounts", "services", "services/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["apps"], resources: ["daemonsets", "deployments", "deployments/rollback", "deployments/scale", "replicasets", "replicasets/scale", "statefulsets", "statefulsets/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["batch"], resources: ["cronjobs", "jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["extensions"], resources: ["daemonsets", "deployments", "deployments/rollback", "deployments/scale", "ingresses", "networkpolicies", "replicasets", "replicasets/scale", "replicationcontrollers/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["ingresses", "networkpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaimtemplates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:aggregate-to-view", labels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" }, rules: [{ apiGroups: [""], resources: ["configmaps", "endpoints", "persistentvolumeclaims", "persistentvolumeclaims/status", "pods", "replicationcontrollers", "replicationcontrollers/scale", "serviceaccounts", "services", "services/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["bindings", "events", "limitranges", "namespaces/status", "pods/log", "pods/status", "replicationcontrollers/status", "resourcequotas", "resourcequotas/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["controllerrevisions", "daemonsets", "daemonsets/status", "deployments", "deployments/scale", "deployments/status", "replicasets", "replicasets/scale", "replicasets/status", "statefulsets", "statefulsets/scale", "statefulsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers", "horizontalpodautoscalers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["batch"], resources: ["cronjobs", "cronjobs/status", "jobs", "jobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["extensions"], resources: ["daemonsets", "daemonsets/status", "deployments", "deployments/scale", "deployments/status", "ingresses", "ingresses/status", "networkpolicies", "replicasets", "replicasets/scale", "replicasets/status", "replicationcontrollers/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets", "poddisruptionbudgets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["networking.k8s.io"], resources: ["ingresses", "ingresses/status", "networkpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaims/status", "resourceclaimtemplates"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:auth-delegator", labels: {}, rules: [{ apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:basic-user", labels: {}, rules: [{ apiGroups: ["authorization.k8s.io"], resources: ["selfsubjectaccessreviews", "selfsubjectrulesreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authentication.k8s.io"], resources: ["selfsubjectreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:certificatesigningrequests:nodeclient", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/nodeclient"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:certificatesigningrequests:selfnodeclient", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/selfnodeclient"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kube-apiserver-client-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kube-apiserver-client-kubelet-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client-kubelet"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kubelet-serving-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kubelet-serving"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:legacy-unknown-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/legacy-unknown"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:controller:attachdetach-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:certificate-controller", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/approval", "certificatesigningrequests/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client-kubelet"], nonResourceURLs: [], verbs: ["approve"] }, { apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client", "kubernetes.io/kube-apiserver-client-kubelet", "kubernetes.io/kubelet-serving", "kubernetes.io/legacy-unknown"], nonResourceURLs: [], verbs: ["sign"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:clusterrole-aggregation-controller", labels: {}, rules: [{ apiGroups: ["rbac.authorization.k8s.io"], resources: ["clusterroles"], resourceNames: [], nonResourceURLs: [], verbs: ["escalate", "get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:cronjob-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["cronjobs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["batch"], resources: ["cronjobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["batch"], resources: ["cronjobs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:daemon-set-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["daemonsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["daemonsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["daemonsets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: [""], resources: ["pods/binding"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["apps"], resources: ["controllerrevisions"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:deployment-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["deployments/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["deployments/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:disruption-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["replicationcontrollers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["*"], resources: ["*/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpoint-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["endpoints"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["endpoints/restricted"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpointslice-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes", "pods", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpointslicemirroring-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["endpoints/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:ephemeral-volume-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:expand-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:controller:generic-garbage-collector", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:horizontal-pod-autoscaler", labels: {}, rules: [{ apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["*"], resources: ["*/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["metrics.k8s.io"], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["custom.metrics.k8s.io"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["external.metrics.k8s.io"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:job-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["batch"], resources: ["jobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["batch"], resources: ["jobs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:legacy-service-account-token-cleaner", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-apiserver-legacy-service-account-token-tracking"], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "patch"] }] },
    { kind: "ClusterRole", name: "system:controller:namespace-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces/finalize", "namespaces/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "deletecollection", "get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:node-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:persistent-volume-binder", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:controller:pod-garbage-collector", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }] },
    { kind: "ClusterRole", name: "system:controller:pv-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:pvc-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:replicaset-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:replication-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["replicationcontrollers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["replicationcontrollers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["replicationcontrollers/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:resource-claim-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:resourcequota-controller", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["resourcequotas/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:root-ca-cert-publisher", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:route-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:selinux-warning-controller", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:service-account-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:service-cidrs-controller", labels: {}, rules: [{ apiGroups: ["networking.k8s.io"], resources: ["servicecidrs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["ipaddresses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:service-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:statefulset-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps"], resources: ["statefulsets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["apps"], resources: ["controllerrevisions"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "update"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }] },
    { kind: "ClusterRole", name: "system:controller:ttl-after-finished-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:ttl-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:validatingadmissionpolicy-status-controller", labels: {}, rules: [{ apiGroups: ["admissionregistration.k8s.io"], resources: ["validatingadmissionpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["admissionregistration.k8s.io"], resources: ["validatingadmissionpolicies/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "patch", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:volumeattributesclass-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattributesclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:discovery", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/api", "/api/*", "/apis", "/apis/*", "/healthz", "/livez", "/openapi", "/openapi/*", "/readyz", "/version", "/version/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:heapster", labels: {}, rules: [{ apiGroups: [""], resources: ["events", "namespaces", "nodes", "pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-aggregator", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-controller-manager", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: ["kube-controller-manager"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: [""], resources: ["secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete"] }, { apiGroups: [""], resources: ["configmaps", "namespaces", "secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:kube-dns", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-scheduler", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: ["kube-scheduler"], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["bindings", "pods/binding"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["replicationcontrollers", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csistoragecapacities"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["deviceclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceslices"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kubelet-api-admin", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["proxy"] }, { apiGroups: [""], resources: ["nodes/log", "nodes/metrics", "nodes/proxy", "nodes/stats"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }, { apiGroups: [""], resources: ["nodes/configz", "nodes/healthz", "nodes/pods"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }] },
    { kind: "ClusterRole", name: "system:monitoring", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/healthz", "/healthz/*", "/livez", "/livez/*", "/metrics", "/metrics/slis", "/readyz", "/readyz/*"], verbs: ["get"] }, { apiGroups: [""], resources: ["nodes/metrics"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:node", labels: {}, rules: [{ apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["localsubjectaccessreviews", "subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/eviction"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["configmaps", "secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["endpoints"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["node.k8s.io"], resources: ["runtimeclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceslices"], resourceNames: [], nonResourceURLs: [], verbs: ["deletecollection"] }, { apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:node-bootstrapper", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:node-problem-detector", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:node-proxier", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }] },
    { kind: "ClusterRole", name: "system:persistent-volume-provisioner", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:public-info-viewer", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/healthz", "/livez", "/readyz", "/version", "/version/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:service-account-issuer-discovery", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/.well-known/openid-configuration", "/.well-known/openid-configuration/", "/openid/v1/jwks", "/openid/v1/jwks/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:volume-scheduler", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "view", labels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" }, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" } }], rules: [] },
    { kind: "Role", name: "system:controller:bootstrap-signer", namespace: "kube-public", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["cluster-info"], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "Role", name: "extension-apiserver-authentication-reader", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: ["extension-apiserver-authentication"], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "Role", name: "system::leader-locking-kube-controller-manager", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-controller-manager"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }] },
    { kind: "Role", name: "system::leader-locking-kube-scheduler", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-scheduler"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }] },
    { kind: "Role", name: "system:controller:bootstrap-signer", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "Role", name: "system:controller:cloud-provider", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }] },
    { kind: "Role", name: "system:controller:token-cleaner", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] }
  ],
  bindings: [
    { kind: "ClusterRoleBinding", name: "system:basic-user", roleRef: { kind: "ClusterRole", name: "system:basic-user" }, subjects: [{ kind: "Group", name: "system:authenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:discovery", roleRef: { kind: "ClusterRole", name: "system:discovery" }, subjects: [{ kind: "Group", name: "system:authenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:public-info-viewer", roleRef: { kind: "ClusterRole", name: "system:public-info-viewer" }, subjects: [{ kind: "Group", name: "system:authenticated" }, { kind: "Group", name: "system:unauthenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:service-account-issuer-discovery", roleRef: { kind: "ClusterRole", name: "system:service-account-issuer-discovery" }, subjects: [{ kind: "Group", name: "system:serviceaccounts" }] }
  ]
};

// src/rbac/built-in.ts
var BUILT_IN = built_in_generated_default;

// src/rbac/grants.ts
function policyFor({ variant, workload: { operand } }) {
  if (!operand) return variant;
  return { roles: [...variant.roles, ...operand.roles], bindings: [...variant.bindings, ...operand.bindings] };
}
function grantsOf(policy, account) {
  return bindingsOf(policy, account).flatMap((binding) => grantsThrough(policy, binding));
}
function bindingsOf(policy, account) {
  return policy.bindings.filter((binding) => binding.subjects.some((subject) => isSubject(account, subject, binding)));
}
function grantsThrough(policy, binding) {
  const role = findRole(policy, binding.roleRef, binding.namespace);
  if (!role) return [];
  const namespace = binding.kind === "RoleBinding" ? binding.namespace : void 0;
  return rulesOf(policy, role).map((rule) => ({ rule, namespace, role, binding }));
}
function findRole(policy, { kind, name }, namespace) {
  const isMeant = (role) => role.kind === kind && role.name === name && (kind === "ClusterRole" || role.namespace === namespace);
  return policy.roles.findLast(isMeant) ?? BUILT_IN.roles.find(isMeant);
}
function rulesOf(policy, role) {
  return role.aggregates ? effectiveRules(role, [...BUILT_IN.roles, ...policy.roles]) : role.rules;
}
function heldIn(grants, namespace) {
  return [...grants, ...FREE_GRANTS].filter((grant) => grant.namespace === void 0 || grant.namespace === namespace).map((grant) => grant.rule);
}
function allows(grants, request, namespace) {
  return heldIn(grants, namespace).some((rule) => ruleAllows(rule, request));
}
function isSubject({ namespace, name }, subject, binding) {
  switch (subject.kind) {
    case "ServiceAccount":
      return subject.name === name && (subject.namespace || binding.namespace || namespace) === namespace;
    case "User":
      return subject.name === `system:serviceaccount:${namespace}:${name}`;
    case "Group":
      return ["system:authenticated", "system:serviceaccounts", `system:serviceaccounts:${namespace}`].includes(
        subject.name
      );
    default:
      return false;
  }
}
var FREE_GRANTS = BUILT_IN.bindings.flatMap((binding) => grantsThrough(BUILT_IN, binding));

// src/access/required-access.ts
var BY_NAME_VERBS = ["get", "update", "patch", "delete"];
var asksByUse = /* @__PURE__ */ new WeakMap();
var asksByRun = /* @__PURE__ */ new WeakMap();
var answersByGrants = /* @__PURE__ */ new WeakMap();
var answersByContent = new h({ max: 200 });
var isNeed = (use) => "reason" in use;
function requiredAccessOf(run) {
  return cached(asksByRun, run, () => {
    const requirements = [];
    for (const need of run.needs) requirements.push(...cached(asksByUse, need, () => asksOfNeed(need)));
    return requirements.concat(
      run.createdRules.flatMap(
        (use) => use.type === "rule" ? cached(asksByUse, use, () => asksOfRule(use)) : asksOfBinding(use, run.variant)
      )
    );
  });
}
function holds(grants, required, scope = required.scope) {
  return cached(
    answersOf(grants),
    scope === required.scope ? required.key : `${required.key} ${scopeKey(scope)}`,
    () => {
      if (scope.in === "somewhere") return required.isMetBy([...grants, ...FREE_GRANTS].map(({ rule }) => rule));
      const places = scope.in === "cluster" ? [void 0] : scope.names;
      return places.every((namespace) => required.isMetBy(heldIn(grants, namespace)));
    }
  );
}
function answersOf(grants) {
  return cached(answersByGrants, grants, () => {
    const content = grants.map(({ namespace, rule }) => [namespace, { ...rule, source: void 0 }]);
    return cached(answersByContent, JSON.stringify(content), () => /* @__PURE__ */ new Map());
  });
}
var scopeKey = (scope) => scope.in === "namespaces" ? `in ${scope.names}` : scope.in;
function asksOfNeed(need) {
  const { group, resource, orVerbs, groupUnknown } = need;
  const names = need.resourceNames?.length ? need.resourceNames : [void 0];
  return need.verbs.flatMap(
    (verb) => names.map((listed) => {
      const name = carriesName(need, verb) ? listed : void 0;
      const permission = permissionOf({ group, resource, verb, name });
      const scope = !group && resource === "namespaces" && BY_NAME_VERBS.includes(verb) ? SOMEWHERE : need.scope;
      const isServed = (rules, wanted) => rules.some((rule) => serves(rule, need, wanted, name));
      return {
        use: need,
        permission,
        scope,
        key: JSON.stringify([
          permission,
          scopeKey(scope),
          orVerbs,
          groupUnknown,
          spellingsOf(need),
          carriesName(need, verb)
        ]),
        isMetBy: (rules) => isServed(rules, verb) || (orVerbs?.every((other) => isServed(rules, other)) ?? false)
      };
    })
  );
}
function serves(rule, need, verb, name) {
  if (!listAllows(rule.verbs, verb) || !spellingsOf(need).some((name2) => resourcesAllow(rule.resources, name2)))
    return false;
  if (!need.groupUnknown && !listAllows(rule.apiGroups, need.group)) return false;
  if (rule.resourceNames.length === 0) return true;
  return carriesName(need, verb) && (name === void 0 || rule.resourceNames.includes(name));
}
function spellingsOf({ resource, objectKind, pluralGuessed }) {
  if (!pluralGuessed || !objectKind) return [resource];
  const word = objectKind.toLowerCase();
  const plurals = word.endsWith("s") ? [word, `${word}es`] : [`${word}s`, `${word}es`];
  return [resource, ...plurals.map((plural) => resource.replace(/^[^/]*/, plural))];
}
function carriesName(need, verb) {
  if (verb === "deletecollection") return false;
  if (verb === "create") return need.resource.includes("/") || need.reason === "call" && need.verbs.includes("patch");
  if (verb === "list" || verb === "watch")
    return need.scope.in !== "cluster" || Boolean(need.resourceNames?.length || need.selectsName);
  return true;
}
function asksOfRule(use) {
  const scope = use.roleKinds.includes("Role") ? use.scope : CLUSTER_SCOPED;
  return handedOut(
    use,
    [use.rule],
    scope,
    use.roleKinds,
    (held, rule) => use.roleKinds.some((kind) => refusedInRole(held, kind, [rule]).length === 0)
  );
}
function asksOfBinding(use, variant) {
  const { roleRef } = use;
  const namespace = variant.roles.find(({ name }) => name === roleRef.name)?.namespace;
  const role = findRole(variant, roleRef, namespace);
  const scope = use.bindingKinds.includes("RoleBinding") ? use.scope : CLUSTER_SCOPED;
  const isAllowed = (held, rule) => refusedInBinding(held, { ...roleRef, rules: [rule] }).length === 0;
  return role ? handedOut(use, rulesOf(variant, role), scope, [roleRef.kind, roleRef.name], isAllowed) : [];
}
function handedOut(use, rules, scope, through, isAllowed) {
  return rules.flatMap(expandRule).map((request) => ({
    use,
    permission: permissionOf(request),
    scope,
    key: JSON.stringify([request, scopeKey(scope), through]),
    isMetBy: (held) => isAllowed(held, ruleOf(request))
  }));
}

// src/rbac/housekeeping.ts
var HOUSEKEEPING = /^(leases|events|tokenreviews|subjectaccessreviews)$/;
var OLD_LOCKS = /^(configmaps(\/status)?|endpoints)$/;
var isHousekeepingResource = (resource) => HOUSEKEEPING.test(resource);
function isHousekeepingRole({ rules }) {
  const resources = rules.flatMap((rule) => rule.resources);
  return resources.some(isHousekeepingResource) && resources.every((it) => HOUSEKEEPING.test(it) || OLD_LOCKS.test(it));
}
var isHousekeeping = ({ rule, role }) => rule.resources.every(isHousekeepingResource) || isHousekeepingRole(role);

// src/access/effective-grants.ts
var grantsByVariant = /* @__PURE__ */ new WeakMap();
function grantsAt({ install, variant, workload }) {
  const known = cached(grantsByVariant, variant, () => /* @__PURE__ */ new Map());
  return cached(
    known,
    workload,
    () => grantsOf(policyFor({ variant, workload }), workload.account).filter(
      ({ binding }) => !refusedSubject(install, binding)
    )
  );
}
function refusedSubject(install, { kind, subjects }) {
  if (install.kind !== "helm" || kind !== "ClusterRoleBinding") return void 0;
  return subjects.find((subject) => subject.kind === "ServiceAccount" && !subject.namespace);
}
function isBare(rendered) {
  return grantsAt(rendered).every(isHousekeeping) && openBindings(rendered).length === 0;
}
function openBindings(rendered) {
  const policy = policyFor(rendered);
  return bindingsOf(policy, rendered.workload.account).filter((binding) => {
    const role = findRole(policy, binding.roleRef, binding.namespace);
    return role ? role.aggregates !== void 0 : !isOwnRole(rendered, binding);
  });
}
function danglingBindings(rendered) {
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account).filter(
    (binding) => !findRole(variant, binding.roleRef, binding.namespace) && isOwnRole(rendered, binding)
  );
}
function isOwnRole({ install, variant }, { roleRef: { name } }) {
  if (install.kind === "helm") return name.includes(CHOSEN.release);
  const works = (role) => !isHousekeepingRole(role) && !isForPeople(role);
  return install.kind === "kustomize" && !name.includes(":") && !variant.roles.some(works);
}
var isForPeople = ({ rules }) => rules.every(({ apiGroups }) => apiGroups.every((group) => group.includes(".") && !group.endsWith(".k8s.io")));
function unboundRoles(variant) {
  const bound = new Set(variant.bindings.map(({ roleRef, namespace }) => findRole(variant, roleRef, namespace)));
  const isGathered = (role) => Object.keys(role.labels).some((key) => key.includes("aggregate")) || variant.roles.some((other) => gathers(other, role));
  const hasWorkingRole = variant.roles.some(
    (role) => !isHousekeepingRole(role) && (bound.has(role) || !isForPeople(role))
  );
  return variant.roles.filter(
    (role) => !bound.has(role) && !isGathered(role) && !(isForPeople(role) && hasWorkingRole)
  );
}

// src/rbac/danger.ts
var VERB_RISKS = /* @__PURE__ */ new Map([
  ["escalate", "With `escalate` it can write a role that grants anything."],
  ["bind", "With `bind` it can hand out permissions that it does not hold."],
  ["impersonate", "With `impersonate` it can act with another identity's permissions."]
]);
var INTO_CONTAINERS = "That lets it run commands in other containers, with their credentials.";
var INTO_PORTS = "That opens other pods' ports, past any network policy.";
var RESOURCE_RISKS = /* @__PURE__ */ new Map([
  ["secrets", "Secrets hold credentials, those of other service accounts among them."],
  ["pods/exec", INTO_CONTAINERS],
  ["pods/attach", INTO_CONTAINERS],
  ["pods/ephemeralcontainers", INTO_CONTAINERS],
  ["pods/portforward", INTO_PORTS],
  ["pods/proxy", INTO_PORTS],
  ["certificatesigningrequests/approval", "That lets it have certificates issued for other identities."],
  ["serviceaccounts/token", "That lets it act as other service accounts."],
  ["nodes/proxy", "That opens the kubelet's API, and with it every container on the node."]
]);
var PRIVILEGED_VERBS = ["approve", "sign", "use"];
var DANGEROUS_TO_WRITE = /^(?:(?:cluster)?role(?:binding)?s|\w+webhookconfigurations|\w+admissionpolic\w+|apiservices)$/;
var READING = ["get", "list", "watch"];
var hasWildcard = ({ group, resource, verbs }) => [group, resource, ...verbs].some((word) => word.includes("*"));
function riskOf({ verb, group, resource, name }) {
  if ([verb, group, resource].includes("*")) return "A wildcard also grants whatever is added to the cluster later.";
  if (resource === "secrets" && name !== void 0) return void 0;
  return VERB_RISKS.get(verb) ?? (group === "" || group === "certificates.k8s.io" ? RESOURCE_RISKS.get(resource) : void 0);
}
function isDangerous(permission) {
  const { resource, verbs } = permission;
  return hasWildcard(permission) || RESOURCE_RISKS.has(resource) || verbs.some(
    (verb) => VERB_RISKS.has(verb) || PRIVILEGED_VERBS.includes(verb) || DANGEROUS_TO_WRITE.test(resource) && !READING.includes(verb)
  );
}

export {
  isHousekeepingResource,
  isHousekeepingRole,
  isHousekeeping,
  gathers,
  BUILT_IN,
  ruleAllows,
  ruleNames,
  listAllows,
  resourcesAllow,
  policyFor,
  grantsOf,
  bindingsOf,
  grantsThrough,
  findRole,
  rulesOf,
  allows,
  FREE_GRANTS,
  grantsAt,
  refusedSubject,
  isBare,
  openBindings,
  danglingBindings,
  unboundRoles,
  SOMEWHERE,
  CLUSTER_SCOPED,
  ALL_NAMESPACES,
  usesOf,
  expandRule,
  ruleCovers,
  uncovered,
  RBAC_GROUP,
  refusedInRole,
  isNeed,
  requiredAccessOf,
  holds,
  scopeKey,
  spellingsOf,
  hasWildcard,
  riskOf,
  isDangerous
};
