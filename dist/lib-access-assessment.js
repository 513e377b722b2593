import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  h
} from "./lib-lru-cache.js";
import {
  riskOf
} from "./lib-rbac-danger.js";
import {
  cached,
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  RULE_IDS,
  require_mod
} from "./lib-model-finding.js";
import {
  CHOSEN,
  code,
  codeList,
  inDefaultVariant,
  isDefault,
  renderedWorkloadsOf,
  resourceName,
  templateOf,
  withPlaceholders
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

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
  return [...grants, ...FREE_GRANTS].filter((grant2) => grant2.namespace === void 0 || grant2.namespace === namespace).map((grant2) => grant2.rule);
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

// src/rbac/kind-table.ts
function kindsIn(table) {
  return Object.entries(table).flatMap(
    ([group, scopes]) => Object.entries(scopes).flatMap(
      ([scope2, entries]) => entries.split(" ").map((entry) => {
        const [kind = entry, resource = regularPlural(kind)] = entry.split("=");
        return { group, kind, resource, namespaced: scope2 === "namespaced" };
      })
    )
  );
}
function regularPlural(kind) {
  const word = kind.toLowerCase();
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

// src/rbac/unserved.ts
var OTHER_VERSIONS_KINDS = kindsIn({
  "auditregistration.k8s.io": { cluster: "AuditSink" },
  extensions: { namespaced: "DaemonSet Deployment Ingress NetworkPolicy ReplicaSet", cluster: "PodSecurityPolicy" },
  "networking.k8s.io": { cluster: "ClusterCIDR" },
  policy: { cluster: "PodSecurityPolicy" },
  "resource.k8s.io": {
    namespaced: "PodSchedulingContext ResourceClaimParameters=resourceclaimparameters",
    cluster: "ResourceClass ResourcePoolStatusRequest"
  },
  "scheduling.k8s.io": { namespaced: "PodGroup Workload" },
  "settings.k8s.io": { namespaced: "PodPreset" }
});
var AUTHORIZATION_ONLY = {
  "": [
    "users",
    "groups",
    ...["checkpoint", "configz", "healthz", "log", "metrics", "pods", "spec", "stats"].map((path) => `nodes/${path}`)
  ],
  "authentication.k8s.io": ["users", "groups", "uids", "userextras", "serviceaccounts", "nodes"],
  "certificates.k8s.io": [
    "signers",
    "certificatesigningrequests/nodeclient",
    "certificatesigningrequests/selfnodeclient"
  ],
  "resource.k8s.io": ["resourceclaims/binding", "resourceclaims/driver"]
};
var STANDARD_VERBS = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
var SPECIAL_VERBS = ["approve", "attest", "bind", "escalate", "impersonate", "proxy", "sign", "use"];

// src/rbac/permissions.ts
var resourceKey = ({ group, resource }) => `${group} ${resource}`;
function sortVerbs(verbs) {
  const all = unique(verbs);
  return [
    ...STANDARD_VERBS.filter((verb) => all.includes(verb)),
    ...all.filter((verb) => !STANDARD_VERBS.includes(verb)).sort()
  ];
}
function mergePermissions(permissions) {
  return groupBy(permissions, resourceKey).flatMap((same) => {
    const { group, resource } = same[0];
    const byVerb = sortVerbs(same.flatMap(({ verbs }) => verbs)).map((verb) => {
      const lists = same.filter(({ verbs }) => verbs.includes(verb)).map(({ resourceNames = [] }) => resourceNames);
      return { verb, names: lists.every((list) => list.length) ? unique(lists.flat()).sort() : [] };
    });
    return groupBy(byVerb, ({ names }) => names.join()).map((entries) => ({
      group,
      resource,
      verbs: entries.map(({ verb }) => verb),
      ...entries[0].names.length > 0 && { resourceNames: entries[0].names }
    }));
  });
}
function permissionOf(request) {
  if ("url" in request) return { group: "", resource: request.url, verbs: [request.verb] };
  const { group, resource, verb, name } = request;
  return { group, resource, verbs: [verb], ...name !== void 0 && { resourceNames: [name] } };
}
var isUrl = ({ resource }) => resource.startsWith("/");
function ruleOf(request) {
  const empty = { apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [], verbs: [request.verb] };
  if ("url" in request) return { ...empty, nonResourceURLs: [request.url] };
  const { group, resource, resourceNames = [] } = permissionOf(request);
  return { ...empty, apiGroups: [group], resources: [resource], resourceNames };
}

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
function holds(grants, required, scope2 = required.scope) {
  return cached(
    answersOf(grants),
    scope2 === required.scope ? required.key : `${required.key} ${scopeKey(scope2)}`,
    () => {
      if (scope2.in === "somewhere") return required.isMetBy([...grants, ...FREE_GRANTS].map(({ rule }) => rule));
      const places = scope2.in === "cluster" ? [void 0] : scope2.names;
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
var scopeKey = (scope2) => scope2.in === "namespaces" ? `in ${scope2.names}` : scope2.in;
function asksOfNeed(need) {
  const { group, resource, orVerbs, groupUnknown } = need;
  const names = need.resourceNames?.length ? need.resourceNames : [void 0];
  return need.verbs.flatMap(
    (verb) => names.map((listed) => {
      const name = carriesName(need, verb) ? listed : void 0;
      const permission = permissionOf({ group, resource, verb, name });
      const scope2 = !group && resource === "namespaces" && BY_NAME_VERBS.includes(verb) ? SOMEWHERE : need.scope;
      const isServed = (rules, wanted) => rules.some((rule) => serves(rule, need, wanted, name));
      return {
        use: need,
        permission,
        scope: scope2,
        key: JSON.stringify([
          permission,
          scopeKey(scope2),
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
  if (verb === "list" || verb === "watch") return need.scope.in !== "cluster" || Boolean(need.resourceNames?.length);
  return true;
}
function asksOfRule(use) {
  const scope2 = use.roleKinds.includes("Role") ? use.scope : CLUSTER_SCOPED;
  return handedOut(
    use,
    [use.rule],
    scope2,
    use.roleKinds,
    (held, rule) => use.roleKinds.some((kind) => refusedInRole(held, kind, [rule]).length === 0)
  );
}
function asksOfBinding(use, variant) {
  const { roleRef } = use;
  const namespace = variant.roles.find(({ name }) => name === roleRef.name)?.namespace;
  const role = findRole(variant, roleRef, namespace);
  const scope2 = use.bindingKinds.includes("RoleBinding") ? use.scope : CLUSTER_SCOPED;
  const isAllowed = (held, rule) => refusedInBinding(held, { ...roleRef, rules: [rule] }).length === 0;
  return role ? handedOut(use, rulesOf(variant, role), scope2, [roleRef.kind, roleRef.name], isAllowed) : [];
}
function handedOut(use, rules, scope2, through, isAllowed) {
  return rules.flatMap(expandRule).map((request) => ({
    use,
    permission: permissionOf(request),
    scope: scope2,
    key: JSON.stringify([request, scopeKey(scope2), through]),
    isMetBy: (held) => isAllowed(held, ruleOf(request))
  }));
}

// src/model/memoize.ts
var NOTHING = /* @__PURE__ */ Symbol("undefined");
function memoize(compute, whileRunning) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    const found = known.get(key);
    if (found !== void 0) return found === NOTHING ? void 0 : found;
    if (whileRunning) known.set(key, whileRunning.value ?? NOTHING);
    try {
      const value = compute(key);
      known.set(key, value ?? NOTHING);
      return value;
    } catch (thrown) {
      known.delete(key);
      throw thrown;
    }
  };
}
function memoizeWeakly(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (key) => cached(known, key, () => compute(key));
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
    () => grantsOf(variant, workload.account).filter(({ binding }) => !refusedSubject(install, binding))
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
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account).filter((binding) => {
    const role = findRole(variant, binding.roleRef, binding.namespace);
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

// src/access/placeholders.ts
var SCAFFOLDED = "system";
var VARIABLE = /\$[{(]?[A-Za-z_]/;
var ENVSUBST = /\$\{?[A-Za-z_]/;
function unfilledNamespace(rendered) {
  if (rendered.install.kind === "helm" || rendered.install.kind === "olm") return void 0;
  if (isLeftBehind(rendered)) return SCAFFOLDED;
  const namespaces = /* @__PURE__ */ new Set([rendered.workload.account.namespace, ...boundIn(rendered), ...watchedIn(rendered)]);
  return namespaces.size > 1 ? [...namespaces].find((name) => VARIABLE.test(name)) : void 0;
}
function unplaced(renders) {
  return uniqueBy(renders, ({ workload }) => workload).flatMap((rendered) => {
    const namespace = unfilledNamespace(rendered);
    if (!namespace) return [];
    return {
      what: `${code(rendered.workload.name)} in ${code(rendered.install.path)}`,
      why: `Whether its RBAC reaches it depends on what replaces the placeholder namespace ${code(namespace)}.`,
      cause: "limit",
      at: rendered.workload.source
    };
  });
}
function isLeftBehind(rendered) {
  const isPartlyPlaced = ({ accounts, roles }) => [...accounts, ...roles].some(({ namespace = SCAFFOLDED }) => namespace !== SCAFFOLDED);
  return rendered.install.kind === "kustomize" && rendered.workload.account.namespace === SCAFFOLDED && isPartlyPlaced(rendered.variant) && grantsAt(rendered).every(isHousekeeping);
}
function boundIn({ variant, workload }) {
  return variant.bindings.flatMap(
    (binding) => binding.subjects.filter(({ name }) => name === workload.account.name).flatMap((subject) => [binding.namespace, subject.namespace].flatMap((name) => name || []))
  );
}
function watchedIn(rendered) {
  const unfilled = rendered.workload.containers.flatMap(({ env }) => Object.entries(env)).flatMap(([name, value]) => value && /NAMESPACE/i.test(name) && ENVSUBST.test(value) ? value : []);
  const isClusterWide = () => grantsAt(rendered).some((grant2) => !grant2.namespace && !isHousekeeping(grant2));
  return unfilled.length === 0 || isClusterWide() ? [] : unfilled;
}

// src/access/severity.ts
var LOUDEST_FIRST = ["error", "warning", "note"];
function severityOfFault(unmet, mayMatter) {
  if (unmet.some(({ severity }) => severity === "error")) return "error";
  return mayMatter || unmet.some(({ severity }) => severity === "warning") ? "warning" : "note";
}
function atMost(ceiling, severity) {
  return LOUDEST_FIRST.indexOf(severity) < LOUDEST_FIRST.indexOf(ceiling) ? ceiling : severity;
}
function bySeverity(a, b) {
  return LOUDEST_FIRST.indexOf(a.severity) - LOUDEST_FIRST.indexOf(b.severity);
}

// src/access/assessment.ts
var SURVIVABLE = ["event", "owner-reference", "metrics-auth"];
var SCAFFOLDED2 = ["leader-election", "metrics-auth"];
var PER_ACCOUNT = "serviceaccounts/token";
var error = (reason) => ({ level: "error", reason });
var warning = (reason) => ({ level: "warning", reason });
var note = (reason) => ({ level: "note", reason });
var suppressed = (reason) => ({ level: "suppressed", reason });
function assess(run, use, others) {
  const excuse = excuseOf(run);
  if (excuse) return suppressed(excuse);
  const judged = byGuard(use, others);
  if (judged.level === "suppressed") return judged;
  const cap = capOf(run, use, others);
  return cap && cap.level !== "suppressed" && atMost(cap.level, judged.level) !== judged.level ? cap : judged;
}
function excuseOf(rendered) {
  if (rendered.variant.leavesRbacToUser) return "These values leave RBAC to the user.";
  return unfilledNamespace(rendered) && "A placeholder namespace parts the workload from its RBAC.";
}
function byGuard({ gate, guard }, others) {
  if (gate && (gate.kind === "crd" || gate.state !== "on")) return behindClosedGate(gate, others);
  const toggle = guard && others.toggle();
  if (toggle?.startsDifferently) {
    return suppressed("The values that grant it also start the program differently, which a test on the way may read.");
  }
  if (gate) {
    return others.isOnByDefault() ? error(`It is needed when ${gate.when}, as the defaults have it.`) : warning(`It is needed when ${gate.when}, as these values have it.`);
  }
  if (!guard) return error("Nothing guards the request.");
  if (others.defaultsHaveIt()) return warning("The defaults grant it, and these values do not.");
  if (toggle) return note("The install grants it on request, and it is needed only for some objects.");
  return error("No values grant it, and no setting is known to turn the request off.");
}
function behindClosedGate({ kind, state, when, explicit }, others) {
  const condition = `It is needed only when ${when}`;
  if (others.isOptional()) return suppressed(`${condition}, and the grant is optional too.`);
  if (kind === "setting" && state === "off") {
    if (explicit) return suppressed(`${condition}, and the install sets that otherwise.`);
    if (others.isAnotherInstallsMode()) return suppressed(`${condition}, which is another install's mode.`);
  }
  return warning(`${condition}.`);
}
function capOf(run, use, others) {
  const { reason = "call", gate } = use;
  if (others.rbacIsOffByDefault()) return note("The chart's own values switch its RBAC off.");
  if (use.tolerated) return note("The code handles the refusal.");
  if (SCAFFOLDED2.includes(reason) && gate?.state === "off") return note("The scaffold's flag for it is off.");
  if (use.resource === PER_ACCOUNT && use.guard && !others.isOptional())
    return note("Users grant it for the accounts that they choose.");
  if (SURVIVABLE.includes(reason)) return warning("The operator keeps running without it.");
  if (use.groupUnknown || use.pluralGuessed) return warning("No CRD or catalog confirms the resource's name.");
  return run.matchedBy === "guess" ? warning("Which program the workload runs is a guess.") : void 0;
}

// src/access/met-otherwise.ts
function whyMetOtherwise(runs, run, required) {
  if (followsCapability(runs, run, required)) return "The chart grants it once the cluster serves that API.";
  if (comesWithInstance(run, required)) return "The chart that installs each custom resource grants it there.";
  if (!isNeed(required.use) && writesRolesOnlyOptionally(run)) {
    return "The account cannot write roles, and the code does so only on request.";
  }
  return void 0;
}
function followsCapability(runs, run, required) {
  const servesGroup = ({ variant }) => variant.apiVersions?.some((version) => version.split("/")[0] === required.permission.group) ?? false;
  const grantsThen = (other) => other.install === run.install && servesGroup(other) && holds(grantsAt(other), required);
  return !servesGroup(run) && runs.some(grantsThen);
}
function comesWithInstance({ instanceRules = [] }, { use, scope: scope2, isMetBy }) {
  const isWatch = isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
  return !isWatch && !(scope2.in === "cluster" && scope2.why === "cluster-scoped") && isMetBy(instanceRules);
}
var writesRolesOnlyOptionally = memoizeWeakly((run) => {
  const isRbac = (group) => group === "rbac.authorization.k8s.io" || group === "*";
  const mayWrite = grantsAt(run).some(
    ({ rule }) => rule.apiGroups.some(isRbac) && rule.verbs.some((verb) => /^(create|patch|\*)$/.test(verb))
  );
  const writes = run.needs.filter(({ group, verbs }) => isRbac(group) && verbs.includes("create"));
  return !mayWrite && writes.length > 0 && writes.every(({ gate, tolerated }) => tolerated || gate && gate.state !== "on");
});

// src/access/other-variants.ts
var Family = class {
  constructor(runs) {
    this.runs = runs;
    this.byInstall = groupBy(runs, ({ install }) => install);
  }
  runs;
  byInstall;
  holders = /* @__PURE__ */ new Map();
  holdersOf({ key, isIn }) {
    return cached(this.holders, key, () => this.runs.filter(isIn));
  }
};
var familiesOf = memoizeWeakly(
  (runs) => memoize(
    (program) => new Family(runs.filter((run) => run.program === program && !run.variant.leavesRbacToUser))
  )
);
var OtherVariants = class {
  constructor(runs, run, use, wanted) {
    this.run = run;
    this.use = use;
    this.wanted = wanted;
    this.family = familiesOf(runs)(run.program);
  }
  run;
  use;
  wanted;
  family;
  holdersIn(install) {
    return this.family.holdersOf(this.wanted).filter((holder) => holder.install === install);
  }
  defaultsHaveIt() {
    const usual = inDefaultVariant(this.run)?.workload;
    return this.holdersIn(this.run.install).some(({ workload }) => workload === usual);
  }
  /** Another variant of the install has it, an overlay removes it, or some install makes it conditional. */
  isOptional() {
    const { install, variant } = this.run;
    const isConditionalIn = (runs) => {
      const holders = this.holdersIn(runs[0].install);
      return holders.length > 0 && !holders.some(isDefault) || this.isInBranchOf(runs[0]) || this.togglesOff(runs, holders);
    };
    return this.holdersIn(install).length > 0 || this.isMetBy(variant.removedRules) || this.family.byInstall.some(isConditionalIn);
  }
  /** How the grant comes and goes. A mode with its own copy of the role is no toggle: a copy can fall behind. */
  toggle() {
    const { run } = this;
    const own = this.holdersIn(run.install);
    const pairs = this.defaultsHaveIt() ? own.filter(isSameWorkloadAs(run)).map((holder) => [run, holder]) : this.family.byInstall.flatMap((runs) => {
      const usual = runs.find(isSameWorkloadAs(run)) ?? runs[0];
      const holders = this.holdersIn(usual.install).filter(isSameWorkloadAs(usual));
      return holders.includes(usual) ? [] : holders.map((holder) => [usual, holder]);
    });
    const { scope: scope2 } = this.use;
    const isClusterScoped = scope2.in === "cluster" && scope2.why === "cluster-scoped";
    const toggles = pairs.filter(
      ([lacking, holder]) => isClusterScoped || onlyAdds(lacking, holder) || this.keepsRole(lacking, holder)
    );
    if (toggles.length > 0) return { startsDifferently: toggles.every(([a, b]) => startOf(a) !== startOf(b)) };
    if (own.some((other) => other.variant === run.variant && startOf(other) !== startOf(run)) && this.use.guard === "unfollowed") {
      return { startsDifferently: true };
    }
    return this.isMetBy(run.variant.removedRules) || this.isInBranchOf(run) ? { startsDifferently: false } : void 0;
  }
  /** Whether the install's defaults reach the same line with its setting on. */
  isOnByDefault() {
    return this.family.runs.some(
      (other) => other.install === this.run.install && isDefault(other) && reaches(other, this.use)
    );
  }
  isAnotherInstallsMode() {
    return this.family.runs.some(
      (other) => other.install !== this.run.install && isDefault(other) && reaches(other, this.use)
    );
  }
  /** The account is bound to nothing until a value that `values.yaml` offers is changed. */
  rbacIsOffByDefault() {
    const isBound = ({ variant, workload }) => bindingsOf(variant, workload.account).length > 0;
    const usual = inDefaultVariant(this.run);
    if (!usual || isBound(this.run) || isBound(usual)) return false;
    return this.holdersIn(this.run.install).filter(isSameWorkloadAs(this.run)).some(({ variant }) => !variant.hasUndeclaredValues && variant.bindings.length > usual.variant.bindings.length);
  }
  /** The role that gives it is bound all the same, without the rule. */
  keepsRole(lacking, holder) {
    const placeOf = ({ binding, role }) => `${binding.kind} ${role.kind} ${role.name}`;
    const bound = new Set(grantsAt(lacking).map(placeOf));
    return !this.isMetBy(rulesAt(lacking)) && grantsAt(holder).some((grant2) => this.isMetBy([grant2.rule]) && bound.has(placeOf(grant2)));
  }
  togglesOff(runs, holders) {
    const usual = holders.find(isDefault);
    const dropsIt = (other) => !holders.includes(other) && !isBare(other) && !this.isMetBy(rulesAt(other));
    return usual !== void 0 && runs.filter(isSameWorkloadAs(usual)).some(dropsIt);
  }
  isInBranchOf({ branchRules }) {
    return this.isMetBy(branchRules);
  }
  isMetBy(rules = []) {
    return rules.length > 0 && this.wanted.isMetBy?.(rules) === true;
  }
};
var rulesAt = (run) => grantsAt(run).map(({ rule }) => rule);
var isSameWorkloadAs = (run) => (other) => other.install === run.install && templateOf(other.workload) === templateOf(run.workload);
var heldBy = memoizeWeakly(
  (run) => new Set(
    grantsAt(run).flatMap(
      ({ rule, namespace }) => expandRule(rule).map((request) => JSON.stringify([namespace === void 0, request]))
    )
  )
);
var onlyAdds = (lacking, holder) => [...heldBy(lacking)].every((it) => heldBy(holder).has(it));
var startOf = memoizeWeakly(
  ({ workload }) => JSON.stringify(workload.containers.map(({ command, args, env, files }) => [command, args, env, files]))
);
var lineOf = memoizeWeakly(({ evidence: [at] }) => `${at?.path}:${at?.line}`);
var openLinesOf = memoizeWeakly(
  (run) => new Set(
    usesOf(run).filter(({ gate }) => (gate?.state ?? "on") === "on").map(lineOf)
  )
);
var reaches = (run, use) => openLinesOf(run).has(lineOf(use));

// src/access/gaps.ts
var findUnmet = memoizeWeakly(
  (runs) => runs.flatMap((run) => {
    const grants = grantsAt(run);
    return requiredAccessOf(run).filter((required) => !holds(grants, required)).map((required) => ({
      ...required,
      ...assessAccess(runs, run, required),
      run,
      uncertain: mayBeMetUnseen(run, required)
    }));
  })
);
function assessAccess(runs, run, required) {
  const metOtherwise = whyMetOtherwise(runs, run, required);
  if (metOtherwise) return suppressed(metOtherwise);
  const wanted = { ...required, isIn: (other) => holds(grantsAt(other), required) };
  return assess(run, required.use, new OtherVariants(runs, run, required.use, wanted));
}
var findGaps = memoizeWeakly(
  (runs) => findUnmet(runs).flatMap((unmet) => unmet.level === "suppressed" ? [] : { ...unmet, severity: unmet.level }).sort((a, b) => bySeverity(a, b) || remoteness(a) - remoteness(b))
);
function findSuppressed(runs) {
  const silent = findUnmet(runs).filter(({ level }) => level === "suppressed");
  return groupBy(silent, ({ permission, reason }) => `${resourceKey(permission)} ${reason}`).map((same) => ({
    group: same[0].permission.group,
    resource: same[0].permission.resource,
    verbs: sortVerbs(same.flatMap(({ permission }) => permission.verbs)),
    installs: unique(same.map(({ run }) => run.install.path)),
    reason: withPlaceholders(same[0].reason)
  }));
}
var remoteness = ({ run, use }) => (isDefault(run) ? 0 : 2) + (use.gate ? 1 : 0);
var conditionalOn = ({ use, severity }) => severity === "error" ? void 0 : use.gate;
var mayBeMetUnseen = (rendered, required) => openBindings(rendered).some((binding) => mayReach(binding, required));
function mayReach({ kind, namespace = "" }, { scope: scope2 }) {
  if (kind === "ClusterRoleBinding" || scope2.in === "somewhere") return true;
  return scope2.in === "namespaces" && scope2.names.includes(namespace);
}
function occurrenceOf({ install, variant, workload }, gaps, remedy) {
  const lacking = mergePermissions(gaps.map(({ permission }) => permission));
  return { install, variant, workload, program: gaps[0]?.run.program, lacking, remedy };
}
function evidenceOf(gaps) {
  const uses = [...new Set(gaps.map(({ use }) => use))];
  return [...uses.map(({ evidence }) => evidence[0]), ...uses.flatMap(({ evidence }) => evidence.slice(1))];
}

// src/rules/shared/wording.ts
import { posix } from "node:path";
var MAX_LISTED = 3;
var disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var eitherOf = (items) => disjunction.format(items.map(code));
function nameOf({ group, resource }) {
  return group?.startsWith(`${resource}.`) ? `${code(resource)} (${code(group)})` : code(resourceName({ group, resource }));
}
var lineOf2 = ([at]) => at ? code(`${posix.basename(at.path)}:${at.line}`) : "The operator";
var conditionOf = (gate) => gate && `This happens when ${gate.when}.`;
function someOf(items) {
  const all = unique(items);
  if (all.length <= MAX_LISTED + 1) return codeList(all);
  return `${all.slice(0, MAX_LISTED).map(code).join(", ")} and ${all.length - MAX_LISTED} more`;
}
function actionsOn(permissions) {
  const merged = mergePermissions(permissions);
  const [only] = merged;
  if (only && merged.length === 1) return `${eitherOf(only.verbs)} ${nameOf(only)}`;
  const shareVerbs = only && merged.every(({ verbs }) => verbs.join() === only.verbs.join());
  return `${shareVerbs ? eitherOf(only.verbs) : "work with"} ${someOf(merged.map(({ resource }) => resource))}`;
}
var theyDo = (subjects, verb, rest) => subjects.length > 0 && `${someOf(subjects)} ${verb}${unique(subjects).length === 1 ? "s" : ""} ${rest}.`;

// src/rules/shared/detection.ts
import { createHash } from "node:crypto";
function toDetection(rule, { cause, evidence, ...statement }, loudest = /* @__PURE__ */ new Set()) {
  const { occurrences, title, explanation } = statement;
  const hash = createHash("sha256").update(JSON.stringify(cause)).digest("hex");
  return {
    id: `${rule}-${hash.slice(0, 12)}`,
    rule,
    ...statement,
    title: withPlaceholders(title),
    explanation: withPlaceholders(explanation),
    installs: unique(occurrences.map(({ install }) => install.path)),
    affects: mergePermissions(occurrences.flatMap(({ lacking }) => lacking)),
    variants: uniqueBy(
      groupBy(occurrences, ({ install }) => install).flatMap((same) => valuesShowing(same, loudest)),
      JSON.stringify
    ),
    evidence: uniqueBy(
      evidence.filter((at) => at !== void 0),
      ({ path, line }) => `${path}:${line}`
    )
  };
}
function valuesShowing(inInstall, loudest) {
  const worst = inInstall.filter(({ variant }) => loudest.has(variant));
  const occurrences = worst.length > 0 ? worst : inInstall;
  const usual = occurrences.find(isDefault);
  return usual ? [usual.variant.values] : occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]);
}

// src/rules/broadened.ts
var broadenedRule = {
  id: "broadened",
  summary: "The pull request adds a dangerous grant.",
  docs: {
    reports: "With a base only. An account gains a wildcard, access to Secrets, `escalate`, `bind`, `impersonate`, a way into containers (`pods/exec`, `pods/attach`, `pods/ephemeralcontainers`), or their ports, service account tokens, `nodes/proxy` or the approval of certificates.",
    silent: [
      "The account held it at the base already, through whichever rules.",
      "The access is to Secrets that the rule names."
    ],
    severity: "A note when the code is known to need it, or when the workload's code is not known. Otherwise a warning.",
    fix: "None: narrow the rule, or say why it is needed in an ignore."
  }
};
function broadened(added, runs) {
  const cases = added.flatMap((grant2) => {
    const { request } = grant2;
    if ("url" in request) return [];
    const risk = riskOf(request);
    return risk ? [{ ...grant2, request, risk, required: askFor(grant2, request, runs) }] : [];
  });
  const causeOf2 = ({ request }) => resourceKey(
    request.verb === "*" ? { ...request, resource: request.resource.replace(/\/(status|finalizers)$/, "") } : request
  );
  return groupBy(cases, causeOf2).map((same) => toDetection("broadened", draft(same, runs)));
}
var runsOf = ({ install, variant, account }, runs) => {
  const programs = runs.filter((run) => run.variant === variant && run.workload.account.name === account.name).map(({ program }) => program);
  return runs.filter((run) => run.install === install && programs.includes(run.program));
};
function askFor(added, { verb, group, resource }, runs) {
  const requirements = uniqueBy(runsOf(added, runs), ({ needs }) => needs).flatMap(requiredAccessOf);
  if (verb === "escalate" || verb === "bind") {
    return requirements.find(({ use }) => "type" in use && use.type === (verb === "bind" ? "binding" : "rule"));
  }
  const wanted = verb === "get" ? ["get", "list"] : [verb];
  return requirements.find(
    ({ permission }) => permission.group === group && permission.resource === resource && wanted.includes(permission.verbs[0] ?? "")
  );
}
function draft(cases, runs) {
  const unexplained = cases.filter((found) => !found.required && runsOf(found, runs).length > 0);
  const { request, account, grant: grant2, risk, required } = unexplained[0] ?? cases[0];
  const { group, resource } = request;
  const verbsIn = (some) => sortVerbs(some.map((found) => found.request.verb));
  const where = grant2.namespace === void 0 ? "cluster-wide" : `within namespace ${code(grant2.namespace)}`;
  const need = required ? `${lineOf2(required.use.evidence)} needs it.` : "The code that runs under this account is not known.";
  return {
    cause: [group, resource],
    severity: unexplained.length > 0 ? "warning" : "note",
    group,
    resource,
    verbs: verbsIn(cases),
    title: `${code(account.name)} gains ${codeList(verbsIn(cases))} on ${nameOf(request)} ${where}`,
    explanation: sentences(
      risk,
      unexplained.length > 0 ? `No call that was found needs ${codeList(verbsIn(unexplained))}.` : need
    ),
    evidence: [
      ...cases.map((found) => found.grant.rule.source ?? found.grant.binding.source),
      ...unique(cases.map((found) => found.required?.use.evidence[0]))
    ],
    occurrences: uniqueBy(cases, ({ variant }) => variant).map(({ install, variant }) => ({
      install,
      variant,
      lacking: []
    }))
  };
}

// src/rules/drift.ts
var isBoilerplate = (resource) => /\/(status|finalizers)$/.test(resource) || isHousekeepingResource(resource);
var drift = {
  id: "drift",
  summary: "One install grants what its sibling lacks, and no need explains it.",
  docs: {
    reports: "A chart, an overlay and a bundle that run the same program are usually copies of one role. When one has a permission that another has under no values, either the grant is surplus or the code needs it in a way that Rolecall cannot see.",
    silent: [
      "The code is known to need the permission: other rules then judge each install.",
      "The installs are of one kind, such as two overlays, whose differences are meant.",
      "A value adds or removes the rule, or an overlay patches it away.",
      "The rule is a wildcard or scaffold boilerplate: `/status`, `/finalizers`, leader election, events, metrics."
    ],
    severity: "A note; a warning when the pull request opens it.",
    fix: "None: only a maintainer can tell which install is right."
  },
  check({ runs, catalog }) {
    const bound = runs.filter((run) => !isBare(run));
    const differences = groupBy(bound, ({ program }) => program).flatMap((family) => differencesIn(family, catalog));
    return groupBy(differences, ({ permission }) => resourceKey(permission)).map(draft2);
  }
};
function differencesIn(family, catalog) {
  const usual = family.filter((run) => isDefault(run) && openBindings(run).length === 0);
  if (unique(usual.map(({ install }) => install.kind)).length < 2) return [];
  const requirements = /* @__PURE__ */ new Map();
  for (const run of family) for (const { key, permission } of requiredAccessOf(run)) requirements.set(key, permission);
  const asked = new Set([...requirements.values()].map(({ resource, verbs }) => `${resource} ${verbs}`));
  const has = (run, request) => grantsAt(run).some(({ rule }) => ruleCovers({ ...rule, resourceNames: [] }, request));
  const isCandidate = (request) => STANDARD_VERBS.includes(request.verb) && !isBoilerplate(request.resource) && !asked.has(`${request.resource} ${request.verb}`) && catalog.byResource(request.group, request.resource) !== void 0;
  return uniqueBy(usual, ({ install }) => install.kind).flatMap((having) => {
    const alike = family.filter(({ install }) => install.kind === having.install.kind);
    const siblings = usual.filter(({ install }) => install.kind !== having.install.kind);
    return grantsAt(having).filter(({ role }) => !isHousekeepingRole(role)).flatMap((grant2) => expandRule(grant2.rule).flatMap((request) => "url" in request ? [] : { grant: grant2, request })).filter(({ request }) => isCandidate(request) && siblings.some((sibling) => !has(sibling, request))).filter(({ request }) => alike.every((run) => has(run, request))).flatMap(
      ({ grant: grant2, request }) => siblings.filter(({ install }) => !family.some((run) => run.install.kind === install.kind && has(run, request))).filter(({ variant }) => !variant.removedRules?.some((rule) => ruleAllows(rule, request))).map((lacking) => ({ having, lacking, grant: grant2, permission: permissionOf(request) }))
    );
  });
}
function draft2(differences) {
  const [{ permission, lacking }] = differences;
  const { group, resource } = permission;
  const permissions = differences.map((difference) => ({ group, resource, verbs: difference.permission.verbs }));
  return {
    cause: [group, resource],
    severity: "note",
    group,
    resource,
    verbs: sortVerbs(permissions.flatMap(({ verbs }) => verbs)),
    title: `Unlike its sibling, ${code(lacking.workload.account.name)} cannot ${actionsOn(permissions)}`,
    explanation: sentences(
      theyDo(
        differences.map(({ having }) => having.install.path),
        "grant",
        "that to the same program"
      ),
      "No call that was found needs it, so either the grant is surplus or this install is behind."
    ),
    evidence: differences.map(({ grant: grant2 }) => grant2.rule.source ?? grant2.role.source),
    occurrences: groupBy(differences, (difference) => difference.lacking).map((same) => {
      const { install, variant, workload, program } = same[0].lacking;
      return { install, variant, workload, program, lacking: mergePermissions(same.map((it) => it.permission)) };
    })
  };
}

// src/rules/gaps/lacks.ts
var WIDEST_FIRST = ["cluster", "namespaces", "somewhere"];
var byResource = (gaps) => groupBy(gaps, ({ permission }) => resourceKey(permission));
var isGroupUnknown = ({ use }) => isNeed(use) && use.groupUnknown === true;
function byCause(gaps, wider) {
  const causes = /* @__PURE__ */ new Map();
  for (const same of byResource(gaps)) {
    const [shared, ...others] = unique(same.map(wider));
    const { group, resource } = same[0].permission;
    for (const gap of same) causes.set(gap, shared && others.length === 0 ? [shared] : [group, resource]);
  }
  return groupBy(gaps, (gap) => causes.get(gap)?.join(" ")).map((same) => ({ same, cause: causes.get(same[0]) }));
}
var leading = (gaps) => byResource(gaps)[0] ?? gaps;
function lackOf(gaps, cause) {
  const [{ permission, severity }] = gaps;
  return {
    cause: cause ?? [permission.group, permission.resource],
    severity,
    group: isGroupUnknown(gaps[0]) ? void 0 : permission.group,
    resource: permission.resource,
    verbs: verbsOf(leading(gaps)),
    evidence: evidenceOf(gaps),
    occurrences: grantOccurrences(gaps),
    gaps
  };
}
function grantOccurrences(gaps) {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const widest = groupBy(ofRun, ({ permission }) => JSON.stringify(permission)).flatMap((same) => {
      const scope2 = WIDEST_FIRST.find((place) => same.some((gap) => gap.scope.in === place));
      return same.filter((gap) => gap.scope.in === scope2);
    });
    return groupBy(widest, ({ scope: scope2 }) => scopeKey(scope2)).map((here) => occurrenceOf(ofRun[0].run, here, grant(here)));
  });
}
function grant(gaps) {
  const permissions = mergePermissions(gaps.map(({ permission }) => permission));
  if (gaps.some(isGroupUnknown) || permissions.some(isUrl)) return void 0;
  const misplaced = unique(gaps.flatMap(misplacedGrants).map(({ rule }) => rule));
  return { type: "grant", permissions, scope: gaps[0].scope, ...misplaced.length > 0 && { misplaced } };
}
function misplacedGrants(gap) {
  const grants = grantsAt(gap.run);
  return holds(grants, gap, SOMEWHERE) ? grants.filter(({ rule }) => gap.isMetBy([rule])) : [];
}
var verbsOf = (gaps) => sortVerbs(gaps.flatMap(({ permission }) => permission.verbs));
function whoCannot(gaps, deed = actionOf) {
  const byProgram = groupBy(gaps, ({ run }) => run.program);
  const byAccount = groupBy(byProgram, ([{ run }]) => run.workload.account.name).map(
    ([first, ...rest]) => [...first, ...rest.flat()]
  );
  return groupBy(byAccount, deed).map((alike) => `${codeList(alike.map(([{ run }]) => run.workload.account.name))} cannot ${deed(alike[0])}`).join(", and ");
}
function actionOf(gaps) {
  if (byResource(gaps).length > 1) return actionsOn(gaps.map(({ permission }) => permission));
  const names = gaps.map(({ permission }) => permission.resourceNames?.[0]);
  const named = names.every((name) => name !== void 0) ? ` named ${eitherOf(unique(names))}` : "";
  return `${eitherOf(verbsOf(gaps))} ${nameOf(gaps[0].permission)}${named}`;
}
var kindOf = ({ use, permission }) => isNeed(use) && use.objectKind ? `${code(use.objectKind)} objects` : nameOf(permission);
function grantedBy(runs, gaps) {
  const lacking = new Set(gaps.map(({ run }) => run.install));
  const requirements = uniqueBy(gaps, ({ key }) => key);
  const holdsAll = (run) => requirements.every(
    (required) => holds(grantsAt(run), required, required.scope.in === "namespaces" ? SOMEWHERE : required.scope)
  );
  const holders = runs.filter(
    (run) => run.program === gaps[0].run.program && isDefault(run) && !lacking.has(run.install) && holdsAll(run)
  );
  return theyDo(
    holders.map(({ install }) => install.path),
    "grant",
    "it"
  );
}

// src/rules/escalation.ts
var escalation = {
  id: "escalation",
  summary: "The operator creates or binds a role with rules that it does not hold.",
  docs: {
    reports: "The API server refuses a role or binding unless its writer holds every permission in it: each group, resource, verb and name, in that namespace or, for a ClusterRole or ClusterRoleBinding, cluster-wide. A wildcard is covered only by a wildcard, and a rule without `resourceNames` only by another without them. All that one bound role would hand out is one finding.",
    silent: [
      "The account may `escalate` that kind of role, or `bind` the role in question. The verb `*` includes both.",
      "The bound role is neither built in nor defined by the install."
    ],
    severity: "As for a need. A branch on a custom resource's content counts as taken.",
    fix: "Grants the operator what it hands out, and never `escalate`."
  },
  check: ({ gaps, runs }) => byCause(gaps.filter(isCertainHandout), boundRoleOf).map(({ same, cause }) => {
    const [first] = same;
    const heldIn2 = unique(misplacedGrants(first).flatMap(({ namespace }) => namespace ?? []));
    return {
      ...lackOf(same, cause),
      title: whoCannot(same, (own) => `hand out the right to ${actionOf(own)}`),
      explanation: sentences(
        !isNeed(first.use) && `${lineOf2(first.use.evidence)} ${deedOf(first.use)},`,
        heldIn2.length > 0 ? `and the operator holds it only in namespace ${codeList(heldIn2)}.` : "and the operator does not hold it.",
        conditionOf(conditionalOn(first)),
        "The API server refuses the write: `attempting to grant RBAC permissions not currently held`.",
        grantedBy(runs, same)
      )
    };
  })
};
var isCertainHandout = ({ use, uncertain }) => !isNeed(use) && !uncertain;
var boundRoleOf = ({ use }) => !isNeed(use) && use.type === "binding" ? use.roleRef.name : void 0;
function deedOf(use) {
  if (use.type === "binding")
    return `binds the ${use.roleRef.kind} ${code(use.roleRef.name)}, which has this permission`;
  return `puts this permission into a ${use.roleKinds.length === 1 ? use.roleKinds[0] : "role"} that it creates`;
}

// src/rules/missing-crd.ts
import { posix as posix2 } from "node:path";
var missingCrd = {
  id: "missing-crd",
  summary: "A watched kind of this repository is left out of an install that ships the others.",
  docs: {
    reports: "The repository has the CRD and the workload watches its kind, but the install's list of CRDs leaves it out. The usual cause is a new file that was not added to a kustomization.",
    silent: [
      "The install ships no CRD of that API: they come from a sibling chart, or from another project.",
      "The code checks that the cluster serves the kind before it watches.",
      "The defaults ship it, and a value switches it off.",
      "It comes with another install, which runs another program for that kind: this one is an add-on."
    ],
    severity: "That of the watch. At most a warning when the kind is only read on demand.",
    fix: "Lists the CRD's file in the install."
  },
  check(context) {
    const copies = new Map(groupBy(context.crds, resourceKey).map((same) => [resourceKey(same[0]), same]));
    const cases = context.runs.flatMap((run) => casesOf(run, copies, context));
    return groupBy(cases.sort(bySeverity), ({ crd }) => resourceKey(crd)).map((same) => draft3(same, context));
  }
};
var ships = ({ crds }, wanted) => crds.some(({ group, resource }) => group === wanted.group && resource === wanted.resource);
function casesOf(run, copies, { runs }) {
  const { install, variant } = run;
  if (variant.crds.length === 0) return [];
  return run.needs.filter(({ reason, gate }) => (reason === "watch" || reason === "cached-read") && gate?.kind !== "crd").flatMap((need) => {
    const same = copies.get(resourceKey(need));
    if (!same || ships(variant, same[0]) || belongsToAnother(same[0], run, runs)) return [];
    const shippers = install.variants.filter((other) => ships(other, same[0]));
    const isSwitchedOff = shippers.some((other) => isDefault({ install, variant: other }));
    const crd = isSwitchedOff ? void 0 : amongShipped(same, variant, copies);
    if (!crd) return [];
    const wanted = { key: `crd ${resourceKey(crd)}`, isIn: (other) => ships(other.variant, crd) };
    const { level: severity } = assess(run, need, new OtherVariants(runs, run, need, wanted));
    if (severity === "suppressed") return [];
    return { run, need, crd, severity: need.reason === "watch" ? severity : atMost("warning", severity) };
  });
}
function belongsToAnother(crd, { program }, runs) {
  const siblings = new Set(runs.filter((run) => run.program === program).map(({ install }) => install));
  return runs.some(
    ({ install, variant, needs }) => !siblings.has(install) && ships(variant, crd) && needs.some((need) => resourceKey(need) === resourceKey(crd))
  );
}
function amongShipped(same, { crds }, copies) {
  const folderOf = ({ source }) => source && posix2.dirname(source.path);
  const domainOf = ({ group }) => group.slice(group.indexOf(".") + 1);
  const kin = crds.filter((shipped) => domainOf(shipped) === domainOf(same[0]));
  const beside = (others) => same.find((crd) => others.some((other) => folderOf(other) === folderOf(crd)));
  return beside(kin) ?? beside(kin.flatMap((shipped) => copies.get(resourceKey(shipped)) ?? [])) ?? same.find(({ group }) => kin.some((shipped) => shipped.group === group));
}
function draft3(cases, { installs }) {
  const [{ need, crd, severity }] = cases;
  const { group, resource } = crd;
  const lacking = new Set(cases.map(({ run }) => run.install));
  const shippers = installs.filter((install) => !lacking.has(install) && install.variants.some((it) => ships(it, crd)));
  return {
    cause: [group, resource],
    severity,
    group,
    resource,
    title: `The CRD ${nameOf(crd)} is not installed`,
    explanation: sentences(
      `${lineOf2(need.evidence)} ${need.reason === "watch" ? "watches" : "reads"} ${code(crd.kind)} objects, and the install ships other CRDs of this repository but not that one.`,
      conditionOf(need.gate),
      `The operator logs ${code(`no matches for kind "${crd.kind}"`)}${need.reason === "watch" ? " and the controller does not start" : ""}.`,
      theyDo(
        shippers.map(({ path }) => path),
        "ship",
        "it"
      )
    ),
    evidence: [...cases.map((found) => found.need.evidence[0]), ...cases.map((found) => found.crd.source)],
    occurrences: groupBy(cases, ({ run }) => run).map(([{ run, crd: crd2 }]) => {
      const { install, variant, workload, program } = run;
      return { install, variant, workload, program, lacking: [], remedy: { type: "list-crd", crd: crd2 } };
    })
  };
}

// src/rules/gaps/reasons.ts
var MAX_REASONS = 3;
var CALLS = {
  get: "reads",
  list: "lists",
  watch: "watches",
  create: "creates",
  update: "updates",
  patch: "patches",
  delete: "deletes",
  deletecollection: "bulk-deletes"
};
var conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
function whatItDoes(deed, objects = kindOf(deed[0])) {
  const [{ use: need }] = deed;
  const verbs = verbsOf(deed);
  const calls = verbs.flatMap((verb) => CALLS[verb] ?? []);
  const isPlain = calls.length === verbs.length && !need.resource.includes("/");
  const requirements = `asks to ${codeList(verbs)} ${nameOf(need)}`;
  const reasons = {
    watch: `watches ${objects}, which takes \`list\` and \`watch\``,
    "cached-read": `reads ${objects} through the manager's cache, which lists and watches them`,
    call: isPlain ? `${conjunction.format(calls)} ${objects}` : requirements,
    "leader-election": `turns on leader election, which keeps its lock in ${nameOf(need)}`,
    event: need.group ? `records events through the ${code(need.group)} API, which a rule for the core group does not cover` : "records events, and patches those that repeat",
    "metrics-auth": "protects the metrics endpoint, which has the API server review each scraper's token and access",
    "owner-reference": "sets an owner reference",
    declared: `declares that it ${requirements}`,
    refused: `was refused when it tried to ${codeList(verbs)} ${nameOf(need)}`
  };
  return `${lineOf2(need.evidence)} ${reasons[need.reason]}`;
}
function whatFollows({ reason, tolerated }, lacking) {
  if (tolerated) return "The code expects a refusal and carries on without it.";
  const unlisted = (effect) => lacking.includes("list") ? `Without \`list\` the operator logs \`failed to list\` and ${effect}.` : "With `list` alone the operator logs `Failed to watch` and works from stale data.";
  const effects = {
    watch: unlisted("its cache never syncs, so the controller does not start"),
    "cached-read": unlisted("the read hangs"),
    "leader-election": "The operator never becomes the leader, so no controller starts.",
    event: "The operator logs `Server rejected event` and the event is lost.",
    "metrics-auth": "Every scrape fails.",
    "owner-reference": "Clusters that enforce owner-reference permissions, such as OpenShift, refuse the write."
  };
  return effects[reason];
}
function doubtAbout({ groupUnknown, pluralGuessed, resource }) {
  if (groupUnknown) return "The kind's API group is not known, so a rule in any group would have been accepted.";
  if (pluralGuessed) return `No CRD confirms that the plural is ${code(resource)}.`;
  return void 0;
}
function reasonsFor(gaps) {
  const told = uniqueBy(gaps, ({ run: run2, permission }) => `${run2.program} ${permission.verbs}`).flatMap(
    (gap) => isNeed(gap.use) ? { ...gap, use: gap.use } : []
  );
  const [first, ...others] = groupBy(told, ({ use: use2 }) => `${lineOf2(use2.evidence)} ${use2.reason}`).slice(0, MAX_REASONS);
  if (!first) return "";
  const [{ use, run }] = first;
  const gate = conditionalOn(first[0]);
  const briefly = groupBy(others, ([gap]) => conditionalOn(gap)?.when).map((alike) => {
    const when = conditionalOn(alike[0][0])?.when;
    const deeds = alike.map((deed) => whatItDoes(deed, "them")).join(", and ");
    return `${deeds}${when && when !== gate?.when ? ` when ${when}` : ""}.`;
  });
  return sentences(
    `${whatItDoes(first)}.`,
    conditionOf(gate),
    whatFollows(use, verbsOf(gaps.filter((gap) => gap.run.program === run.program))),
    ...briefly,
    doubtAbout(use)
  );
}

// src/rules/missing-permission.ts
var missingPermission = {
  id: "missing-permission",
  summary: "The code needs a verb that the workload's account lacks.",
  docs: {
    reports: "A call, watch or library feature that is reachable from the workload's entry point asks for a verb that no rule bound to its service account grants. A read through controller-runtime's cache needs `list` and `watch`, and never `get`. A rule on a resource does not cover its subresources. The two reviews that protected metrics take are one finding.",
    silent: [
      "A read may be cached or live, and either set of verbs is granted.",
      "The rule has `resourceNames`, and the code does not tell which object it asks for.",
      "The account is bound to an aggregated role, or to one that the install does not define."
    ],
    severity: "That of the worst need.",
    fix: "Adds the lacking verbs to a rule, or adds a rule. There is none when the kind's group is unknown."
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    return byCause(needs, featureOf).map(({ same, cause }) => ({
      ...lackOf(same, cause),
      title: whoCannot(same),
      explanation: sentences(reasonsFor(same), grantedBy(runs, same))
    }));
  }
};
var featureOf = ({ use }) => isNeed(use) && use.reason === "metrics-auth" ? use.reason : void 0;

// src/rules/missing-service-account.ts
var missingServiceAccount = {
  id: "missing-service-account",
  summary: "The operator starts pods under an account that won't exist in their namespace.",
  docs: {
    reports: "A pod template has a fixed `serviceAccountName` that the operator does not create, and the install does not create it wherever the pods go. An operator that serves all namespaces cannot rely on an account that is shipped in one.",
    silent: [
      "The account is `default`, comes from the custom resource, or is created by the operator.",
      "The defaults create the account, and a value leaves that to the user."
    ],
    severity: "An error when the install ships the account elsewhere. A warning when it ships none, as users may.",
    fix: "None: have the operator create the account beside the pods, or take its name from the custom resource."
  },
  check({ runs }) {
    const cases = runs.flatMap((run) => run.podAccounts.flatMap((account) => caseOf(run, account, runs) ?? []));
    return groupBy(cases.sort(bySeverity), ({ account }) => account.name).map(draft4);
  }
};
var homesOf = ({ accounts }, { name }) => accounts.filter((account) => account.name === name).map(({ namespace }) => namespace);
function exists(variant, account) {
  const homes = homesOf(variant, account);
  const { scope: scope2 } = account;
  if (scope2.in === "somewhere") return homes.length > 0;
  return scope2.in === "namespaces" && scope2.names.every((namespace) => homes.includes(namespace));
}
function caseOf(run, account, runs) {
  const { install, variant } = run;
  if (account.name === "default" || exists(variant, account)) return void 0;
  const isShipped = homesOf(variant, account).length > 0;
  if (!isShipped && install.variants.some((other) => homesOf(other, account).length > 0)) return void 0;
  const key = `account ${account.name} ${scopeKey(account.scope)}`;
  const wanted = { key, isIn: (other) => exists(other.variant, account) };
  const { level } = assess(run, account, new OtherVariants(runs, run, account, wanted));
  return level === "suppressed" ? void 0 : { run, account, severity: isShipped ? level : atMost("warning", level) };
}
function draft4(cases) {
  const [{ run, account, severity }] = cases;
  const { name, scope: scope2 } = account;
  const homes = homesOf(run.variant, account);
  const places = {
    cluster: " in any namespace",
    namespaces: ` in ${codeList(scope2.in === "namespaces" ? scope2.names : [])}`,
    somewhere: ""
  };
  return {
    cause: [name],
    severity,
    title: `The operator's pods lack their service account ${code(name)}`,
    explanation: sentences(
      `${lineOf2(account.evidence)} starts pods under it${places[scope2.in]}, and the operator does not create it.`,
      homes.length > 0 ? `The install creates it only in ${codeList(homes)}.` : "Neither does the install.",
      conditionOf(account.gate),
      "Unless someone else creates it, the pods are refused: `error looking up service account`."
    ),
    evidence: cases.flatMap((found) => found.account.evidence),
    occurrences: groupBy(cases, (found) => found.run).map(([{ run: run2 }]) => {
      const { install, variant, workload, program } = run2;
      return { install, variant, workload, program, lacking: [] };
    })
  };
}

// src/rules/gaps/misplaced-role.ts
var MIN_RESOURCES = 3;
function ofMisplacedRoles(gaps) {
  const misses = gaps.flatMap((gap) => misplacedGrants(gap).map(({ role }) => ({ gap, role })));
  const explained = groupBy(misses, ({ role }) => role).flatMap((ofRole) => groupBy(ofRole, ({ gap }) => gap.scope.in)).filter((alike) => isMostlyInVain(alike[0].role, [alike[0].gap, ...alike.map(({ gap }) => gap)])).flat();
  return new Map(explained.map(({ gap }) => [gap, gap.scope.in]));
}
function isMostlyInVain(role, failed) {
  const written = role.rules.flatMap(({ resources }) => resources);
  if (isHousekeepingRole(role)) return false;
  if (workIn(written) < MIN_RESOURCES && !written.includes("*")) return false;
  const [{ run }] = failed;
  const grants = grantsAt(run).filter((grant2) => grant2.role === role);
  const served = requiredAccessOf(run).filter(
    (required) => required.scope.in !== "somewhere" && holds(grants, required)
  );
  const telling = failed.filter(({ scope: scope2 }) => scope2.in !== "cluster" || scope2.why === "all-namespaces");
  return workIn(telling.map(resourceOf2)) > workIn(served.map(resourceOf2));
}
var resourceOf2 = ({ permission }) => permission.resource;
var workIn = (resources) => unique(resources.filter((name) => !isHousekeepingResource(name)).map((name) => name.split("/")[0])).length;

// src/rules/scope.ts
var scope = {
  id: "scope",
  summary: "A permission is granted, but not where it is needed.",
  docs: {
    reports: "A RoleBinding grants in its own namespace only. That is not enough for a cluster-scoped kind, for a cache that watches all namespaces (whatever namespace a read names), or for work in another namespace. A role that is in the wrong place for most of its work is one finding, which lists every need under `affects`.",
    silent: [
      "The cache's namespaces follow a flag or variable that the install sets, and the grant holds there.",
      "The code does not tell where the request goes."
    ],
    severity: "That of the worst need.",
    fix: "Grants the verbs in the scope that needs them."
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const causes = new Map(groupBy(needs, ({ run }) => run).flatMap(causesIn));
    const misplaced = needs.filter((gap) => causes.has(gap));
    return groupBy(misplaced, (gap) => causes.get(gap)?.join(" ")).map(
      (same) => draft5(same, causes.get(same[0]), runs)
    );
  }
};
var isMisplaced = (gap) => misplacedGrants(gap).length > 0;
function causesIn(ofRun) {
  const places = ofMisplacedRoles(ofRun);
  return byResource(ofRun).filter((same) => same.some(isMisplaced)).flatMap((same) => {
    const [place] = same.flatMap((gap) => places.get(gap) ?? []);
    const { group, resource } = same[0].permission;
    return same.map((gap) => [gap, place ? [`role for ${place}`] : [group, resource]]);
  });
}
function draft5(gaps, cause, runs) {
  const gap = gaps.find(isMisplaced) ?? gaps[0];
  const grants = misplacedGrants(gap);
  const namespaces = unique(grants.flatMap(({ namespace }) => namespace ?? []));
  const roles = unique(grants.map(({ role }) => role.name));
  const lack = lackOf(gaps, cause);
  const { scope: scope2 } = gap;
  const elsewhere = scope2.in === "namespaces" ? scope2.names.filter((name) => !namespaces.includes(name)) : [];
  const why = scope2.in === "namespaces" ? `the requests go to ${codeList(elsewhere)}` : scope2.in === "cluster" && scope2.why === "cluster-scoped" ? `${nameOf(gap.permission)} belong to no namespace, so it takes a ClusterRoleBinding` : "the operator works in all namespaces, which takes a ClusterRoleBinding";
  const where = elsewhere.length > 0 ? `in namespace ${codeList(elsewhere)}` : "cluster-wide";
  const isWholeRole = byResource(gaps).length > 1;
  const sources = grants.map(({ role, rule }) => isWholeRole ? role.source : rule.source);
  return {
    ...lack,
    title: whoCannot(gaps, (own) => `${actionOf(own)} ${where}`),
    explanation: sentences(
      `${isWholeRole ? "The role" : "The grant in"} ${code(roles[0] ?? "")} holds only in namespace ${codeList(namespaces)}, but ${why}.`,
      reasonsFor(leading(gaps)),
      grantedBy(runs, gaps)
    ),
    evidence: isWholeRole ? [lack.evidence[0], ...sources, ...lack.evidence] : [...lack.evidence, ...sources]
  };
}

// src/rules/bindings/repair.ts
var titleOf = ({ kind, name }) => `${kind} ${code(name)}`;

// src/rules/bindings/repairs.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);

// src/rules/bindings/fit.ts
var countParents = (resources) => unique(resources.map((resource) => resource.split("/")[0])).length;
var countResources = (gaps) => countParents(gaps.map(({ permission }) => permission.resource));
var resourcesMet = (grants, gaps) => countResources(gaps.filter((gap) => holds(grants, gap)));
var meetsMost = (grants, gaps) => resourcesMet(grants, gaps) * 2 >= countResources(gaps);
function fills(grants, gaps, bare) {
  const met = resourcesMet(grants, gaps);
  const written = grants.flatMap(({ rule }) => rule.resources);
  const isAboutThem = !written.includes("*") && met * 2 > countParents(written);
  return met > 0 && (isAboutThem || bare && meetsMost(grants, gaps));
}

// src/rules/bindings/stray-subjects.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var BEYOND_CHANCE = 3;
function straySubjects(rendered, gaps) {
  const { account } = rendered.workload;
  const needs = gaps.filter(({ use }) => isNeed(use));
  const byAccount = groupBy(straysOf(rendered), ({ named }) => `${named.namespace}/${named.name}`);
  const met = (same) => resourcesMet(grantsOfAll(rendered, same), needs);
  const [best] = byAccount.filter((same) => mayBeMeant(rendered, same, needs)).sort((a, b) => met(b) - met(a));
  const isMeant = (stray) => stray.named.name === account.name || stray.named.name === best?.[0].named.name || isUsuallyOwn(rendered, stray.binding);
  return byAccount.flat().filter(isMeant).map((stray) => repairOf(rendered, stray));
}
function straysOf(rendered) {
  const { variant, workload } = rendered;
  const { account } = workload;
  const own = bindingsOf(variant, account);
  const isTaken = (named) => variant.workloads.some((other) => isSame(other.account, named)) || isDefined(rendered, named) && isDefined(rendered, account);
  return variant.bindings.filter((binding) => !own.includes(binding)).flatMap(
    (binding) => binding.subjects.map((subject) => ({ binding, subject, named: accountOf(subject, binding, account) }))
  ).filter(({ subject, named }) => subject.kind === "ServiceAccount" && !isTaken(named));
}
function mayBeMeant(rendered, same, needs) {
  const [{ named }] = same;
  const { account } = rendered.workload;
  const grants = grantsOfAll(rendered, same);
  const isOperands = needs[0]?.run.podAccounts.some(({ name }) => name === named.name);
  if (isOperands || !fills(grants, needs, isBare(rendered))) return false;
  const isNearby = named.namespace === account.namespace;
  if (isDefined(rendered, named)) return isNearby && isBare(rendered);
  if (resembles(named.name, account.name)) return true;
  if (isBare(rendered)) return isNearby || meetsMost(grants, needs);
  return isNearby && (named.name === "default" || resourcesMet(grants, needs) >= BEYOND_CHANCE);
}
function resembles(a, b) {
  const words = Math.min(a.split("-").length, b.split("-").length);
  const ending = (name) => name.split("-").slice(-words).join("-");
  return (0, import_fastest_levenshtein.distance)(ending(a), ending(b)) <= Math.min(2, ending(a).length / 4);
}
function repairOf({ variant, workload: { account } }, { binding, subject, named }) {
  const fault = named.name === account.name ? "namespace" : "name";
  const titleOfAccount = ({ name, namespace }) => code(name) + (named.namespace === account.namespace ? "" : ` in namespace ${code(namespace)}`);
  return {
    fault,
    told: fault === "namespace" ? `${titleOf(binding)} names the account in namespace ${code(named.namespace)}, but it is in ${code(account.namespace)}.` : `${titleOf(binding)} names ${titleOfAccount(named)}, but the workload runs as ${titleOfAccount(account)}.`,
    at: subject.source ?? binding.source,
    grants: grantsThrough(variant, binding),
    // Binding `default` would hand the role to every pod in the namespace; it is the workload that is wrong.
    remedy: fault === "name" && account.name === "default" ? void 0 : { type: "rebind", binding, wrong: fault }
  };
}
var grantsOfAll = ({ variant }, strays) => strays.flatMap(({ binding }) => grantsThrough(variant, binding));
var isDefined = ({ variant }, wanted) => variant.accounts.some((defined) => isSame(defined, wanted));
function isUsuallyOwn(rendered, { kind, name }) {
  const usual = inDefaultVariant(rendered);
  const same = usual?.variant.bindings.find((binding) => binding.kind === kind && binding.name === name);
  if (!usual || !same) return false;
  const { account } = usual.workload;
  return bindingsOf(usual.variant, account).includes(same) || same.subjects.some((one) => one.name === account.name);
}
var accountOf = ({ name, namespace }, binding, own) => ({
  name,
  namespace: namespace || binding.namespace || own.namespace
});
var isSame = (a, b) => a.name === b.name && a.namespace === b.namespace;

// src/rules/bindings/repairs.ts
function repairsFor(rendered, gaps) {
  const found = [...refusedBindings(rendered), ...straySubjects(rendered, gaps), ...wrongRoles(rendered, gaps)];
  const gained = found.flatMap(({ grants }) => grants);
  return [
    ...found,
    ...idleRoles(rendered, found.length > 0 ? gaps.filter((gap) => !holds(gained, gap)) : gaps, gained)
  ];
}
function refusedBindings({ install, variant, workload }) {
  return bindingsOf(variant, workload.account).flatMap((binding) => {
    const subject = refusedSubject(install, binding);
    if (!subject) return [];
    return {
      fault: "namespace",
      told: `${titleOf(binding)} gives ${code(subject.name)} no namespace, and the API server refuses such a binding.`,
      at: subject.source ?? binding.source,
      grants: grantsThrough(variant, binding),
      remedy: { type: "rebind", binding, wrong: "namespace" },
      isRefused: true
    };
  });
}
function wrongRoles(rendered, gaps) {
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account).filter((binding) => !findRole(variant, binding.roleRef, binding.namespace)).flatMap((binding) => {
    const { kind, name, source } = binding.roleRef;
    const grantsOfRole = (role2) => role2.rules.map((rule) => ({ rule, namespace: binding.namespace, role: role2, binding }));
    const idle = unboundRoles(variant);
    const role = idle.find((role2) => role2.name === name) ?? idle.find((role2) => (0, import_fastest_levenshtein2.distance)(role2.name, name) <= 2) ?? idle.find((role2) => fills(grantsOfRole(role2), gaps, true));
    if (!role) return [];
    const isElsewhere = role.name === name && role.kind === kind;
    return {
      fault: "role",
      told: isElsewhere ? `${titleOf(binding)} is in namespace ${code(binding.namespace ?? "")}, but its Role is in ${code(role.namespace ?? "")}.` : `${titleOf(binding)} refers to a ${kind} ${code(name)} that is not there, while ${titleOf(role)} has no binding.`,
      at: source ?? binding.source,
      grants: grantsOfRole(role),
      remedy: isElsewhere ? void 0 : { type: "rebind", binding, wrong: "role" }
    };
  });
}
function idleRoles(rendered, gaps, gained) {
  if (gaps.length === 0) return [];
  const forOperands = gaps[0]?.run.createdRules.flatMap((use) => use.type === "binding" ? use.roleRef.name : []) ?? [];
  return unboundRoles(rendered.variant).filter((role) => !forOperands.includes(role.name)).filter((role) => !gained.some((grant2) => grant2.role === role)).flatMap((role) => {
    const roleRef = { kind: role.kind, name: role.name };
    const binding = {
      kind: `${role.kind}Binding`,
      name: role.name,
      namespace: role.namespace,
      roleRef,
      subjects: []
    };
    const grants = grantsThrough(rendered.variant, binding);
    if (!fills(grants, gaps, isBare(rendered))) return [];
    const remedy = { type: "bind", role: { ...roleRef, source: role.source } };
    return {
      fault: "no-binding",
      told: `${titleOf(role)} has what it needs, but no binding.`,
      at: role.source,
      grants,
      remedy
    };
  });
}

// src/rules/unbound.ts
var MAX_TOLD = 2;
var MAX_NEED_LINES = 2;
var unbound = {
  id: "unbound",
  summary: "A binding misses the workload's account, its namespace, or its role.",
  docs: {
    reports: "The install has the right role, and it does not reach the account that the workload runs as: the binding's subject is pinned to another name or namespace, or has no namespace in a chart's ClusterRoleBinding, its `roleRef` names a role that is not there, or there is no binding. Every need that this leaves unmet is listed under the one finding.",
    silent: [
      "The binding is for another workload, for another account that the install creates, or for the pods that the operator starts.",
      "A placeholder namespace, such as kubebuilder's `system` or `$NAMESPACE`, parts the workload from its RBAC until a later step fills it in.",
      "The unbound role is for people (it covers only custom resources), is aggregated, or is bound by the operator itself.",
      "The binding refers to a role from outside the install, and no role of the install looks meant."
    ],
    severity: "That of the worst need left unmet. A warning when the workload's code is not known, else a note. An error when the API server refuses the binding.",
    fix: "Corrects the subject or the `roleRef`, or adds the binding."
  },
  check(context) {
    const gapsByVariant = new Map(
      groupBy(context.gaps, ({ run }) => run.variant).map((gaps) => [gaps[0].run.variant, gaps])
    );
    const cases = context.installs.flatMap(renderedWorkloadsOf).filter((rendered) => !excuseOf(rendered)).flatMap((rendered) => {
      const gaps = gapsByVariant.get(rendered.variant)?.filter(({ run }) => run.workload === rendered.workload) ?? [];
      return caseOf2(rendered, gaps, context) ?? [];
    });
    return groupBy(cases.sort(bySeverity), (found) => causeOf(found).join()).map(draft6);
  }
};
function caseOf2(rendered, gaps, { runs }) {
  const [first, ...others] = repairsFor(rendered, gaps);
  if (!first) return gaps.length > 0 ? roleless(rendered, gaps) : void 0;
  const repairs = [first, ...others];
  const repaired = [...grantsAt(rendered), ...repairs.flatMap(({ grants }) => grants)];
  const unmet = gaps.filter((gap) => holds(repaired, gap));
  const isKnown = runs.some(
    ({ variant, workload }) => variant === rendered.variant && workload.account.name === rendered.workload.account.name
  );
  if (isKnown && !runs.some(({ workload }) => workload === rendered.workload)) return void 0;
  const severity = repairs.some(({ isRefused }) => isRefused) ? "error" : severityOfFault(unmet, !isKnown);
  return { rendered, repairs, gaps: unmet, severity };
}
function roleless(rendered, gaps) {
  const [dangling] = danglingBindings(rendered);
  if (dangling ? !isBare(rendered) : bindingsOf(rendered.variant, rendered.workload.account).length > 0)
    return void 0;
  const repair = dangling ? {
    fault: "role",
    told: `${titleOf(dangling)} refers to ${titleOf(dangling.roleRef)}, which the install does not have.`,
    at: dangling.roleRef.source ?? dangling.source,
    grants: []
  } : { fault: "no-binding", told: "No binding names the account.", grants: [] };
  return { rendered, repairs: [repair], gaps, severity: severityOfFault(gaps, false) };
}
function causeOf({ rendered, repairs }) {
  return [repairs[0].fault, (inDefaultVariant(rendered) ?? rendered).workload.containers[0]?.name ?? ""];
}
function draft6(cases) {
  const [{ rendered, repairs, gaps, severity }] = cases;
  const { account, accountSource, source } = rendered.workload;
  const told = unique(repairs.map((repair) => repair.told));
  const roles = repairs.length > 1 ? "roles" : "role";
  return {
    cause: causeOf(cases[0]),
    severity,
    title: `${code(account.name)} is not bound to ${repairs[0].grants.length > 0 ? `its ${roles}` : "a role that it needs"}`,
    explanation: sentences(
      ...told.slice(0, MAX_TOLD),
      told.length > MAX_TOLD && `The same goes for ${told.length - MAX_TOLD} more.`,
      gaps.length > 0 ? `So the operator cannot ${actionsOn(gaps.map(({ permission }) => permission))}.` : "So the workload runs without those permissions."
    ),
    evidence: [
      ...cases.flatMap((found) => found.repairs.map(({ at }) => at)),
      accountSource ?? source,
      ...evidenceOf(gaps).slice(0, MAX_NEED_LINES)
    ],
    occurrences: cases.flatMap(
      (found) => found.repairs.map(({ remedy }) => occurrenceOf(found.rendered, found.gaps, remedy))
    ),
    gaps: cases.flatMap((found) => found.gaps)
  };
}

// src/rules/spelling/mistakes.ts
function findMistakes(context, correct) {
  const known = /* @__PURE__ */ new Map();
  const correctionsOf = (rule) => cached(known, `${rule.apiGroups}|${rule.resources}|${rule.verbs}|${rule.resourceNames}`, () => correct(rule));
  const mistakes = context.installs.flatMap(
    (install) => install.variants.flatMap((variant) => {
      const gaps = context.gaps.filter(({ run, uncertain }) => run.variant === variant && !uncertain);
      return variant.roles.flatMap(
        (role) => role.rules.flatMap(
          (rule) => groupBy(correctionsOf(rule), ({ word }) => word).flatMap(
            (options) => choose(options, { install, variant, role, rule }, gaps)
          )
        )
      );
    })
  );
  return groupBy(mistakes.sort(bySeverity), ({ correction }) => correction.cause.join());
}
function choose(options, place, open) {
  const tried = options.map((correction) => ({ correction, gaps: metBy(correction, place.rule, open) }));
  const best = tried.find(({ gaps }) => gaps.length > 0) ?? tried.find(({ correction }) => correction.alone);
  if (!best) return [];
  const mayMatter = best.correction.alone === "warning" && isLoss(best.correction, place);
  return [{ ...place, ...best, severity: severityOfFault(best.gaps, mayMatter) }];
}
function metBy({ meant }, rule, gaps) {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const corrected = grantsAt(ofRun[0].run).flatMap((grant2) => grant2.rule === rule ? { ...grant2, rule: meant } : []);
    return corrected.length > 0 ? ofRun.filter((gap) => holds(corrected, gap)) : [];
  });
}
function isLoss({ meant }, { install, variant, rule }) {
  return variant.workloads.some((workload) => {
    const held = grantsAt({ install, variant, workload }).map((grant2) => grant2.rule);
    return held.includes(rule) && uncovered(held, [meant]).length > 0;
  });
}
function draftOf(mistakes) {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  return {
    cause: mistakes[0].correction.cause,
    severity: mistakes[0].severity,
    evidence: [...mistakes.map(({ rule, role }) => rule.source ?? role.source), ...evidenceOf(gaps)],
    occurrences: mistakes.flatMap(occurrencesOf),
    gaps
  };
}
function occurrencesOf({ install, variant, rule, correction, gaps }) {
  const remedy = correction.respell && { type: "respell", rule, ...correction.respell };
  if (gaps.length === 0) return [{ install, variant, lacking: [], remedy }];
  if (!remedy) return grantOccurrences(gaps);
  return groupBy(gaps, ({ run }) => run).map((ofRun) => occurrenceOf(ofRun[0].run, ofRun, remedy));
}
function consequenceOf(mistakes) {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  const [first] = gaps;
  if (!first) return "No call that was found depends on it.";
  const { evidence } = first.use;
  const gate = conditionalOn(first);
  const needer = evidence.length > 0 ? lineOf2(evidence) : "it";
  return `So ${whoCannot(gaps)}, which ${needer} needs${gate ? ` when ${gate.when}` : ""}.`;
}

// src/rules/spelling/similar.ts
var import_fastest_levenshtein3 = __toESM(require_mod(), 1);
function isSlip(written, meant) {
  if (Math.abs(written.length - meant.length) > 2 || meant.length < 4) return false;
  if ((0, import_fastest_levenshtein3.distance)(written, meant) <= (meant.length < 10 ? 1 : 2)) return true;
  const at = [...meant].findIndex((letter, index) => letter !== written[index]);
  return at >= 0 && written === meant.slice(0, at) + meant.charAt(at + 1) + meant.charAt(at) + meant.slice(at + 2);
}
function abbreviates(short, long) {
  const tail = short.slice(-Math.ceil(short.length / 2));
  if (short.length < 8 || short[0] !== long[0] || !long.endsWith(tail) || long.endsWith(short)) return false;
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length;
}

// src/rules/spelling/resources.ts
var COMMON_SUBRESOURCES = ["status", "finalizers", "scale"];
function speller(catalog, needed) {
  const unserved = Object.entries(AUTHORIZATION_ONLY).flatMap(
    ([group, resources]) => resources.map((resource) => ({ group, resource }))
  );
  const words = [...catalog.kinds, ...unserved, ...needed];
  const byGroup = new Map(groupBy(words, ({ group }) => group).map((same) => [same[0].group, same]));
  const groupsFrom = (origin) => new Set(catalog.kinds.filter((k) => k.origin === origin).map((k) => k.group));
  const builtIn = groupsFrom("built-in");
  const own = groupsFrom("repository");
  const wordsIn = (group) => group === "*" ? words : byGroup.get(group) ?? [];
  const find = (group, resource) => wordsIn(group).find((word) => word.resource === resource);
  function inRule({ apiGroups }, resource) {
    const [parent = "", ...rest] = resource.split("/");
    if (parent === "*" || apiGroups.some((group) => find(group, resource))) return [];
    const homes = apiGroups.flatMap((group) => find(group, parent) ?? []);
    if (homes.length > 0) return homes.slice(0, 1).flatMap((home) => subresourceSlips(home, apiGroups, rest.join("/")));
    const found = (group, word, certainty) => ({
      written: { group, resource },
      meant: { group: group === "*" ? group : word.group, resource: [word.resource, ...rest].join("/") },
      certainty: word.guessed ? "unsure" : certainty
    });
    const elsewhere = words.filter((word) => word.resource === parent);
    return apiGroups.flatMap((group) => [
      ...elsewhere.filter((word) => !byGroup.has(group) && isNearGroup(group, word.group)).map((word) => found(group, word, "sure")),
      ...wordsIn(group).filter((word) => isOtherForm(parent, word)).map((word) => found(group, word, group === "*" ? "unsure" : "sure")),
      ...wordsIn(group).filter((word) => elsewhere.length === 0 && isSlip(parent.toLowerCase(), word.resource)).map((word) => found(group, word, builtIn.has(group) || own.has(group) ? "sure" : "unsure")),
      ...wordsIn(group).filter((word) => abbreviates(word.resource, parent)).map((word) => found(group, word, "unsure")),
      ...elsewhere.filter(() => builtIn.has(group)).map((word) => found(group, word, builtIn.has(word.group) ? "harmless" : "unsure"))
    ]);
  }
  function subresourceSlips(home, apiGroups, written) {
    const known = unique([...home.subresources ?? [], ...COMMON_SUBRESOURCES]);
    if (known.includes(written)) return [];
    const group = apiGroups.includes(home.group) ? home.group : "*";
    const isNear = (name) => [`${name}s`, `${name}es`].includes(written) || isSlip(written.toLowerCase(), name);
    return known.filter((name) => written === "*" || isNear(name)).map((name) => ({
      written: { group, resource: `${home.resource}/${written}` },
      meant: { group, resource: `${home.resource}/${name}` },
      certainty: written === "*" ? "unsure" : "sure"
    }));
  }
  return (rule) => rule.resources.flatMap((resource) => inRule(rule, resource));
}
function isOtherForm(written, { kind, resource }) {
  const singular = kind?.toLowerCase() ?? resource.replace(/s$/, "");
  return [resource, singular, `${singular}s`, `${singular}es`].includes(written.toLowerCase());
}
function isNearGroup(written, meant) {
  const bare = written.toLowerCase().replace(/(^|\/)v\d+((alpha|beta)\d+)?$/, "");
  if (meant === "") return ["", "core", "core.k8s.io"].includes(bare);
  if (bare === meant || bare === `${meant}.k8s.io` || bare !== "" && meant.startsWith(`${bare}.`) && !/\.(io|com|dev|org|sh)$/.test(bare))
    return true;
  return bare.includes("x-k8s") === meant.includes("x-k8s") && isSlip(bare, meant);
}

// src/rules/unknown-resource.ts
var ALONE = { sure: "warning", harmless: "note", unsure: void 0 };
var unknownResource = {
  id: "unknown-resource",
  summary: "A rule names a near miss of a resource or API group.",
  docs: {
    reports: 'The API server stores any string in a rule and matches it exactly, so a typo, a singular, a kind in place of its plural, a version in the group (`apps/v1`), `core` for `""`, a shortened group (`rbac`) or the wrong group grants nothing. Every need that this leaves unmet is listed under the one finding.',
    silent: [
      "The resource is in a third-party or unknown group, and is merely absent from the catalog.",
      "A rule lists several groups and resources, and each resource is in one of them.",
      "The resource was served by an earlier Kubernetes, or exists only for authorization (`signers`, `nodes/proxy`)."
    ],
    severity: "That of the worst need left unmet. Otherwise a warning when a workload goes without what was meant, else a note.",
    fix: "Corrects the word. Where that would harm the rest of the rule, it adds what the code needs."
  },
  check(context) {
    const misspellingsIn = speller(context.catalog, neededWords(context.runs));
    const correct = (rule) => misspellingsIn(rule).map((found, _, all) => correctionOf(found, rule, all));
    return findMistakes(context, correct).map((mistakes) => {
      const [{ correction, role }] = mistakes;
      const { written, meant } = correction.found;
      const isGroup = written.group !== meant.group;
      return {
        ...draftOf(mistakes),
        ...written,
        title: `The rule for ${nameOf(written)} matches nothing`,
        explanation: sentences(
          isGroup ? `${code(meant.resource)} is in the API group ${code(meant.group)}, and ${code(role.name)} says ${code(written.group)}.` : `The resource is called ${code(meant.resource)}, and ${code(role.name)} says ${code(written.resource)}.`,
          consequenceOf(mistakes)
        )
      };
    });
  }
};
function neededWords(runs) {
  const needs = unique(unique(runs.map((run) => run.needs)).flat()).filter((need) => !need.groupUnknown);
  return uniqueBy(needs, resourceKey).flatMap(
    (need) => spellingsOf(need).map((resource) => ({
      group: need.group,
      resource,
      kind: resource.includes("/") ? void 0 : need.objectKind,
      guessed: need.pluralGuessed
    }))
  );
}
function correctionOf(found, rule, all) {
  const { written, meant, certainty } = found;
  const common = {
    found,
    word: written.resource,
    meant: { ...rule, apiGroups: [meant.group], resources: [meant.resource] },
    alone: ALONE[certainty]
  };
  if (written.group === meant.group) {
    const parentOf = (resource) => resource.split("/")[0] ?? "";
    const isParentWrong = parentOf(written.resource) !== parentOf(meant.resource);
    const cause = [written.group, isParentWrong ? parentOf(written.resource) : written.resource];
    const to = rule.resources.includes(meant.resource) ? [] : [meant.resource];
    const isPattern = written.resource.endsWith("/*");
    return { ...common, cause, respell: isPattern ? void 0 : { field: "resources", from: written.resource, to } };
  }
  const movesToo = (resource) => all.some((other) => other.written.resource === resource && other.meant.group === meant.group);
  if (rule.apiGroups.length > 1 || !rule.resources.every(movesToo))
    return { ...common, cause: [written.group, meant.group, "group"] };
  const respell = { field: "apiGroups", from: written.group, to: [meant.group] };
  return { ...common, cause: [written.group, meant.group, "group"], respell };
}

// src/rules/unknown-verb.ts
var VERBS = [...STANDARD_VERBS, ...SPECIAL_VERBS];
var BORROWED = /* @__PURE__ */ new Map([
  ["apply", ["create", "patch"]],
  ["deleteallof", ["deletecollection"]],
  ["post", ["create"]],
  ["put", ["update"]],
  ["replace", ["update"]]
]);
var LOOSE = /* @__PURE__ */ new Map([
  ["read", ["get", "list", "watch"]],
  ["view", ["get", "list", "watch"]],
  ["describe", ["get"]],
  ["write", ["create", "update", "patch"]],
  ["edit", ["update", "patch"]],
  ["remove", ["delete"]]
]);
var unknownVerb = {
  id: "unknown-verb",
  summary: "A rule names a misspelt or invented verb, such as `apply`.",
  docs: {
    reports: "Verbs are matched exactly, and the API server stores unknown ones without complaint. Server-side apply asks for `patch`, and for `create` when the object is new; there is no `apply`.",
    silent: [
      "Kubernetes itself asks about the verb: `bind`, `escalate`, `impersonate`, `use`, `approve`, `sign` and the like.",
      "The verb is on a third-party resource and resembles no standard one.",
      "The rule is for URLs, whose verbs are HTTP methods."
    ],
    severity: "That of the worst need left unmet. Otherwise a warning when a workload goes without what was meant, else a note.",
    fix: "Replaces the verb with what was meant, or removes it when the rule has that already."
  },
  check: (context) => findMistakes(context, (rule) => rule.verbs.flatMap((verb) => correctionOf2(verb, rule, context.catalog) ?? [])).map(
    (mistakes) => {
      const [{ correction, role }] = mistakes;
      const [verb = "", group = "", resource = ""] = correction.cause;
      const { verbs } = correction.meant;
      return {
        ...draftOf(mistakes),
        group,
        resource,
        verbs: [verb],
        title: `The verb ${code(verb)} grants nothing on ${nameOf({ group, resource })}`,
        explanation: sentences(
          `${code(role.name)} lists it, but the API server never asks for it${verbs.length > 0 ? `: it asks for ${codeList(verbs)}` : ""}.`,
          consequenceOf(mistakes)
        )
      };
    }
  )
};
function correctionOf2(verb, rule, catalog) {
  const [group] = rule.apiGroups;
  const [resource] = rule.resources;
  if (verb === "*" || VERBS.includes(verb) || group === void 0 || resource === void 0) return void 0;
  const isBuiltIn = rule.apiGroups.every(
    (name) => catalog.kinds.some((kind) => kind.group === name && kind.origin === "built-in")
  );
  const verbs = meaningOf(verb.toLowerCase(), isBuiltIn);
  if (!verbs) return void 0;
  const to = verbs.filter((meant) => !rule.verbs.includes(meant));
  return {
    cause: [verb, group, resource],
    word: verb,
    meant: { ...rule, verbs },
    respell: to.length > 0 || rule.verbs.length > 1 ? { field: "verbs", from: verb, to } : void 0,
    alone: "warning"
  };
}
function meaningOf(word, isBuiltIn) {
  const parts = word.split(/[,;\s]+/).filter(Boolean);
  if (parts.length > 0 && parts.every((part) => VERBS.includes(part))) return parts;
  const joined = word.replace(/[-_\s]/g, "");
  const near = VERBS.find((verb) => [verb, `${verb}s`].includes(joined) || isSlip(joined, verb));
  const meant = BORROWED.get(joined) ?? (near === void 0 ? void 0 : [near]);
  return meant ?? (isBuiltIn && /^[a-z]+$/.test(word) ? LOOSE.get(word) ?? [] : void 0);
}

// src/rules/index.ts
var CHECKS = [
  unbound,
  unknownResource,
  unknownVerb,
  scope,
  missingPermission,
  escalation,
  missingCrd,
  missingServiceAccount,
  drift
];
var RULES = [...CHECKS, broadenedRule].sort(
  (a, b) => RULE_IDS.indexOf(a.id) - RULE_IDS.indexOf(b.id)
);
function runChecks(input) {
  let gaps = findGaps(input.runs);
  const detections = [];
  for (const rule of CHECKS) {
    const drafts = rule.check({ ...input, gaps });
    const explained = new Set(drafts.flatMap((draft7) => draft7.gaps ?? []));
    gaps = gaps.filter((gap) => !explained.has(gap));
    for (const { gaps: own = [], ...statement } of drafts) {
      const loudest = own.filter(({ severity }) => severity === statement.severity).map(({ run }) => run.variant);
      detections.push(toDetection(rule.id, statement, new Set(loudest)));
    }
  }
  return detections.sort(bySeverity);
}

export {
  kindsIn,
  OTHER_VERSIONS_KINDS,
  resourceKey,
  sortVerbs,
  mergePermissions,
  isUrl,
  ruleOf,
  sentences,
  eitherOf,
  nameOf,
  someOf,
  actionsOn,
  memoize,
  memoizeWeakly,
  isHousekeeping,
  BUILT_IN,
  ruleAllows,
  ruleNames,
  listAllows,
  resourcesAllow,
  grantsOf,
  bindingsOf,
  grantsThrough,
  findRole,
  rulesOf,
  FREE_GRANTS,
  grantsAt,
  openBindings,
  unplaced,
  excuseOf,
  SOMEWHERE,
  CLUSTER_SCOPED,
  ALL_NAMESPACES,
  usesOf,
  expandRule,
  ruleCovers,
  RBAC_GROUP,
  refusedInRole,
  isNeed,
  requiredAccessOf,
  scopeKey,
  findUnmet,
  findGaps,
  findSuppressed,
  broadened,
  RULES,
  runChecks
};
