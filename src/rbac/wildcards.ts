// A rule as the single permissions that a reader would weigh one by one.
import { uniqueBy } from "../model/collections.js";
import type { PolicyRule } from "../model/permission.js";
import type { Catalog } from "./catalog.js";
import { expandRule } from "./coverage.js";
import { RBAC_GROUP } from "./escalation.js";
import { type ResourceRequest, ruleNames } from "./match.js";
import { STANDARD_VERBS } from "./unserved.js";

interface Resource {
  group: string;
  resource: string;
}

/** The verbs that `*` stands for besides the standard ones. */
const SPECIAL: (Resource & { verbs: string[] })[] = [
  ...["roles", "clusterroles"].map((resource) => ({ group: RBAC_GROUP, resource, verbs: ["bind", "escalate"] })),
  ...["serviceaccounts", "users", "groups"].map((resource) => ({ group: "", resource, verbs: ["impersonate"] })),
  { group: "certificates.k8s.io", resource: "signers", verbs: ["approve", "sign", "attest"] },
  { group: "policy", resource: "podsecuritypolicies", verbs: ["use"] },
  { group: "security.openshift.io", resource: "securitycontextconstraints", verbs: ["use"] },
];

export function everyVerbOn({ group, resource }: Resource): string[] {
  const special = SPECIAL.find((it) => it.group === group && it.resource === resource)?.verbs ?? [];
  return [...STANDARD_VERBS, ...special];
}

export const keyOfRequest = ({ group, resource, verb, name }: ResourceRequest) =>
  JSON.stringify([group, resource, verb, name]);

/**
 * A wildcard resource gives the known kinds of its group and those in `asked`, and stays as well, for whatever else it
 * covers. A URL stands in the place of a resource.
 */
export function spellOut(rule: PolicyRule, catalog: Catalog, asked: readonly Resource[]): ResourceRequest[] {
  const requests = expandRule(rule).flatMap((request): ResourceRequest[] => {
    if ("url" in request) return [{ group: "", resource: request.url, verb: request.verb }];
    return resourcesOf(request, catalog, asked).flatMap(({ group, resource }) => {
      const verbs = request.verb === "*" ? everyVerbOn({ group, resource }) : [request.verb];
      return verbs.map((verb) => ({ ...request, group, resource, verb }));
    });
  });
  return uniqueBy(requests, keyOfRequest);
}

export const isWild = ({ group, resource }: Resource) => group === "*" || resource.startsWith("*");

function resourcesOf(written: Resource, catalog: Catalog, asked: readonly Resource[]): Resource[] {
  if (!isWild(written)) return [written];
  const rule = { apiGroups: [written.group], resources: [written.resource] };
  const kinds = catalog.kinds.filter(({ group, resource }) => group === written.group || resource === written.resource);
  const known = [...kinds, ...SPECIAL, ...asked].filter((it) => !isWild(it) && ruleNames(rule, it));
  return [...uniqueBy(known, ({ group, resource }) => `${group} ${resource}`), written];
}
