import type { PolicyRule } from "../model/permission.js";

/** One thing asked of the API server. A subresource is written `pods/log`. */
export type Request = ResourceRequest | { verb: string; url: string };

export interface ResourceRequest {
  verb: string;
  group: string;
  resource: string;
  /** Absent when the request names no object, as in a POST or a plain list. */
  name?: string;
}

/** Whether one rule allows a request, as the API server's RBAC authorizer decides it. */
export function ruleAllows(rule: PolicyRule, request: Request): boolean {
  if (!listAllows(rule.verbs, request.verb)) return false;
  if ("url" in request) return rule.nonResourceURLs.some((pattern) => urlMatches(pattern, request.url));
  return (
    ruleNames(rule, request) && (rule.resourceNames.length === 0 || rule.resourceNames.includes(request.name ?? ""))
  );
}

/** Whether a rule is about this resource, whatever its verbs and object names. */
export function ruleNames(
  rule: Pick<PolicyRule, "apiGroups" | "resources">,
  { group, resource }: { group: string; resource: string },
): boolean {
  return listAllows(rule.apiGroups, group) && resourcesAllow(rule.resources, resource);
}

export function listAllows(list: readonly string[], item: string): boolean {
  return list.includes(item) || list.includes("*");
}

export function resourcesAllow(resources: readonly string[], resource: string): boolean {
  if (listAllows(resources, resource)) return true;
  const slash = resource.indexOf("/");
  return slash >= 0 && resources.includes(`*${resource.slice(slash)}`);
}

function urlMatches(pattern: string, url: string): boolean {
  if (!pattern.endsWith("*")) return pattern === url;
  let end = pattern.length;
  while (pattern[end - 1] === "*") end--;
  return url.startsWith(pattern.slice(0, end));
}
