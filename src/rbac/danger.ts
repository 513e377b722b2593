import type { Permission } from "../model/permission.js";
import type { ResourceRequest } from "./match.js";

const VERB_RISKS = new Map([
  ["escalate", "With `escalate` it can write a role that grants anything."],
  ["bind", "With `bind` it can hand out permissions that it does not hold."],
  ["impersonate", "With `impersonate` it can act with another identity's permissions."],
]);

const INTO_CONTAINERS = "That lets it run commands in other containers, with their credentials.";
const INTO_PORTS = "That opens other pods' ports, past any network policy.";
const RESOURCE_RISKS = new Map([
  ["secrets", "Secrets hold credentials, those of other service accounts among them."],
  ["pods/exec", INTO_CONTAINERS],
  ["pods/attach", INTO_CONTAINERS],
  ["pods/ephemeralcontainers", INTO_CONTAINERS],
  ["pods/portforward", INTO_PORTS],
  ["pods/proxy", INTO_PORTS],
  ["certificatesigningrequests/approval", "That lets it have certificates issued for other identities."],
  ["serviceaccounts/token", "That lets it act as other service accounts."],
  ["nodes/proxy", "That opens the kubelet's API, and with it every container on the node."],
]);
/** These are ordinary in an operator's own role, and too much to grant on a stranger's word. */
const PRIVILEGED_VERBS = ["approve", "sign", "use"];
/** Whoever writes a workload can run it under any account, and mount any Secret or a node's disk. */
const DANGEROUS_TO_WRITE = new RegExp(
  `^(${[
    "(cluster)?role(binding)?s|\\w+webhookconfigurations|\\w+admissionpolic\\w+|apiservices",
    "pods|deployments|(daemon|stateful|replica)sets|replicationcontrollers|(cron)?jobs|deploymentconfigs",
    "nodes|persistentvolume(claim)?s|volumeattachments|storageclasses|namespaces|customresourcedefinitions",
  ].join("|")})(/|$)`,
);
const READING = ["get", "list", "watch"];

/** From Kubernetes 1.36 there are narrower forms, such as `impersonate:serviceaccount` and `impersonate-on:user-info:get`. */
const riskOfVerb = (verb: string) => VERB_RISKS.get(verb.startsWith("impersonate") ? "impersonate" : verb);

export const hasWildcard = ({ group, resource, verbs }: Permission) =>
  [group, resource, ...verbs].some((word) => word.includes("*"));

/** Why a grant leads to other accounts' powers, if it does. */
export function riskOf({ verb, group, resource, name }: ResourceRequest): string | undefined {
  if ([verb, group, resource].includes("*")) return "A wildcard also grants whatever is added to the cluster later.";
  if (resource === "secrets" && name !== undefined) return undefined;
  return (
    riskOfVerb(verb) ?? (group === "" || group === "certificates.k8s.io" ? RESOURCE_RISKS.get(resource) : undefined)
  );
}

/** Anyone can paste a log, so what leads to other accounts' powers is never granted on a log's word alone. */
export function isDangerous(permission: Permission): boolean {
  const { resource, verbs } = permission;
  return (
    hasWildcard(permission) ||
    RESOURCE_RISKS.has(resource) ||
    verbs.some(
      (verb) =>
        riskOfVerb(verb) !== undefined ||
        PRIVILEGED_VERBS.includes(verb) ||
        (DANGEROUS_TO_WRITE.test(resource) && !READING.includes(verb)),
    )
  );
}
