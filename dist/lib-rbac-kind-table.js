import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupBy,
  unique
} from "./lib-model-collections.js";

// src/rbac/kind-table.ts
function kindsIn(table) {
  return Object.entries(table).flatMap(
    ([group, scopes]) => Object.entries(scopes).flatMap(
      ([scope, entries]) => entries.split(" ").map((entry) => {
        const [kind = entry, resource = regularPlural(kind)] = entry.split("=");
        return { group, kind, resource, namespaced: scope === "namespaced" };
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

export {
  kindsIn,
  OTHER_VERSIONS_KINDS,
  AUTHORIZATION_ONLY,
  STANDARD_VERBS,
  SPECIAL_VERBS,
  resourceKey,
  sortVerbs,
  mergePermissions,
  permissionOf,
  isUrl,
  ruleOf
};
