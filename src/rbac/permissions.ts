import { groupBy, unique } from "../model/collections.js";
import type { Permission, PolicyRule } from "../model/permission.js";
import type { Request } from "./match.js";
import { STANDARD_VERBS } from "./unserved.js";

export const resourceKey = ({ group, resource }: { group: string; resource: string }) => `${group} ${resource}`;

/** In the order in which rules usually list them. */
export function sortVerbs(verbs: Iterable<string>): string[] {
  const all = unique(verbs);
  return [
    ...STANDARD_VERBS.filter((verb) => all.includes(verb)),
    ...all.filter((verb) => !STANDARD_VERBS.includes(verb)).sort(),
  ];
}

/** The same permissions in as few entries as say no more. */
export function mergePermissions(permissions: readonly Permission[]): Permission[] {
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
      ...(entries[0].names.length > 0 && { resourceNames: entries[0].names }),
    }));
  });
}

/** A URL stands in the place of a resource; it is the only one that starts with a slash. */
export function permissionOf(request: Request): Permission {
  if ("url" in request) return { group: "", resource: request.url, verbs: [request.verb] };
  const { group, resource, verb, name } = request;
  return { group, resource, verbs: [verb], ...(name !== undefined && { resourceNames: [name] }) };
}

export const isUrl = ({ resource }: Permission) => resource.startsWith("/");

export function ruleOf(request: Request): PolicyRule {
  const empty = { apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [], verbs: [request.verb] };
  if ("url" in request) return { ...empty, nonResourceURLs: [request.url] };
  const { group, resource, resourceNames = [] } = permissionOf(request);
  return { ...empty, apiGroups: [group], resources: [resource], resourceNames };
}
