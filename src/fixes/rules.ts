import { indexBy, unique } from "../model/collections.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { Permission, PolicyRule } from "../model/permission.js";
import type { Request, ResourceRequest } from "../rbac/match.js";
import { STANDARD_VERBS } from "../rbac/unserved.js";
import { isSorted, ranked } from "./order.js";

/** A rule to write. */
export interface NewRule extends Omit<Permission, "resource"> {
  resources: string[];
}

/** A permission to grant. */
export interface Wanted extends Permission {
  /** Other resources of its group on which the account lacks the same verbs. */
  along?: string[];
}

/** Equal for permissions that can share a rule. */
export const shapeOf = ({ group, verbs, resourceNames = [] }: Permission) => [group, verbs.toSorted(), resourceNames];

const same = (a: string[], b: string[]) => `${a.toSorted()}` === `${b.toSorted()}` && a.length === b.length;

/** Whether a rule would grant `wanted`, and nothing more, if it named the resource too. Like stays with like. */
export const lacksOnlyResource = (rule: PolicyRule, { group, resource, verbs, resourceNames = [] }: Permission) =>
  same(rule.apiGroups, [group]) &&
  same(rule.verbs, verbs) &&
  same(rule.resourceNames, resourceNames) &&
  !rule.resources.includes(resource) &&
  rule.resources.some(
    (other) => other.split("/")[1] === resource.split("/")[1] || other.split("/")[0] === resource.split("/")[0],
  );

export function requestsOf({ group, resource, verbs, resourceNames }: Permission): ResourceRequest[] {
  const names = resourceNames?.length ? resourceNames : [undefined];
  return verbs.flatMap((verb) => names.map((name) => ({ group, resource, verb, name })));
}

/** Whether a rule names the resource, and no other but those that lack the same. */
export const isAbout = ({ apiGroups, resources }: PolicyRule, { group, resource, along = [] }: Wanted) =>
  same(apiGroups, [group]) &&
  resources.includes(resource) &&
  resources.every((it) => [resource, ...along].includes(it));

/** The words that make a rule grant `wanted`, and nothing that is not lacking. */
export function extensionOf(rule: PolicyRule, wanted: Wanted) {
  const { verbs, resourceNames = [] } = wanted;
  const missing = (field: "verbs" | "resourceNames", words: string[]) => ({
    field,
    words: words.filter((word) => !rule[field].includes(word)),
  });
  if (!isAbout(rule, wanted)) return undefined;
  if (same(rule.resourceNames, resourceNames)) return missing("verbs", verbs);
  const bothNamed = rule.resourceNames.length > 0 && resourceNames.length > 0;
  return bothNamed && same(rule.verbs, verbs) ? missing("resourceNames", resourceNames) : undefined;
}

export const SAME_GROUP = 1;

/** How much a rule has to do with a permission: by its group, by the parent of its resource, and by the resource. */
export function nearness({ apiGroups, resources }: PolicyRule, { group, resource }: Permission): number {
  if (!apiGroups.includes(group)) return 0;
  const parentOf = (name: string) => name.split("/")[0];
  return (
    SAME_GROUP + Number(resources.map(parentOf).includes(parentOf(resource))) + Number(resources.includes(resource))
  );
}

/** Alphabetical where the neighbouring rules are, else reads before writes. */
export function orderVerbs(verbs: readonly string[], neighbours: readonly PolicyRule[]): string[] {
  const sorted = [...verbs].sort();
  const alphabetical = neighbours.filter((rule) => isSorted(rule.verbs)).length > neighbours.length * 0.75;
  return alphabetical
    ? sorted
    : ranked(sorted, (verb) => [STANDARD_VERBS.includes(verb), -STANDARD_VERBS.indexOf(verb)]);
}

/** Equal for equal requests. */
export const keyOf = memoizeWeakly((request: Request) =>
  "url" in request ? request.url : JSON.stringify([request.group, request.resource, request.verb, request.name]),
);

const byShape = memoizeWeakly((lacks: readonly Permission[]) => indexBy(lacks, (lack) => `${shapeOf(lack)}`));

export function withAlong(wanted: Permission, lacks: readonly Permission[]): Wanted {
  const alike = byShape(lacks)(`${shapeOf(wanted)}`).map(({ resource }) => resource);
  return { ...wanted, along: unique(alike.filter((resource) => resource !== wanted.resource)) };
}
