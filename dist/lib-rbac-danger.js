import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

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
  hasWildcard,
  riskOf,
  isDangerous
};
