import type { Permission } from "../model/permission.js";

const DANGEROUS_VERBS = ["escalate", "bind", "impersonate", "approve", "sign", "use"];
const DANGEROUS_RESOURCES =
  /^(?:secrets|pods\/(?:exec|attach|ephemeralcontainers|portforward|proxy)|serviceaccounts\/token|nodes\/proxy|certificatesigningrequests\/approval)$/;
const DANGEROUS_TO_WRITE =
  /^(?:(?:cluster)?role(?:binding)?s|\w+webhookconfigurations|\w+admissionpolic\w+|apiservices)$/;
const READING = ["get", "list", "watch"];

export const hasWildcard = ({ group, resource, verbs }: Permission) =>
  [group, resource, ...verbs].some((word) => word.includes("*"));

/** Anyone can paste a log, so what leads to other accounts' powers is never granted on a log's word alone. */
export function isDangerous(permission: Permission): boolean {
  const { resource, verbs } = permission;
  return (
    hasWildcard(permission) ||
    DANGEROUS_RESOURCES.test(resource) ||
    verbs.some(
      (verb) => DANGEROUS_VERBS.includes(verb) || (DANGEROUS_TO_WRITE.test(resource) && !READING.includes(verb)),
    )
  );
}
